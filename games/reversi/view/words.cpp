#include "games/reversi/view/words.hpp"

#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/notation.hpp"
#include "games/reversi/rules/points.hpp"

namespace reversi {
namespace {

std::string counted(int number, const char* one, const char* many) {
  return std::to_string(number) + " " + (number == 1 ? one : many);
}

std::string times(int number) {
  return number == 1 ? "once" : number == 2 ? "twice" : std::to_string(number) + " times";
}

std::string capitalised(std::string_view word) {
  return static_cast<char>(word.front() - 'a' + 'A') + std::string(word.substr(1));
}

bool is_you(const Game& game, Side side) { return !game.two_players && game.is_persons(side); }

/// Within a sentence.
std::string object_name(const Game& game, Side side) {
  return is_you(game, side) ? "you" : name_of(game, side);
}

std::string flips_in_words(Bits flips) {
  if (count(flips) > 3) return counted(count(flips), "marble", "marbles");
  std::string words = square_name(pop(flips));
  while (flips != 0) {
    const std::string name = square_name(pop(flips));
    words += (flips == 0 ? " and " : ", ") + name;
  }
  return words;
}

std::string share_of(const Tendency& leaning) {
  return std::to_string(100 * leaning.taken / leaning.chances) + "% of the time";
}

std::string told_level_fight(const Game& game, const Board& board) {
  if (!game.control_decides) return "The marbles are level.";
  const std::optional<Side> winner = controller_of(board);
  if (!winner) return "Marbles, corners and edges are all level.";
  const Position position = board.seen_by(*winner);
  const bool by_corners = count(position.mover & corners) != count(position.other & corners);
  const Bits part = by_corners ? corners : rim;
  return "The marbles are level, and " + object_name(game, *winner) + " held more " +
         (by_corners ? "corners: " : "of the edge: ") +
         std::to_string(count(position.mover & part)) + " to " +
         std::to_string(count(position.other & part)) + ".";
}

/// `score` is the player's.
std::string told_outlook(const Game& game, Score score, bool exact) {
  if (score == 0 || (!exact && std::abs(score) < disc))
    return exact ? "It is a draw." : "The game is level.";
  const Side leader = score > 0 ? game.side : rival_of(game.side);
  const bool you = is_you(game, leader);
  const std::string name = name_of(game, leader);
  if (!exact) return name + (you ? " stand" : " stands") + " better.";
  return name + (you ? " win" : " wins") +
         (marbles_of(game.mode, score) == 0 ? " on control." : " with best play.");
}

}  // namespace

std::string name_of(const Game& game, Side side) {
  if (is_you(game, side)) return "You";
  if (game.friends) return game.friends->names[side];
  if (game.two_players || game.puzzle) return capitalised(sim::name_of(side));
  return std::string(opponent_at(game.opponent).name);
}

std::string told_standing(const State& state) {
  return "Yellow " + std::to_string(count(state.board.yellow)) + ", blue " +
         std::to_string(count(state.board.blue)) + ".";
}

std::string told_move(const State& state, Side side, Move move) {
  return name_of(state.game, side) + " played " + square_name(move.square) + " and flipped " +
         flips_in_words(move.flips) + ".";
}

std::string told_pass(const State& state, Side side) {
  return name_of(state.game, side) + (is_you(state.game, side) ? " have" : " has") +
         " no move and must pass.";
}

std::string told_refusal(const Board& board, Square square) {
  const bool free = has(board.position().empty(), square);
  return square_name(square) + (free ? " traps nothing." : " is taken.");
}

std::string told_hint(Move move) {
  return "Try " + square_name(move.square) + ", flipping " + flips_in_words(move.flips) + ".";
}

std::string told_preview(const State& state, const Hand& hand) {
  const std::optional<Move> move = hand.preview();
  if (!move) return "";
  std::string words = "Flips " + flips_in_words(move->flips);
  if (const auto choices = hand.choices(); choices.size() > 1) {
    const auto place = std::find(choices.begin(), choices.end(), *move) - choices.begin() + 1;
    words += " (" + std::to_string(place) + " of " + std::to_string(choices.size()) + ")";
  }
  const int replies = count(legal_squares(state.board.position().after(*move)));
  return words + ", leaves " + counted(replies, "reply", "replies");
}

std::string told_ending(const State& state) {
  const Game& game = state.game;
  if (const auto late = game.out_of_time()) return name_of(game, *late) + " ran out of time.";
  if (!is_over(state.board))
    return "The game stops after move " + std::to_string(game.played) + ".";
  const std::optional<Side> winner = leader_of(game, state.board);
  if (game.mode == Mode::fight && count(state.board.yellow) == count(state.board.blue))
    return told_level_fight(game, state.board);
  const auto deeds = deeds_in(game.so_far());
  if (game.mode == Mode::fight && winner && deeds[*winner].passes_forced > 0) {
    return name_of(game, *winner) + " made " + object_name(game, rival_of(*winner)) + " pass " +
           times(deeds[*winner].passes_forced) + ".";
  }
  const std::string how =
      state.board.position().empty() == 0 ? "The board is full" : "Neither side can move";
  if (!winner) return how + ", and the marbles are even.";
  const int lead = count(state.board.discs(*winner)) - count(state.board.discs(rival_of(*winner)));
  return how + ", with " + object_name(game, *winner) + " ahead by " + std::to_string(lead) + ".";
}

std::string told_match(const State& state) {
  const Game& game = state.game;
  const MatchScore score = match_score(*game.friends, state.board, leader_of(game, state.board));
  const std::optional<Side> leader = match_leader(score);
  const Side ahead = leader.value_or(Side::yellow);
  const bool by_marbles = score.half_points[ahead] == score.half_points[rival_of(ahead)];
  if (!game.friends->first_game) {
    if (by_marbles) return "The match is level. Colours swap for game 2.";
    return name_of(game, ahead) + (is_you(game, ahead) ? " lead" : " leads") +
           " 1–0. Colours swap for game 2.";
  }
  if (!leader) return "The match is drawn, on games and on marbles.";
  const std::string wins =
      name_of(game, ahead) + (is_you(game, ahead) ? " win" : " wins") + " the match";
  if (!by_marbles) return wins + (score.half_points[rival_of(ahead)] == 0 ? " 2–0." : " 1½–½.");
  return wins + " on marbles, " + std::to_string(score.marbles[ahead]) + " to " +
         std::to_string(score.marbles[rival_of(ahead)]) + ".";
}

std::string puzzle_title(const Puzzle& puzzle) {
  if (puzzle.lesson > 0)
    return "Lesson " + std::to_string(puzzle.lesson) + " of " + std::to_string(course_length);
  return puzzle.rating ? "Puzzle " + std::to_string(*puzzle.rating) : "Your blunder";
}

std::string told_task(const Game& game) {
  const Puzzle& puzzle = *game.puzzle;
  const std::string other(sim::name_of(rival_of(game.side)));
  if (!puzzle.rating) return "You blundered here. Find a better move.";
  if (puzzle.lesson == 0) return "Only one move wins. Find it!";
  if (puzzle.pass_in == 1) return "A pass gives you an extra move. Leave " + other + " with none.";
  if (puzzle.pass_in == 2) return "Give " + other + " no new moves, and next turn it runs out.";
  return "Spend the square that " + other + " needs, and keep those that only you can play.";
}

std::string told_reply(const Game& game, const Board& board, const Answer& best) {
  if (is_over(board)) {
    const Score worth = final_worth(game.mode, board.seen_by(game.side)) * disc;
    return "That ends the game. " + told_outlook(game, worth, true);
  }
  const std::string other = name_of(game, rival_of(game.side));
  if (board.turn == game.side)
    return other + " must pass. " + told_outlook(game, best.score, best.exact);
  return other + " answers " + square_name(best.move.square) + ". " +
         told_outlook(game, -best.score, best.exact);
}

std::vector<std::string> told_habits(const State& state) {
  const Game& game = state.game;
  if (game.two_players || game.friends || state.pasted) return {};
  const Noticed noticed = notice(state.memory, game.mode, game.side, game.so_far());
  const std::string computer = name_of(game, rival_of(game.side));
  std::vector<std::string> sentences;
  const auto add = [&](Habit habit, const std::string& seen, const std::string& answer) {
    const int baits = Baits::of(game.baits, habit);
    sentences.push_back(seen + " " + computer + " " +
                        (baits > 0 ? answer + " " + times(baits) : "will be watching for that") +
                        ".");
  };
  if (noticed.has(Habit::opening)) {
    std::string line;
    for (const Move move : noticed.opening) {
      line += (line.empty() ? "" : ", ") + square_name(move.square);
    }
    add(Habit::opening,
        "You opened with " + line + ", as in " + std::to_string(noticed.opening_games) +
            " recent games.",
        "changed its reply for that");
  } else if (game.baits.opening > 0) {
    add(Habit::opening, "You have a usual opening.", "prepared for it");
  }
  if (noticed.has(Habit::edges)) {
    add(Habit::edges, "When an edge is on offer, you take it " + share_of(noticed.edges) + ".",
        "offered you a poor one");
  } else if (game.baits.edges > 0) {
    add(Habit::edges, "For a while you took most edges on offer.", "offered you a poor one");
  }
  if (noticed.has(Habit::greed)) {
    add(Habit::greed, "You pick the move that flips the most " + share_of(noticed.greed) + ".",
        "baited you with a big capture");
  } else if (game.baits.greed > 0) {
    add(Habit::greed, "For a while you went for the most flips.", "baited you with a big capture");
  }
  if (sentences.empty())
    sentences.push_back(computer + " found no habit of yours to play against.");
  return sentences;
}

}  // namespace reversi
