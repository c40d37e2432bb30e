#include "games/reversi/commands/gtp.hpp"

#include <istream>
#include <iterator>
#include <map>
#include <sstream>

#include "games/reversi/commands/sparring.hpp"
#include "games/reversi/rules/bots.hpp"
#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/notation.hpp"

namespace reversi {
namespace {

using Words = std::span<const std::string>;
using Reply = sim::Result<std::string>;

constexpr std::size_t longest_line = 4096;

std::string in_case(std::string text, int (*convert)(int)) {
  for (char& letter : text) letter = static_cast<char>(convert(static_cast<unsigned char>(letter)));
  return text;
}

std::optional<Side> side_in(Words words) {
  if (words.empty()) return std::nullopt;
  if (words[0] == "b" || words[0] == "black") return Side::yellow;
  if (words[0] == "w" || words[0] == "white") return Side::blue;
  return std::nullopt;
}

class GtpGame {
 public:
  explicit GtpGame(const GtpPlayer& player)
      : spars_(!player.rung),
        game_{.seed = player.seed, .mode = player.mode, .opponent = player.rung.value_or(1)} {}

  Reply obey(const std::string& name, Words words) {
    if (const auto found = handlers.find(name); found != handlers.end()) {
      return found->second(*this, words);
    }
    return sim::Error{"unknown command"};
  }

 private:
  using Handler = Reply (*)(GtpGame&, Words);
  static const std::map<std::string, Handler> handlers;

  static Reply done() { return std::string(); }
  static Reply syntax_error() { return sim::Error{"syntax error"}; }

  Board board() const { return board_after(game_.moves); }
  bool has_turn(Side side) const { return board().turn == side && !is_over(board()); }

  std::string rules() const { return std::string(sim::name_of(game_.mode)); }
  std::string game_name() const { return game_.mode == Mode::classic ? "Othello" : rules(); }

  /// A controller that asks for Othello must not be given other rules under that name.
  Reply set_game(Words words) const {
    if (words.empty()) return syntax_error();
    const bool is_othello = words[0] == "othello" || words[0] == "reversi";
    const bool is_ours = is_othello ? game_.mode == Mode::classic : words[0] == rules();
    return is_ours && words.size() == 1 ? done() : sim::Error{"unsupported game"};
  }

  Reply clear() {
    game_.seed += game_.moves.empty() ? 0 : 1;
    game_.moves.clear();
    return done();
  }

  Reply play(Words words) {
    const auto side = side_in(words);
    if (!side || words.size() != 2) return syntax_error();
    if (words[1] == "pass") return has_turn(*side) ? sim::Error{"illegal move"} : done();
    if (square_named(words[1].substr(0, 2)) == no_square) return syntax_error();
    const auto move = move_named(game_.mode, board().position(), words[1]);
    if (!move || !has_turn(*side)) return sim::Error{"illegal move"};
    game_.moves.push_back(*move);
    return done();
  }

  Move choose(Side side) {
    game_.side = rival_of(side);
    game_.played = static_cast<int>(game_.moves.size());
    const Question question = *question_of(Bot{}, start({game_}));
    return spars_ ? sparring_move(question) : ponder(question).move;
  }

  Reply generate(Words words, bool plays) {
    const auto side = side_in(words);
    if (!side) return syntax_error();
    if (!has_turn(*side)) return std::string("pass");
    const Move move = choose(*side);
    const bool had_choice = moves_at(game_.mode, board().position(), move.square).size() > 1;
    if (plays) game_.moves.push_back(move);
    return in_case(had_choice ? move_name(game_.mode, move) : square_name(move.square), toupper);
  }

  Reply undo() {
    if (game_.moves.empty()) return sim::Error{"cannot undo"};
    game_.moves.pop_back();
    return done();
  }

  Reply final_score() const {
    if (!is_over(board())) return sim::Error{"cannot score"};
    const Position end = board().seen_by(Side::yellow);
    const int worth = final_worth(game_.mode, end);
    if (worth == 0) return std::string("0");
    return (worth > 0 ? "B+" : "W+") + std::to_string(std::abs(final_lead(game_.mode, end)));
  }

