#include "games/tubbyverse/rules/fight.hpp"

namespace tubbyverse {
namespace {

/// What a press of Strike begins, from rest or in a combo.
Cause next_strike(const State& state, int seat) {
  const Fighter& fighter = state.fighters[seat];
  if (fighter.carrying) return {seat, Attack::thrown, static_cast<int>(*fighter.carrying)};
  const int index = is_doing(fighter, Attack::strike) ? fighter.move.index + 1 : 0;
  const bool ends = index + 1 == families[state.setup.entrants[seat].family].length;
  return {seat, ends ? Attack::ender : Attack::strike, index};
}

/// Ticks since its attack could last hit; negative if it is not that far on.
int into_recovery(const State& state, int seat) {
  const Fighter& fighter = state.fighters[seat];
  if (fighter.doing != Doing::attacking) return -1;
  return fighter.since - move_of(state, seat).wind_up - move_of(state, seat).active;
}

/// Whether the buffered press could be acted on.
bool act_on_press(State& state, int seat, Vec2 stick, Events& events) {
  Fighter& fighter = state.fighters[seat];
  const bool free = sim::is_among(fighter.doing, Doing::free, Doing::guard) ||
                    (fighter.doing == Doing::dash && fighter.since >= dash_safe_ticks);
  const bool chains =
      is_doing(fighter, Attack::strike) && into_recovery(state, seat) >= chain_delay;
  // Only a blow that has landed may be cut short, so a miss can be punished.
  const bool cancels = fighter.connected && into_recovery(state, seat) >= 0;
  switch (fighter.buffered) {
    case Press::none: return false;
    case Press::strike:
      if (!free && !chains) return false;
      begin_attack(state, next_strike(state, seat), stick, events);
      fighter.held = is_doing(fighter, Attack::strike) && !chains ? 1 : 0;
      return true;
    case Press::skill:
      if (!(free || cancels) || (fighter.skill_wait > 0 && !is_charged(fighter))) return false;
      begin_attack(state, {seat, is_charged(fighter) ? Attack::finisher : Attack::skill}, stick,
                   events);
      fighter.skill_wait = skill_cooldown;
      if (is_doing(fighter, Attack::finisher)) fighter.energy = 0;
      return true;
    case Press::dash:
      if (!(free || cancels || sim::is_among(fighter.doing, Doing::rising, Doing::charging)) ||
          fighter.dash_wait > 0) {
        return false;
      }
      if (stick != Vec2{}) fighter.heading = sim::heading_of(stick);
      begin_doing(fighter, Doing::dash);
      fighter.dash_wait = dash_cooldown;
      events.push_back({.what = EventKind::dashed, .seat = seat});
      return true;
  }
  return false;
}

/// An opening strike waits at the end of its wind-up for as long as a tap may last, and then
/// becomes a charge. One that is let go before it is full is a quick strike after all.
void work_held_strike(State& state, int seat, bool holding, Vec2 stick, Events& events) {
  Fighter& fighter = state.fighters[seat];
  if (fighter.doing == Doing::charging) {
    if (fighter.since == charge_ticks)
      events.push_back({.what = EventKind::smash_ready, .seat = seat});
    if (holding && fighter.since < longest_charge) return;
    const bool full = fighter.since >= charge_ticks;
    return begin_attack(state, {seat, full ? Attack::smash : Attack::strike}, stick, events);
  }
  if (!holding) fighter.held = 0;
  if (fighter.held == 0) return;
  if (++fighter.held <= hold_ticks) {
    fighter.since = std::min(fighter.since, move_of(state, seat).wind_up - 1);
    return;
  }
  begin_doing(fighter, Doing::charging);
  events.push_back({.what = EventKind::charge_began, .seat = seat});
}

/// A held Dash guards once the roll is over, or at once if it cannot roll yet.
void work_held_dash(Fighter& fighter, int seat, bool holding, Events& events) {
  if (fighter.doing == Doing::guard && !holding) begin_doing(fighter, Doing::free);
  const bool rolled = fighter.doing == Doing::dash && fighter.since >= dash_safe_ticks;
  if (!holding || (fighter.doing != Doing::free && !rolled)) return;
  begin_doing(fighter, Doing::guard);
  if (fighter.buffered == Press::dash) fighter.buffered = Press::none;
  events.push_back({.what = EventKind::guard_raised, .seat = seat});
}

int length_of(const State& state, int seat) {
  switch (state.fighters[seat].doing) {
    case Doing::attacking: return move_of(state, seat).length();
    case Doing::dash: return dash_ticks;
    case Doing::stunned:
    case Doing::dazed: return state.fighters[seat].lasts;
    case Doing::down: return down_ticks;
    case Doing::rising: return rising_ticks;
    default: return std::numeric_limits<int>::max();
  }
}

void steer(State& state, int seat, Vec2 stick) {
  Fighter& fighter = state.fighters[seat];
  if (sim::is_among(fighter.doing, Doing::free, Doing::guard, Doing::charging))
    fighter.velocity += (stick * speed_of(state, seat) - fighter.velocity) * grip;
  const auto turn_to = [&](Vec2 way) {
    if (way == Vec2{}) return;
    fighter.heading = sim::turn_toward(fighter.heading, sim::heading_of(way), turn_a_tick);
  };
  switch (fighter.doing) {
    case Doing::free: return turn_to(stick);
    case Doing::charging: return track_foe(state, {seat, Attack::smash});
    case Doing::guard:
      if (const int foe = nearest_foe(state, seat); foe != nobody)
        turn_to(state.fighters[foe].position - fighter.position);
      return;
    case Doing::dash: {
      const float left = 1 - 0.65F * static_cast<float>(fighter.since) / dash_ticks;
      fighter.velocity = sim::from_heading(fighter.heading) * (dash_speed * left);
      return;
    }
    case Doing::attacking: return;
    default:
      if (fighter.height <= 0) fighter.velocity *= 1 - arenas[state.setup.arena].drag;
  }
}

}  // namespace

void begin_doing(Fighter& fighter, Doing doing) {
  fighter.doing = doing;
  fighter.since = 0;
  fighter.held = 0;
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

  if (++fighter.since >= length_of(state, seat)) {
    begin_doing(fighter, fighter.doing == Doing::down ? Doing::rising : Doing::free);
  }
  if (input.strike || input.skill || input.dash) {
    fighter.buffered = input.dash ? Press::dash : input.skill ? Press::skill : Press::strike;
    fighter.buffer_left = buffer_ticks;
    // A second press shows that the first was a tap, however briefly the button was up.
    if (input.strike) fighter.held = 0;
  }
  if (act_on_press(state, seat, stick, events) || --fighter.buffer_left <= 0) {
    fighter.buffered = Press::none;
    fighter.buffer_left = 0;
  }
  work_held_strike(state, seat, input.hold_strike, stick, events);
  work_held_dash(fighter, seat, input.hold_dash, events);
  if (fighter.doing == Doing::attacking) carry_on_attack(state, seat, events);
  fighter.bracing = input.brace && fighter.doing == Doing::free ? fighter.bracing + 1 : 0;
  if (fighter.bracing == 1) events.push_back({.what = EventKind::braced, .seat = seat});
  steer(state, seat, stick);
}

float speed_of(const State& state, int seat) {
  const Fighter& fighter = state.fighters[seat];
  const Entrant& entrant = state.setup.entrants[seat];
  float share = physiques[entrant.look.build].speed * families[entrant.family].pace;
  share *= 1 + static_cast<float>(fighter.bonus[Stat::speed]) * bonuses[Stat::speed].worth;
  if (fighter.status[Status::chilled] > 0) share *= chilled_speed_share;
  if (fighter.status[Status::hasted] > 0) share *= hasted_speed_share;
  if (fighter.bracing > 0) share *= bracing_speed_share;
  if (fighter.doing == Doing::charging) share *= charging_speed_share;
  if (fighter.doing == Doing::guard) share *= guarding_speed_share;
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
