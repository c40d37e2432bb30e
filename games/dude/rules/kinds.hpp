// The names that the rules, the view, the menus and saves share. Saves hold them as written.
#pragma once

#include "engine/sim/fields.hpp"

namespace dude {

inline constexpr int fewest_seats = 2;
inline constexpr int most_seats = 16;
inline constexpr int default_bots = 5;

PENTACADE_ENUM(Mode, disco, bridge, hell, horror, random, show, floors, spinner, crown, ball);
PENTACADE_ENUM(Level, easy, normal, hard);
PENTACADE_ENUM(Arena, lobby, disco, bridge, hell, horror, podium, floors, spinner, crown, ball);
/// Where a Dangerous Bridge stands.
PENTACADE_ENUM(Site, construction, rooftops, sea);
/// Their symbols are a heart, a triangle, a square and a star.
PENTACADE_ENUM(TileColor, red, green, blue, yellow);

/// Run faster; jump higher; shrug off every hit; blast everyone near off their feet.
PENTACADE_ENUM(Booster, turbo, springs, bubble, horn);
/// Plain; faster; a floatier jump; no sliding and half the push; unheard by the villain.
PENTACADE_ENUM(Shoes, sneakers, racers, moon_boots, grippers, slippers);
/// Coins fly in; up in half the time; a faster search; a shove that floors; a second jump.
PENTACADE_ENUM(Ability, magnet, quick_rise, nimble_fingers, big_shove, air_hop);
PENTACADE_ENUM(Outfit, dude, miner, guard, ghost, banana, astronaut, chicken, robot, ninja, dino,
               wizard, pirate);

/// What goals pay in: things to wear, emotes and victory dances.
PENTACADE_ENUM(Prize, bow_tie, bow, star_jumps, floatie, flex, balloon, robot, gloves, belly_laugh,
               tutu, floss, tantrum, wings, kicks);

/// The prizes that a player has put on. They change nothing in play.
struct Looks {
  std::optional<Prize> extra;
  std::optional<Prize> emote;
  std::optional<Prize> dance;
  bool operator==(const Looks&) const = default;
  PENTACADE_FIELDS(Looks, extra, emote, dance)
};

/// What a player has done in a match's rounds, for goals to judge.
struct Feats {
  int jumps = 0;
  int dives = 0;
  /// Those that reached someone.
  int shoves = 0;
  int floorings = 0;
  int boosts = 0;
  PENTACADE_FIELDS(Feats, jumps, dives, shoves, floorings, boosts)
};

struct ModeRow {
  std::string_view title;
  /// For the menu's Play button.
  std::string_view tagline;
};

inline constexpr sim::Table<Mode, ModeRow> modes{
    {Mode::disco, {"Disco", "Stand on the safe colour"}},
    {Mode::bridge, {"Dangerous Bridge", "Cross it, and don't rush"}},
    {Mode::hell, {"Hell Escape", "Leap the lava, outrun the fire"}},
    {Mode::horror, {"Horror Movie", "Find the key and get out"}},
    {Mode::random, {"Random", "Surprise me!"}},
    {Mode::show, {"The Show", "16 players, 3 rounds, 1 crown"}},
    {Mode::floors, {"Jelly Tower", "Every tile you tread on falls"}},
    {Mode::spinner, {"Pizza Spinner", "Jump, duck, and mind your slice"}},
    {Mode::crown, {"Crown Grab", "Take it and keep it"}},
    {Mode::ball, {"Beach Ball", "Two teams, one huge ball"}}};

using Boosters = sim::Table<Booster, int>;

/// What a player brings to a match. One lifeline may be used in each.
struct Kit {
  Outfit outfit{};
  Shoes shoes{};
  sim::Table<Ability, bool> abilities;
  Boosters boosters;
  int lifelines = 0;
  /// Of a save that holds nothing yet.
  bool starter = false;
  Looks looks;
  /// The prizes whose goals are set.
  std::vector<Prize> goals;
  PENTACADE_FIELDS(Kit, outfit, shoes, abilities, boosters, lifelines, starter, looks, goals)
};

/// How a match went for one player.
struct MatchResult {
  Mode mode{};
  Level level{};
  bool won = false;
  /// From 1 to `players`.
  int place = 0;
  int players = 0;
  /// From the match's start until it was decided.
  int seconds = 0;
  /// Rounds of a show that were got through.
  int rounds_passed = 0;
  /// Picked up in play.
  int coins = 0;
  /// Found less used, so it may be negative.
  Boosters boosters_gained;
  int lifelines_used = 0;
  /// Quit before it was decided.
  bool given_up = false;
  /// Played with the kit of a save that held nothing.
  bool starter = false;
  Feats feats;
  /// For the goals that it met.
  std::vector<Prize> prizes;
};

}  // namespace dude
