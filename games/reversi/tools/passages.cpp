#include "games/reversi/tools/passages.hpp"

#include <algorithm>

#include "games/reversi/rules/notation.hpp"
#include "games/reversi/tools/text.hpp"

namespace reversi::reader {
namespace {

using Tokens = std::span<const Token>;

/// So many legal moves from the start are a game, wherever they stand.
constexpr std::size_t sure_opening = 6;
/// So many moves after a game's end are another game, even if its first move is wrong.
constexpr std::size_t fewest_for_a_faulty_game = 4;
constexpr std::size_t fewest_words_in_prose = 3;

bool is_square(const Token& token) { return token.kind == Kind::square; }
bool is_word(const Token& token) { return token.kind == Kind::word; }
bool has_word_at(Tokens tokens, std::size_t at) {
  return at < tokens.size() && is_word(tokens[at]);
}

/// As short as a mistyped square: "fS", "cc3".
bool is_short_word(const Token& token) {
  return is_word(token) && token.text.size() <= (is_digit(token.text.back()) ? 3 : 2);
}

/// A title, a diagram or a sentence, though it may mention a square.
bool is_prose(Tokens tokens) {
  const auto count_of = [&](Kind kind) {
    return static_cast<std::size_t>(std::count_if(
        tokens.begin(), tokens.end(), [&](const Token& token) { return token.kind == kind; }));
  };
  const std::size_t words = count_of(Kind::word);
  if (count_of(Kind::square) == 0) {
    const auto is_long_word = [](const Token& token) {
      return is_word(token) && !is_short_word(token);
    };
    return words > 1 || count_of(Kind::color) > 1 ||
           std::any_of(tokens.begin(), tokens.end(), is_long_word);
  }
  const auto both_squares = [](const Token& a, const Token& b) {
    return is_square(a) && is_square(b);
  };
  return words >= fewest_words_in_prose && words > count_of(Kind::square) &&
         std::find_if(tokens.begin(), tokens.end(), is_word) <
             std::find_if(tokens.begin(), tokens.end(), is_square) &&
         std::adjacent_find(tokens.begin(), tokens.end(), both_squares) == tokens.end();
}

/// The tokens from the first move to the last, without a label before them or a remark after.
/// A short word that stands alone in a game may be a mistyped move, so it stays in.
Tokens without_margins(Tokens tokens, bool is_in_game) {
  const auto is_in_phrase = [&](std::size_t at) {
    return has_word_at(tokens, at - 1) || has_word_at(tokens, at + 1);
  };
  std::size_t first = tokens.size();
  std::size_t end = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const bool is_doubtful = token.kind == Kind::pass || token.kind == Kind::slip ||
                             (is_short_word(token) && (is_in_game || end > 0));
    // After a move a slip is a move's, whatever follows it.
    const bool slips_on = token.kind == Kind::slip && at > 0 && end == at;
    if (!is_square(token) && !slips_on && (!is_doubtful || is_in_phrase(at))) continue;
    first = std::min(first, at);
    end = at + 1;
  }
  if (end == 0) return {};
  if (first > 0 && tokens[first - 1].kind == Kind::color &&
      (first == 1 || tokens[first - 2].kind == Kind::number)) {
    --first;
  }
  return tokens.subspan(first, end - first);
}

/// "f5/e5", if the token at `at` and the next are written so.
std::string_view with_flip(Tokens tokens, std::size_t at) {
  const std::string_view square = tokens[at].text;
  if (at + 1 == tokens.size() || !is_square(tokens[at])) return {};
  const std::string_view flip = tokens[at + 1].text;
  const std::string_view both(square.data(), flip.data() + flip.size() - square.data());
  return both.size() == flip.size() + 3 && both[2] == '/' ? both : std::string_view{};
}

std::vector<Step> steps_of(Tokens tokens, Mode mode) {
  std::vector<Step> steps;
  std::optional<Side> side;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.kind == Kind::color) side = side_named(token.text);
    if (token.kind == Kind::color || token.kind == Kind::number) continue;
    const std::string_view pair = mode == Mode::fight ? with_flip(tokens, at) : "";
    steps.push_back({pair.empty() ? token.text : pair, token.kind == Kind::pass, side});
    if (!pair.empty()) ++at;
    side.reset();
  }
  return steps;
}

/// A fight shows in its first move even when it has lost its label.
Mode mode_shown(Tokens tokens) {
  const std::string_view pair = with_flip(tokens, 0);
  return !pair.empty() && move_named(Mode::fight, Board{}.position(), pair) ? Mode::fight
                                                                            : Mode::classic;
}

/// Whether the step at `at` and the next are written as "e6f4".
bool runs_on(std::span<const Step> steps, std::size_t at) {
  return at + 1 < steps.size() && steps[at].text.end() == steps[at + 1].text.begin();
}

/// The number that stands before a line's first move, if it may count moves, or else 0.
int move_number(Tokens label, const Token& move) {
  if (label.empty() || label.back().kind != Kind::number) return 0;
  if (is_one_of(label.front().text, "game round board")) return 0;
  // In a table's row it is a score, or the end of a date.
  const std::string_view number = label.back().text;
  const std::string_view between(number.end(), move.text.data() - number.end());
  const bool is_field = label.size() > 1 && between.find_first_of(".:)") == nowhere;
  return is_field ? 0 : first_number(number);
}

