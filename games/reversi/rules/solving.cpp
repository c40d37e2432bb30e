#include "games/reversi/rules/solving.hpp"

#include "engine/sim/lists.hpp"
#include "engine/sim/random.hpp"
#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/notation.hpp"

namespace reversi {
namespace {

/// The next puzzle is any of this many that are nearest to the player's rating.
constexpr int puzzles_in_reach = 6;

/// Its place in the course, from 1, or else 0.
int lesson_of(Mode mode, std::string_view moves) {
  if (mode != Mode::fight) return 0;
  const std::span<const Mined> lessons = course();
  const Mined* found = sim::find_if(lessons, [&](const Mined& one) { return one.moves == moves; });
  return found != nullptr ? static_cast<int>(found - lessons.data()) + 1 : 0;
}

/// Null where the moves cannot be played, or no answer can.
std::optional<Game> puzzle_game(Mode mode, std::string_view text,
                                std::span<const std::string> answers) {
  auto moves = moves_from(mode, text);
  if (!moves) return std::nullopt;
  const Board board = board_after(*moves);
  Puzzle puzzle{.from = static_cast<int>(moves->size())};
  for (const std::string& name : answers) {
    if (const auto move = move_named(mode, board.position(), name)) puzzle.answers.push_back(*move);
  }
  if (puzzle.answers.empty()) return std::nullopt;
  return Game{.mode = mode,
              .side = board.turn,
              .moves = std::move(*moves),
              .played = puzzle.from,
              .puzzle = puzzle};
}

std::optional<Game> puzzle_game(Mode mode, const Mined& mined) {
  auto game = puzzle_game(mode, mined.moves, std::array{std::string(mined.answer)});
  if (!game) return std::nullopt;
  game->puzzle->rating = mined.rating;
  game->puzzle->pass_in = mined.pass_in;
  game->puzzle->lesson = lesson_of(mode, mined.moves);
  return game;
}

}  // namespace

void Solving::add(const Entry& entry) {
  if (entry.kind == EntryKind::blunder) {
    const auto answers = entry.answers.value_or(std::vector<std::string>{});
    if (!puzzle_game(entry.mode, entry.moves, answers)) return;
    auto& kept = blunders_[entry.mode][entry.moves];
    kept = std::max(kept, answers);
    return;
  }
  const bool solved = entry.outcome == sim::Outcome::win;
  const auto at = tries_.insert({{entry.number, solved, entry.id}, entry}).first;
  needs_recount_ = needs_recount_ || std::next(at) != tries_.end();
  if (!needs_recount_) tally(entry);
}

void Solving::conclude() {
  if (!std::exchange(needs_recount_, false)) return;
  totals_ = {};
  for (const auto& [key, entry] : tries_) tally(entry);
}

void Solving::tally(const Entry& entry) {
  if (!entry.outcome) return;
  Totals& totals = totals_[entry.mode];
  // Two devices may each have made a first try.
  const auto [known, first] = totals.solved.insert({entry.moves, false});
  known->second = known->second || entry.outcome == sim::Outcome::win;
  if (first && entry.rivals_rating) totals.rating.add(*entry.rivals_rating, *entry.outcome);
}

bool Solving::has_solved(Mode mode, std::string_view moves) const {
  const auto found = totals_[mode].solved.find(moves);
  return found != totals_[mode].solved.end() && found->second;
}

PuzzleProgress Solving::progress(Mode mode) const {
  const auto is_solved = [&](const Mined& one) { return has_solved(mode, one.moves); };
  const auto waits = [&](const auto& blunder) { return !has_solved(mode, blunder.first); };
  const bool known = puzzles_data(mode).is_here();
  const auto mined = known ? mined_puzzles(mode) : std::span<const Mined>();
  const auto lessons = known && mode == Mode::fight ? course() : std::span<const Mined>();
  return {.rating = totals_[mode].rating,
          .solved = sim::count_if(mined, is_solved),
          .count = static_cast<int>(mined.size()),
          .lessons_done = sim::count_if(lessons, is_solved),
          .lessons = static_cast<int>(lessons.size()),
          .blunders = sim::count_if(blunders_[mode], waits)};
}

/// More of the same kind while there is any, and then rated ones.
PuzzleSource Solving::source_after(Mode mode, const std::string& moves) const {
  const int lesson = lesson_of(mode, moves);
  if (lesson > 0 && lesson < course_length) return PuzzleSource::course;
  const bool more_own = blunders_[mode].contains(moves) && progress(mode).blunders > 0;
  return more_own ? PuzzleSource::own : PuzzleSource::rated;
}

/// New ones come first, then those that were missed. The course keeps its own for last.
const Mined& Solving::fitting(Mode mode, std::uint32_t seed) const {
  const Totals& totals = totals_[mode];
  std::vector<std::tuple<int, int, const Mined*>> ranked;
  for (const Mined& one : mined_puzzles(mode)) {
    const bool done = lesson_of(mode, one.moves) > 0 || has_solved(mode, one.moves);
    const int worn = done ? 2 : totals.solved.contains(one.moves) ? 1 : 0;
    ranked.emplace_back(worn, std::abs(one.rating - totals.rating.value), &one);
  }
  std::sort(ranked.begin(), ranked.end());
  const int least_worn = std::get<0>(ranked.front());
  const int alike = sim::count_if(ranked, [&](auto one) { return std::get<0>(one) == least_worn; });
  const int reach = least_worn == 2 ? alike : std::min(alike, puzzles_in_reach);
  return *std::get<2>(ranked[sim::Random{seed}.below(reach)]);
}

sim::Result<Game> Solving::serve(PuzzleSource source, const Game& wanted) const {
  const Mode mode = wanted.mode;
  if (auto lack = puzzles_data(mode).lack()) return *lack;
  const std::string named = moves_text(mode, wanted.moves);
  if (source == PuzzleSource::next) source = source_after(mode, named);
  const auto is_wanted = [&](std::string_view moves) {
    return source == PuzzleSource::again ? moves == named : !has_solved(mode, moves);
  };
  const auto among = [&](std::span<const Mined> puzzles) {
    const Mined* found =
        sim::find_if(puzzles, [&](const Mined& one) { return is_wanted(one.moves); });
    return found != nullptr ? puzzle_game(mode, *found) : std::nullopt;
  };
  std::optional<Game> game;
  if (source == PuzzleSource::rated) game = puzzle_game(mode, fitting(mode, wanted.seed));
  if (source == PuzzleSource::again) game = among(mined_puzzles(mode));
  if (source == PuzzleSource::course && mode == Mode::fight) {
    // It goes on from the lesson that is named, or else from the first that is still to be done.
    const int last = lesson_of(mode, named);
    if (last == 0) game = among(course());
    if (!game) game = puzzle_game(mode, course()[last % course().size()]);
  }
  if (!game && (source == PuzzleSource::own || source == PuzzleSource::again)) {
    const auto* own =
        sim::find_if(blunders_[mode], [&](auto& one) { return is_wanted(one.first); });
    // One that has just been missed waits until the others have had their turn.
    const auto is_next = [&](auto& one) { return one.first > named && is_wanted(one.first); };
    if (const auto* next = sim::find_if(blunders_[mode], is_next)) own = next;
    if (own != nullptr) game = puzzle_game(mode, own->first, own->second);
  }
  if (!game) return sim::Error{"There is no such puzzle."};
  game->seed = wanted.seed;
  const int last = tries_.empty() ? 0 : tries_.rbegin()->second.number;
  game->number = std::clamp(last, 0, std::numeric_limits<int>::max() - 1) + 1;
  game->puzzle->rated = game->puzzle->rating && game->puzzle->lesson == 0 &&
                        !totals_[mode].solved.contains(moves_text(mode, game->moves));
  return *game;
}

Entry entry_of_puzzle(const State& state, const std::string& token) {
  const Game& game = state.game;
  return {.id = "puzzle:" + token,
          .kind = EntryKind::puzzle,
          .number = game.number,
          .mode = game.mode,
          .moves = moves_text(game.mode, game.so_far().first(game.puzzle->from)),
          .outcome = outcome_for(game, state.board, game.side),
          .rivals_rating = game.puzzle->rated ? game.puzzle->rating : std::nullopt};
}

sim::Result<Entry> entry_of_blunder(const Blunder& blunder) {
  const auto game = puzzle_game(blunder.mode, blunder.moves, blunder.answers);
  if (!game) return sim::Error{"That is no puzzle: its moves cannot be played."};
  // Named by its position, so that a second review of the game adds nothing.
  const Position position = board_after(game->moves).position();
  return Entry{.id = "blunder:" + std::string(sim::name_of(blunder.mode)) + ":" +
                     std::to_string(position.mover) + ":" + std::to_string(position.other),
               .kind = EntryKind::blunder,
               .mode = blunder.mode,
               .moves = moves_text(blunder.mode, game->moves),
               .answers = blunder.answers};
}

}  // namespace reversi
