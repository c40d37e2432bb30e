// What of Mr. Dude goes between a server and its clients. It is all from `Seen`, so no seed and no
// key's place can be among it.
#pragma once

#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {

struct Wire {
  /// What changes in every snapshot comes first and together, where it is cheapest to point at.
  template <class Codec, class S>
  static void list_shared(Codec& codec, S& seen) {
    codec(seen.tick);
    codec.length(seen.players);
    for (auto& player : seen.players) {
      codec.rounded(steps_a_metre, player.body.position);
      codec.rounded(steps_a_speed, player.body.velocity);
      codec.rounded(steps_a_radian, player.body.heading);
      codec(player.body.footing);
    }
    codec(seen.arena);
    if constexpr (!std::is_const_v<S>) seen.arena_state = rules_of(seen.arena).blank_state();
    sim::with_held(seen.arena_state, [&](auto& part) { part.list_shared(codec, part); });
    for (auto& player : seen.players) {
      codec(player.body.stance, player.body.stagger, player.shove_rest, player.body.boosts,
            player.hidden, player.status, player.status_tick, player.status_round, player.cause,
            player.place, player.lifeline_used, player.bot, player.away, player.trim,
            player.kit.outfit, player.kit.shoes, player.kit.looks, player.name);
    }
    codec(seen.mode, seen.level, seen.online, seen.checkpoints, seen.round, seen.stakes, seen.phase,
          seen.phase_tick, seen.time_limit, seen.pickups);
    sim::with_held(seen.arena_state,
                   [&](auto& part) { part.list_terrain(codec, part, seen.terrain); });
  }

  /// Enough of the body to go on from, and what the others need not know.
  template <class Codec, class S>
  static void list_own(Codec& codec, S& seen, int seat) {
    auto& player = seen.players[seat];
    auto& body = player.body;
    codec(body.position);
    codec.rounded(128, body.velocity, body.heading, body.carry);
    codec(body.coyote, body.jump_wish, body.down, body.grace, body.hopped, player.coins,
          player.boosters_gained, player.feats, player.backing, player.cheers_at, player.kit);
    sim::with_held(seen.arena_state, [&](auto& part) { part.list_own(codec, part, seat); });
  }

  /// What befalls a player happens where he is, which the client knows.
  template <class Codec, class E>
  static void list_event(Codec& codec, E& event) {
    codec(event.what, event.seat, event.detail);
    Vec3 at = is_at_seat(event) ? Vec3{} : event.at;
    codec.rounded(8, at);
    if constexpr (!std::is_const_v<E>) event.at = at;
  }

  template <class Codec, class I>
  static void list_input(Codec& codec, I& input) {
    codec.rounded(127, input.move);
    codec(input.jump, input.dive, input.shove, input.use, input.booster, input.lifeline,
          input.cheer, input.back, input.skip);
  }

  static bool is_at_seat(const Event& event) {
    return event.seat >= 0 && event.what != EventKind::coin && event.what != EventKind::gift;
  }

 private:
  /// Speeds drive the animation, not the place.
  static constexpr float steps_a_speed = 1;
  static constexpr float steps_a_radian = 8;
};

}  // namespace dude
