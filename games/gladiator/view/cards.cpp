#include "games/gladiator/view/cards.hpp"

#include "games/gladiator/rules/armory.hpp"
#include "games/gladiator/rules/relics.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

GearCard gear_card(const Run& run, Line line, int rank) {
  const Ware ware = ware_of(run, line, rank);
  std::string name(ware.trait.name);
  if (ware.improvements > 0) name += " +" + std::to_string(ware.improvements);
  return {ware.gear, name, ware.strength, ware.enchanted, ware.legendary};
}

bool suits(const Stall& stall, const Foe& foe) {
  const BodyType hide = facts_of(foe.kind).hide;
  if (hide == BodyType::spirit) return (stall.owned ? stall.owned : stall.offered)->enchanted;
  if (stall.line == Line::mace) return hide != BodyType::flesh;
  return stall.line == Line::spear && (foe.kind == Kind::goblin || foe.kind == Kind::knight);
}

}  // namespace

std::string name_of(const Foe& foe) {
  return std::string(foe.elite ? "Elite " : "").append(facts_of(foe.kind).name);
}

std::vector<Stall> stalls_of(const Run& run) {
  const std::vector<Foe> foes = foes_awaiting(run);
  std::vector<Stall> stalls;
  for (const Line line : sim::all_of<Line>) {
    const int rank = rank_of(run, line);
    Stall stall{.line = line,
                .weapon = is_weapon(line),
                .virtue = describe(facts_of(line).trait, build_of(run)),
                .worn = line == run.weapon || line == run.armour,
                .affordable = can_buy(run, line)};
    if (rank > 0) stall.owned = gear_card(run, line, rank);
    if (rank < highest_rank) {
      stall.offered = gear_card(run, line, rank + 1);
      stall.price = ware_of(run, line, rank + 1).price;
    }
    for (const Foe& foe : foes) stall.suits = stall.suits || (foe.alive() && suits(stall, foe));
    stalls.push_back(std::move(stall));
  }
  return stalls;
}

std::vector<NextFoe> next_foes(const Run& run, bool elite) {
  std::vector<NextFoe> next;
  for (const Foe& foe : foes_at(run, row_of(run), run.lanes[row_of(run)], elite)) {
    if (!foe.alive()) continue;
    next.push_back({foe.kind, name_of(foe), foe.elite, is_boss(foe.kind), foe.health,
                    std::string(facts_of(foe.kind).tactic)});
  }
  return next;
}

std::vector<PathCard> path_cards(const Run& run) {
  std::vector<PathCard> cards;
  for (const int lane : ways_on(run)) {
    const auto path = waypoint_at(run, row_of(run), lane).path;
    if (path) cards.push_back({*path, 0, next_foes(run, path == Path::elite)});
  }
  return cards;
}

RelicCard card_of(Relic relic, const Build& build) {
  const Trait& trait = facts_of(relic).trait;
  return {relic, std::string(trait.name), describe(trait, build)};
}

RunResult result_of(const Run& run) {
  RunResult result{.won = run.scene == Phase::won,
                   .fights_won = run.won,
                   .gold = run.earned,
                   .well_timed = run.well_timed,
                   .seconds = run.ticks / sim::ticks_per_second};
  for (const Met& met : run.met) result.slain = std::min(greatest, result.slain + met.slain);
  if (result.won || run.fight.foes.empty()) return result;
  const Foe& foe = run.fight.foes[run.mark];
  result.cause = "Felled by the " + name_of(foe);
  result.advice = facts_of(foe.kind).tactic;
  return result;
}

}  // namespace gladiator
