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

}  // namespace

std::string name_of(const Game& game, Side side) {
  if (is_you(game, side)) return "You";
  if (game.friends) return game.friends->names[side];
  return capitalised(game.two_players ? sim::name_of(side) : sim::name_of(game.level));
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
  if (!is_over(state.board))
    return "The game stops after move " + std::to_string(game.played) + ".";
  const std::optional<Side> winner = leader_of(state.board);
  const auto deeds = deeds_in(game.so_far());
  if (game.mode == Mode::fight && winner && deeds[*winner].passes_forced > 0) {
    return name_of(game, *winner) + " made " + object_name(game, rival_of(*winner)) + " pass " +
           times(deeds[*winner].passes_forced) + ".";
  }
  if (game.mode == Mode::fight && !winner) {
    if (deeds[Side::blue].passes_forced > deeds[Side::yellow].passes_forced) {
      return "Yellow moves first, so blue must force two more passes than yellow to win.";
    }
    return deeds[Side::yellow].passes_forced == 0
               ? "Nobody had to pass. To win a fight, leave the other side without a move."
               : "Despite the passes, both sides made as many moves.";
  }
  const std::string how =
      state.board.position().empty() == 0 ? "The board is full" : "Neither side can move";
  if (!winner) return how + ", and the marbles are even.";
  const int lead = count(state.board.discs(*winner)) - count(state.board.discs(rival_of(*winner)));
  return how + ", with " + object_name(game, *winner) + " ahead by " + std::to_string(lead) + ".";
}

std::vector<std::string> told_habits(const State& state) {
  const Game& game = state.game;
  if (game.two_players || game.friends) return {};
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
