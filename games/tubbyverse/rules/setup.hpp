// Who fights, with what lying about, and the chapter that frames it.
#pragma once

#include "games/tubbyverse/rules/creations.hpp"

namespace tubbyverse {

PENTACADE_ENUM(Mode, duel, team, survival, ffa, chaos, mission);
PENTACADE_ENUM(Level, easy, normal, hard);

inline constexpr int most_fighters = 8;
inline constexpr int nobody = -1;

struct Formation {
  std::string_view title;
  int fighters = 2;
  /// Each seat's team.
  std::array<int, most_fighters> teams{0, 1, 2, 3, 4, 5, 6, 7};
};

inline constexpr sim::Table<Mode, Formation> formations{
    {Mode::duel, {.title = "1v1 Duel"}},
    {Mode::team, {.title = "2v2 Team", .fighters = 4, .teams = {0, 0, 1, 1}}},
    {Mode::survival, {.title = "1v2 Survival", .fighters = 3, .teams = {0, 1, 1}}},
    {Mode::ffa, {.title = "4-Player FFA", .fighters = 4}},
    {Mode::chaos, {.title = "8-Player Chaos", .fighters = 8}},
    {Mode::mission, {.title = "Mission Mode"}},
};

struct Entrant {
  std::string key;
  /// Both are cut to a length that a HUD can show.
  std::string name;
  std::string skill;
  Alignment type{};
  Look look;
  Element element{};
  std::string crest;
  std::string model;
  /// How many earlier seats hold the same character.
  int copy = 0;
  int team = 0;
  bool person = false;
  PENTACADE_FIELDS(Entrant, key, name, skill, type, look, element, crest, model, copy, team, person)
};

/// An item as play knows it, with its bonus capped.
struct Loot {
  std::string name;
  ItemType type{};
  Stat stat{};
  int amount = 0;
  PENTACADE_FIELDS(Loot, name, type, stat, amount)
};

struct Line {
  /// Empty for narration.
  std::string speaker;
  std::string text;
  /// The speaker's, if they are in the fight.
  int seat = nobody;
  PENTACADE_FIELDS(Line, speaker, text, seat)
};

struct Story {
  /// Of the chapter; empty when the fighter has none and the mission is their goal.
  std::string key;
  std::string title;
  std::vector<Line> lines;
  PENTACADE_FIELDS(Story, key, title, lines)
};

struct Setup {
  Mode mode{};
  Level level = Level::normal;
  std::uint32_t seed = 1;
  std::vector<Entrant> entrants;
  /// Every item that may drop, and the indexes of those that lie there at the start.
  std::vector<Loot> loot;
  std::vector<int> laid;
  std::optional<Story> story;
  /// The fight waits while the story is told.
  bool tells_story = false;
  /// A bot in the first seat is the level's CPU, whatever skill was asked for.
  bool cpu_pilot = false;
  PENTACADE_FIELDS(Setup, mode, level, seed, entrants, loot, laid, story, tells_story, cpu_pilot)
};

}  // namespace tubbyverse
