// What a game earns, and the ranks that points add up to. They follow from the moves alone.
#pragma once

#include "games/reversi/rules/state.hpp"

namespace reversi {

/// Othello flips several times as many discs, so each is worth less.
inline constexpr sim::Table<Mode, int> points_a_capture{
    {Mode::fight, 10}, {Mode::brawl, 8}, {Mode::classic, 4}};
inline constexpr int points_a_disc_held = 5;
inline constexpr int points_a_corner = 25;
inline constexpr int points_a_forced_pass = 40;

struct RankFacts {
  std::string_view title;
  int points = 0;
};

inline constexpr std::array<RankFacts, 10> rank_ladder{{
    {"Pebble", 0},
    {"Clay", 500},
    {"Glass", 2'000},
    {"Cat's Eye", 4'500},
    {"Swirl", 8'000},
    {"Agate", 14'000},
    {"Jasper", 24'000},
    {"Onyx", 40'000},
    {"Opal", 65'000},
    {"Diamond", 100'000},
}};

/// What one side has done so far.
struct SideStats {
  int captured = 0;
  int passes_forced = 0;
};

sim::Table<Side, SideStats> deeds_in(std::span<const Move> moves);

/// For the player. A lost disc costs half of what a capture gains.
int points_for(const Game& game, Side mover, Move move);

struct Earning {
  std::string_view label;
  int count = 0;
  int points = 0;
};

/// The player's points, line by line. Board control and the result count once the game is over.
std::vector<Earning> earnings_of(const Game& game);
int total_of(std::span<const Earning> earnings);

}  // namespace reversi
