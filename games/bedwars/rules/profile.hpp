// A player's lasting progress: stars, gold carried home, upgrades and the endless record.
#pragma once

#include "engine/sim/rules.hpp"
#include "engine/sim/stock.hpp"
#include "games/bedwars/rules/kinds.hpp"

namespace bedwars {

inline constexpr int level_count = 12;
inline constexpr int most_stars = 3;

PENTACADE_ENUM(EntryKind, match, upgrade, waiver);

/// One stored fact. Saves hold these fields by name, so none may change its meaning.
struct Entry {
  std::string id;
  std::optional<EntryKind> kind;
  /// A finished match. No stars means that it was lost.
  std::optional<Mode> mode;
  std::optional<int> level;
  std::optional<int> stars;
  std::optional<int> gold;
  std::optional<int> score;
  /// A purchase: the rank reached, and what it cost at the time.
  std::optional<Upgrade> upgrade;
  std::optional<int> rank;
  std::optional<int> price;
  /// A waiver: all the gold written off so far. See `sim::Stock`.
  std::optional<int> waived;
  PENTACADE_FIELDS(Entry, id, kind, mode, level, stars, gold, score, upgrade, rank, price, waived)
};

using Upgrades = sim::Table<Upgrade, int>;

struct Profile {
  sim::Stock gold;
  std::array<int, level_count> stars{};
  Upgrades upgrades;
  int endless_best = 0;
};

/// Buys the next rank. `rank` is the one that the card showed, so a second tap buys nothing.
struct Action {
  Upgrade upgrade{};
  int rank = 0;
  PENTACADE_FIELDS(Action, upgrade, rank)
};

struct LevelCard {
  std::string id;
  std::string name;
  int stars = 0;
  bool unlocked = false;
  bool boss = false;
  PENTACADE_FIELDS(LevelCard, id, name, stars, unlocked, boss)
};

struct BiomeCard {
  Biome id{};
  std::string name;
  std::vector<LevelCard> levels;
  PENTACADE_FIELDS(BiomeCard, id, name, levels)
};

struct UpgradeCard {
  Upgrade id{};
  std::string name;
  std::string text;
  int rank = 0;
  int max_rank = 0;
  int price = 0;
  bool enabled = false;
  PENTACADE_FIELDS(UpgradeCard, id, name, text, rank, max_rank, price, enabled)
};

struct Menu {
  int gold = 0;
  int stars = 0;
  int max_stars = 0;
  std::string next_level;
  int endless_best = 0;
  std::vector<BiomeCard> biomes;
  std::vector<UpgradeCard> upgrades;
  PENTACADE_FIELDS(Menu, gold, stars, max_stars, next_level, endless_best, biomes, upgrades)
};

Profile fold(std::span<const Entry> entries);
void add_entry(Profile& profile, const Entry& entry);
std::vector<Entry> mends_for(const Profile& profile);
bool is_unlocked(const Profile& profile, int level);
Menu menu_of(const Profile& profile);
sim::Result<Entry> buy_upgrade(const Profile& profile, const Action& action);

}  // namespace bedwars
