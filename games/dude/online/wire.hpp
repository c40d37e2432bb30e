// What of Mr. Dude goes between a server and its clients. It is all from `Seen`, so no seed and no
// key's place can be among it.
#pragma once

#include "games/dude/rules/state.hpp"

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
    list_menaces(tape, seen);
    for (auto& player : seen.players) {
      tape(player.body.stance, player.body.stagger, player.shove_rest, player.body.boosts,
           player.chore, player.chore_furniture, player.has_key, player.fate, player.fate_tick,
           player.fate_round, player.cause, player.place, player.lifeline_used, player.bot,
           player.away, player.trim, player.kit.outfit, player.kit.shoes, player.name);
    }
    tape(seen.disco.age, seen.disco.beat, seen.disco.length, seen.disco.calls, seen.disco.safe,
         seen.disco.colors, seen.haunting.barred);
    tape(seen.mode, seen.level, seen.online, seen.arena, seen.round, seen.phase, seen.phase_tick,
         seen.time_limit, seen.pickups, seen.terrain, seen.course);
  }

  /// Enough of the body to go on from, and what the others need not know.
  template <class Tape, class S>
  static void list_own(Tape& tape, S& seen, int seat) {
    auto& player = seen.players[seat];
    auto& body = player.body;
    tape(body.position);
    tape.rounded(128, body.velocity, body.heading, body.carry);
    tape(body.coyote, body.jump_wish, body.down, body.grace, body.hopped, player.chore_ticks,
         player.coins, player.boosters_gained, player.kit, player.searched, player.warm);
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
  /// For what is only looked at. Speeds drive the animation, not the place.
  static constexpr float steps_a_metre = 40;
  static constexpr float steps_a_speed = 1;
  static constexpr float steps_a_radian = 8;

  template <class Tape, class S>
  static void list_menaces(Tape& tape, S& seen) {
    auto& villain = seen.haunting.villain;
    tape.rounded(steps_a_metre, villain.position, villain.heading, villain.speed);
    tape(villain.mood_age, villain.mood, villain.quarry);
    tape.length(seen.disco.bouncers);
    for (auto& bouncer : seen.disco.bouncers) tape.rounded(steps_a_metre, bouncer);
  }
};

}  // namespace dude
