// A player's lasting progress: stars, gold carried home, upgrades, heroes and the endless record.
#pragma once

#include "engine/sim/rules.hpp"
#include "engine/sim/stock.hpp"
#include "games/bedwars/rules/levels.hpp"

namespace bedwars {

inline constexpr int most_stars = 3;

PENTACADE_ENUM(EntryKind, match, upgrade, waiver, hero);

/// One stored fact. Saves hold these fields by name, so none may change its meaning.
struct Entry {
  std::string id;
  std::optional<EntryKind> kind;
  /// A finished match. No stars means that it was lost; in endless, one means that dawn came.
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
  /// A choice of hero. The one with the highest turn holds.
  std::optional<HeroKind> hero;
  std::optional<int> turn;
  PENTACADE_FIELDS(Entry, id, kind, mode, level, stars, gold, score, upgrade, rank, price, waived,
                   hero, turn)
};

using Upgrades = sim::Table<Upgrade, int>;

struct Profile {
  sim::Stock gold;
  std::array<int, level_count> stars{};
  std::array<int, level_count> nightmare_stars{};
  Upgrades upgrades;
  int endless_best = 0;
  bool saw_dawn = false;
  HeroKind hero{};
  int hero_turn = 0;
};

/// Buys an upgrade's next rank, or chooses a hero. `rank` is the one that the card showed, so a
/// second tap buys nothing.
struct Action {
  std::optional<Upgrade> upgrade;
  std::optional<int> rank;
  std::optional<HeroKind> hero;
  PENTACADE_FIELDS(Action, upgrade, rank, hero)
};

struct LevelCard {
  std::string id;
  std::string name;
  int stars = 0;
  bool unlocked = false;
  bool boss = false;
  Quest quest{};
  PENTACADE_FIELDS(LevelCard, id, name, stars, unlocked, boss, quest)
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

struct HeroCard {
  HeroKind id{};
  std::string name;
  std::string text;
  /// The level whose win unlocks him.
  int won_at = 0;
  bool unlocked = false;
  PENTACADE_FIELDS(HeroCard, id, name, text, won_at, unlocked)
};

struct NightmareCard {
  int stars = 0;
  std::string next_level;
  std::vector<BiomeCard> biomes;
  PENTACADE_FIELDS(NightmareCard, stars, next_level, biomes)
};

struct Menu {
  int gold = 0;
  int stars = 0;
  int max_stars = 0;
  std::string next_level;
  int endless_best = 0;
  std::vector<BiomeCard> biomes;
  std::vector<UpgradeCard> upgrades;
  bool saw_dawn = false;
  HeroKind hero{};
  std::vector<HeroCard> heroes;
  /// Once the campaign is won.
  std::optional<NightmareCard> nightmare;
  PENTACADE_FIELDS(Menu, gold, stars, max_stars, next_level, endless_best, biomes, upgrades,
                   saw_dawn, hero, heroes, nightmare)
};

Profile fold(std::span<const Entry> entries);
void add_entry(Profile& profile, const Entry& entry);
std::vector<Entry> mends_for(const Profile& profile);
int stars_won(const Profile& profile, Mode mode, int level);
bool is_unlocked(const Profile& profile, Mode mode, int level);
/// The one last chosen, if he is unlocked.
HeroKind hero_of(const Profile& profile);
Menu menu_of(const Profile& profile);
sim::Result<Entry> buy_upgrade(const Profile& profile, Upgrade upgrade, int shown_rank);
sim::Result<Entry> act_on(const Profile& profile, const Action& action);

}  // namespace bedwars