/// Whether the step at `at` begins a field of a list, as e6 does in `"f5f6", "e6f4"`.
bool begins_field(std::span<const Step> steps, std::size_t at) {
  if (at == 0 || !runs_on(steps, at)) return false;
  const char* const after_last = steps[at - 1].text.data() + steps[at - 1].text.size();
  const std::string_view between(after_last, steps[at].text.data() - after_last);
  return between.find_first_of(",;|") != nowhere;
}

}  // namespace

void Passages::read(Tokens tokens) {
  if (tokens.empty()) return;
  // Between games a short word is a name or a heading: were it a move, the next would be illegal.
  const bool is_in_game = builder_.has_moves() && !builder_.has_ended();
  const Tokens moves = is_prose(tokens) ? Tokens{} : without_margins(tokens, is_in_game);
  // Dashes alone rule a line, unless they are a pass within a game.
  const bool is_rule = tokens.size() == 1 && tokens[0].text == "--" && !builder_.has_begun();
  if (moves.empty() || is_rule) {
    if (std::any_of(tokens.begin(), tokens.end(), is_word)) widen_gap(Gap::paragraph);
    return;
  }
  const Tokens label = tokens.first(moves.data() - tokens.data());
  if (std::any_of(label.begin(), label.end(), is_word)) widen_gap(Gap::paragraph);
  const int number = move_number(label, moves.front());
  if (builder_.has_moves() && begins_game(moves, number)) builder_.next_game();
  play(moves, builder_.has_moves() && !counts_moves(moves, number));
  gap_ = Gap::line;
}

bool Passages::begins_game(Tokens tokens, int number) const {
  const Mode mode = mode_shown(tokens);
  const std::vector<Step> steps = steps_of(tokens, mode);
  if (steps.front().is_pass) return false;
  const std::size_t anew = playable(mode, {}, steps);
  if (builder_.is_left_out() && anew > 1 && number == 0 &&
      (anew == steps.size() || gap_ != Gap::line)) {
    return true;
  }
  if (builder_.has_failed()) return anew >= sure_opening || (anew > 1 && number == 1);
  if (builder_.has_ended()) {
    return steps.size() >= fewest_for_a_faulty_game || (anew > 0 && number <= 1);
  }
  const std::vector<Step> onward_steps = steps_of(tokens, builder_.mode());
  const std::size_t onward = playable(builder_.mode(), builder_.board(), onward_steps);
  if (onward == onward_steps.size()) {
    const bool set_apart =
        gap_ == Gap::result || (gap_ == Gap::paragraph && (anew > 2 || runs_on(steps, 0)));
    return anew == steps.size() && anew > 1 && (number == 1 || (number == 0 && set_apart));
  }
  if (anew <= onward) return false;
  if (anew >= sure_opening || number == 1) return true;
  if (anew > 1 && builder_.has_fork()) return true;
  // One move a line, or a numbered list, is more likely a wrong move than a short second game,
  // unless the line is all one opening, run together.
  const bool numbers_games = anew > 2 && anew == steps.size() && runs_on(steps, 0);
  return (number == 0 || numbers_games) && anew > 1 &&
         (gap_ != Gap::line || passages_in_game_ == 1);
}

bool Passages::counts_moves(Tokens tokens, int number) const {
  const auto is_number = [](const Token& token) { return token.kind == Kind::number; };
  if (number > 0 && std::any_of(tokens.begin(), tokens.end(), is_number)) return true;
  const int played = builder_.move_count();
  const bool counts_pairs = played % 2 == 0 && number == played / 2 + 1;
  return number == played + 1 || (counts_pairs && !runs_on(steps_of(tokens, Mode::classic), 0));
}

void Passages::play(Tokens tokens, bool may_begin_game) {
  if (!builder_.has_begun()) {
    passages_in_game_ = 0;
    if (mode_shown(tokens) == Mode::fight) builder_.set_mode(Mode::fight);
    for (const Side side : {Side::yellow, Side::blue}) {
      if (!names_[side].empty()) builder_.name(side, names_[side]);
    }
    names_ = {};
  }
  ++passages_in_game_;
  const std::vector<Step> steps = steps_of(tokens, builder_.mode());
  for (std::size_t at = 0; at < steps.size(); ++at) {
    const Step& step = steps[at];
    if (builder_.has_ended() && !step.is_pass) {
      // After the end, only what looks like a move is taken for one.
      if (!is_digit(letter_at(step.text, 1))) continue;
      if (playable(Mode::classic, {}, std::span(steps).subspan(at)) >= sure_opening) {
        builder_.next_game();
      }
    }
    // A move alone on its line is no game.
    if (at == 0 ? may_begin_game && steps.size() > 1 : begins_field(steps, at)) {
      builder_.fork(mode_shown(tokens), at == 0 && gap_ != Gap::line);
    }
    builder_.play(step);
  }
}

}  // namespace reversi::reader
