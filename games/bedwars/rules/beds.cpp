// Red beds send out defenders; captured ones give their gift, and can be taken back.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

using tuning::beds;
using tuning::gifts;

void defend(Battle& battle, Bed& bed) {
  const State& state = battle.state;
  const Vec2 hero = state.hero.at.position;
  if (!sim::within(bed.at.position, hero, beds.watch)) return;
  if (--bed.timer <= 0) send_wave(battle, bed);
  if (!cunning_of(state).flanks || !sim::within(bed.at.position, hero, beds.lob_range) ||
      --bed.throw_timer > 0) {
    return;
  }
  bed.throw_timer = beds.lob_period;
  lob_at_hero(battle, bed.at.position);
}

void give(Battle& battle, Bed& bed) {
  State& state = battle.state;
  if (--bed.timer > 0) return;
  const Vec2 foot = bed.at.position + Vec2{0, beds.radius + 0.5F};
  if (bed.gift == Gift::reinforcements) {
    bed.timer = gifts.recruit_period;
    recruit(battle, 1, foot);
  } else if (bed.gift == Gift::income) {
    bed.timer = gifts.income_period;
    drop_gold(state, foot, gifts.income);
  } else {
    bed.timer = gifts.heal_period;
    const bool near = state.hero.at.island == bed.at.island;
    heal_hero(state, battle.events, near ? gifts.heal_near : gifts.heal_afar,
              near ? bed.at.position : state.hero.at.position);
    Bed& home = state.home();
    if (home.alarm == 0) home.health = std::min(home.max_health, home.health + gifts.mend_home);
  }
}

/// The reds who have not yet met him grow with each new bed that he takes.
void harden_reds(State& state, float factor) {
  for (Unit& unit : state.units) {
    if (unit.duty == Duty::guard) unit.health = unit.max_health *= factor;
  }
  for (Bed& bed : state.beds) {
    if (bed.red && !bed.ever_captured && bed.health == bed.max_health) {
      bed.health = bed.max_health = bed_health(state, bed);
    }
  }
}

void change_sides(Battle& battle, Bed& bed, EventKind what) {
  State& state = battle.state;
  bed.red = !bed.red;
  bed.health = bed.max_health = bed_health(state, bed);
  bed.alarm = 0;
  bed.timer = bed.throw_timer = sim::ticks(1);
  battle.events.push_back(
      {.what = what, .at = bed.at.position, .subject = static_cast<int>(&bed - state.beds.data())});
}

}  // namespace

float bed_health(const State& state, const Bed& bed) {
  if (bed.red) {
    return beds.red_health * toughness_of(state) * (bed.ever_captured ? beds.retaken_share : 1);
  }
  const float mattress =
      static_cast<float>(state.setup.upgrades[Upgrade::bed]) * tuning::upgrades[Upgrade::bed].gain;
  const float share = &bed == &state.home() ? 1 : beds.captured_health / beds.home_health;
  return (beds.home_health + mattress) * share;
}

void mend(Bed& bed, float share) {
  bed.health = std::min(bed.max_health, bed.health + bed.max_health * share);
}

void send_wave(Battle& battle, Bed& bed) {
  bed.timer = beds.wave_period;
  if (const auto& plan = level_of(battle.state.setup).islands[bed.at.island].bed) {
    send_band(battle, plan->wave, {bed.at.position, beds.radius + 0.5F});
  }
}

void capture_bed(Battle& battle, Bed& bed) {
  State& state = battle.state;
  change_sides(battle, bed, EventKind::bed_captured);
  if (!std::exchange(bed.ever_captured, true) || state.setup.mode == Mode::endless) {
    const float toughness = toughness_of(state);
    ++state.beds_captured;
    harden_reds(state, toughness_of(state) / toughness);
    state.hero.xp += beds.xp;
    drop_gold(state, bed.at.position, beds.gold);
    earn_reroll(battle);
  }
  if (bed.gift == Gift::reinforcements) recruit(battle, gifts.recruits_at_capture, bed.at.position);
  // The crash throws back whoever stood by it.
  battle.each_foe_near(bed.at.position, 5, [&](Unit& foe) {
    hit_unit(battle, foe, {hero_damage(state), bed.at.position, 12, Source::burst});
  });
}

void lose_bed(Battle& battle, Bed& bed) {
  State& state = battle.state;
  const int index = static_cast<int>(&bed - state.beds.data());
  change_sides(battle, bed, EventKind::bed_retaken);
  for (Plot& plot : state.plots) {
    if (plot.bed == index) plot.tier = 0;
  }
  // Its sentries fall with it, and the raid goes on to the home bed.
  for (Unit& unit : state.units) {
    if (unit.post != index) continue;
    if (unit.duty == Duty::sentry) unit.health = 0;
    unit.post = 0;
  }
  for (Unit& unit : battle.arrivals) {
    if (unit.post == index) unit.post = 0;
  }
}

void run_beds(Battle& battle) {
  for (Bed& bed : battle.state.beds) {
    bed.alarm = std::max(0, bed.alarm - 1);
    if (bed.red) {
      defend(battle, bed);
    } else if (&bed != &battle.state.home()) {
      if (bed.alarm == 0) mend(bed, beds.mending * sim::tick_seconds);
      give(battle, bed);
    }
  }
}

}  // namespace bedwars
