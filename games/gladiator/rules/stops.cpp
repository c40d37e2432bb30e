#include "games/gladiator/rules/stops.hpp"

#include "games/gladiator/rules/build.hpp"
#include "games/gladiator/rules/relics.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

/// Gold is as at the first fight, and health a percentage of his.
constexpr int treasure_gold = 50;
constexpr int relic_price = 80;
constexpr int merchants_relics = 3;
/// Of a hundred chests.
constexpr int chests_with_relics = 35;

/// Stand for the relic that the stop holds, and for one of his own.
constexpr Relic held = Relic::laurel;
constexpr Relic his_own = Relic::laurel;

struct TaleRow {
  std::string_view title;
  std::string_view text;
  std::array<Deal, 3> deals;
};

const TaleRow& told(Tale tale) {
  // clang-format off
  static constexpr sim::Table<Tale, TaleRow> tales{
      {Tale::shrine, {"A Wayside Shrine", "Something glints behind the altar's stained bowl.",
        {{{.label = "Fill the bowl", .health = -25, .gains = held},
          {.label = "Pray", .health = 15}}}}},
      {Tale::smith, {"A Travelling Smith", "Her forge is hot, and her boy has run off.",
        {{{.label = "Pay for an edge", .gold = -30, .weapon = 2},
          {.label = "Work the bellows", .health = -10, .armour = 1},
          {.label = "Warm your hands", .health = 8}}}}},
      {Tale::dice, {"Dice on a Drum", "The deserters make room for one more.",
        {{{.label = "Throw", .gold = -25, .prize = 100},
          {.label = "Share their wine", .health = 15}}}}},
      {Tale::challenge, {"A Thrown Gauntlet", "A champion asks to lead those who wait ahead.",
        {{{.label = "Pick it up", .gold = 20, .favour = 30, .elite = true},
          {.label = "Step over it", .health = 10}}}}},
      {Tale::scout, {"A Wounded Scout", "He has seen their camp, and he has a purse.",
        {{{.label = "Take the purse", .gold = 45, .favour = -100},
          {.label = "Bind his leg", .favour = 30, .omen = Omen::scouted}}}}},
      {Tale::collector, {"The Collector", "She has had her eye on something of yours.",
        {{{.label = "Trade", .gold = 35, .gains = held, .gives_up = his_own},
          {.label = "Sell", .gold = 95, .gives_up = his_own},
          {.label = "Keep it"}}}}},
      {Tale::spring, {"A Hot Spring", "The water is kind to flesh and hard on buckles.",
        {{{.label = "Quench your weapon", .weapon = 1},
          {.label = "Wade in", .health = 60, .armour = -1}}}}},
      {Tale::tomb, {"An Open Tomb", "The words over the door are not a welcome.",
        {{{.label = "Reach inside", .health = -8, .gains = held, .omen = Omen::cursed},
          {.label = "Take the offerings", .gold = 25}}}}},
      {Tale::oil_cart, {"A Spilt Cart", "Lamp oil, in jars. The road runs downhill from here.",
        {{{.label = "Roll them at the foe", .omen = Omen::oiled},
          {.label = "Sell them", .gold = 35}}}}},
      {Tale::trainer, {"An Old Trainer", "He says that you drop your shoulder.",
        {{{.label = "Spar", .health = -22, .weapon = 2},
          {.label = "Learn to play the crowd", .health = 8, .favour = 60}}}}},
      {Tale::toll, {"A Toll Bridge", "The keeper mends armor, for those who pay.",
        {{{.label = "Pay", .gold = -30, .armour = 2},
          {.label = "Rob the toll box", .gold = 60, .health = -18},
          {.label = "Find a ford"}}}}},
      {Tale::feast, {"A Patron's Feast", "There is a place at the table, and one on the sand.",
        {{{.label = "Put on a show", .gold = 45, .health = -10, .favour = 40},
          {.label = "Eat your fill", .health = 45, .omen = Omen::drowsy}}}}},
  };
  // clang-format on
  return tales[tale];
}

/// Each of an act's rows that can have an event has its own, so a campaign repeats none.
Tale tale_of(const Run& run) {
  constexpr int rows = fights_in_act - 2;
  auto tales = sim::all_of<Tale>;
  dice_at(run, 0, Roll::events).shuffle(tales);
  return tales[(run.won / fights_in_act * rows + std::max(0, row_of(run) - 1)) % tales.size()];
}

