#include "games/tubbyverse/rules/fight.hpp"

namespace tubbyverse {
namespace {

/// The foe that a strike toward `aim` is most likely meant for.
int assisted_target(const State& state, int seat, Vec2 aim, bool steered) {
  const Fighter& fighter = state.fighters[seat];
  int target = nobody;
  float best = 0;
  for (int other = 0; other < state.seats(); ++other) {
    const Fighter& foe = state.fighters[other];
    const Vec2 apart = foe.position - fighter.position;
    const float distance = sim::length(apart);
    const float ahead = sim::dot(sim::direction(apart), aim);
    if (!state.foes(seat, other) || is_floored(foe) || distance > assist_reach) continue;
    if (steered && ahead < 0) continue;
    const float merit = assist_reach + 2 - distance + ahead;
    if (merit > best) {
      best = merit;
      target = other;
    }
  }
  return target;
}

void begin_strike(State& state, int seat, Doing strike, Vec2 stick) {
  Fighter& fighter = state.fighters[seat];
  // A combo that has connected stays on its foe, wherever the stick has strayed.
  const bool steered = stick != Vec2{} && !fighter.connected;
  const Vec2 aim = steered ? sim::direction(stick) : sim::from_heading(fighter.heading);
  const int target = assisted_target(state, seat, aim, steered);
  float lunge = lunge_speed * 0.4F;
  fighter.heading = sim::heading_of(aim);
  if (target != nobody) {
    const Fighter& foe = state.fighters[target];
    const float seconds = static_cast<float>(move_of(strike).wind_up) * sim::tick_seconds;
    const Vec2 slide = fighter.connected ? foe.velocity * seconds : Vec2{};
    const Vec2 apart = foe.position + slide - fighter.position;
    fighter.heading = sim::heading_of(apart);
    const float most = fighter.connected ? lunge_speed * 1.6F : lunge_speed;
    lunge = std::clamp((sim::length(apart) - strike_reach * 0.76F) / seconds, 0.0F, most);
  }
  fighter.velocity = sim::from_heading(fighter.heading) * lunge;
  begin_doing(fighter, strike);
}

int into_recovery(const Fighter& fighter) {
  const Move& move = move_of(fighter.doing);
  return fighter.since - move.wind_up - move.active;
}

/// Whether the buffered press could be acted on.
bool act_on_press(State& state, int seat, Vec2 stick, Events& events) {
  Fighter& fighter = state.fighters[seat];
  const bool free = fighter.doing == Doing::free ||
                    (fighter.doing == Doing::dash && fighter.since >= dash_safe_ticks);
  const bool chains = chains_on(fighter.doing) && into_recovery(fighter) >= chain_delay;
  // Only a blow that has landed may be cut short, so a miss can be punished.
  const bool cancels = is_strike(fighter.doing) && fighter.connected && into_recovery(fighter) >= 0;
  switch (fighter.buffered) {
    case Press::none: return false;
    case Press::strike:
      if (!free && !chains) return false;
      begin_strike(state, seat, next_strike(fighter.doing), stick);
      break;
    case Press::skill:
      if (!(free || cancels) || (fighter.skill_wait > 0 && !is_charged(fighter))) return false;
      begin_doing(fighter, is_charged(fighter) ? Doing::finisher : Doing::skill);
      fighter.skill_wait = skill_cooldown;
      if (fighter.doing == Doing::finisher) fighter.energy = 0;
      break;
    case Press::dash:
      if (!(free || cancels || fighter.doing == Doing::rising) || fighter.dash_wait > 0) {
        return false;
      }
      if (stick != Vec2{}) fighter.heading = sim::heading_of(stick);
      begin_doing(fighter, Doing::dash);
      fighter.dash_wait = dash_cooldown;
      events.push_back({.what = EventKind::dashed, .seat = seat});
      return true;
  }
  events.push_back({.what = EventKind::move_began, .seat = seat, .move = fighter.doing});
  return true;
}

void release_move(State& state, int seat, Events& events) {
  Fighter& fighter = state.fighters[seat];
  if (is_strike(fighter.doing)) {
    events.push_back({.what = EventKind::swung, .seat = seat, .move = fighter.doing});
    return;
  }
  if (state.phase != Phase::fight) return;
  const Power& power = elements[state.setup.entrants[seat].element];
  state.waves.push_back({.owner = seat, .move = fighter.doing, .centre = fighter.position});

  events.push_back({.what = EventKind::wave_loosed, .seat = seat, .move = fighter.doing});
  if (fighter.doing == Doing::skill) {
    gain_energy(state, seat, move_of(Doing::skill).energy + power.extra_energy, events);
  }
}

int length_of(const Fighter& fighter) {
  if (is_move(fighter.doing)) return move_of(fighter.doing).length();
  switch (fighter.doing) {
    case Doing::dash: return dash_ticks;
    case Doing::stunned:
    case Doing::dazed: return fighter.lasts;
    case Doing::down: return down_ticks;
    case Doing::rising: return rising_ticks;
    default: return std::numeric_limits<int>::max();
  }
}

void steer(State& state, int seat, Vec2 stick) {
  Fighter& fighter = state.fighters[seat];
  if (fighter.doing == Doing::free) {
    fighter.velocity += (stick * speed_of(state, seat) - fighter.velocity) * grip;
    if (stick == Vec2{}) return;
    fighter.heading = sim::turn_toward(fighter.heading, sim::heading_of(stick), turn_a_tick);
  } else if (fighter.doing == Doing::dash) {
    const float left = 1 - 0.65F * static_cast<float>(fighter.since) / dash_ticks;
    fighter.velocity = sim::from_heading(fighter.heading) * (dash_speed * left);
  } else if (is_move(fighter.doing)) {
    if (!is_strike(fighter.doing) || fighter.since >= move_of(fighter.doing).wind_up) {
      fighter.velocity *= 1 - grip;
    }
  } else if (fighter.height <= 0) {
    fighter.velocity *= 1 - slide_grip;
  }
}

}  // namespace

void begin_doing(Fighter& fighter, Doing doing) {
  fighter.doing = doing;
  fighter.since = 0;
  fighter.met = 0;
  fighter.connected = false;
  fighter.bracing = 0;
  if (doing == Doing::free || doing == Doing::dash) fighter.flurry = 0;
}

void control(State& state, int seat, const Input& input, Events& events) {
  Fighter& fighter = state.fighters[seat];
  const Vec2 cleaned = sim::clean_stick(input.move);
  const Vec2 stick = sim::length_squared(cleaned) < 0.01F ? Vec2{} : cleaned;
  fighter.skill_wait = std::max(0, fighter.skill_wait - 1);
  fighter.dash_wait = std::max(0, fighter.dash_wait - 1);

  if (++fighter.since >= length_of(fighter)) {
    begin_doing(fighter, fighter.doing == Doing::down ? Doing::rising : Doing::free);
  }
  if (input.strike || input.skill || input.dash) {
    fighter.buffered = input.dash ? Press::dash : input.skill ? Press::skill : Press::strike;
    fighter.buffer_left = buffer_ticks;
  }
  if (act_on_press(state, seat, stick, events) || --fighter.buffer_left <= 0) {
    fighter.buffered = Press::none;
    fighter.buffer_left = 0;
  }
  if (is_move(fighter.doing) && fighter.since == move_of(fighter.doing).wind_up) {
    release_move(state, seat, events);
  }
  fighter.bracing = input.brace && fighter.doing == Doing::free ? fighter.bracing + 1 : 0;
  if (fighter.bracing == 1) events.push_back({.what = EventKind::braced, .seat = seat});
  steer(state, seat, stick);
}

float speed_of(const State& state, int seat) {
  const Fighter& fighter = state.fighters[seat];
  float share = physiques[state.setup.entrants[seat].look.build].speed;
  share *= 1 + static_cast<float>(fighter.bonus[Stat::speed]) * bonuses[Stat::speed].worth;
  if (fighter.status[Status::chilled] > 0) share *= chilled_speed_share;
  if (fighter.status[Status::hasted] > 0) share *= hasted_speed_share;
  if (fighter.bracing > 0) share *= bracing_speed_share;
  return run_speed * share;
}

int nearest_foe(const State& state, int seat) {
  int nearest = nobody;
  float least = 0;
  for (int other = 0; other < state.seats(); ++other) {
    if (!state.foes(seat, other) || !state.fighters[other].standing()) continue;
    const float distance =
        sim::distance(state.fighters[other].position, state.fighters[seat].position);
    if (nearest != nobody && distance >= least) continue;
    nearest = other;
    least = distance;
  }
  return nearest;
}

}  // namespace tubbyverse
