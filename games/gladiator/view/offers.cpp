#include "games/gladiator/view/offers.hpp"

#include "games/gladiator/rules/forecast.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/rules/tuning.hpp"
#include "games/gladiator/view/badges.hpp"
#include "games/gladiator/view/cards.hpp"

namespace gladiator {
namespace {

/// What the deed does to a lone goblin, who only stands there.
int plain_damage(const Build& build, Deed deed, int cell) {
  Fight fight{.stamina = heavy_stamina, .cell = cell};
  for (int at = front_cell; at < cell_count; ++at) fight.foes.push_back({.cell = at});
  fight.foes[0].health = fight.foes[0].most_health = greatest;
  return forecast(build, fight, {0, deed, 0}).foes[0].dealt;
}

int measure_of(const Run& run, Measure measure) {
  const Build build = build_of(run);
  switch (measure) {
    case Measure::gold: return run.gold;
    case Measure::health: return health_of(run);
    case Measure::most_health: return build.most_health;
    case Measure::damage: return plain_damage(build, Deed::attack, near_cell);
    case Measure::heavy_damage: return plain_damage(build, Deed::heavy, near_cell);
    case Measure::far_damage: return plain_damage(build, Deed::attack, far_cell);
    case Measure::most_stamina: return build.most_stamina;
    case Measure::first_stamina: return build.first_stamina;
    case Measure::step_stamina: return build.step_stamina;
    case Measure::favour: break;
  }
  return run.fight.favour;
}

void compare(std::vector<Change>& changes, const Run& before, const Run& after,
             std::initializer_list<Measure> measures) {
  for (const Measure measure : measures) {
    const Change change{measure, measure_of(before, measure), measure_of(after, measure)};
    if (change.from != change.to) changes.push_back(change);
  }
}

/// The statuses that `last` inflicts, and `next` does not.
std::vector<Status> statuses_lost(const Trait& last, const Trait& next) {
  std::vector<Status> lost;
  for (const Status status : sim::all_of<Status>) {
    const auto inflicts = [&](const Effect& effect) {
      return effect.when != When::never && effect.does == static_cast<Does>(status);
    };
    if (sim::any(last.effects, inflicts) && !sim::any(next.effects, inflicts)) {
      lost.push_back(status);
    }
  }
  return lost;
}

std::vector<Remark> remarks_on(const Run& before, const Run& after, Line from, Line to) {
  const Build old = build_of(before);
  const Build build = build_of(after);
  const Ware last = worn(before, from);
  const Ware next = worn(after, to);
  std::vector<Remark> remarks;
  if (from != to) remarks.push_back({virtue_of(to, build), Tone::good});
  const std::string gained = describe(next.trait, build);
  if (!gained.empty() && gained != describe(last.trait, old)) {
    remarks.push_back({gained, Tone::good});
  }
  std::string lost = from == to ? "" : std::string(facts_of(from).trait.name);
  const auto lose = [&](const std::string& name) { lost += (lost.empty() ? "" : ", ") + name; };
  for (const Status status : statuses_lost(last.trait, next.trait)) {
    lose(badge_of(old, status).name);
  }
  const auto note_virtue = [&](bool had, bool has, const char* words, const char* name) {
    if (has && !had) remarks.push_back({words, Tone::good});
    if (had && !has) lose(name);
  };
  note_virtue(old.handling.crushes, build.handling.crushes, "Crushes bones and plate.", "crushing");
  note_virtue(old.enchanted, build.enchanted, "Enchanted: it cuts spirits.", "enchantment");
  if (!lost.empty()) remarks.push_back({"Loses " + lost + ".", Tone::danger});
  return remarks;
}

/// The first of the next foes, or else the act's boss, whose hide such a weapon gets through.
std::string foe_answered(const Run& run, const Build& build) {
  std::vector<Kind> kinds;
  for (const Foe& foe : foes_awaiting(run)) {
    if (foe.alive()) kinds.push_back(foe.kind);
  }
  kinds.push_back(boss_of(run));
  for (const Kind kind : kinds) {
    const BodyType hide = facts_of(kind).hide;
    const bool answers = hide == BodyType::spirit
                             ? build.enchanted
                             : hide != BodyType::flesh && build.handling.crushes;
    if (answers) return std::string(facts_of(kind).name);
  }
  return "";
}

WareCard ware_card(const Run& run, Line line, int rank) {
  const bool weapon = is_weapon(line);
  const Line in_use = weapon ? run.weapon : run.armour;
  Run after = run;
  set_rank(after, line, rank);
  equip(after, line);
  const Ware ware = worn(after, line);
  WareCard card{.line = line,
                .weapon = weapon,
                .gear = ware.gear,
                .name = name_of(ware),
                .enchanted = ware.enchanted,
                .legendary = ware.legendary,
                .affordable = rank == rank_of(run, line) || can_buy(run, line),
                .replaces = name_of(worn(run, in_use)),
                .upgrade = line == in_use,
                .remarks = remarks_on(run, after, in_use, line),
                .answers = weapon ? foe_answered(run, build_of(after)) : ""};
  if (rank > rank_of(run, line)) card.price = ware.price;
  using enum Measure;
  compare(card.changes, run, after, {damage, heavy_damage});
  if (line != in_use) compare(card.changes, run, after, {far_damage});
  // When he is whole, the next row says as much.
  if (run.fight.wounds > 0) compare(card.changes, run, after, {health});
  compare(card.changes, run, after, {most_health, most_stamina, first_stamina, step_stamina});
  return card;
}

DealCard deal_card(const Run& run, const Deal& deal) {
  // The card must not know how the dice will fall.
  Deal sure = deal;
  sure.prize = 0;
  Run after = run;
  Events unheard;
  take(after, sure, unheard);
  const Build build = build_of(after);
  DealCard card{.label = std::string(deal.label)};
  using enum Measure;
  compare(card.changes, run, after, {gold});
  if (deal.health != 0 || run.fight.wounds > 0) compare(card.changes, run, after, {health});
  compare(card.changes, run, after, {damage, most_health, Measure::favour});
  if (deal.gains) card.gains = card_of(*deal.gains, build);
  if (deal.gives_up) card.gives_up = card_of(*deal.gives_up, build_of(run));
  auto& remarks = card.remarks;
  if (deal.prize > 0) {
    remarks.push_back({"An even chance to win " + std::to_string(deal.prize) + " gold."});
  }
  if (after.fight.flask_wait < run.fight.flask_wait) {
    remarks.push_back({"Heal is ready again.", Tone::good});
  }
  if (deal.omen) {
    const Trait& omen = trait_of(*deal.omen);
    const bool ill = omen.effects.front().whom == Whom::self;
    remarks.push_back({describe(omen, build), ill ? Tone::danger : Tone::good});
  }
  if (deal.elite) remarks.push_back({"The next fight has an elite, who guards a relic."});
  if (card.changes.empty() && remarks.empty() && !deal.gains) {
    remarks.push_back({"Nothing changes."});
  }
  if (!can_take(run, deal)) {
    card.refusal =
        after.gold < 0 ? "You need " + std::to_string(-deal.gold) + " gold" : "It would kill you";
    // What he cannot pay is told by the refusal.
    std::erase_if(card.changes, [&](const Change& change) {
      return change.measure == (after.gold < 0 ? gold : health);
    });
  }
  return card;
}

}  // namespace

std::vector<WareCard> wares_of(const Run& run) {
  std::vector<WareCard> cards;
  for (const bool weapon : {true, false}) {
    for (const int more : {1, 0}) {
      for (const Line line : sim::all_of<Line>) {
        const int rank = rank_of(run, line) + more;
        const bool in_use = more == 0 && sim::is_among(line, run.weapon, run.armour);
        if (is_weapon(line) != weapon || in_use || rank < 1 || rank > highest_rank) continue;
        cards.push_back(ware_card(run, line, rank));
      }
    }
  }
  return cards;
}

StopCard stop_card(const Run& run) {
  const Stop stop = stop_of(run);
  StopCard card{stop.path, stop.tale, std::string(stop.title), std::string(stop.text)};
  for (const Deal& deal : stop.deals) card.deals.push_back(deal_card(run, deal));
  return card;
}

}  // namespace gladiator
