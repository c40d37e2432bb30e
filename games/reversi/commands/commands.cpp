#include "games/reversi/commands/commands.hpp"

#include <chrono>
#include <ostream>

#include "engine/sim/json.hpp"
#include "engine/sim/unicode.hpp"
#include "games/reversi/commands/gtp.hpp"
#include "games/reversi/commands/mining.hpp"
#include "games/reversi/commands/tournament.hpp"
#include "games/reversi/commands/trainer.hpp"
#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/notation.hpp"
#include "games/reversi/rules/problems.hpp"
#include "games/reversi/tools/transcripts.hpp"

namespace reversi {
namespace {

using Fault = std::optional<sim::Error>;

constexpr std::size_t most_problem_bytes = 16 << 20;
constexpr int deepest_perft = 20;
constexpr int most_mined = 10'000;
constexpr int most_training_games = 1'000'000;

template <sim::NamedEnum E>
sim::Result<E> choice_of(const sim::Setting& flag, std::string_view others = "") {
  if (const auto value = sim::named<E>(flag.value)) return *value;
  return sim::Error{flag.key + " must be one of " + std::string(value_names(E{})) +
                    std::string(others) + ", not \"" + flag.value + "\"."};
}

/// Flushed, since the next line may be minutes away.
void print_line(std::ostream& out, const sim::Json& json) {
  out << sim::to_text(json) << std::endl;
}

Fault run_perft(const sim::Invocation& given) {
  const auto mode = choice_of<Mode>(given.flag("rules"));
  if (!mode) return mode.error();
  const auto depth = sim::whole_number(given.flag("depth"), 0, deepest_perft);
  if (!depth) return depth.error();
  given.out << perft(*mode, Board{}.position(), *depth) << '\n';
  return std::nullopt;
}

Fault run_solve(const sim::Invocation& given) {
  const auto mode = choice_of<Mode>(given.flag("rules"));
  if (!mode) return mode.error();
  if (given.file.size() > most_problem_bytes)
    return sim::Error{"The file is over 16 MB, the limit."};
  const auto text = sim::checked_utf8(given.file);
  if (!text) return text.error();
  const auto problems = read_problems(*text);
  if (!problems) return problems.error();
  for (const Position position : *problems) {
    const auto began = std::chrono::steady_clock::now();
    sim::Json line = sim::to_json(solve(*mode, position));
    line["rules"] = sim::to_json(*mode);
    line["seconds"] =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    print_line(given.out, line);
  }
  return std::nullopt;
}

Fault run_import(const sim::Invocation& given) {
  const auto reading = read_games(given.file);
  if (!reading) return reading.error();
  for (const std::string& note : reading->notes) given.notes << note << '\n';
  for (const PastedGame& game : reading->games) {
    sim::Json line{{"moves", game.moves}, {"first", game.first}, {"second", game.second}};
    if (game.mode != Mode::classic) line["rules"] = sim::to_json(game.mode);
    given.out << sim::to_text(line) << '\n';
  }
  return std::nullopt;
}

Fault run_gtp(const sim::Invocation& given) {
  const auto mode = choice_of<Mode>(given.flag("rules"));
  if (!mode) return mode.error();
  const auto seed = sim::whole_number(given.flag("seed"), 0, std::numeric_limits<int>::max());
  if (!seed) return seed.error();
  GtpPlayer player{.mode = *mode, .seed = static_cast<std::uint32_t>(*seed)};
  if (const auto rung = sim::whole_number(given.flag("level"), 1, top_rung)) {
    player.rung = *rung;
  } else if (given.flag("level").value != "sparring") {
    const auto level = choice_of<Level>(given.flag("level"), ", sparring, or a rung from 1 to 9");
    if (!level) return level.error();
    player.rung = rung_of[*level];
  }
  speak_gtp(player, given.in, given.out);
  return std::nullopt;
}

Fault run_puzzles(const sim::Invocation& given) {
  const auto mode = choice_of<Mode>(given.flag("rules"));
  if (!mode) return mode.error();
  for (const Mined& puzzle : mined_puzzles(*mode)) {
    const auto moves = moves_from(*mode, puzzle.moves);
    if (!moves) return moves.error();
    const sim::Json line{{"position", position_text(board_after(*moves))},
                         {"move", std::string(puzzle.answer)},
                         {"rating", puzzle.rating}};
    given.out << sim::to_text(line) << '\n';
  }
  return std::nullopt;
}

Fault run_mine(const sim::Invocation& given) {
  const auto mode = choice_of<Mode>(given.flag("rules"));
  if (!mode) return mode.error();
  const auto wanted = sim::whole_number(given.flag("count"), 1, most_mined);
  if (!wanted) return wanted.error();
  for (const std::string& line : mine_puzzles(*mode, *wanted)) given.out << line << '\n';
  return std::nullopt;
}

Fault run_ladder(const sim::Invocation& given) {
  const auto mode = choice_of<Mode>(given.flag("rules"));
  if (!mode) return mode.error();
  const auto games = sim::whole_number(given.flag("games"), 1, most_training_games);
  if (!games) return games.error();
  const auto lowest = sim::whole_number(given.flag("lowest"), 1, top_rung);
  if (!lowest) return lowest.error();
  const auto highest = sim::whole_number(given.flag("highest"), *lowest, top_rung);
  if (!highest) return highest.error();
  play_ladder(*mode, *games, *lowest, *highest,
              [&](const RungResult& result) { print_line(given.out, sim::to_json(result)); });
  return std::nullopt;
}

Fault run_train(const sim::Invocation& given) {
  const auto mode = choice_of<Mode>(given.flag("rules"));
  if (!mode) return mode.error();
  const auto games = sim::whole_number(given.flag("games"), 1, most_training_games);
  if (!games) return games.error();
  return sim::write_when_made(given.flag("out").value, [&] {
    const auto weights = train({*mode, *games}, [&](const Generation& generation) {
      print_line(given.out, sim::to_json(generation));
    });
    return std::string(weights.begin(), weights.end());
  });
}

}  // namespace

std::span<const sim::Command> commands() {
  const sim::Flag rules{"rules", "fight, brawl or classic", "fight"};
  // Problem files and the protocol are Othello's own, and neither can name other rules.
  const sim::Flag othello_rules{rules.name, rules.summary, "classic"};
  static const std::vector<sim::Command> all{
      {.name = "perft",
       .summary = "Count the games of a given number of plies",
       .flags = {rules, {"depth", "Plies from the start, where a pass is one; up to 20"}},
       .run = run_perft},
      {.name = "solve",
       .summary = "Print the exact score and best move of each position in a file",
       .flags = {othello_rules},
       .most_bytes = most_problem_bytes,
       .run = run_solve},
      {.name = "import",
       .summary = "Print the moves and discs of games in text, PGN, GGF, SGF, JSON or WTHOR",
       .most_bytes = most_transcript_bytes,
       .run = run_import},
      {.name = "gtp",
       .summary = "Play by the Go Text Protocol on standard input and output",
       .flags = {othello_rules,
                 {"level", "beginner, intermediate, advanced, a rung from 1 to 9, or sparring",
                  "beginner"},
                 {"seed", "Varies its games", "1"}},
       .run = run_gtp},
      {.name = "puzzles",
       .summary = "Print each of the game's puzzles, with its winning move and its rating",
       .flags = {rules},
       .run = run_puzzles},
      {.name = "mine",
       .summary = "Find puzzles by self-play, and print them as the game's files have them",
       .flags = {rules, {"count", "How many to find", "240"}},
       .run = run_mine},
      {.name = "ladder",
       .summary = "Rate the nine opponents by having each play the one below",
       .flags = {rules,
                 {"games", "How many games each pair plays", "100"},
                 {"lowest", "The first rung to play", "1"},
                 {"highest", "The last rung to play; 9 takes seconds a game", "9"}},
       .run = run_ladder},
      {.name = "train",
       .summary = "Fit a rule set's evaluation by self-play and write its weights",
       .flags = {rules,
                 {"games", "How many games to learn from", "120000"},
                 {"out", "The file to write"}},
       .run = run_train},
  };
  return all;
}

}  // namespace reversi
