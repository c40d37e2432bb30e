// Endless mode: waves and hordes that grow through the night, until dawn.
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
          .bombers = std::min(wave / 7, 3),
          .rams = std::min(wave / 9, 2),
          .raiders = std::min(2 + wave / 3, 9)};
}

void keep_crowd(Battle& battle) {
  State& state = battle.state;
  constexpr std::array kinds{Kind::grunt, Kind::grunt, Kind::runner, Kind::grunt, Kind::shield};
  for (int foes = foe_count(state); foes < state.setup.crowd; ++foes) {
    const Kind kind = state.random.pick(kinds);
    Unit foe = make_foe(state, kind, state.random.in_disc(state.terrain.islands.front().radius),
                        Duty::hunt);
    foe.damage = 0;
    battle.arrivals.push_back(foe);
  }
}

void begin_wave(Battle& battle) {
  State& state = battle.state;
  state.wave_timer = endless.wave_period;
  const int wave = ++state.wave;
  battle.events.push_back({.what = EventKind::wave_began, .subject = wave});
  if (wave % endless.waves_per_gates == 0) {
    for (Gate& gate : state.gates) gate.open = true;
  }
  Bed& home = state.home();
  mend(home, endless.mending);
  send_raid(battle, band_of_wave(wave), Duty::hunt);
  if (wave % 2 == 0) {
    state.horde = static_cast<int>(endless.horde * static_cast<float>(wave * wave));
    battle.events.push_back({.what = EventKind::horde_came,
                             .at = home.at.position,
                             .amount = static_cast<float>(state.horde)});
  }
  // Each boss comes a wave before a horde, and the last is there until dawn.
  if ((wave + 1) % endless.waves_per_boss == 0 && battle.bosses.empty()) {
    constexpr std::array bosses{Kind::king, Kind::yeti, Kind::nightmare, Kind::sandman};
    wake_boss(battle, bosses[wave / endless.waves_per_boss], home.at.position + Vec2{0, -8});
  }
}

}  // namespace

void run_endless(Battle& battle) {
  State& state = battle.state;
  if (state.setup.crowd > 0) return keep_crowd(battle);
  land_horde(battle);
  if (state.wave == endless.last_wave) {
    --state.wave_timer;
  } else if (await_raid(battle)) {
    begin_wave(battle);
  }
}

}  // namespace bedwars
