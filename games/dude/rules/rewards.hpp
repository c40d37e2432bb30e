// What there is to earn, what it costs and when it unlocks.
#pragma once

#include <array>
#include <string_view>

#include "games/dude/rules/kinds.hpp"

namespace dude {

/// What is counted, gained and spent.

PENTACADE_ENUM(Good, turbo, springs, bubble, horn, lifelines, coins, spins);

constexpr Good good_of(Booster booster) {
  constexpr sim::Table<Booster, Good> goods{{Booster::turbo, Good::turbo},
                                            {Booster::springs, Good::springs},
                                            {Booster::bubble, Good::bubble},
                                            {Booster::horn, Good::horn}};
  return goods[booster];
}

namespace rewards {

struct GoodRow {
  std::string_view name;
  std::string_view text;
  /// In the shop, in coins; 0 if it is not sold there.
  int price = 0;
  /// What a new profile holds.
  int starter = 0;
};

inline constexpr sim::Table<Good, GoodRow> goods{
    {Good::turbo,
     {.name = "Turbo", .text = "Run much faster for a while", .price = 40, .starter = 1}},
    {Good::springs,
     {.name = "Springs", .text = "Jump much higher for a while", .price = 40, .starter = 1}},
    {Good::bubble,
     {.name = "Bubble", .text = "Shrug off every hit for a while", .price = 50, .starter = 1}},
    {Good::horn,
     {.name = "Air Horn", .text = "Blast everyone near off their feet", .price = 50, .starter = 1}},
    {Good::lifelines,
     {.name = "Lifeline", .text = "Come back once in a match", .price = 90, .starter = 2}},
    {Good::coins, {.name = "Coins"}},
    {Good::spins, {.name = "Spin", .starter = 1}},
};

struct Lot {
  Good good{};
  int amount = 0;
};

struct WedgeRow {
  Lot lot;
  /// A pair that the player lacks; `lot` stands in once all are owned.
  bool shoes = false;
};

/// Every wedge is as likely as the next. On average a spin pays fewer coins than it costs.
inline constexpr std::array<WedgeRow, 10> wheel{{
    {.lot = {Good::coins, 50}},
    {.lot = {Good::turbo, 2}},
    {.lot = {Good::coins, 150}, .shoes = true},
    {.lot = {Good::springs, 2}},
    {.lot = {Good::coins, 100}},
    {.lot = {Good::lifelines, 2}},
    {.lot = {Good::bubble, 2}},
    {.lot = {Good::coins, 150}, .shoes = true},
    {.lot = {Good::coins, 300}},
    {.lot = {Good::horn, 2}},
}};
/// In coins, when no free spin is left. Each new level brings a free one.
inline constexpr int spin_price = 120;

/// By day of an unbroken run, which starts over after the last.
inline constexpr std::array<std::array<Lot, 3>, 7> suitcases{{
    {{{Good::coins, 60}, {Good::turbo, 1}, {Good::spins, 1}}},
    {{{Good::coins, 80}, {Good::springs, 2}, {Good::lifelines, 1}}},
    {{{Good::coins, 100}, {Good::bubble, 2}, {Good::spins, 1}}},
    {{{Good::coins, 120}, {Good::horn, 2}, {Good::lifelines, 1}}},
    {{{Good::coins, 150}, {Good::turbo, 3}, {Good::spins, 1}}},
    {{{Good::coins, 200}, {Good::bubble, 3}, {Good::lifelines, 2}}},
    {{{Good::coins, 300}, {Good::lifelines, 3}, {Good::spins, 2}}},
}};

struct Unlock {
  std::string_view name;
  std::string_view text;
  /// The player's level that brings it. Shoes come from the wheel instead.
  int rank = 1;
};

inline constexpr sim::Table<Outfit, Unlock> outfits{
    {Outfit::dude, {.name = "Mr. Dude", .rank = 1}},
    {Outfit::miner, {.name = "Block Miner", .rank = 2}},
    {Outfit::guard, {.name = "Red Guard", .rank = 6}},
    {Outfit::ghost, {.name = "Ghost Mask", .rank = 8}},
    {Outfit::banana, {.name = "Top Banana", .rank = 1}},
    {Outfit::astronaut, {.name = "Space Cadet", .rank = 11}},
    {Outfit::chicken, {.name = "Big Chicken", .rank = 4}},
    {Outfit::robot, {.name = "Tin Robot", .rank = 14}},
    {Outfit::ninja, {.name = "Loud Ninja", .rank = 12}},
    {Outfit::dino, {.name = "Dino Suit", .rank = 9}},
    {Outfit::wizard, {.name = "Wizard", .rank = 16}},
    {Outfit::pirate, {.name = "Pirate", .rank = 15}},
};

inline constexpr sim::Table<Ability, Unlock> abilities{
    {Ability::magnet, {.name = "Coin Magnet", .text = "Nearby coins fly to you", .rank = 3}},
    {Ability::quick_rise, {.name = "Quick Rise", .text = "Get up in half the time", .rank = 5}},
    {Ability::nimble_fingers,
     {.name = "Nimble Fingers", .text = "Search furniture faster", .rank = 7}},
    {Ability::big_shove, {.name = "Big Shove", .text = "Your shove floors people", .rank = 10}},
    {Ability::air_hop, {.name = "Air Hop", .text = "Jump again in mid-air", .rank = 13}},
};

inline constexpr sim::Table<Shoes, Unlock> shoes{
    {Shoes::sneakers, {.name = "Sneakers", .text = "Comfy, and that is all"}},
    {Shoes::racers, {.name = "Racers", .text = "Run faster"}},
    {Shoes::moon_boots, {.name = "Moon Boots", .text = "A floatier jump"}},
    {Shoes::grippers, {.name = "Grippers", .text = "No sliding, half the push"}},
    {Shoes::slippers, {.name = "Slippers", .text = "The villain cannot hear you"}},
};

inline constexpr int top_rank = 99;

/// The experience that takes a player from `rank` to the next.
constexpr int xp_to_leave(int rank) { return rank < 18 ? 30 + 20 * rank : 400; }

/// A match's prize or experience, as a sum of these.
struct Rate {
  int for_playing = 0;
  int per_player_beaten = 0;
  int for_winning = 0;
  int for_first_place = 0;
  int per_round_passed = 0;
};

inline constexpr Rate prize{.for_playing = 10,
                            .per_player_beaten = 4,
                            .for_winning = 25,
                            .for_first_place = 25,
                            .per_round_passed = 25};
inline constexpr Rate xp{.for_playing = 20,
                         .per_player_beaten = 2,
                         .for_winning = 20,
                         .for_first_place = 10,
                         .per_round_passed = 15};
inline constexpr sim::Table<Level, int> level_percent{
    {Level::easy, 100}, {Level::normal, 125}, {Level::hard, 150}};
/// A loss earns all of `for_playing` only if it took this long.
inline constexpr int full_pay_seconds = 35;
inline constexpr int show_percent = 150;

/// Backing the winner pays a coin for each so many seconds that the backer played.
inline constexpr int seconds_a_backed_coin = 3;
inline constexpr int most_for_backing = 10;

}  // namespace rewards
}  // namespace dude
