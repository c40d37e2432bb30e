// Red beds send out defenders; captured ones give their gift.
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
  if (!cunning_of(state).evades || !sim::within(bed.at.position, hero, beds.lob_range) ||
      --bed.throw_timer > 0) {
    return;
  }
  bed.throw_timer = beds.lob_period;
  mark_strike(battle, {.kind = StrikeKind::lob,
                       .from = hero,
                       .to = hero,
                       .radius = beds.lob_radius,
                       .damage = beds.lob_damage * std::sqrt(toughness_of(state)),
                       .fuse = beds.lob_fuse,
                       .origin = bed.at.position});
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
    if (state.alarm == 0) {
      state.home.health = std::min(state.home.max_health, state.home.health + gifts.mend_home);
    }
  }
}

}  // namespace

void send_wave(Battle& battle, Bed& bed) {
  const Level& level = level_of(battle.state.setup);
  bed.timer = level.wave_period;
  if (const auto& plan = level.islands[bed.at.island - 1].bed) {
    send_band(battle, plan->wave, {bed.at.position, beds.radius + 0.5F}, Duty::hunt);
  }
}

void capture_bed(Battle& battle, Bed& bed) {
  State& state = battle.state;
  ++state.beds_captured;
  state.hero.xp += beds.xp;
  bed.timer = sim::ticks(1);
  drop_gold(state, bed.at.position, beds.gold);
  battle.events.push_back({.what = EventKind::bed_captured,
                           .at = bed.at.position,
                           .subject = static_cast<int>(&bed - state.beds.data())});
  if (bed.gift == Gift::reinforcements) recruit(battle, gifts.recruits_at_capture, bed.at.position);
  // The crash throws back whoever stood by it.
  battle.each_foe_near(bed.at.position, 5, [&](Unit& foe) {
    hit_unit(battle, foe, {hero_damage(state), bed.at.position, 12, Source::burst});
  });
}

void run_beds(Battle& battle) {
  State& state = battle.state;
  state.alarm = std::max(0, state.alarm - 1);
  for (Bed& bed : state.beds) {
    if (bed.stands()) {
      defend(battle, bed);
    } else {
      give(battle, bed);
    }
  }
}

}  // namespace bedwars
