// What the HUD is told and what the page may ask. Words and flags are decided here.
#pragma once

#include "engine/scene/window.hpp"
#include "engine/sim/rules.hpp"
#include "games/tubbyverse/rules/state.hpp"

namespace tubbyverse {

/// The bits of `Devices::pressed`, in the order of the card's actions.
enum class Button : std::uint8_t { strike, skill, dash, spawn };

PENTACADE_ENUM(Tone, good, bad, plain);
/// The page stores the names of those that are learnt. `toy` is how to throw one.
PENTACADE_ENUM(Hint, move, strike, dash, skill, finisher, guard, charge, interrupt, toy, ring);

struct FighterPanel {
  int seat = 0;
  /// Of its character in the roster.
  std::string key;
  std::string name;
  Alignment type{};
  /// Of its aura ring, as `#rrggbb`.
  std::string color;
  /// From 1, for a person.
  std::optional<int> player;
  /// On the team of the panel's seat.
  bool ally = false;
  int health = 0;
  int energy = 0;
  std::string skill;
  std::string finisher;
  /// The share of each cooldown that is left.
  float skill_wait = 0;
  float dash_wait = 0;
  /// The skill button now gives the finisher.
  bool charged = false;
  /// While Strike is held: how full its charge is, from 0 to 1.
  std::optional<float> smash;
  bool guarding = false;
  /// Strike now throws this.
  std::optional<Toy> carrying;
  /// Points from pickups.
  int attack = 0;
  int defense = 0;
  int speed = 0;
  std::vector<Status> statuses;
  PENTACADE_FIELDS(FighterPanel, seat, key, name, type, color, player, ally, health, energy, skill,
                   finisher, skill_wait, dash_wait, charged, smash, guarding, carrying, attack,
                   defense, speed, statuses)
};

/// Numbers count up through a match, so that the page can tell a new one from the last.
struct Message {
  int number = 0;
  std::string text;
  Tone tone{};
  PENTACADE_FIELDS(Message, number, text, tone)
};

/// The fight waits on this. Strike goes on to the next line.
struct StoryCard {
  std::string title;
  int line = 0;
  int lines = 0;
  /// For narration, "Mission" or the name of the place.
  std::string speaker;
  std::string text;
  std::optional<int> seat;
  PENTACADE_FIELDS(StoryCard, title, line, lines, speaker, text, seat)
};

struct LootCard {
  std::string name;
  ItemType type{};
  std::string bonus;
  PENTACADE_FIELDS(LootCard, name, type, bonus)
};

struct ResultRow {
  int seat = 0;
  bool won = false;
  int damage = 0;
  int knockouts = 0;
  int dodges = 0;
  PENTACADE_FIELDS(ResultRow, seat, won, damage, knockouts, dodges)
};

struct ResultCard {
  /// "Victory!", "Time is up!", "Player 2 wins!".
  std::string headline;
  /// Who won and how.
  std::string reason;
  /// A person is among the winners.
  bool cheers = false;
  int seconds = 0;
  /// The best first.
  std::vector<ResultRow> standings;
  /// What became of a mission's chapter, or of a rung.
  std::optional<std::string> chapter;
  /// What a win on the ladder has brought, and after its last rung the fighter's ending.
  Texts rewards;
  Texts ending;
  PENTACADE_FIELDS(ResultCard, headline, reason, cheers, seconds, standings, chapter, rewards,
                   ending)
};

struct Panel {
  Mode mode{};
  Level level{};
  std::string title;
  Arena arena{};
  /// A mission's or a rung's title.
  std::optional<std::string> chapter;
  std::optional<int> rung;
  std::optional<sim::Outcome> outcome;
  int seconds_left = 0;
  /// The fighter at `seat` is on the HUD's left, and the one at `rival` on its right.
  std::vector<FighterPanel> fighters;
  int seat = 0;
  int rival = 1;
  /// The latest few, the oldest first.
  std::vector<Message> messages;
  /// For the middle of the screen: "Fight!", "K.O.!". One that is not plain is a warning in play.
  std::optional<Message> banner;
  /// The latest attack label, for speech.
  std::optional<Message> shout;
  std::optional<StoryCard> story;
  std::optional<Hint> hint;
  std::vector<Hint> learnt;
  /// Every person is out, and the CPUs finish at speed.
  bool watching = false;
  /// What `Command::spawn` may index.
  std::vector<LootCard> loot;
  bool can_spawn = false;
  /// Set once the finale has played.
  std::optional<ResultCard> result;
  PENTACADE_FIELDS(Panel, mode, level, title, arena, chapter, rung, outcome, seconds_left, fighters,
                   seat, rival, messages, banner, shout, story, hint, learnt, watching, loot,
                   can_spawn, result)
};

/// What the dummy does. The button that spawns an item in a fight goes on to the next.
PENTACADE_ENUM(Drill, stands, guards, strikes, charges);

/// As `cabinet::Devices`, which the engine hands to a view only in a match.
struct SparringDevices {
  float x = 0;
  float y = 0;
  std::uint32_t held = 0;
  std::uint32_t pressed = 0;
  PENTACADE_FIELDS(SparringDevices, x, y, held, pressed)
};

struct SparringPanel {
  FighterPanel fighter;
  Drill drill{};
  /// Of the latest run of hits on the dummy.
  int hits = 0;
  int damage = 0;
  std::optional<Message> news;
  PENTACADE_FIELDS(SparringPanel, fighter, drill, hits, damage, news)
};

using scene::Window;

/// What stands behind the menu.
struct Exhibit {
  /// Up to eight, side by side.
  std::vector<Character> characters;
  /// They float before the characters, or alone.
  std::vector<ItemType> items;
  /// The camera frames them in this, where no panel covers the scene.
  Window window;
  /// A lone character turns round slowly.
  bool turning = false;
  Arena arena{};
  PENTACADE_FIELDS(Exhibit, characters, items, window, turning, arena)
};

/// A tap on the HUD or in the menu.
struct Command {
  /// Drops this item of `Panel::loot`, or any for -1.
  std::optional<int> spawn;
  /// The story's line to go on to; its count skips the rest.
  std::optional<int> line;
  std::optional<Exhibit> exhibit;
  /// The exhibit's first character shows a combo or its skill.
  std::optional<Press> demonstrate;
  /// Stands this character before a dummy, until the next exhibit.
  std::optional<Character> spar;
  /// Lessons that were learnt on earlier visits.
  std::vector<Hint> learnt;
  PENTACADE_FIELDS(Command, spawn, line, exhibit, demonstrate, spar, learnt)
};

/// `warrior` is the build's file, `own` a player's model, and `none` is shown while one loads.
PENTACADE_ENUM(Body, none, warrior, capsule, own);

struct FighterProbe {
  std::string name;
  float x = 0;
  float z = 0;
  float health = 0;
  int energy = 0;
  int team = 0;
  Doing doing{};
  /// While it is `attacking`.
  std::optional<Attack> attack;
  Body body{};
  bool crest = false;
  bool ragdoll = false;
  PENTACADE_FIELDS(FighterProbe, name, x, z, health, energy, team, doing, attack, body, crest,
                   ragdoll)
};

struct PickupProbe {
  std::string name;
  float x = 0;
  float z = 0;
  PENTACADE_FIELDS(PickupProbe, name, x, z)
};

/// Tubbyverse's part of the debug handle's `state()`.
struct Probe {
  std::vector<FighterProbe> fighters;
  std::vector<PickupProbe> pickups;
  int waves = 0;
  PENTACADE_FIELDS(Probe, fighters, pickups, waves)
};

}  // namespace tubbyverse
