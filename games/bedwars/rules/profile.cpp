#include "games/bedwars/rules/profile.hpp"

#include <numeric>

#include "games/bedwars/rules/levels.hpp"
#include "games/bedwars/rules/tuning.hpp"

namespace bedwars {
namespace {

int price_of(Upgrade upgrade, int rank) {
  return tuning::upgrades[upgrade].first_price + rank * tuning::upgrades[upgrade].price_step;
}

void fold_match(Profile& profile, const Entry& entry) {
  const int level = entry.level.value_or(0);
  if (entry.mode == Mode::endless) {
    profile.endless_best = std::max(profile.endless_best, entry.score.value_or(0));
  } else if (entry.mode == Mode::campaign && level >= 1 && level <= level_count) {
    int& stars = profile.stars[level - 1];
    stars = std::clamp(entry.stars.value_or(0), stars, most_stars);
  }
}

/// The first level without a star, or else the first that lacks one.
int next_level(const Profile& profile) {
  for (const int wanted : {1, most_stars}) {
    for (int level = 1; level <= level_count; ++level) {
      if (profile.stars[level - 1] < wanted) return level;
    }
  }
  return level_count;
}

}  // namespace

void add_entry(Profile& profile, const Entry& entry) {
  if (entry.kind == EntryKind::match) {
    profile.gold.add(std::max(0, entry.gold.value_or(0)));
    fold_match(profile, entry);
  } else if (entry.kind == EntryKind::upgrade && entry.upgrade) {
    profile.gold.add(-std::max(0, entry.price.value_or(0)));
    int& rank = profile.upgrades[*entry.upgrade];
    rank = std::clamp(entry.rank.value_or(0), rank, tuning::upgrades[*entry.upgrade].top_rank);
  } else if (entry.kind == EntryKind::waiver) {
    profile.gold.waive(entry.waived.value_or(0));
  }
}

Profile fold(std::span<const Entry> entries) {
  Profile profile;
  for (const Entry& entry : entries) add_entry(profile, entry);
  return profile;
}

std::vector<Entry> mends_for(const Profile& profile) {
  const auto total = profile.gold.waiver_due();
  if (!total) return {};
  return {{.id = "waiver:" + std::to_string(*total), .kind = EntryKind::waiver, .waived = total}};
}

bool is_unlocked(const Profile& profile, int level) {
  return level == 1 || profile.stars[level - 2] > 0 || profile.stars[level - 1] > 0;
}

Menu menu_of(const Profile& profile) {
  Menu menu{.gold = profile.gold.held(),
            .stars = std::accumulate(profile.stars.begin(), profile.stars.end(), 0),
            .max_stars = level_count * most_stars,
            .next_level = std::to_string(next_level(profile)),
            .endless_best = profile.endless_best};
  for (int number = 1; number <= level_count; ++number) {
    const Level& level = campaign_level(number);
    if (menu.biomes.empty() || menu.biomes.back().id != level.biome) {
      menu.biomes.push_back({.id = level.biome, .name = std::string(biome_name(level.biome))});
    }
    menu.biomes.back().levels.push_back({.id = std::to_string(number),
                                         .name = std::string(level.name),
                                         .stars = profile.stars[number - 1],
                                         .unlocked = is_unlocked(profile, number),
                                         .boss = level.boss.has_value()});
  }
  for (const Upgrade upgrade : sim::all_of<Upgrade>) {
    const tuning::UpgradeRow& row = tuning::upgrades[upgrade];
    const int rank = profile.upgrades[upgrade];
    menu.upgrades.push_back({.id = upgrade,
                             .name = std::string(row.name),
                             .text = std::string(row.text),
                             .rank = rank,
                             .max_rank = row.top_rank,
                             .price = price_of(upgrade, rank),
                             .enabled = static_cast<bool>(buy_upgrade(profile, {upgrade, rank}))});
  }
  return menu;
}

sim::Result<Entry> buy_upgrade(const Profile& profile, const Action& action) {
  const tuning::UpgradeRow& row = tuning::upgrades[action.upgrade];
  const std::string name(row.name);
  const int rank = profile.upgrades[action.upgrade];
  const int price = price_of(action.upgrade, rank);
  if (action.rank != rank) return sim::Error{name + " has changed rank since it was shown."};
  if (rank >= row.top_rank) return sim::Error{name + " is at its top rank."};
  if (profile.gold.held() < price)
    return sim::Error{name + " costs " + std::to_string(price) + " gold."};
  // The id names the rank, so two tabs that buy the same one pay for it once.
  return Entry{
      .id = "upgrade:" + std::string(sim::name_of(action.upgrade)) + ":" + std::to_string(rank + 1),
      .kind = EntryKind::upgrade,
      .upgrade = action.upgrade,
      .rank = rank + 1,
      .price = price};
}

}  // namespace bedwars
