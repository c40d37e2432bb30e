// The client's side: its own seat made the first, and what prediction must know of inputs and
// events.
#include "games/dude/online/online.hpp"

namespace dude {
namespace {

/// A shove or a horn reaches less far than this within a round trip.
constexpr float elbow_room = 3;

}  // namespace

void Online::turn_to(Seen& seen, std::optional<int> own) {
  for (Player& player : seen.players) {
    if (player.bot || player.away) player.name += player.bot ? " (bot)" : " (away)";
  }
  seen.onlooking = !own;
  if (own.value_or(0) == 0) return;
  std::swap(seen.players[0], seen.players[*own]);
  sim::with_held(seen.arena_state, [&](auto& part) { part.swap_with_first(part, *own); });
  for (Pickup& pickup : seen.pickups) {
    if (pickup.taken_by(0) != pickup.taken_by(*own)) pickup.taken ^= 1U | 1U << *own;
  }
}

void Online::turn_to(Event& event, const Seen& seen, std::optional<int> own) {
  event.seat = net::turned(std::min(event.seat, seen.seats() - 1), own);
  if (is_at_seat(event)) event.at = seen.players[event.seat].body.position;
}

void Online::add_presses(Input& input, const Input& late) {
  input.jump = input.jump || late.jump;
  input.dive = input.dive || late.dive;
  input.shove = input.shove || late.shove;
  input.use = input.use || late.use;
  if (late.booster) input.booster = late.booster;
  if (late.lifeline) input.lifeline = late.lifeline;
  if (late.cheer) input.cheer = late.cheer;
  if (late.back) input.back = late.back;
  input.skip = input.skip || late.skip;
}

bool Online::is_echo(const Event& predicted, const Event& told) {
  return predicted.what == told.what && predicted.seat == told.seat &&
         (is_at_seat(told) || sim::within(flat(predicted.at), flat(told.at), 0.2F));
}

bool Online::is_alone(const Seen& seen) {
  const Player& own = seen.players[0];
  if (seen.onlooking || seen.phase != Phase::play || own.status != Status::playing) return false;
  return std::none_of(seen.players.begin() + 1, seen.players.end(), [&](const Player& other) {
    return is_about(other) &&
           sim::within(flat(other.body.position), flat(own.body.position), elbow_room);
  });
}

/// Runs rings at full speed, with a jump every 1.6 s, and leans back toward where the round began.
Input Online::wander(const Seen& seen, int seat, int tick) {
  const Vec2 home = rules_of(seen.arena).safe_spot(seat);
  const Vec2 back = (home - flat(seen.players[seat].body.position)) * 0.2F;
  const Vec2 ring = sim::from_heading(0.1F * (tick % 63) + 2.4F * seat);
  return {.move = sim::direction(ring + back), .jump = (tick + 6 * seat) % 96 == 0};
}

}  // namespace dude
