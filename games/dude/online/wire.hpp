// What of Mr. Dude goes between a server and its clients. It is all from `Seen`, so no seed and no
// key's place can be among it.
#pragma once

#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {

struct Wire {
  /// What changes in every snapshot comes first and together, where it is cheapest to point at.
  template <class Tape, class S>
  static void list_shared(Tape& tape, S& seen) {
    tape(seen.tick);
    tape.length(seen.players);
    for (auto& player : seen.players) {
      tape.rounded(steps_a_metre, player.body.position);
      tape.rounded(steps_a_speed, player.body.velocity);
      tape.rounded(steps_a_radian, player.body.heading);
      tape(player.body.footing);
    }
    tape(seen.arena);
    if constexpr (!std::is_const_v<S>) seen.arena_state = rules_of(seen.arena).blank_state();
    std::visit([&](auto& part) { part.list_shared(tape, part); }, seen.arena_state);
    for (auto& player : seen.players) {
      tape(player.body.stance, player.body.stagger, player.shove_rest, player.body.boosts,
           player.hidden, player.fate, player.fate_tick, player.fate_round, player.cause,
           player.place, player.lifeline_used, player.bot, player.away, player.trim,
           player.kit.outfit, player.kit.shoes, player.name);
    }
    tape(seen.mode, seen.level, seen.online, seen.round, seen.phase, seen.phase_tick,
         seen.time_limit, seen.pickups, seen.terrain);
  }

  /// Enough of the body to go on from, and what the others need not know.
  template <class Tape, class S>
  static void list_own(Tape& tape, S& seen, int seat) {
    auto& player = seen.players[seat];
    auto& body = player.body;
    tape(body.position);
    tape.rounded(128, body.velocity, body.heading, body.carry);
    tape(body.coyote, body.jump_wish, body.down, body.grace, body.hopped, player.coins,
         player.boosters_gained, player.kit);
    std::visit([&](auto& part) { part.list_own(tape, part, seat); }, seen.arena_state);
  }

  /// What befalls a player happens where he is, which the client knows.
  template <class Tape, class E>
  static void list_event(Tape& tape, E& event) {
    tape(event.what, event.seat, event.detail);
    Vec3 at = is_at_seat(event) ? Vec3{} : event.at;
    tape.rounded(8, at);
    if constexpr (!std::is_const_v<E>) event.at = at;
  }

  template <class Tape, class I>
  static void list_input(Tape& tape, I& input) {
    tape.rounded(127, input.move);
    tape(input.jump, input.dive, input.shove, input.use, input.booster, input.lifeline);
  }

  static bool is_at_seat(const Event& event) {
    return event.seat >= 0 && event.what != Happening::coin && event.what != Happening::gift;
  }

 private:
  /// Speeds drive the animation, not the place.
  static constexpr float steps_a_speed = 1;
  static constexpr float steps_a_radian = 8;
};

}  // namespace dude
