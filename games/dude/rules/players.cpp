// What players do in any arena: move, shove, boost, gather and bump into each other.
#include <glm/geometric.hpp>

#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {
namespace {

Vec2 way_between(const Body& from, const Body& to) {
  const Vec2 way = sim::direction(flat(to.position - from.position));
  return way == Vec2{} ? sim::from_heading(from.heading) : way;
}

void floor_player(const Play& play, int seat, Vec3 velocity) {
  Player& player = play.player(seat);
  if (knock_down(player.body, player.kit, velocity)) play.tell(Happening::floored, seat);
}

void shove(const Play& play, int seat) {
  Player& player = play.player(seat);
  if (player.shove_rest > 0 || player.body.stance != Stance::upright) return;
  player.shove_rest = tuning::shove_rest_ticks;
  play.tell(Happening::shoved, seat);
  const auto target = shove_target(play.seen, seat);
  if (!target) return;
  Player& other = play.player(*target);
  const Vec2 way = way_between(player.body, other.body);
  player.body.heading = sim::heading_of(way);
  if (player.kit.abilities[Ability::big_shove]) {
    floor_player(play, *target, lift(way * 4.0F, 4.5F));
  } else if (push(other.body, other.kit, way * tuning::shove_speed)) {
    play.tell(Happening::pushed, *target, -1);
  }
}

void sound_horn(const Play& play, int seat) {
  const Body& body = play.player(seat).body;
  for (int other = 0; other < play.seen.seats(); ++other) {
    const Player& victim = play.player(other);
    const bool near =
        sim::within(flat(victim.body.position), flat(body.position), tuning::horn_reach);
    if (other == seat || !is_about(victim) || !near) continue;
    floor_player(play, other, lift(way_between(body, victim.body) * 4.5F, 6));
  }
  rules_of(play.seen.arena).hear_horn(play, flat(body.position));
}

void boost(const Play& play, int seat, Booster booster) {
  Player& player = play.player(seat);
  if (player.away || !can_boost(play.seen, player, booster)) return;
  --player.kit.boosters[booster];
  --player.boosters_gained[booster];
  player.body.boosts[booster] = tuning::booster_ticks[booster];
  play.tell(Happening::boosted, seat, static_cast<int>(booster));
  if (booster == Booster::horn) sound_horn(play, seat);
}

void gather(const Play& play, int seat) {
  Player& player = play.player(seat);
  const Vec3 middle = player.body.position + Vec3{0, tuning::body::height / 2, 0};
  const bool magnet = player.kit.abilities[Ability::magnet];
  for (Pickup& pickup : play.seen.pickups) {
    const float reach = magnet && !pickup.gift ? tuning::magnet_reach : tuning::pickup_reach;
    const Vec3 gap = pickup.at - middle;
    if (glm::dot(gap, gap) > reach * reach || pickup.taken_by(seat)) continue;
    pickup.taken |= 1U << seat;
    if (pickup.gift) {
      ++player.kit.boosters[*pickup.gift];
      ++player.boosters_gained[*pickup.gift];
    } else {
      ++player.coins;
    }
    play.events.push_back({pickup.gift ? Happening::gift : Happening::coin, seat, pickup.at,
                           static_cast<int>(pickup.gift.value_or(Booster{}))});
  }
}

void tell_stride(const Play& play, int seat, const Stride& stride) {
  if (stride.jumped) play.tell(Happening::jumped, seat);
  if (stride.dived) play.tell(Happening::dived, seat);
  if (stride.bounced) play.tell(Happening::bounced, seat);
  if (stride.landing > 3) play.tell(Happening::landed, seat, static_cast<int>(stride.landing));
  if (stride.floored) {
    play.tell(Happening::floored, seat);
  } else if (stride.struck_by) {
    play.tell(Happening::pushed, seat, static_cast<int>(*stride.struck_by));
  }
}

/// One who is through keeps his feet. One who is out lies or stands.
void idle(const Play& play, Player& player) {
  const Seen& seen = play.seen;
  Body& body = player.body;
  const bool through = player.fate == Fate::through;
  if (!through && is_swallowed(player.cause)) return;
  if (!through && (player.fate_round != seen.round || body.position.y < -20)) return;
  if (through) body.grace = 2;
  if (!through && body.stance == Stance::floored) body.down = 2;
  Input input;
  if (rules_of(seen.arena).park(seen, player, input)) return;
  move(body, input, player.kit, seen.terrain, seen.tick);
}

}  // namespace

void move_player(const Play& play, int seat, const Input& input) {
  Seen& seen = play.seen;
  Player& player = play.player(seat);
  if (player.fate == Fate::queueing || player.fate == Fate::returning) return;
  if (player.fate != Fate::playing) return idle(play, player);

  if (input.use && seen.phase == Phase::queue && usable(seen, seat)) {
    seen.phase_tick = seen.tick - tuning::queue_ticks;
  }
  const bool held = rules_of(seen.arena).act(play, seat, input);
  if (!is_about(player)) return;
  player.shove_rest = std::max(0, player.shove_rest - 1);
  if (input.shove) shove(play, seat);
  if (input.booster) boost(play, seat, *input.booster);

  tell_stride(play, seat,
              move(player.body, held ? Input{} : input, player.kit, seen.terrain, seen.tick));
  if (player.body.grounded()) {
    Slab& slab = seen.terrain.slabs[player.body.footing];
    if (spring(slab, seen.tick))
      play.tell_at(Happening::slab_sprung, slab.top, player.body.footing);
  }
  if (seen.phase == Phase::play) gather(play, seat);
}

void quake(const Play& play) {
  for (int seat = 0; seat < play.seen.seats(); ++seat) {
    if (!is_about(play.player(seat)) || !play.player(seat).body.grounded()) continue;
    if (play.state.layouts.chance(0.1F) || play.player(seat).body.down < 2) {
      floor_player(play, seat, lift(play.state.layouts.in_disc(2), 6));
    }
  }
}

void jostle(const Play& play) {
  constexpr float touching = 2 * tuning::body::radius;
  /// Soft, so that a crowd gives way and nobody is squeezed through a wall.
  constexpr float give = 0.3F;
  const Seen& seen = play.seen;
  const auto solid = [&](int seat) {
    return is_about(play.player(seat)) && play.player(seat).body.stance != Stance::floored;
  };
  const auto tackle = [&](Body& diver, int seat) {
    const Vec2 speed = flat(diver.velocity);
    if (diver.stance != Stance::diving || diver.grounded() || sim::length(speed) < 6) return;
    diver.velocity = lift(speed * 0.3F, diver.velocity.y);
    floor_player(play, seat, lift(speed * 0.4F, 4.5F));
  };
  for (int first = 0; first < seen.seats(); ++first) {
    for (int second = first + 1; second < seen.seats(); ++second) {
      Body& a = play.player(first).body;
      Body& b = play.player(second).body;
      const Vec3 gap = b.position - a.position;
      if (!sim::within(flat(gap), {}, touching) || std::abs(gap.y) > 1.2F) continue;
      if (!solid(first) || !solid(second)) continue;
      const Vec3 apart = lift(way_between(a, b) * ((touching - sim::length(flat(gap))) * give));
      a.position -= apart;
      b.position += apart;
      tackle(a, second);
      tackle(b, first);
    }
  }
}

}  // namespace dude
