#include "games/dude/rules/arenas/house/villain.hpp"

#include "games/dude/rules/arenas/house/pathfinding.hpp"

namespace dude {
namespace {

using namespace tuning::villain;

void set_state(Villain& villain, VillainState state, int quarry = -1) {
  if (villain.state != state) villain.state_age = 0;
  villain.state = state;
  villain.quarry = quarry;
}

bool is_shut_off(const House& house, Vec2 point) {
  const auto inside = [](Vec2 at) { return room_at(at) == Room::panic_room; };
  return house.barred > 0 && inside(point) != inside(house.villain.position);
}

void roam(const Tick& now) {
  Villain& villain = now.seen.get<House>().villain;
  set_state(villain, VillainState::roaming);
  villain.state_age = 0;
  villain.goal = open_floor(now.state.secrets.pick<Room>());
}

bool has_in_view(const Tick& now, int seat) {
  const Villain& villain = now.seen.get<House>().villain;
  const Vec2 at = flat(now.player(seat).body.position);
  const Vec2 gap = at - villain.position;
  const bool faced =
      sim::dot(sim::direction(gap), sim::from_heading(villain.heading)) > view_cosine;
  const float reach = faced || villain.quarry == seat ? now.level().villain_sight : felt_reach;
  return sim::within(gap, {}, reach) && in_sight(villain.position, at) &&
         !is_shut_off(now.seen.get<House>(), at);
}

float noise_of(const Player& player, const Guest& guest) {
  if (guest.task != Task::none) return task_noise;
  const bool running = sim::length(flat(player.body.velocity)) > quiet_speed;
  return running && player.kit.shoes != Shoes::slippers ? step_noise : 0;
}

void look_and_listen(const Tick& now) {
  Villain& villain = now.seen.get<House>().villain;
  int seen_seat = -1;
  float nearest = 1e9F;
  std::optional<Vec2> heard;
  for (int seat = 0; seat < now.seen.seats(); ++seat) {
    const Player& player = now.player(seat);
    // Hiding fools him only if he did not see it done.
    const bool watched = villain.quarry == seat && player.status == Status::playing;
    if (!is_about(player) && !watched) continue;
    const Vec2 at = flat(player.body.position);
    const float distance = sim::distance(at, villain.position);
    const float appeal = distance - (watched ? loyalty : 0);
    if (appeal < nearest && has_in_view(now, seat)) {
      nearest = appeal;
      seen_seat = seat;
    } else if (distance < noise_of(player, now.seen.get<House>().guests[seat]) *
                              now.level().villain_hearing &&
               is_about(player) && !heard) {
      heard = at;
    }
  }
  if (seen_seat >= 0) {
    if (villain.quarry != seen_seat) now.tell(EventKind::villain_spotted, seen_seat);
    set_state(villain, VillainState::chasing, seen_seat);
    villain.goal = flat(now.player(seen_seat).body.position);
  } else if (villain.state == VillainState::chasing) {
    set_state(villain, VillainState::prowling);
  } else if (heard && villain.state == VillainState::roaming && villain.state_age > deaf_ticks) {
    set_state(villain, VillainState::prowling);
    villain.goal = *heard;
  }
}

void pedal(const Tick& now) {
  Villain& villain = now.seen.get<House>().villain;
  const float wanted = sim::heading_of(direction_toward(villain.position, villain.goal));
  villain.heading = sim::turn_toward(villain.heading, wanted, steering * sim::tick_seconds);
  const float straightness = std::max(0.12F, sim::cos(wanted - villain.heading));
  float pace = villain.state == VillainState::roaming ? roaming_pace : 1;
  if (villain.state == VillainState::chasing)
    pace += fury * static_cast<float>(std::min(villain.state_age, fury_ticks)) / fury_ticks;
  const float top_speed = now.level().villain_speed * pace * straightness;
  villain.speed += std::clamp(top_speed - villain.speed, -braking * sim::tick_seconds,
                              pickup * sim::tick_seconds);
  Vec3 velocity = lift(sim::from_heading(villain.heading) * villain.speed);
  Vec3 position = lift(villain.position) + velocity * sim::tick_seconds;
  keep_out(position, velocity, tuning::body::radius, now.seen.terrain, now.seen.tick);
  villain.position = flat(position);
}

void pounce(const Tick& now) {
  Villain& villain = now.seen.get<House>().villain;
  const int seat = villain.quarry;
  Player& player = now.player(seat);
  const Body& body = player.body;
  const bool perched = body.grounded() && body.position.y > 0.5F;
  const Vec2 gap = flat(body.position) - villain.position;
  if (!sim::within(gap, {}, perched ? long_reach : grab_reach) || body.position.y > 2) return;
  villain.speed = 0;
  if (body.boosts[Booster::bubble] > 0) {
    player.body.boosts[Booster::bubble] = 1;
    now.tell(EventKind::pushed, seat, static_cast<int>(HazardKind::bumper));
    return set_state(villain, VillainState::stunned);
  }
  if (player.hidden) now.tell(EventKind::unhid, seat, now.seen.get<House>().guests[seat].furniture);
  player.body.grace = 0;
  knock_down(player.body, player.kit, lift(sim::from_heading(villain.heading) * 4.0F, 7));
  put_out(now, seat, Cause::villain);
  set_state(villain, VillainState::gloating);
}

void hunt(const Tick& now) {
  const House& house = now.seen.get<House>();
  Villain& villain = now.seen.get<House>().villain;
  look_and_listen(now);
  pedal(now);
  if (villain.state == VillainState::chasing) return pounce(now);
  if (is_shut_off(house, villain.goal) && sim::within(villain.position, panic_door, 1.7F)) {
    villain.speed = 0;
    set_state(villain, VillainState::battering);
  } else if (sim::within(villain.position, villain.goal, 1.2F) || villain.state_age > patience) {
    roam(now);
  }
}

}  // namespace

void predict_villain(const Tick& now) {
  Villain& villain = now.seen.get<House>().villain;
  if (!sim::is_among(villain.state, VillainState::roaming, VillainState::prowling,
                     VillainState::chasing))
    return;
  const bool hunts = villain.quarry >= 0 && villain.quarry < now.seen.seats();
  villain.goal = hunts ? flat(now.player(villain.quarry).body.position)
                       : villain.position + sim::from_heading(villain.heading) * 0.3F;
  if (!hunts || !sim::within(villain.position, villain.goal, grab_reach)) pedal(now);
}

void run_villain(const Tick& now) {
  Villain& villain = now.seen.get<House>().villain;
  const int age = ++villain.state_age;
  if (villain.state == VillainState::absent) {
    if (now.seen.phase_age() < safe_ticks) return;
    villain = {.position = front_door - Vec2{0, 1.2F}, .state = VillainState::gloating};
    now.tell_at(EventKind::villain_entered, lift(front_door));
  } else if (villain.state == VillainState::battering) {
    if (age % blow_ticks == 1) now.tell_at(EventKind::door_battered, lift(panic_door));
    if (age < batter_ticks && now.seen.get<House>().barred > 0) return;
    roam(now);
    if (is_shut_off(now.seen.get<House>(), villain.goal)) villain.goal = open_floor(Room::kitchen);
  } else if (villain.state == VillainState::gloating || villain.state == VillainState::stunned) {
    if (age >= (villain.state == VillainState::stunned ? tuning::horn_stun_ticks : gloat_ticks))
      roam(now);
  } else {
    hunt(now);
  }
}

void stun_villain(const Tick& now, Vec2 horn) {
  Villain& villain = now.seen.get<House>().villain;
  if (villain.state == VillainState::absent ||
      !sim::within(villain.position, horn, tuning::horn_reach))
    return;
  villain = {
      .position = villain.position, .heading = villain.heading, .state = VillainState::stunned};
}

void interpolate_villain(Seen& shown, const Seen& older, const Seen& newer, float share,
                         Smoother& smoother) {
  Villain& villain = shown.get<House>().villain;
  if (villain.quarry >= 0 && !shown.is_local(villain.quarry)) {
    const Vec2 from = older.get<House>().villain.position;
    villain.position = from + (newer.get<House>().villain.position - from) * share;
  }
  if (villain.state != VillainState::absent)
    villain.position = flat(smoother.follow(0, lift(villain.position)));
}

}  // namespace dude