  Reply show() const {
    const Board now = board();
    std::string text = now.turn == Side::yellow ? "Next move: Black" : "Next move: White";
    if (is_over(now)) text = "Game over";
    text += "\n    a b c d e f g h";
    for (Square square = 0; square < square_count; ++square) {
      if (column_of(square) == 0) text += "\n  " + std::to_string(row_of(square) + 1);
      text += has(now.yellow, square) ? " X" : has(now.blue, square) ? " O" : " .";
    }
    return text;
  }

  static Reply list() {
    std::string names;
    for (const auto& [name, handler] : handlers) names += (names.empty() ? "" : "\n") + name;
    return names;
  }

  bool spars_;
  Game game_;
};

const std::map<std::string, GtpGame::Handler> GtpGame::handlers{
    {"protocol_version", [](GtpGame&, Words) { return Reply("2"); }},
    {"name",
     [](GtpGame& game, Words) { return Reply("Pentacade Reversi (" + game.rules() + ")"); }},
    {"version", [](GtpGame&, Words) { return Reply(PENTACADE_VERSION); }},
    {"list_commands", [](GtpGame&, Words) { return list(); }},
    {"known_command",
     [](GtpGame&, Words words) {
       return Reply(!words.empty() && handlers.contains(words[0]) ? "true" : "false");
     }},
    {"list_games", [](GtpGame& game, Words) { return Reply(game.game_name()); }},
    {"set_game", [](GtpGame& game, Words words) { return game.set_game(words); }},
    {"boardsize",
     [](GtpGame& game, Words words) {
       if (words.empty()) return syntax_error();
       return words[0] == "8" ? game.clear() : sim::Error{"unacceptable size"};
     }},
    {"clear_board", [](GtpGame& game, Words) { return game.clear(); }},
    {"play", [](GtpGame& game, Words words) { return game.play(words); }},
    {"genmove", [](GtpGame& game, Words words) { return game.generate(words, true); }},
    {"reg_genmove", [](GtpGame& game, Words words) { return game.generate(words, false); }},
    {"undo", [](GtpGame& game, Words) { return game.undo(); }},
    {"final_score", [](GtpGame& game, Words) { return game.final_score(); }},
    {"showboard", [](GtpGame& game, Words) { return game.show(); }},
    // Othello has no komi, and the levels count nodes rather than time.
    {"komi", [](GtpGame&, Words) { return done(); }},
    {"time_settings", [](GtpGame&, Words) { return done(); }},
    {"time_left", [](GtpGame&, Words) { return done(); }},
    {"quit", [](GtpGame&, Words) { return done(); }},
};

/// Keeps one letter more than `longest_line` at most.
bool read_line(std::istream& in, std::string& line) {
  line.clear();
  for (char letter = 0; in.get(letter);) {
    if (letter == '\n') return true;
    if (line.size() <= longest_line) line += letter;
  }
  return !line.empty();
}

}  // namespace

void speak_gtp(const GtpPlayer& player, std::istream& in, std::ostream& out) {
  GtpGame game(player);
  for (std::string line; read_line(in, line);) {
    if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
    std::istringstream command(in_case(line.substr(0, line.find('#')), tolower));
    const std::vector<std::string> all{std::istream_iterator<std::string>(command), {}};
    if (all.empty()) continue;
    const bool numbered = all[0].find_first_not_of("0123456789") == std::string::npos;
    const Words words = Words(all).subspan(numbered ? 1 : 0);
    const std::string name = words.empty() ? "" : words[0];
    const Reply reply = command.str().size() > longest_line
                            ? sim::Error{"line too long"}
                            : game.obey(name, words.subspan(words.empty() ? 0 : 1));
    const std::string& text = reply ? *reply : reply.error().message;
    out << (reply ? '=' : '?') << (numbered ? all[0] : "") << (text.empty() ? "" : " ") << text
        << "\n\n"
        << std::flush;
    if (name == "quit") return;
  }
}

}  // namespace reversi
