// Endless mode: waves that grow until the hero or his bed falls.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

using tuning::endless;

Band band_of_wave(int wave) {
  return {.grunts = 5 + std::min(wave, 14),
          .runners = wave >= 2 ? std::min(wave / 2 + 1, 8) : 0,
          .brutes = std::min(wave / 3, 4),
          .archers = wave >= 4 ? std::min(wave / 3, 5) : 0,
          .shields = wave >= 5 ? std::min(wave / 3, 5) : 0,
          .raiders = std::min(1 + wave / 4, 6)};
}

/// The reds rebuild the captured bed farthest from the hero, and the gates open again.
void retake_bed(Battle& battle) {
  State& state = battle.state;
  for (Gate& gate : state.gates) gate.open = true;
  const auto remoteness = [&](const Bed& bed) {
    return bed.stands() ? 0 : sim::distance(bed.at.position, state.hero.at.position);
  };
  Bed* bed = sim::least_by(state.beds, [&](const Bed& one) { return -remoteness(one); });
  if (bed->stands()) return;
  bed->health = bed->max_health = 400 * toughness_of(state);
  battle.events.push_back({.what = EventKind::bed_retaken,
                           .at = bed->at.position,
                           .subject = static_cast<int>(bed - state.beds.data())});
}

void keep_crowd(Battle& battle) {
  State& state = battle.state;
  constexpr std::array kinds{Kind::grunt, Kind::grunt, Kind::runner, Kind::grunt, Kind::shield};
  for (int foes = foe_count(state); foes < state.setup.crowd; ++foes) {
    const Kind kind = state.random.pick(kinds);
    Unit foe =
        make_foe(state, kind, state.random.in_disc(state.terrain.front().radius), Duty::hunt);
    foe.damage = 0;
    battle.arrivals.push_back(foe);
  }
}

}  // namespace

void run_endless(Battle& battle) {
  State& state = battle.state;
  if (state.setup.crowd > 0) return keep_crowd(battle);
  if (--state.wave_timer > 0) return;
  state.wave_timer = endless.wave_period;
  const int wave = ++state.wave;
  battle.events.push_back({.what = EventKind::wave_began, .subject = wave});
  if (wave % endless.waves_per_retaking == 0) retake_bed(battle);
  state.home.health =
      std::min(state.home.max_health, state.home.health + state.home.max_health * endless.mending);
  send_raid(battle, band_of_wave(wave), Duty::hunt);
  if (wave % endless.waves_per_boss == 0 && battle.bosses.empty()) {
    constexpr std::array bosses{Kind::king, Kind::yeti, Kind::nightmare};
    const Island& island =
        state.terrain[1 + state.random.below(static_cast<int>(state.beds.size()))];
    wake_boss(battle, bosses[state.bosses_defeated % 3], island.centre + Vec2{0, 3});
  }
}

}  // namespace bedwars
