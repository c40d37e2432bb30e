// Makes any stored run playable. One that this release wrote comes through unchanged.
#include "games/gladiator/rules/combat.hpp"
#include "games/gladiator/rules/phases.hpp"
#include "games/gladiator/rules/profile.hpp"
#include "games/gladiator/rules/route.hpp"

namespace gladiator {
namespace {

constexpr int most_waves = 999;
constexpr int longest_count = 1'000'000'000;

void keep_counts(std::initializer_list<int*> counts, int most = greatest) {
  for (int* count : counts) *count = std::clamp(*count, 0, most);
}

void keep_on_road(float& x, float& z) {
  x = x >= far_mark - leg_length - 1 && x <= leg_length / 2 ? x : waystation;
  z = std::abs(z) <= road_half_width ? z : 0;
}

void repair_gear(Run& run) {
  for (Owned& owned : run.owned) keep_counts({&owned.rank}, highest_rank);
  for (const Line line : {Line::sword, Line::light}) {
    if (rank_of(run, line) == 0) set_rank(run, line, 1);
  }
  if (!is_weapon(run.weapon) || rank_of(run, run.weapon) == 0) run.weapon = Line::sword;
  if (is_weapon(run.armour) || rank_of(run, run.armour) == 0) run.armour = Line::light;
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
  keep_counts({&fight.wounds, &fight.round, &fight.primed, &fight.attacks});
  keep_counts({&fight.stamina}, build_of(run).most_stamina + 1);
  keep_counts({&fight.flask_wait, &fight.weakened}, flask_rounds + 1);
  keep_counts({&fight.favour}, favour.full);
  keep_counts({&run.mark}, most_foes - 1);
  const bool on_field = is_fighting(run.scene) || run.scene == Phase::cheer;
  fight.foes.resize(on_field || (run.scene == Phase::lost && !fight.foes.empty()) ? most_foes : 0);
  for (Foe& foe : fight.foes) {
    keep_counts({&foe.most_health, &foe.power, &foe.fury, &foe.burning});
    keep_counts({&foe.health}, foe.most_health);
    keep_counts({&foe.phase}, phases_of(foe.kind) - 1);
    foe.beat = std::clamp(foe.beat, -1, greatest);
  }
  const bool blow_due = (run.scene == Phase::deed || run.scene == Phase::reply) && !run.landed;
  if (blow_due && !fight.foes[run.mark].alive()) run.landed = true;
}

}  // namespace

Run repaired(Run run) {
  keep_counts({&run.number, &run.gold, &run.earned, &run.well_timed});
  keep_counts({&run.step, &run.ticks}, longest_count);
  keep_counts({&run.won}, run.mode == Mode::endless ? most_waves : campaign_fights);
  if (run.won == 0) run.rested = true;
  keep_on_road(run.x, run.z);
  for (Coin& coin : run.coins) {
    keep_on_road(coin.x, coin.z);
    keep_counts({&coin.worth});
  }
  for (Met& met : run.met) keep_counts({&met.slain});
  repair_gear(run);
  repair_fight(run);
  const bool has_no_answer = (run.scene == Phase::spoils && run.offer.empty()) ||
                             (run.scene == Phase::fork && paths_at(run).empty());
  if (has_no_answer) run.scene = Phase::road;
  if (is_boss_fight(run) && run.path == Path::elite) run.path.reset();
  return run;
}

}  // namespace gladiator
