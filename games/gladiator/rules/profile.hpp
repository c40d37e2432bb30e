// The save: runs under way, runs that have ended, and what the menu makes of them.
#pragma once

#include <map>
#include <set>
#include <span>

#include "engine/sim/result.hpp"
#include "games/gladiator/rules/relics.hpp"
#include "games/gladiator/rules/renown.hpp"

namespace gladiator {

/// A `run` entry is a run after one of its steps, and a `match` entry is how a run ended.
PENTACADE_ENUM(EntryKind, run, match);

struct Entry {
  std::string id;
  std::optional<EntryKind> kind;
  std::optional<Run> run;
  PENTACADE_FIELDS(Entry, id, kind, run)
};

/// A run's number and seed, which put the oldest first.
using RunKey = std::pair<int, std::uint32_t>;

/// What the runs of one level add up to. A run's later step takes its earlier one out again.
struct LevelTally {
  int campaigns_won = 0;
  /// For each mode, how many runs have won each number of fights.
  sim::Table<Mode, std::map<int, int>> runs_by_fights;
};

struct FoeTally {
  int runs_met = 0;
  std::int64_t slain = 0;
};

struct Profile {
  /// The latest entry of each run, with the run repaired.
  std::map<RunKey, Entry> runs;
  /// The runs that have neither ended nor been given up, by `key_of`.
  std::map<std::string, RunKey> open;
  /// Those given up, with the fights that they had then won.
  std::map<std::string, int> given_up;
  sim::Table<Level, LevelTally> levels;
  sim::Table<Kind, FoeTally> foes;
  std::int64_t renown = 0;
  /// Campaigns won at hard, by rank.
  std::array<int, highest_twist + 1> ranks_won{};
  /// Entries that a later step of their run has replaced.
  std::set<std::string> obsolete;
};

/// A run that can be continued.
struct Unfinished {
  Level level{};
  int rank = 0;
  Champion champion{};
  Act act{};
  /// From 1: within the act, or the wave of endless.
  int fight = 0;
  int health = 0;
  int most_health = 0;
  int gold = 0;
  Gear weapon{};
  Gear armour{};
  PENTACADE_FIELDS(Unfinished, level, rank, champion, act, fight, health, most_health, gold, weapon,
                   armour)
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

struct ChampionPage {
  Champion champion{};
  std::string name;
  std::string rule;
  Gear weapon{};
  Gear armour{};
  /// The renown that opens it.
  int renown = 0;
  bool open = false;
  PENTACADE_FIELDS(ChampionPage, champion, name, rule, weapon, armour, renown, open)
};

struct RankPage {
  int rank = 0;
  std::string name;
  std::string twist;
  /// A campaign has been won at the one below, or for the first at hard.
  bool open = false;
  int wins = 0;
  PENTACADE_FIELDS(RankPage, rank, name, twist, open, wins)
};

/// With its numbers as they are for the Veteran at the start.
struct RelicPage {
  Relic relic{};
  Family family{};
  std::string name;
  std::string text;
  int renown = 0;
  bool open = false;
  PENTACADE_FIELDS(RelicPage, relic, family, name, text, renown, open)
};

PENTACADE_ENUM(Ending, won, lost, given_up);

struct PastRun {
  int number = 0;
  Mode mode{};
  Level level{};
  int rank = 0;
  Champion champion{};
  Ending ending{};
  int fights_won = 0;
  /// Who felled him, if anyone did.
  std::optional<Kind> slayer;
  int renown = 0;
  int seconds = 0;
  Gear weapon{};
  Gear armour{};
  std::vector<Relic> relics;
  PENTACADE_FIELDS(PastRun, number, mode, level, rank, champion, ending, fights_won, slayer, renown,
                   seconds, weapon, armour, relics)
};

inline constexpr std::size_t longest_history = 50;

struct Menu {
  std::optional<Unfinished> campaign;
  std::optional<Unfinished> endless;
  bool endless_open = false;
  /// One for each level.
  std::vector<Honours> honours;
  std::vector<BestiaryPage> bestiary;
  std::vector<std::string> obsolete;
  int renown = 0;
  /// What more renown opens next, if anything is left.
  std::optional<Unlock> next_unlock;
  std::vector<ChampionPage> champions;
  std::vector<RankPage> ranks;
  std::vector<RelicPage> relics;
  /// The newest first.
  std::vector<PastRun> history;
  PENTACADE_FIELDS(Menu, campaign, endless, endless_open, honours, bestiary, obsolete, renown,
                   next_unlock, champions, ranks, relics, history)
};

std::string key_of(const Run& run);
Entry entry_of(const Run& run, const std::string& token);
Profile fold(std::span<const Entry> entries);
void add_entry(Profile& profile, const Entry& entry);
bool forget_entry(Profile& profile, const std::string& id);
/// The newest run of the mode that has neither ended nor been given up, or null.
const Run* unfinished(const Profile& profile, Mode mode);
bool has_won_campaign(const Profile& profile);
int renown_of(const Profile& profile);
/// `rank` is from 1.
bool is_rank_open(const Profile& profile, int rank);
Menu menu_of(const Profile& profile);
BestiaryPage page_of(Kind kind);

/// A run from a save, with whatever an edit or another release has put out of range put back.
Run repaired(Run run);

}  // namespace gladiator
