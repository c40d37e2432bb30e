#include "games/reversi/rules/ladder.hpp"

#include "engine/sim/lists.hpp"
#include "games/reversi/rules/search/tuning.hpp"

namespace reversi {
namespace {

constexpr std::array<Opponent, top_rung> opponents{{
    {"Pip", "Plays right beside your last move", Style::follows, 200},
    {"Truffle", "Gobbles the longest lines", Style::grabs, 270},
    {"Pinch", "Scuttles along the edges", Style::edges, 360},
    {"Dot", "Huddles in the middle", Style::huddles, 470},
    {"Mira", "Mirrors you across the board", Style::mirrors, 600},
    {"Zig", "Flies down the long diagonals", Style::diagonals, 850},
    {"Boa", "Fills holes, and squeezes you out of moves", Style::squeezes, 1150},
    {"Vix", "Nibbles short lines, and bides her time", Style::tucks, 1500},
    {"Orla", "Sees the end long before you do", Style::none, 2000},
}};

/// Budgets are nodes, never time. A budget of 1 looks at no reply.
struct Strength {
  std::uint32_t nodes = 0;
  /// In discs: how far it may misjudge a move, and what a move of its style is worth to it.
  float looseness = 0;
  float fondness = 0;
  int rating = 0;
};

constexpr sim::Table<Mode, std::array<Strength, top_rung>> strengths{
    {Mode::fight,
     {{
         {1, 300, 150, 400},
         {1, 31, 12.5F, 580},
         {1, 24.5F, 10, 710},
         {1, 15.5F, 6.2F, 890},
         {100, 6.7F, 2.7F, 1040},
         {200, 4.3F, 1.7F, 1250},
         {600, 2.9F, 1.2F, 1550},
         {10'000, 1.6F, 0.8F, 2040},
         {strongest_nodes, 0, 0, 2690},
     }}},
    {Mode::brawl,
     {{
         {1, 600, 210, 400},
         {1, 165, 66, 530},
         {1, 42, 17, 670},
         {1, 24.5F, 10, 840},
         {100, 11.6F, 4.6F, 980},
         {200, 8.6F, 3.5F, 1240},
         {600, 5.4F, 2.2F, 1490},
         {10'000, 2.8F, 1.4F, 2130},
         {strongest_nodes, 0, 0, 2780},
     }}},
    {Mode::classic,
     {{
         {1, 600, 360, 400},
         {1, 115, 46, 550},
         {1, 57, 23, 690},
         {1, 42, 17, 870},
         {100, 20.5F, 8.2F, 1030},
         {200, 11, 4.4F, 1330},
         {600, 7.4F, 3, 1670},
         {10'000, 4, 2, 2250},
         {strongest_nodes, 0, 0, 2900},
     }}},
};

/// What it gives up to play against a habit is its looseness, kept within these: most, then least.
constexpr sim::Table<Mode, std::array<Score, 2>> guiles{{Mode::fight, {2 * disc, disc / 4}},
                                                        {Mode::brawl, {3 * disc, disc}},
                                                        {Mode::classic, {4 * disc, disc}}};

/// The first moves are quick, and loose enough that no two games need begin alike.
constexpr int loose_plies = 8;
constexpr sim::Table<Mode, Score> opening_looseness{
    {Mode::fight, disc * 2 / 3}, {Mode::brawl, 2 * disc}, {Mode::classic, 3 * disc}};

}  // namespace

std::optional<Level> level_at(Rung rung) {
  for (const Level level : sim::all_of<Level>) {
    if (rung_of[level] == rung) return level;
  }
  return std::nullopt;
}

const Opponent& opponent_at(Rung rung) { return opponents[rung - 1]; }

int rating_of(Mode mode, Rung rung) { return strengths[mode][rung - 1].rating; }

Rung rung_for(Mode mode, int rating) {
  const auto gap = [&](const Strength& one) { return std::abs(one.rating - rating); };
  return static_cast<int>(sim::least_by(strengths[mode], gap) - strengths[mode].data()) + 1;
}

Strategy manner_of(Mode mode, Rung rung, Position position) {
  const Strength& own = strengths[mode][rung - 1];
  Strategy manner{.nodes = own.nodes,
                  .looseness = static_cast<Score>(own.looseness * disc),
                  .style = opponent_at(rung).style,
                  .fondness = static_cast<Score>(own.fondness * disc)};
  // Looking for bait also finds better moves, so much of it would make the low rungs strong.
  const auto [most, least] = guiles[mode];
  manner.guile = own.nodes == 1 ? least / 2 : std::clamp(manner.looseness, least, most);
  if (count(~position.empty()) < 4 + loose_plies) {
    manner.nodes = std::min<std::uint32_t>(manner.nodes, 500'000);
    manner.looseness = std::max(manner.looseness, opening_looseness[mode]);
  }
  return manner;
}

}  // namespace reversi
