// What a player does in the menu. Each action names its occasion, so a second tap does nothing.
#include "engine/sim/random.hpp"
#include "games/dude/rules/profile.hpp"
#include "games/dude/rules/suitcase.hpp"

namespace dude {
namespace {

/// Two devices count their spins and purchases alike, and the luck tells them apart.
std::string occasion_of(const Action& action) {
  return std::to_string(action.number) + ":" + std::to_string(action.luck);
}

sim::Result<Entry> spin_wheel(const Profile& profile, const Action& action) {
  if (action.number != number_after(profile.spin)) return sim::Error{"That spin has been made."};
  Entry entry{
      .id = "spin:" + occasion_of(action), .kind = EntryKind::spin, .number = action.number};
  if (profile.stock[Good::spins].held() > 0) {
    entry.spins = -1;
  } else if (profile.stock[Good::coins].held() >= rewards::spin_price) {
    entry.price = rewards::spin_price;
  } else {
    return sim::Error{"A spin costs " + std::to_string(rewards::spin_price) + " coins."};
  }
  sim::Random luck{action.luck};
  entry.wedge = luck.below(static_cast<int>(rewards::wheel.size()));
  const rewards::WedgeRow& wedge = rewards::wheel[*entry.wedge];
  const auto missing = missing_shoes(profile);
  if (wedge.shoes && !missing.empty()) {
    entry.shoes = luck.pick(missing);
  } else {
    add_lot(entry, wedge.lot);
  }
  return entry;
}

sim::Result<Entry> buy_ware(const Profile& profile, const Action& action) {
  const rewards::GoodRow& row = rewards::goods[action.good];
  const std::string good(sim::name_of(action.good));
  if (row.price == 0) return sim::Error{"The shop does not sell " + good + "."};
  if (action.number != number_after(profile.purchase)) {
    return sim::Error{"That purchase has been made."};
  }
  if (profile.stock[Good::coins].held() < row.price) {
    return sim::Error{std::string(row.name) + " costs " + std::to_string(row.price) + " coins."};
  }
  Entry entry{.id = "purchase:" + occasion_of(action) + ":" + good,
              .kind = EntryKind::purchase,
              .price = row.price,
              .number = action.number};
  add_lot(entry, {action.good, 1});
  return entry;
}

sim::Result<Entry> change_clothes(const Profile& profile, const Action& action) {
  const Outfit outfit = action.outfit.value_or(profile.outfit);
  const Shoes shoes = action.shoes.value_or(profile.shoes);
  if (const auto& row = rewards::outfits[outfit]; row.rank > profile.rank) {
    return sim::Error{std::string(row.name) + " unlocks at level " + std::to_string(row.rank) +
                      "."};
  }
  if (!profile.owned_shoes[shoes]) {
    return sim::Error{std::string(rewards::shoes[shoes].name) + " are won on the wheel."};
  }
  const int number = number_after(profile.wear);
  Entry entry{.id = "wear:" + std::to_string(number) + ":" + std::string(sim::name_of(outfit)) +
                    ":" + std::string(sim::name_of(shoes)),
              .kind = EntryKind::wear,
              .number = number,
              .outfit = outfit,
              .shoes = shoes};
  const Looks looks = action.looks.value_or(profile.looks);
  for (const Slot slot : sim::all_of<Slot>) {
    const auto prize = looks.*look_in[slot];
    if (!prize) continue;
    const GoalRow& goal = goal_for(*prize);
    if (!profile.prizes[*prize] || goal.slot != slot) {
      return sim::Error{std::string(goal.prize) + " is not yours to put on there."};
    }
    entry.*look_field[slot] = std::string(sim::name_of(*prize));
    entry.id += ":" + std::string(sim::name_of(*prize));
  }
  return entry;
}

sim::Result<Entry> collect_backing(const Profile& profile, const Action& action) {
  Entry entry{.id = "backing:" + std::to_string(action.number),
              .kind = EntryKind::backing,
              .coins = std::clamp(action.coins, 0, rewards::most_for_backing)};
  if (profile.backings.contains(entry.id)) return sim::Error{"That pick has been paid."};
  return entry;
}

sim::Result<Entry> entry_for(const Profile& profile, const Action& action) {
  if (action.deed == Deed::open_suitcase) return open_suitcase(profile, action.date);
  if (action.deed == Deed::spin) return spin_wheel(profile, action);
  if (action.deed == Deed::collect) return collect_backing(profile, action);
  return action.deed == Deed::buy ? buy_ware(profile, action) : change_clothes(profile, action);
}

}  // namespace

sim::Result<Entry> act(const Profile& profile, const Action& action) {
  auto entry = entry_for(profile, action);
  if (entry && profile.empty) entry->starter = true;
  return entry;
}

}  // namespace dude
