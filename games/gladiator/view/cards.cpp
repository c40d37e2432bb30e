#include "games/gladiator/view/cards.hpp"

#include "games/gladiator/rules/renown.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

/// `points` has the rows before.
Prospect prospect_of(const Run& run, const MapPoint& point, const std::vector<MapPoint>& points) {
  const int row = row_of(run);
  const bool chosen = run.rested && run.scene != Phase::fork;
  if (point.row < row || (point.row == row && chosen)) {
    if (point.lane != run.lanes[point.row]) return Prospect::missed;
    return point.row < row ? Prospect::trodden : Prospect::here;
  }
  const bool reached = point.row == 0 || sim::any(points, [&](const MapPoint& last) {
                         return last.row == point.row - 1 && last.prospect != Prospect::missed &&
                                sim::contains(point.from, last.lane);
                       });
  if (!reached) return Prospect::missed;
  return point.row == row && run.scene == Phase::fork ? Prospect::open : Prospect::ahead;
}

}  // namespace

std::string name_of(const Foe& foe) {
  return std::string(foe.elite ? "Elite " : "").append(facts_of(foe.kind).name);
}

std::string name_of(const Ware& ware) {
  std::string name(ware.trait.name);
  return ware.improvements > 0 ? name + " +" + std::to_string(ware.improvements) : name;
}

std::string virtue_of(Line line, const Build& build) {
  const auto& [trait, handling] = facts_of(line);
  const int hits = handling.heavy_hits;
  return std::string(trait.name) + (hits > 1 ? ", " + std::to_string(hits) + " hits: " : ": ") +
         describe(trait, build);
}

std::string name_of(Act act) {
  constexpr sim::Table<Act, std::string_view> names{{Act::forest, "The Forest Arena"},
                                                    {Act::camp, "The Siege Camp"},
                                                    {Act::castle, "The Castle Hall"}};
  return std::string(names[act]);
}

std::vector<NextFoe> busts_of(const std::vector<Foe>& foes) {
  std::vector<NextFoe> busts;
  for (const Foe& foe : foes) {
    if (!foe.alive()) continue;
    busts.push_back({foe.kind, name_of(foe), foe.elite, is_boss(foe.kind), foe.health,
                     std::string(facts_of(foe.kind).tactic)});
  }
  return busts;
}

RelicCard card_of(Relic relic, const Build& build) {
  const RelicFacts& facts = facts_of(relic);
  return {relic, facts.family, std::string(facts.trait.name), describe(facts.trait, build)};
}

std::vector<TraitCard> traits_of(const Run& run) {
  const Build build = build_of(run);
  std::vector<TraitCard> cards;
  for (const Line line : {run.weapon, run.armour}) {
    const Ware ware = worn(run, line);
    cards.push_back({is_weapon(line) ? Source::weapon : Source::armour, name_of(ware),
                     virtue_of(line, build) + " " + describe(ware.trait, build)});
  }
  const auto add = [&](Source source, const Trait& trait) {
    cards.push_back({source, std::string(trait.name), describe(trait, build)});
  };
  add(Source::champion, facts_of(run.champion).trait);
  if (run.omen) add(Source::omen, trait_of(*run.omen));
  for (int rank = 1; rank <= run.rank; ++rank) add(Source::twist, twist_of(rank));
  return cards;
}

ActMap map_of(const Run& run) {
  constexpr int last_row = fights_in_act - 1;
  ActMap map{.name = name_of(act_at(run.won)),
             .lanes = lane_count,
             .boss = busts_of(foes_at(run, last_row, middle_lane, false)).front()};
  for (int row = 0; row <= last_row; ++row) {
    for (int lane = 0; lane < lane_count; ++lane) {
      if (row == 0 && lane != middle_lane) continue;
      const Waypoint waypoint = waypoint_at(run, row, lane);
      MapPoint point{row, lane, waypoint.path};
      for (int from = 0; from < lane_count; ++from) {
        if (waypoint.from[from]) point.from.push_back(from);
      }
      point.prospect = prospect_of(run, point, map.points);
      // The run knows best what is at hand: an event may have made an elite, or it may be older
      // than its map.
      const bool here = point.prospect == Prospect::here;
      if (here) point.path = run.path;
      if (row < last_row) {
        point.foes = busts_of(here && is_fighting(run.scene)
                                  ? run.fight.foes
                                  : foes_at(run, row, lane, point.path == Path::elite));
      }
      map.points.push_back(std::move(point));
    }
  }
  return map;
}

RunResult result_of(const Run& run) {
  RunResult result{.won = run.scene == Phase::won,
                   .fights_won = run.won,
                   .gold = run.earned,
                   .well_timed = run.well_timed,
                   .seconds = run.ticks / sim::ticks_per_second};
  for (const Met& met : run.met) result.slain = std::min(greatest, result.slain + met.slain);
  if (run.number > 0) result.renown = renown_of(run);
  if (result.won) {
    Run last_fight = run;
    last_fight.won = std::max(0, run.won - 1);
    result.cause = "The " + std::string(facts_of(boss_of(last_fight)).name) + " has fallen";
  } else if (run.bane) {
    result.cause = run.bane == Status::burn ? "Burnt to death" : "Bled to death";
    result.advice = "Defend keeps Bleed and Burn off, and Heal cures both.";
  } else if (!run.fight.foes.empty()) {
    const Foe& foe = run.fight.foes[run.mark];
    result.cause = "Felled by the " + name_of(foe);
    result.advice = facts_of(foe.kind).tactic;
  }
  return result;
}

}  // namespace gladiator
