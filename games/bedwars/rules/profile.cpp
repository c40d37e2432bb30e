#include "games/bedwars/rules/profile.hpp"

#include <numeric>
#include <tuple>

#include "games/bedwars/rules/levels.hpp"
#include "games/bedwars/rules/tuning.hpp"

namespace bedwars {
namespace {

/// Far more than anyone takes, and safe to count on from.
constexpr int last_turn = 1'000'000'000;

int price_of(Upgrade upgrade, int rank) {
  return tuning::upgrades[upgrade].first_price + rank * tuning::upgrades[upgrade].price_step;
}

void fold_match(Profile& profile, const Entry& entry) {
  const int level = entry.level.value_or(0);
  if (entry.mode == Mode::endless) {
    profile.endless_best = std::max(profile.endless_best, entry.score.value_or(0));
    profile.saw_dawn |= entry.stars > 0;
  } else if (entry.mode && level >= 1 && level <= level_count) {
    int& stars =
        (entry.mode == Mode::nightmare ? profile.nightmare_stars : profile.stars)[level - 1];
    stars = std::clamp(entry.stars.value_or(0), stars, most_stars);
  }
}

/// The first level without a star, or else the first that lacks one.
std::string next_level(const Profile& profile, Mode mode) {
  for (const int wanted : {1, most_stars}) {
    for (int level = 1; level <= level_count; ++level) {
      if (stars_won(profile, mode, level) < wanted) return std::to_string(level);
    }
  }
  return std::to_string(level_count);
}

bool has_hero(const Profile& profile, HeroKind hero) {
  const int level = tuning::heroes[hero].won_at;
  return level == 0 || profile.stars[level - 1] > 0;
}

std::vector<BiomeCard> map_of(const Profile& profile, Mode mode) {
  std::vector<BiomeCard> biomes;
  for (int number = 1; number <= level_count; ++number) {
    const Level& level = campaign_level(number);
    if (biomes.empty() || biomes.back().id != level.biome) {
      biomes.push_back({.id = level.biome, .name = std::string(biome_name(level.biome))});
    }
    biomes.back().levels.push_back({.id = std::to_string(number),
                                    .name = std::string(level.name),
                                    .stars = stars_won(profile, mode, number),
                                    .unlocked = is_unlocked(profile, mode, number),
                                    .boss = level.boss.has_value(),
                                    .quest = level.quest});
  }
  return biomes;
}

sim::Result<Entry> choose_hero(const Profile& profile, HeroKind hero) {
  const tuning::HeroRow& row = tuning::heroes[hero];
  if (!has_hero(profile, hero)) {
    return sim::Error{"Win level " + std::to_string(row.won_at) + " to play as the " +
                      std::string(row.name) + "."};
  }
  const int turn = profile.hero_turn + 1;
  return Entry{.id = "hero:" + std::to_string(turn) + ":" + std::string(sim::name_of(hero)),
               .kind = EntryKind::hero,
               .hero = hero,
               .turn = turn};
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
  } else if (entry.kind == EntryKind::hero && entry.hero) {
    // Of two devices' choices in one turn, the later hero holds.
    const std::pair choice(std::clamp(entry.turn.value_or(0), 0, last_turn), *entry.hero);
    std::tie(profile.hero_turn, profile.hero) =
        std::max(choice, std::pair(profile.hero_turn, profile.hero));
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

int stars_won(const Profile& profile, Mode mode, int level) {
  return (mode == Mode::nightmare ? profile.nightmare_stars : profile.stars)[level - 1];
}

bool is_unlocked(const Profile& profile, Mode mode, int level) {
  if (stars_won(profile, mode, level) > 0) return true;
  if (level > 1) return stars_won(profile, mode, level - 1) > 0;
  return mode != Mode::nightmare || profile.stars.back() > 0;
}

HeroKind hero_of(const Profile& profile) {
  return has_hero(profile, profile.hero) ? profile.hero : HeroKind::swordsman;
}

Menu menu_of(const Profile& profile) {
  const auto sum = [](const auto& stars) { return std::accumulate(stars.begin(), stars.end(), 0); };
  Menu menu{.gold = profile.gold.held(),
            .stars = sum(profile.stars),
            .max_stars = level_count * most_stars,
            .next_level = next_level(profile, Mode::campaign),
            .endless_best = profile.endless_best,
            .biomes = map_of(profile, Mode::campaign),
            .saw_dawn = profile.saw_dawn,
            .hero = hero_of(profile)};
  if (is_unlocked(profile, Mode::nightmare, 1)) {
    menu.nightmare = {sum(profile.nightmare_stars), next_level(profile, Mode::nightmare),
                      map_of(profile, Mode::nightmare)};
  }
  for (const HeroKind hero : sim::all_of<HeroKind>) {
    const tuning::HeroRow& row = tuning::heroes[hero];
    menu.heroes.push_back(
        {hero, std::string(row.name), std::string(row.text), row.won_at, has_hero(profile, hero)});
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
                             .enabled = static_cast<bool>(buy_upgrade(profile, upgrade, rank))});
  }
  return menu;
}

sim::Result<Entry> buy_upgrade(const Profile& profile, Upgrade upgrade, int shown_rank) {
  const tuning::UpgradeRow& row = tuning::upgrades[upgrade];
  const std::string name(row.name);
  const int rank = profile.upgrades[upgrade];
  const int price = price_of(upgrade, rank);
  if (shown_rank != rank) return sim::Error{name + " has changed rank since it was shown."};
  if (rank >= row.top_rank) return sim::Error{name + " is at its top rank."};
  if (profile.gold.held() < price)
    return sim::Error{name + " costs " + std::to_string(price) + " gold."};
  // The id names the rank, so two tabs that buy the same one pay for it once.
  return Entry{
      .id = "upgrade:" + std::string(sim::name_of(upgrade)) + ":" + std::to_string(rank + 1),
      .kind = EntryKind::upgrade,
      .upgrade = upgrade,
      .rank = rank + 1,
      .price = price};
}

sim::Result<Entry> act_on(const Profile& profile, const Action& action) {
  if (action.hero) return choose_hero(profile, *action.hero);
  if (action.upgrade && action.rank) return buy_upgrade(profile, *action.upgrade, *action.rank);
  return sim::Error{"Name a hero, or an upgrade and its rank."};
}

}  // namespace bedwars
