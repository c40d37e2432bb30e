// A player's lasting progress: coins, boosters, lifelines, shoes, experience and what is worn.
#pragma once

#include <map>
#include <set>

#include "engine/sim/rules.hpp"
#include "engine/sim/stock.hpp"
#include "games/dude/rules/calendar.hpp"
#include "games/dude/rules/goals.hpp"
#include "games/dude/rules/kinds.hpp"
#include "games/dude/rules/rewards.hpp"

namespace dude {

PENTACADE_ENUM(EntryKind, match, suitcase, spin, purchase, wear, waiver, clock, backing);

/// One stored fact. Saves hold these fields by name, so none may change its meaning.
struct Entry {
  std::string id;
  std::optional<EntryKind> kind;
  /// Gained, or spent if negative.
  std::optional<int> coins;
  std::optional<int> turbo;
  std::optional<int> springs;
  std::optional<int> bubble;
  std::optional<int> horn;
  std::optional<int> lifelines;
  std::optional<int> spins;
  std::optional<int> xp;
  /// What a spin or a purchase cost in coins.
  std::optional<int> price;
  /// A match.
  std::optional<Mode> mode;
  std::optional<Level> level;
  std::optional<bool> won;
  std::optional<int> place;
  std::optional<int> players;
  /// By the player's clock: a suitcase's day, or one on which the `clock` was found turned back.
  std::optional<std::string> date;
  /// Counts spins, purchases and changes of clothes, each from 1.
  std::optional<int> number;
  /// Where the wheel stopped.
  std::optional<int> wedge;
  /// Worn; or shoes won on the wheel.
  std::optional<Outfit> outfit;
  std::optional<Shoes> shoes;
  /// A waiver: all that has been written off of a good so far. See `sim::Stock`.
  std::optional<Good> good;
  std::optional<int> waived;
  /// The first entry of a device's save. Each brings a starter kit, so that what one device used
  /// of its own is not taken from what another has earned.
  std::optional<bool> starter;
  /// The names of the prizes whose goals a match met, with spaces between: accounts hold no lists.
  std::optional<std::string> prizes;
  /// The names of those that are worn.
  std::optional<std::string> extra;
  std::optional<std::string> emote;
  std::optional<std::string> dance;
  PENTACADE_FIELDS(Entry, id, kind, coins, turbo, springs, bubble, horn, lifelines, spins, xp,
                   price, mode, level, won, place, players, date, number, wedge, outfit, shoes,
                   good, waived, starter, prizes, extra, emote, dance)
};

struct Profile {
  bool empty = true;
  /// The entries that have `starter`.
  int starters = 0;
  sim::Table<Good, sim::Stock> stock;
  /// The player's level, and the experience gained since reaching it.
  int rank = 1;
  int xp = 0;
  int wins = 0;
  int crowns = 0;
  sim::Table<Shoes, bool> owned_shoes;
  Outfit outfit{};
  Shoes shoes{};
  sim::Table<Prize, bool> prizes;
  Looks looks;
  /// The ids of the entries that paid for backing a winner.
  std::set<std::string> backings;
  /// The latest entry of each kind; its id is empty if there is none.
  Entry spin;
  Entry purchase;
  Entry wear;
  std::map<Date, Entry> suitcases;
  /// The days on which the clock was found behind a suitcase.
  std::set<Date> turned_back;
  /// By the player's clock, as 2026-12-25. It is no part of the fold.
  std::string today;
};

PENTACADE_ENUM(Deed, open_suitcase, spin, buy, wear, collect);

struct Action {
  Deed deed{};
  /// Today, for the suitcase.
  std::string date;
  /// The spin or purchase that the menu offered, so a second tap does nothing. To `collect` for
  /// backing a winner, the match's.
  int number = 0;
  /// A random number, which decides a spin, and makes its id or a purchase's unique.
  std::uint32_t luck = 0;
  Good good{};
  /// One left out stays as it is.
  std::optional<Outfit> outfit;
  std::optional<Shoes> shoes;
  std::optional<Looks> looks;
  /// What backing the winner paid.
  int coins = 0;
  PENTACADE_FIELDS(Action, deed, date, number, luck, good, outfit, shoes, looks, coins)
};

/// So many of a good, or else a pair of shoes.
struct PrizeCard {
  std::optional<Good> good;
  std::optional<Shoes> shoes;
  std::string name;
  int amount = 0;
  PENTACADE_FIELDS(PrizeCard, good, shoes, name, amount)
};

struct SuitcaseCard {
  bool ready = false;
  /// When it is not: the day that brings the next, and whether that is tomorrow.
  std::string next_date;
  bool tomorrow = false;
  /// How many of `days` the present run has opened.
  int opened = 0;
  std::vector<std::vector<PrizeCard>> days;
  /// What the latest one held.
  std::vector<PrizeCard> latest;
  PENTACADE_FIELDS(SuitcaseCard, ready, next_date, tomorrow, opened, days, latest)
};

struct WheelCard {
  /// A wedge of shoes names no good and no pair.
  std::vector<PrizeCard> wedges;
  int next_number = 0;
  int free_spins = 0;
  int price = 0;
  bool enabled = false;
  /// Where the latest spin stopped, and what it gave.
  std::optional<int> wedge;
  std::vector<PrizeCard> latest;
  PENTACADE_FIELDS(WheelCard, wedges, next_number, free_spins, price, enabled, wedge, latest)
};

struct WareCard {
  Good id{};
  std::string name;
  std::string text;
  int owned = 0;
  int price = 0;
  bool enabled = false;
  PENTACADE_FIELDS(WareCard, id, name, text, owned, price, enabled)
};

/// An outfit, a pair of shoes or an ability.
struct UnlockCard {
  std::optional<Outfit> outfit;
  std::optional<Shoes> shoes;
  std::optional<Ability> ability;
  std::string name;
  std::string text;
  int rank = 0;
  bool owned = false;
  PENTACADE_FIELDS(UnlockCard, outfit, shoes, ability, name, text, rank, owned)
};

/// A goal and its prize. One that is neither `met` nor `set` comes later.
struct GoalCard {
  Prize prize{};
  Slot slot{};
  std::string name;
  std::string text;
  bool met = false;
  bool set = false;
  PENTACADE_FIELDS(GoalCard, prize, slot, name, text, met, set)
};

GoalCard goal_card(Prize prize, bool met, bool set);

struct ModeCard {
  Mode id{};
  std::string name;
  std::string tagline;
  /// The player may choose how many, within the two.
  int fewest_bots = 0;
  int most_bots = 0;
  PENTACADE_FIELDS(ModeCard, id, name, tagline, fewest_bots, most_bots)
};

/// What the last match brought, if it paid at least `least_xp`. Each level brings a spin.
struct LevelUp {
  int least_xp = 0;
  int levels = 0;
  std::vector<UnlockCard> unlocks;
  PENTACADE_FIELDS(LevelUp, least_xp, levels, unlocks)
};

struct Menu {
  std::vector<ModeCard> modes;
  int usual_bots = default_bots;
  int coins = 0;
  int rank = 0;
  int xp = 0;
  int xp_needed = 0;
  /// All that one match could have brought, the greatest first.
  std::vector<LevelUp> level_ups;
  int wins = 0;
  int crowns = 0;
  /// The level to offer first.
  Level level{};
  Outfit outfit{};
  Shoes shoes{};
  SuitcaseCard suitcase;
  WheelCard wheel;
  std::vector<WareCard> wares;
  int next_purchase = 0;
  /// Shoes, then outfits and abilities in the order that they unlock.
  std::vector<UnlockCard> unlocks;
  Looks looks;
  /// Empty until a match has been played.
  std::vector<GoalCard> goals;
  PENTACADE_FIELDS(Menu, modes, usual_bots, coins, rank, xp, xp_needed, level_ups, wins, crowns,
                   level, outfit, shoes, suitcase, wheel, wares, next_purchase, unlocks, looks,
                   goals)
};

/// Coins picked up, coins paid for the place, and experience.
struct Pay {
  int coins = 0;
  int prize = 0;
  int xp = 0;
};

Profile fold(std::span<const Entry> entries);
void add_entry(Profile& profile, const Entry& entry);
std::vector<Entry> mends_for(const Profile& profile);
Menu menu_of(const Profile& profile);
sim::Result<Entry> act(const Profile& profile, const Action& action);

Kit kit_of(const Profile& profile);
/// What everyone has in a fair match: nothing but their own looks and goals.
Kit levelled(const Kit& kit);
/// What a player tends to hold when playing at that level; at `easy`, what a new profile holds.
Kit typical_kit(Level level);
Pay pay_for(const MatchResult& standing);
Entry entry_of(const MatchResult& standing, const std::string& token);
std::string_view name_of_booster(Booster booster);

/// The field of an entry that counts each good.
inline constexpr sim::Table<Good, std::optional<int> Entry::*> amount_field{
    {Good::turbo, &Entry::turbo},         {Good::springs, &Entry::springs},
    {Good::bubble, &Entry::bubble},       {Good::horn, &Entry::horn},
    {Good::lifelines, &Entry::lifelines}, {Good::coins, &Entry::coins},
    {Good::spins, &Entry::spins}};

/// The field of a change of clothes that names each slot's prize.
inline constexpr sim::Table<Slot, std::optional<std::string> Entry::*> look_field{
    {Slot::extra, &Entry::extra}, {Slot::emote, &Entry::emote}, {Slot::dance, &Entry::dance}};

void add_lot(Entry& entry, const rewards::Lot& lot);
/// The number of the entry that follows `latest`.
int number_after(const Entry& latest);
std::vector<Shoes> missing_shoes(const Profile& profile);

}  // namespace dude
