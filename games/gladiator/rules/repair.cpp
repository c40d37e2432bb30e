// Makes any stored run playable. One that this release wrote comes through unchanged.
#include <utility>

#include "games/gladiator/rules/phases.hpp"
#include "games/gladiator/rules/profile.hpp"
#include "games/gladiator/rules/route.hpp"

namespace gladiator {
namespace {

constexpr int most_waves = 999;
/// Honings for a run of edition 1, which has one for each fight won.
constexpr int most_made_up = 7;
constexpr int longest_count = 1'000'000'000;

void keep_counts(std::initializer_list<int*> counts, int most = greatest) {
  for (int* count : counts) *count = std::clamp(*count, 0, most);
}

void keep_on_road(float& x, float& z) {
  x = x >= cell_centres.front().x - leg_length - 1 && x <= leg_length / 2 ? x : waystation;
  z = std::abs(z) <= road_half_width ? z : 0;
}

/// Edition 1 had two places to stand, foes that kept to their marks, and no choice at a stop.
void migrate(Run& run) {
  Fight& fight = run.fight;
  fight.cell = fight.near.value_or(true) ? near_cell : far_cell;
  fight.steps = fight.stepped.value_or(false) ? 1 : 0;
  if (is_fighting(run.scene)) run.x = cell_centres[fight.cell].x;
  for (int mark = 0; mark < std::min(most_foes, static_cast<int>(fight.foes.size())); ++mark) {
    Foe& foe = fight.foes[mark];
    foe.cell = front_cell + mark;
    foe.brewing = foe.roused.value_or(false) ? howl_fury : 0;
    foe.acted = run.scene == Phase::reply && (mark < run.mark || (mark == run.mark && run.landed));
    take_aim(foe, fight.cell);
  }
  // Foes now expect the relics and honings of a map that he never had, so his gear makes up for it.
  for (Owned& owned : run.owned) {
    owned.honed = is_over(run.scene) ? 0 : std::clamp(run.won, 0, most_made_up);
  }
  // Its rest or its treasure has been had.
  if (run.scene == Phase::halt) run.scene = Phase::armory;
}

void repair_gear(Run& run) {
  for (Owned& owned : run.owned) {
    keep_counts({&owned.rank}, highest_rank);
    owned.honed = std::clamp(owned.honed, -most_spoilt, most_honed);
  }
  const ChampionFacts& champion = facts_of(run.champion);
  for (const Line line : {champion.weapon, champion.armour}) {
    if (rank_of(run, line) == 0) set_rank(run, line, 1);
  }
  if (!is_weapon(run.weapon) || rank_of(run, run.weapon) == 0) run.weapon = champion.weapon;
  if (is_weapon(run.armour) || rank_of(run, run.armour) == 0) run.armour = champion.armour;
  for (auto* relics : {&run.relics, &run.offer}) {
    std::vector<Relic> distinct;
    for (const Relic relic : *relics) {
      if (!sim::contains(distinct, relic)) distinct.push_back(relic);
    }
    *relics = distinct;
  }
}

void repair_fight(Run& run) {
  Fight& fight = run.fight;
  keep_counts({&fight.wounds, &fight.round, &fight.primed, &fight.attacks, &fight.steps,
               &fight.riposte, &fight.bleeding, &fight.burning, &fight.stunned, &fight.exposed,
               &fight.weakened});
  keep_counts({&fight.cell}, near_cell);
  fight.near = fight.stepped = std::nullopt;
  const Build build = build_of(run);
  keep_counts({&fight.stamina}, build.most_stamina + 2);
  keep_counts({&fight.flask_wait}, 4 * flask_rounds);
  keep_counts({&fight.favour}, favour.full);
  keep_counts({&run.mark}, most_foes - 1);
  const bool on_field = is_fighting(run.scene) || run.scene == Phase::cheer;
  fight.foes.resize(on_field || (run.scene == Phase::lost && !fight.foes.empty()) ? most_foes : 0);
  Cells taken = 0;
  for (Foe& foe : fight.foes) {
    taken |= cells_between(foe.cell, foe.cell);
    foe.roused.reset();
    keep_counts({&foe.most_health, &foe.power, &foe.fury, &foe.brewing, &foe.bleeding, &foe.burning,
                 &foe.stunned, &foe.exposed, &foe.weakened});
    keep_counts({&foe.aim}, cells_between(0, cell_count));
    keep_counts({&foe.health}, foe.most_health);
    keep_counts({&foe.phase}, phases_of(foe.kind) - 1);
    foe.beat = std::clamp(foe.beat, -1, greatest);
  }
  if (taken != cells_between(front_cell, cell_count)) {
    int cell = front_cell;
    for (Foe& foe : fight.foes) foe.cell = cell++;
  }
  const bool blow_due = (run.scene == Phase::deed || run.scene == Phase::reply) && !run.landed;
  if (blow_due && !fight.foes[run.mark].alive()) run.landed = true;
}

}  // namespace

Run repaired(Run run) {
  if (std::exchange(run.edition, current_edition) < current_edition) migrate(run);
  keep_counts({&run.rank}, run.level == Level::hard ? highest_twist : 0);
  for (int& lane : run.lanes) keep_counts({&lane}, lane_count - 1);
  run.lanes.front() = middle_lane;
  keep_counts({&run.renown, &run.number, &run.gold, &run.earned, &run.well_timed});
  keep_counts({&run.step, &run.ticks}, longest_count);
  keep_counts({&run.won}, run.mode == Mode::endless ? most_waves : campaign_fights);
  if (run.won == 0) run.rested = true;
  keep_on_road(run.x, run.z);
  for (Coin& coin : run.coins) {
    keep_on_road(coin.x, coin.z);
    keep_counts({&coin.worth});
  }
  for (Met& met : run.met) keep_counts({&met.slain});
  if (is_boss_fight(run) && run.path == Path::elite) run.path.reset();
  repair_gear(run);
  repair_fight(run);
  const bool has_no_answer =
      (run.scene == Phase::spoils && run.offer.empty()) ||
      (run.scene == Phase::stop && run.path.value_or(Path::elite) == Path::elite) ||
      (run.scene == Phase::halt && !run.path);
  if (has_no_answer) run.scene = Phase::road;
  return run;
}

}  // namespace gladiator
