// The save: runs under way, runs that have ended, and what the menu makes of them.
#pragma once

#include <span>

#include "engine/sim/result.hpp"
#include "games/gladiator/rules/run.hpp"

namespace gladiator {

/// A `run` entry is a run after one of its steps, and a `match` entry is how a run ended.
PENTACADE_ENUM(EntryKind, run, match);

struct Entry {
  std::string id;
  std::optional<EntryKind> kind;
  std::optional<Run> run;
  PENTACADE_FIELDS(Entry, id, kind, run)
};

struct Profile {
  /// The latest of each run, oldest run first.
  std::vector<Run> runs;
  /// Entries that a later step of their run has replaced.
  std::vector<std::string> obsolete;
};

/// A run that can be continued.
struct Unfinished {
  Level level{};
  Act act{};
  /// From 1: within the act, or the wave of endless.
  int fight = 0;
  int health = 0;
  int most_health = 0;
  int gold = 0;
  Gear weapon{};
  Gear armour{};
  PENTACADE_FIELDS(Unfinished, level, act, fight, health, most_health, gold, weapon, armour)
};

struct Honours {
  Level level{};
  int campaigns_won = 0;
  /// The most fights won in one campaign, and in one endless run.
  int furthest = 0;
  int best_waves = 0;
  PENTACADE_FIELDS(Honours, level, campaigns_won, furthest, best_waves)
};

/// A foe that has not been met has no name, tactic or moves.
struct BestiaryPage {
  Kind kind{};
  bool met = false;
  bool boss = false;
  std::string name;
  std::string tactic;
  /// For each phase, its moves in order.
  std::vector<std::string> patterns;
  int slain = 0;
  PENTACADE_FIELDS(BestiaryPage, kind, met, boss, name, tactic, patterns, slain)
};

struct Menu {
  std::optional<Unfinished> campaign;
  std::optional<Unfinished> endless;
  bool endless_open = false;
  /// One for each level.
  std::vector<Honours> honours;
  std::vector<BestiaryPage> bestiary;
  std::vector<std::string> obsolete;
  PENTACADE_FIELDS(Menu, campaign, endless, endless_open, honours, bestiary, obsolete)
};

/// Nothing is bought or claimed in the menu.
struct Action {
  std::string kind;
  PENTACADE_FIELDS(Action, kind)
};

std::string key_of(const Run& run);
Entry entry_of(const Run& run, const std::string& token);
Profile fold(std::span<const Entry> entries);
/// The newest run of the mode that has neither ended nor been given up, or null.
const Run* unfinished(const Profile& profile, Mode mode);
bool has_won_campaign(const Profile& profile);
Menu menu_of(const Profile& profile);
BestiaryPage page_of(Kind kind);

/// A run from a save, with whatever an edit or another release has put out of range put back.
Run repaired(Run run);

}  // namespace gladiator
