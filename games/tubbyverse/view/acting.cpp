#include "games/tubbyverse/view/acting.hpp"

#include "games/tubbyverse/rules/fight.hpp"

namespace tubbyverse {
namespace {

using namespace scene;
using models::Act;
using models::blow_lands;
using models::wound_up;

constexpr int recoiling_ticks = 14;

/// Stretches a clip over a move, so that its blow lands on the tick on which the rules' does.
float share_of_move(const Fighter& fighter, const Move& move) {
  const auto since = static_cast<float>(fighter.since);
  const auto wind_up = static_cast<float>(move.wind_up);
  if (since >= wind_up)
    return mix(blow_lands, 1, progress(since, wind_up, static_cast<float>(move.length() - 1)));
  // A smash was wound up while it charged, and a string is let go all at once.
  const bool shoots = move.speed > 0 && !is_casting(fighter) && !is_doing(fighter, Attack::thrown);
  const bool charged = is_doing(fighter, Attack::smash);
  const float swing = shoots ? wind_up - 1 : charged ? 0 : wind_up - (is_casting(fighter) ? 5 : 3);
  if (since < swing) return charged ? wound_up : wound_up * (since + 1) / swing;
  // While Strike is down, it may yet become a charge.
  return fighter.held > 0 ? wound_up : mix(wound_up, blow_lands, progress(since, swing, wind_up));
}

Moment moment_of_rush(const Fighter& fighter, const Move& move) {
  const int arrives = move.wind_up + move.active - 1;
  if (fighter.since < arrives) return {fighter.since < move.wind_up ? Act::crouch : Act::rush};
  return {Act::skill, mix(blow_lands, 1, ratio(fighter.since - arrives, move.recovery))};
}

Moment moment_of_attack(const Setup& setup, const Fighter& fighter) {
  const Cause& cause = fighter.move;
  const Move& move = move_of(setup, cause);
  const float share = share_of_move(fighter, move);
  if (cause.attack == Attack::thrown) return {Act::toss, share};
  if (!is_cast(cause.attack)) return {act_of_blow(cause), share};
  switch (shape_of(setup.entrants[cause.by], cause.attack)) {
    case Shape::projectile: return {Act::hurl, share};
    case Shape::trap: return {Act::lay, share};
    case Shape::rush: return moment_of_rush(fighter, move);
    case Shape::burst: break;
  }
  return {cause.attack == Attack::skill ? Act::skill : Act::finisher, share};
}

}  // namespace

Act act_of_blow(const Cause& cause) {
  constexpr std::array<Act, longest_combo - 1> openers{Act::strike_1, Act::strike_2,
                                                       Act::follow_up};
  if (cause.attack == Attack::strike) return openers[cause.index];
  return cause.attack == Attack::smash ? Act::smash : Act::strike_3;
}

Moment moment_of(const Setup& setup, const Fighter& fighter, Act at_ease) {
  switch (fighter.doing) {
    case Doing::attacking: return moment_of_attack(setup, fighter);
    case Doing::charging: return {Act::charge};
    case Doing::guard: return {Act::guard};
    case Doing::dash: return {Act::dash, ratio(fighter.since + 1, dash_ticks)};
    case Doing::stunned: return {Act::hit, mix(0.15F, 1, ratio(fighter.since, fighter.lasts))};
    case Doing::dazed:
      if (fighter.since >= recoiling_ticks) return {Act::dazed};
      return {Act::recoil, ratio(fighter.since + 1, recoiling_ticks)};
    case Doing::flying: return {Act::tumble};
    case Doing::down: return {Act::down};
    case Doing::rising: return {Act::get_up, ratio(fighter.since + 1, rising_ticks)};
    case Doing::out: return {Act::hit, 0.25F};
    case Doing::free: break;
  }
  if (fighter.bracing > 0) return {Act::brace};
  return {sim::length(fighter.velocity) > 0.6F ? Act::run : at_ease};
}

}  // namespace tubbyverse
