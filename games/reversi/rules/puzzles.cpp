#include "games/reversi/rules/puzzles.hpp"

#include <charconv>

#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/notation.hpp"

namespace reversi {
namespace {

sim::DataFile fight_puzzles{
#include "reversi/puzzles/fight.txt.inc"
};
sim::DataFile brawl_puzzles{
#include "reversi/puzzles/brawl.txt.inc"
};
sim::DataFile classic_puzzles{
#include "reversi/puzzles/classic.txt.inc"
};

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

template <Mode mode>
std::span<const Mined> parsed_puzzles() {
  static const std::vector<Mined> puzzles = puzzles_in(puzzles_data(mode).bytes());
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

const sim::DataFile& puzzles_data(Mode mode) {
  if (mode == Mode::fight) return fight_puzzles;
  return mode == Mode::brawl ? brawl_puzzles : classic_puzzles;
}

std::span<const Mined> mined_puzzles(Mode mode) {
  if (mode == Mode::fight) return parsed_puzzles<Mode::fight>();
  return mode == Mode::brawl ? parsed_puzzles<Mode::brawl>() : parsed_puzzles<Mode::classic>();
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
