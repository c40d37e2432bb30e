// The menu's cards, with prices and enabled flags decided.
#include "games/dude/rules/profile.hpp"
#include "games/dude/rules/suitcase.hpp"
#include "games/dude/rules/tuning.hpp"

namespace dude {
namespace {

/// Wins after which the menu offers `normal` first.
constexpr int wins_to_move_up = 5;

PrizeCard prize_card(const rewards::Lot& lot) {
  return {
      .good = lot.good, .name = std::string(rewards::goods[lot.good].name), .amount = lot.amount};
}

std::vector<PrizeCard> prizes_in(const Entry& entry) {
  std::vector<PrizeCard> prizes;
  for (const Good good : sim::all_of<Good>) {
    const int amount = (entry.*amount_field[good]).value_or(0);
    if (amount > 0) prizes.push_back(prize_card({good, amount}));
  }
  if (entry.shoes) {
    prizes.push_back({.shoes = entry.shoes,
                      .name = std::string(rewards::shoes[*entry.shoes].name),
                      .amount = 1});
  }
  return prizes;
}

SuitcaseCard suitcase_card(const Profile& profile) {
  SuitcaseCard card{.ready = true};
  if (const auto today = parse_date(profile.today)) {
    const Date next = next_suitcase(profile, *today);
    card.ready = next == *today;
    card.next_date = text_of(next);
    card.tomorrow = next == day_after(*today);
    card.opened = suitcases_in_run(profile, *today);
    if (const Entry* latest = latest_suitcase(profile, *today)) card.latest = prizes_in(*latest);
  }
  for (const auto& lots : rewards::suitcases) {
    auto& day = card.days.emplace_back();
    for (const auto& lot : lots) day.push_back(prize_card(lot));
  }
  return card;
}

WheelCard wheel_card(const Profile& profile) {
  const int number = number_after(profile.spin);
  WheelCard card{.next_number = number,
                 .free_spins = profile.stock[Good::spins].held(),
                 .price = rewards::spin_price,
                 .enabled = static_cast<bool>(act(profile, {.deed = Deed::spin, .number = number})),
                 .latest = prizes_in(profile.spin)};
  const int wedge = profile.spin.wedge.value_or(-1);
  if (wedge >= 0 && wedge < static_cast<int>(rewards::wheel.size())) card.wedge = wedge;
  const bool shoes_left = !missing_shoes(profile).empty();
  for (const auto& row : rewards::wheel) {
    card.wedges.push_back(row.shoes && shoes_left ? PrizeCard{.name = "Shoes", .amount = 1}
                                                  : prize_card(row.lot));
  }
  return card;
}

std::vector<UnlockCard> unlock_cards(const Profile& profile) {
  std::vector<UnlockCard> cards;
  const auto add = [&](const rewards::Unlock& row, bool owned) -> UnlockCard& {
    return cards.emplace_back(UnlockCard{.name = std::string(row.name),
                                         .text = std::string(row.text),
                                         .rank = row.rank,
                                         .owned = owned});
  };
  for (const Shoes shoes : sim::all_of<Shoes>) {
    add(rewards::shoes[shoes], profile.owned_shoes[shoes]).shoes = shoes;
  }
  for (int rank = 1; rank <= rewards::top_rank; ++rank) {
    for (const Outfit outfit : sim::all_of<Outfit>) {
      const auto& row = rewards::outfits[outfit];
      if (row.rank == rank) add(row, rank <= profile.rank).outfit = outfit;
    }
    for (const Ability ability : sim::all_of<Ability>) {
      const auto& row = rewards::abilities[ability];
      if (row.rank == rank) add(row, rank <= profile.rank).ability = ability;
    }
  }
  return cards;
}

std::vector<LevelUp> level_ups(const Profile& profile, const std::vector<UnlockCard>& unlocks) {
  const MatchResult best{.mode = Mode::show,
                         .level = Level::hard,
                         .won = true,
                         .place = 1,
                         .players = most_seats,
                         .rounds_passed = tuning::show_rounds};
  std::vector<LevelUp> ups;
  LevelUp up{.least_xp = profile.xp + 1};
  for (int rank = profile.rank; rank > 1 && up.least_xp <= pay_for(best).xp; --rank) {
    ++up.levels;
    up.unlocks.clear();
    for (const UnlockCard& unlock : unlocks) {
      if (unlock.rank >= rank && unlock.rank <= profile.rank) up.unlocks.push_back(unlock);
    }
    ups.insert(ups.begin(), up);
    up.least_xp += rewards::xp_to_leave(rank - 1);
  }
  return ups;
}

}  // namespace

GoalCard goal_card(Prize prize, bool met, bool set) {
  const GoalRow& row = goal_for(prize);
  return {prize, row.slot, std::string(row.prize), std::string(row.text), met, set};
}

Menu menu_of(const Profile& profile) {
  Menu menu{.coins = profile.stock[Good::coins].held(),
            .rank = profile.rank,
            .xp = profile.xp,
            .xp_needed = rewards::xp_to_leave(profile.rank),
            .wins = profile.wins,
            .crowns = profile.crowns,
            .level = profile.wins < wins_to_move_up ? Level::easy : Level::normal,
            .outfit = profile.outfit,
            .shoes = profile.shoes,
            .suitcase = suitcase_card(profile),
            .wheel = wheel_card(profile),
            .next_purchase = number_after(profile.purchase),
            .unlocks = unlock_cards(profile),
            .looks = profile.looks};
  if (profile.rank > 1 || profile.xp > 0) {
    const std::vector<Prize> set = kit_of(profile).goals;
    for (const Prize prize : sim::all_of<Prize>) {
      menu.goals.push_back(goal_card(prize, profile.prizes[prize], sim::contains(set, prize)));
    }
  }
  menu.level_ups = level_ups(profile, menu.unlocks);
  for (const Mode mode : sim::all_of<Mode>) {
    const int fewest = mode == Mode::show ? most_seats : fewest_seats;
    menu.modes.push_back({mode, std::string(modes[mode].title), std::string(modes[mode].tagline),
                          fewest - 1, most_seats - 1});
  }
  for (const Good good : sim::all_of<Good>) {
    const rewards::GoodRow& row = rewards::goods[good];
    if (row.price == 0) continue;
    menu.wares.push_back({.id = good,
                          .name = std::string(row.name),
                          .text = std::string(row.text),
                          .owned = profile.stock[good].held(),
                          .price = row.price,
                          .enabled = menu.coins >= row.price});
  }
  return menu;
}

}  // namespace dude
