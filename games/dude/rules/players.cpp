// What players do in any arena: move, shove, boost, gather and bump into each other.
#include <glm/geometric.hpp>

#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {
namespace {

Vec2 way_between(const Body& from, const Body& to) {
  const Vec2 way = sim::direction(flat(to.position - from.position));
  return way == Vec2{} ? sim::from_heading(from.heading) : way;
}

void floor_player(const Tick& now, int seat, Vec3 velocity) {
  Player& player = now.player(seat);
  if (knock_down(player.body, player.kit, velocity)) now.tell(EventKind::floored, seat);
}

void shove(const Tick& now, int seat) {
  Player& player = now.player(seat);
  if (player.shove_rest > 0 || player.body.stance != Stance::upright) return;
  player.shove_rest = tuning::shove_rest_ticks;
  now.tell(EventKind::shoved, seat);
  const auto target = shove_target(now.seen, seat);
  if (!target) return;
  if (now.seen.phase == Phase::play) ++player.feats.shoves;
  Player& other = now.player(*target);
  const Vec2 way = way_between(player.body, other.body);
  player.body.heading = sim::heading_of(way);
  if (player.kit.abilities[Ability::big_shove]) {
    floor_player(now, *target, lift(way * 4.0F, 4.5F));
  } else if (push(other.body, other.kit, way * tuning::shove_speed)) {
    now.tell(EventKind::pushed, *target, -1);
  }
}

void sound_horn(const Tick& now, int seat) {
  const Body& body = now.player(seat).body;
  for (int other = 0; other < now.seen.seats(); ++other) {
    const Player& victim = now.player(other);
    const bool near =
        sim::within(flat(victim.body.position), flat(body.position), tuning::horn_reach);
    if (other == seat || !is_about(victim) || !near) continue;
    floor_player(now, other, lift(way_between(body, victim.body) * 4.5F, 6));
  }
  rules_of(now.seen.arena).hear_horn(now, flat(body.position));
}

void boost(const Tick& now, int seat, Booster booster) {
  Player& player = now.player(seat);
  if (player.away || !can_boost(now.seen, player, booster)) return;
  --player.kit.boosters[booster];
  --player.boosters_gained[booster];
  player.body.boosts[booster] = tuning::booster_ticks[booster];
  now.tell(EventKind::boosted, seat, static_cast<int>(booster));
  if (booster == Booster::horn) sound_horn(now, seat);
}

void gather(const Tick& now, int seat) {
  Player& player = now.player(seat);
  const Vec3 middle = player.body.position + Vec3{0, tuning::body::height / 2, 0};
  const bool magnet = player.kit.abilities[Ability::magnet];
  for (Pickup& pickup : now.seen.pickups) {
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
    now.events.push_back({pickup.gift ? EventKind::gift : EventKind::coin, seat, pickup.at,
                          static_cast<int>(pickup.gift.value_or(Booster{}))});
  }
}

void tell_move(const Tick& now, int seat, const MoveResult& stride) {
  if (stride.jumped) now.tell(EventKind::jumped, seat);
  if (stride.dived) now.tell(EventKind::dived, seat);
  if (stride.bounced) now.tell(EventKind::bounced, seat);
  if (stride.landing > 3) now.tell(EventKind::landed, seat, static_cast<int>(stride.landing));
  if (stride.floored) {
    now.tell(EventKind::floored, seat);
  } else if (stride.struck_by) {
    now.tell(EventKind::pushed, seat, static_cast<int>(*stride.struck_by));
  }
}

/// One who is through keeps his feet. One who is out lies or stands.
void idle(const Tick& now, Player& player) {
  const Seen& seen = now.seen;
  Body& body = player.body;
  const bool through = player.status == Status::through;
  if (!through && is_swallowed(player.cause)) return;
  if (!through && (player.status_round != seen.round || body.position.y < -20)) return;
  if (through) body.grace = 2;
  if (!through && body.stance == Stance::floored) body.down = 2;
  Input input;
  if (rules_of(seen.arena).park(seen, player, input)) return;
  move(body, input, player.kit, seen.terrain, seen.tick);
}

}  // namespace

void move_player(const Tick& now, int seat, const Input& input) {
  Seen& seen = now.seen;
  Player& player = now.player(seat);
  if (player.status == Status::queueing || player.status == Status::returning) return;
  if (player.status != Status::playing) return idle(now, player);

  if (input.use && seen.phase == Phase::queue && usable(seen, seat)) {
    seen.phase_tick = seen.tick - tuning::queue_ticks;
  }
  const bool held = rules_of(seen.arena).act(now, seat, input);
  if (!is_about(player)) return;
  player.shove_rest = std::max(0, player.shove_rest - 1);
  if (input.shove) shove(now, seat);
  if (input.booster) boost(now, seat, *input.booster);

  tell_move(now, seat,
            move(player.body, held ? Input{} : input, player.kit, seen.terrain, seen.tick));
  if (player.body.grounded()) {
    Slab& slab = seen.terrain.slabs[player.body.footing];
    if (spring(slab, seen.tick)) now.tell_at(EventKind::slab_sprung, slab.top, player.body.footing);
  }
  if (seen.phase == Phase::play) gather(now, seat);
}

void quake(const Tick& now) {
  for (int seat = 0; seat < now.seen.seats(); ++seat) {
    if (!is_about(now.player(seat)) || !now.player(seat).body.grounded()) continue;
    if (now.state.layouts.chance(0.1F) || now.player(seat).body.down < 2) {
      floor_player(now, seat, lift(now.state.layouts.in_disc(2), 6));
    }
  }
}

void jostle(const Tick& now) {
  constexpr float touching = 2 * tuning::body::radius;
  /// Soft, so that a crowd gives way and nobody is squeezed through a wall.
  constexpr float give = 0.3F;
  const Seen& seen = now.seen;
  const auto solid = [&](int seat) {
    return is_about(now.player(seat)) && now.player(seat).body.stance != Stance::floored;
  };
  const auto tackle = [&](Body& diver, int seat) {
    const Vec2 speed = flat(diver.velocity);
    if (diver.stance != Stance::diving || diver.grounded() || sim::length(speed) < 6) return;
    diver.velocity = lift(speed * 0.3F, diver.velocity.y);
    floor_player(now, seat, lift(speed * 0.4F, 4.5F));
  };
  for (int first = 0; first < seen.seats(); ++first) {
    for (int second = first + 1; second < seen.seats(); ++second) {
      Body& a = now.player(first).body;
      Body& b = now.player(second).body;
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
