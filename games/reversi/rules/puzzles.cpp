#include "games/reversi/rules/puzzles.hpp"

#include <charconv>

#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/notation.hpp"

namespace reversi {
namespace {

// options.cmake writes these from the files in games/reversi/puzzles.
constexpr std::string_view fight_puzzles =
#include "reversi-puzzles/fight.inc"
    ;
constexpr std::string_view brawl_puzzles =
#include "reversi-puzzles/brawl.inc"
    ;
constexpr std::string_view classic_puzzles =
#include "reversi-puzzles/classic.inc"
    ;

std::vector<Mined> puzzles_in(std::string_view text) {
  const auto field = [&] {
    const std::string_view taken = text.substr(0, text.find_first_of(";\n"));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
  };
  const auto number = [&] {
    const std::string_view digits = field();
    int value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
  };
  std::vector<Mined> puzzles;
  while (!text.empty()) puzzles.push_back({field(), field(), number(), number()});
  return puzzles;
}

/// A learner need not yet know how to choose among flips.
bool is_solved_by_a_tap(const Mined& puzzle) {
  const Position position = board_after(*moves_from(Mode::fight, puzzle.moves)).position();
  return move_named(Mode::fight, position, puzzle.answer.substr(0, 2)) ==
         move_named(Mode::fight, position, puzzle.answer);
}

}  // namespace

std::string line_of(const Mined& puzzle) {
  return std::string(puzzle.moves) + ";" + std::string(puzzle.answer) + ";" +
         std::to_string(puzzle.rating) + ";" + std::to_string(puzzle.pass_in);
}

std::span<const Mined> mined_puzzles(Mode mode) {
  static const sim::Table<Mode, std::vector<Mined>> all{
      {Mode::fight, puzzles_in(fight_puzzles)},
      {Mode::brawl, puzzles_in(brawl_puzzles)},
      {Mode::classic, puzzles_in(classic_puzzles)}};
  return all[mode];
}

std::span<const Mined> course() {
  static const std::vector<Mined> lessons = [] {
    std::vector<Mined> picked;
    for (int pass_in = 1; pass_in <= longest_squeeze; ++pass_in) {
      int wanted = lessons_a_kind;
      for (const Mined& puzzle : mined_puzzles(Mode::fight)) {
        if (wanted == 0 || puzzle.pass_in != pass_in || !is_solved_by_a_tap(puzzle)) continue;
        picked.push_back(puzzle);
        --wanted;
      }
    }
    return picked;
  }();
  return lessons;
}

}  // namespace reversi
