// Entries to a profile, a profile to a match's kit, and a match back to an entry.
#include "games/dude/rules/profile.hpp"

#include <algorithm>
#include <limits>

#include "games/dude/rules/suitcase.hpp"

namespace dude {
namespace {

/// Two devices may have used one number: the greater id stands, whatever the order.
void keep_latest(Entry& latest, const Entry& entry) {
  const int number = entry.number.value_or(0);
  if (number < 1 || number == std::numeric_limits<int>::max()) return;
  const int known = latest.number.value_or(0);
  if (number > known || (number == known && entry.id > latest.id)) latest = entry;
}

void fold_day(Profile& profile, const Entry& entry) {
  const auto date = parse_date(entry.date.value_or(""));
  if (!date) return;
  if (entry.kind == EntryKind::clock) {
    profile.turned_back.insert(*date);
  } else if (Entry& opened = profile.suitcases[*date]; entry.id > opened.id) {
    opened = entry;
  }
}

/// Each level that is gained brings a free spin.
void gain_experience(Profile& profile, int gained) {
  std::int64_t xp = std::int64_t{profile.xp} + gained;
  while (profile.rank < rewards::top_rank && xp >= rewards::xp_to_leave(profile.rank)) {
    xp -= rewards::xp_to_leave(profile.rank++);
    profile.stock[Good::spins].add(1);
  }
  profile.xp = static_cast<int>(std::min<std::int64_t>(xp, rewards::xp_to_leave(profile.rank)));
}

/// A name from a later release is passed over.
void fold_prizes(Profile& profile, std::string_view names) {
  while (!names.empty()) {
    const std::string_view name = names.substr(0, names.find(' '));
    if (const auto prize = sim::named<Prize>(name)) profile.prizes[*prize] = true;
    names.remove_prefix(std::min(name.size() + 1, names.size()));
  }
}

/// What is named but not owned, as after a partial import, is not worn.
void fold_clothes(Profile& profile) {
  const Outfit outfit = profile.wear.outfit.value_or(Outfit::dude);
  const Shoes shoes = profile.wear.shoes.value_or(Shoes::sneakers);
  profile.outfit = rewards::outfits[outfit].rank <= profile.rank ? outfit : Outfit::dude;
  profile.shoes = profile.owned_shoes[shoes] ? shoes : Shoes::sneakers;
  for (const Slot slot : sim::all_of<Slot>) {
    const auto& name = profile.wear.*look_field[slot];
    const auto prize = name ? sim::named<Prize>(*name) : std::nullopt;
    const bool fits = prize && profile.prizes[*prize] && goal_for(*prize).slot == slot;
    profile.looks.*look_in[slot] = fits ? prize : std::nullopt;
  }
}

void give_starter_kit(Profile& profile) {
  for (const Good good : sim::all_of<Good>) profile.stock[good].add(rewards::goods[good].starter);
}

int paid_at(const rewards::Rate& rate, const MatchResult& standing) {
  // By the square of the time, or falling off at once would be the best pay by the minute.
  constexpr int full = rewards::full_pay_seconds;
  const int lasted = standing.won ? full : std::min(standing.seconds, full);
  const int sum = rate.for_playing * lasted * lasted / (full * full) +
                  rate.per_player_beaten * std::max(0, standing.players - standing.place) +
                  rate.per_round_passed * standing.rounds_passed +
                  (standing.won ? rate.for_winning : 0) +
                  (standing.won && standing.place == 1 ? rate.for_first_place : 0);
  const int mode_percent = standing.mode == Mode::show ? rewards::show_percent : 100;
  return sum * rewards::level_percent[standing.level] * mode_percent / 10'000;
}

}  // namespace

void add_entry(Profile& profile, const Entry& entry) {
  if (!entry.kind) return;
  profile.empty = false;
  // An empty profile already holds the first kit.
  if (entry.starter.value_or(false) && ++profile.starters > 1) give_starter_kit(profile);
  for (const Good good : sim::all_of<Good>) {
    profile.stock[good].add((entry.*amount_field[good]).value_or(0));
  }
  profile.stock[Good::coins].add(-std::max(0, entry.price.value_or(0)));
  gain_experience(profile, std::max(0, entry.xp.value_or(0)));
  if (entry.prizes) fold_prizes(profile, *entry.prizes);
  if (entry.kind == EntryKind::match && entry.won.value_or(false)) {
    ++profile.wins;
    if (entry.mode == Mode::show) ++profile.crowns;
  } else if (entry.kind == EntryKind::spin) {
    if (entry.shoes) profile.owned_shoes[*entry.shoes] = true;
    keep_latest(profile.spin, entry);
  } else if (entry.kind == EntryKind::purchase) {
    keep_latest(profile.purchase, entry);
  } else if (entry.kind == EntryKind::wear) {
    keep_latest(profile.wear, entry);
  } else if (entry.kind == EntryKind::suitcase || entry.kind == EntryKind::clock) {
    fold_day(profile, entry);
  } else if (entry.kind == EntryKind::backing) {
    profile.backings.insert(entry.id);
  } else if (entry.kind == EntryKind::waiver && entry.good) {
    profile.stock[*entry.good].waive(entry.waived.value_or(0));
  }
  fold_clothes(profile);
}

Profile fold(std::span<const Entry> entries) {
  Profile profile;
  profile.owned_shoes[Shoes::sneakers] = true;
  give_starter_kit(profile);
  for (const Entry& entry : entries) add_entry(profile, entry);
  return profile;
}

std::vector<Entry> mends_for(const Profile& profile) {
  std::vector<Entry> mends;
  for (const Good good : sim::all_of<Good>) {
    const auto total = profile.stock[good].waiver_due();
    if (!total) continue;
    mends.push_back(
        {.id = "waiver:" + std::string(sim::name_of(good)) + ":" + std::to_string(*total),
         .kind = EntryKind::waiver,
         .good = good,
         .waived = total});
  }
  if (auto note = note_of_clock(profile)) mends.push_back(std::move(*note));
  return mends;
}

void add_lot(Entry& entry, const rewards::Lot& lot) { entry.*amount_field[lot.good] = lot.amount; }

int number_after(const Entry& latest) { return latest.number.value_or(0) + 1; }

std::vector<Shoes> missing_shoes(const Profile& profile) {
  std::vector<Shoes> missing;
  for (const Shoes shoes : sim::all_of<Shoes>) {
    if (!profile.owned_shoes[shoes]) missing.push_back(shoes);
  }
  return missing;
}

Kit kit_of(const Profile& profile) {
  Kit kit{.outfit = profile.outfit,
          .shoes = profile.shoes,
          .lifelines = profile.stock[Good::lifelines].held(),
          .starter = profile.empty,
          .looks = profile.looks};
  for (const Prize prize : sim::all_of<Prize>) {
    if (!profile.prizes[prize] && std::ssize(kit.goals) < goals_at_a_time)
      kit.goals.push_back(prize);
  }
  for (const Ability ability : sim::all_of<Ability>) {
    kit.abilities[ability] = rewards::abilities[ability].rank <= profile.rank;
  }
  for (const Booster booster : sim::all_of<Booster>) {
    kit.boosters[booster] = profile.stock[good_of(booster)].held();
  }
  return kit;
}

Kit levelled(const Kit& kit) {
  return {.outfit = kit.outfit, .starter = kit.starter, .looks = kit.looks, .goals = kit.goals};
}

Kit typical_kit(Level level) {
  // About 8 and 25 matches in; what is earned on the way is spent again.
  constexpr sim::Table<Level, int> typical_rank{
      {Level::easy, 1}, {Level::normal, 5}, {Level::hard, 10}};
  Profile profile = fold({});
  profile.rank = typical_rank[level];
  if (level == Level::hard) profile.shoes = Shoes::racers;
  return kit_of(profile);
}

Pay pay_for(const MatchResult& standing) {
  if (standing.given_up) return {.coins = standing.coins};
  return {standing.coins, paid_at(rewards::prize, standing), paid_at(rewards::xp, standing)};
}

Entry entry_of(const MatchResult& standing, const std::string& token) {
  const Pay pay = pay_for(standing);
  Entry entry{.id = "match:" + token,
              .kind = EntryKind::match,
              .coins = pay.coins + pay.prize,
              .xp = pay.xp,
              .mode = standing.mode,
              .level = standing.level,
              .won = standing.won && !standing.given_up,
              .place = standing.place,
              .players = standing.players};
  for (const Booster booster : sim::all_of<Booster>) {
    const int gained = standing.boosters_gained[booster];
    if (gained != 0) entry.*amount_field[good_of(booster)] = gained;
  }
  for (const Prize prize : standing.prizes) {
    entry.prizes = (entry.prizes ? *entry.prizes + " " : "") + std::string(sim::name_of(prize));
  }
  if (standing.starter) entry.starter = true;
  if (standing.lifelines_used > 0) entry.lifelines = -standing.lifelines_used;
  return entry;
}

std::string_view name_of_booster(Booster booster) { return rewards::goods[good_of(booster)].name; }

}  // namespace dude