void tell_tale(const Run& run, Stop& stop) {
  stop.tale = tale_of(run);
  const TaleRow& row = told(*stop.tale);
  stop.title = row.title;
  stop.text = row.text;
  for (Deal deal : row.deals) {
    const bool lacking = (deal.gains && run.offer.empty()) || (deal.gives_up && run.relics.empty());
    if (deal.label.empty() || lacking) continue;
    if (deal.gains) deal.gains = run.offer.front();
    if (deal.gives_up) deal.gives_up = dice_for(run, Roll::events).pick(run.relics);
    // A boss has no elite.
    deal.elite = deal.elite && !is_boss_fight(run);
    stop.deals.push_back(deal);
  }
}

/// Turns a row's shares into what he gets or pays.
void settle_amounts(const Run& run, const Build& build, Deal& deal) {
  const auto scaled = [](int amount, int share) {
    return amount < 0 ? -percent(-amount, share) : percent(amount, share);
  };
  deal.gold = scaled(deal.gold, build.growth.gold);
  deal.prize = scaled(deal.prize, build.growth.gold);
  deal.health = std::min(scaled(deal.health, build.most_health), run.fight.wounds);
  deal.favour = std::clamp(deal.favour, -run.fight.favour, favour.full - 1 - run.fight.favour);
}

}  // namespace

std::vector<Relic> stock_of(const Run& run) {
  int count = 0;
  if (run.path == Path::merchant) count = merchants_relics;
  if (run.path == Path::event) count = 1;
  if (run.path == Path::treasure && dice_for(run, Roll::luck).below(100) < chests_with_relics) {
    count = 1;
  }
  return relics_offered(run, count, 1);
}

Stop stop_of(const Run& run) {
  const Build build = build_of(run);
  Stop stop{*run.path};
  if (stop.path == Path::rest) {
    stop.title = "A Campfire";
    stop.text = "There is time for one thing before dawn.";
    const int share = rest_share + build.always[Does::rest];
    stop.deals = {{.label = "Hone your weapon", .weapon = 1},
                  {.label = "Patch your armor", .armour = 1},
                  {.label = "Sleep", .health = share, .readies_flask = true}};
  } else if (stop.path == Path::treasure) {
    stop.title = "A Chest";
    stop.text = run.offer.empty() ? "It is full of coin." : "You can carry only one of them.";
    if (!run.offer.empty()) stop.deals = {{.label = "Take the relic", .gains = run.offer.front()}};
    stop.deals.push_back({.label = "Take the gold", .gold = treasure_gold});
  } else if (stop.path == Path::merchant) {
    stop.title = "A Merchant";
    stop.text = "Everything here had one careful owner.";
    for (const Relic relic : run.offer) {
      stop.deals.push_back({.label = "Buy", .gold = -relic_price, .gains = relic, .stays = true});
    }
    stop.deals.push_back({.label = "Stay for supper", .health = 12});
  } else {
    tell_tale(run, stop);
  }
  for (Deal& deal : stop.deals) settle_amounts(run, build, deal);
  return stop;
}

bool can_take(const Run& run, const Deal& deal) {
  return run.gold + deal.gold >= 0 && health_of(run) + deal.health > 0;
}

void take(Run& run, const Deal& deal, Events& events) {
  const bool wins = deal.prize > 0 && dice_for(run, Roll::luck).below(2) == 0;
  if (deal.gold < 0) {
    run.gold += deal.gold;
    events.push_back({EventKind::paid, hero, -deal.gold});
  }
  if (const int gold = std::max(0, deal.gold) + (wins ? deal.prize : 0); gold > 0) {
    earn(run, gold);
    events.push_back({EventKind::picked_up, hero, gold});
  }
  run.fight.wounds -= deal.health;
  if (deal.health > 0) events.push_back({EventKind::healed, hero, deal.health});
  if (deal.health < 0) events.push_back({EventKind::damaged, hero, -deal.health, Blow::toll});
  hone(run, run.weapon, deal.weapon);
  hone(run, run.armour, deal.armour);
  if (deal.weapon > 0 || deal.armour > 0) events.push_back({EventKind::honed});
  run.fight.favour += deal.favour;
  if (deal.readies_flask) run.fight.flask_wait = 0;
  if (deal.omen) run.omen = deal.omen;
  if (deal.elite) run.path = Path::elite;
  if (deal.gives_up) std::erase(run.relics, *deal.gives_up);
  if (!deal.gains) return;
  run.relics.push_back(*deal.gains);
  std::erase(run.offer, *deal.gains);
  events.push_back({.what = EventKind::took_relic, .relic = *deal.gains});
}

void earn(Run& run, int gold) {
  run.gold = std::min(greatest, run.gold + gold);
  run.earned = std::min(greatest, run.earned + gold);
}

}  // namespace gladiator
