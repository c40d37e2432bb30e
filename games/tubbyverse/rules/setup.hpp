// Who fights, with what lying about, and the chapter that frames it.
#pragma once

#include "games/tubbyverse/rules/arena.hpp"
#include "games/tubbyverse/rules/creations.hpp"

namespace tubbyverse {

PENTACADE_ENUM(Mode, duel, team, survival, ffa, chaos, mission, ladder);
PENTACADE_ENUM(Level, easy, normal, hard);
/// What is different about a rung of the ladder; see ladder.cpp.
PENTACADE_ENUM(Twist, none, clutter, closing, pair, boss);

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
    {Mode::ladder, {.title = "Ladder"}},
};

struct Entrant {
  std::string key;
  /// Each is cut to a length that a HUD can show.
  std::string name;
  std::string skill;
  std::string finisher;
  Alignment type{};
  Look look;
  Element element{};
  Family family{};
  Shape shape{};
  Shape finisher_shape{};
  std::string crest;
  std::string model;
  /// How many earlier seats hold the same character.
  int copy = 0;
  int team = 0;
  bool person = false;
  /// Divides the damage that it takes. A boss has more, and so has whoever fights two alone.
  float grit = 1;
  PENTACADE_FIELDS(Entrant, key, name, skill, finisher, type, look, element, family, shape,
                   finisher_shape, crest, model, copy, team, person, grit)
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

/// A fight's place on the ladder.
struct Climb {
  /// From 1.
  int rung = 1;
  /// A link may skip ahead, and a win there opens nothing.
  bool counts = true;
  /// What a win brings that is new, and after the last rung the fighter's ending.
  Texts rewards;
  Texts ending;
  PENTACADE_FIELDS(Climb, rung, counts, rewards, ending)
};

struct Setup {
  Mode mode{};
  Level level = Level::normal;
  std::uint32_t seed = 1;
  Arena arena{};
  Twist twist{};
  std::optional<Climb> climb;
  std::vector<Entrant> entrants;
  /// Every item that may drop, and the indexes of those that lie there at the start.
  std::vector<Loot> loot;
  std::vector<int> laid;
  std::optional<Story> story;
  /// The fight waits while the story is told.
  bool tells_story = false;
  /// A bot in the first seat is the level's CPU, whatever skill was asked for.
  bool cpu_pilot = false;
  /// Against a dummy: no clock runs, nothing drops, and nobody is knocked out.
  bool sparring = false;
  PENTACADE_FIELDS(Setup, mode, level, seed, arena, twist, climb, entrants, loot, laid, story,
                   tells_story, cpu_pilot, sparring)
};

}  // namespace tubbyverse
