#include "games/dude/rules/arenas/house/villain.hpp"

#include "games/dude/rules/arenas/house/pathfinding.hpp"

namespace dude {
namespace {

using namespace tuning::villain;

void take_mood(Villain& villain, Mood mood, int quarry = -1) {
  if (villain.mood != mood) villain.mood_age = 0;
  villain.mood = mood;
  villain.quarry = quarry;
}

bool is_shut_off(const Haunting& haunting, Vec2 point) {
  const auto inside = [](Vec2 at) { return room_at(at) == Room::panic_room; };
  return haunting.barred > 0 && inside(point) != inside(haunting.villain.position);
}

void roam(const Play& play) {
  Villain& villain = play.seen.get<Haunting>().villain;
  take_mood(villain, Mood::roaming);
  villain.mood_age = 0;
  villain.goal = open_floor(static_cast<Room>(play.state.secrets.below(sim::count_of<Room>)));
}

bool has_in_view(const Play& play, int seat) {
  const Villain& villain = play.seen.get<Haunting>().villain;
  const Vec2 at = flat(play.player(seat).body.position);
  const Vec2 gap = at - villain.position;
  const bool faced =
      sim::dot(sim::direction(gap), sim::from_heading(villain.heading)) > view_cosine;
  const float reach = faced || villain.quarry == seat ? play.level().villain_sight : felt_reach;
  return sim::within(gap, {}, reach) && in_sight(villain.position, at) &&
         !is_shut_off(play.seen.get<Haunting>(), at);
}

float noise_of(const Player& player, const Guest& guest) {
  if (guest.chore != Chore::none) return chore_noise;
  const bool running = sim::length(flat(player.body.velocity)) > quiet_speed;
  return running && player.kit.shoes != Shoes::slippers ? step_noise : 0;
}

void look_and_listen(const Play& play) {
  Villain& villain = play.seen.get<Haunting>().villain;
  int seen_seat = -1;
  float nearest = 1e9F;
  std::optional<Vec2> heard;
  for (int seat = 0; seat < play.seen.seats(); ++seat) {
    const Player& player = play.player(seat);
    // Hiding fools him only if he did not see it done.
    const bool watched = villain.quarry == seat && player.fate == Fate::playing;
    if (!is_about(player) && !watched) continue;
    const Vec2 at = flat(player.body.position);
    const float distance = sim::distance(at, villain.position);
    const float appeal = distance - (watched ? loyalty : 0);
    if (appeal < nearest && has_in_view(play, seat)) {
      nearest = appeal;
      seen_seat = seat;
    } else if (distance < noise_of(player, play.seen.get<Haunting>().guests[seat]) &&
               is_about(player) && !heard) {
      heard = at;
    }
  }
  if (seen_seat >= 0) {
    if (villain.quarry != seen_seat) play.tell(Happening::villain_spotted, seen_seat);
    take_mood(villain, Mood::chasing, seen_seat);
    villain.goal = flat(play.player(seen_seat).body.position);
  } else if (villain.mood == Mood::chasing) {
    take_mood(villain, Mood::prowling);
  } else if (heard && villain.mood == Mood::roaming && villain.mood_age > deaf_ticks) {
    take_mood(villain, Mood::prowling);
    villain.goal = *heard;
  }
}

void pedal(const Play& play) {
  Villain& villain = play.seen.get<Haunting>().villain;
  const float wanted = sim::heading_of(way_toward(villain.position, villain.goal));
  villain.heading = sim::turn_toward(villain.heading, wanted, steering * sim::tick_seconds);
  const float straightness = std::max(0.12F, sim::cos(wanted - villain.heading));
  float pace = villain.mood == Mood::roaming ? roaming_pace : 1;
  if (villain.mood == Mood::chasing)
    pace += fury * static_cast<float>(std::min(villain.mood_age, fury_ticks)) / fury_ticks;
  const float top_speed = play.level().villain_speed * pace * straightness;
  villain.speed += std::clamp(top_speed - villain.speed, -braking * sim::tick_seconds,
                              pickup * sim::tick_seconds);
  Vec3 velocity = lift(sim::from_heading(villain.heading) * villain.speed);
  Vec3 position = lift(villain.position) + velocity * sim::tick_seconds;
  keep_out(position, velocity, tuning::body::radius, play.seen.terrain, play.seen.tick);
  villain.position = flat(position);
}

void pounce(const Play& play) {
  Villain& villain = play.seen.get<Haunting>().villain;
  const int seat = villain.quarry;
  Player& player = play.player(seat);
  const Body& body = player.body;
  const bool perched = body.grounded() && body.position.y > 0.5F;
  const Vec2 gap = flat(body.position) - villain.position;
  if (!sim::within(gap, {}, perched ? long_reach : grab_reach) || body.position.y > 2) return;
  villain.speed = 0;
  if (body.boosts[Booster::bubble] > 0) {
    player.body.boosts[Booster::bubble] = 1;
    play.tell(Happening::pushed, seat, static_cast<int>(Danger::bumper));
    return take_mood(villain, Mood::stunned);
  }
  if (player.hidden)
    play.tell(Happening::unhid, seat, play.seen.get<Haunting>().guests[seat].furniture);
  player.body.grace = 0;
  knock_down(player.body, player.kit, lift(sim::from_heading(villain.heading) * 4.0F, 7));
  put_out(play, seat, Cause::villain);
  take_mood(villain, Mood::gloating);
}

void hunt(const Play& play) {
  const Haunting& haunting = play.seen.get<Haunting>();
  Villain& villain = play.seen.get<Haunting>().villain;
  look_and_listen(play);
  pedal(play);
  if (villain.mood == Mood::chasing) return pounce(play);
  if (is_shut_off(haunting, villain.goal) && sim::within(villain.position, panic_door, 1.7F)) {
    villain.speed = 0;
    take_mood(villain, Mood::battering);
  } else if (sim::within(villain.position, villain.goal, 1.2F) || villain.mood_age > patience) {
    roam(play);
  }
}

}  // namespace

void foresee_villain(const Play& play) {
  Villain& villain = play.seen.get<Haunting>().villain;
  if (!sim::is_among(villain.mood, Mood::roaming, Mood::prowling, Mood::chasing)) return;
  const bool hunts = villain.quarry >= 0 && villain.quarry < play.seen.seats();
  villain.goal = hunts ? flat(play.player(villain.quarry).body.position)
                       : villain.position + sim::from_heading(villain.heading) * 0.3F;
  if (!hunts || !sim::within(villain.position, villain.goal, grab_reach)) pedal(play);
}

void run_villain(const Play& play) {
  Villain& villain = play.seen.get<Haunting>().villain;
  const int age = ++villain.mood_age;
  if (villain.mood == Mood::absent) {
    if (play.seen.phase_age() < safe_ticks) return;
    villain = {.position = front_door - Vec2{0, 1.2F}, .mood = Mood::gloating};
    play.tell_at(Happening::villain_entered, lift(front_door));
  } else if (villain.mood == Mood::battering) {
    if (age % blow_ticks == 1) play.tell_at(Happening::door_battered, lift(panic_door));
    if (age < batter_ticks && play.seen.get<Haunting>().barred > 0) return;
    roam(play);
    if (is_shut_off(play.seen.get<Haunting>(), villain.goal))
      villain.goal = open_floor(Room::kitchen);
  } else if (villain.mood == Mood::gloating || villain.mood == Mood::stunned) {
    if (age >= (villain.mood == Mood::stunned ? tuning::horn_stun_ticks : gloat_ticks)) roam(play);
  } else {
    hunt(play);
  }
}

void stun_villain(const Play& play, Vec2 horn) {
  Villain& villain = play.seen.get<Haunting>().villain;
  if (villain.mood == Mood::absent || !sim::within(villain.position, horn, tuning::horn_reach))
    return;
  villain = {.position = villain.position, .heading = villain.heading, .mood = Mood::stunned};
}

void interpolate_villain(Seen& shown, const Seen& older, const Seen& newer, float share,
                         Smoother& smoother) {
  Villain& villain = shown.get<Haunting>().villain;
  if (villain.quarry >= 0 && !shown.is_local(villain.quarry)) {
    const Vec2 from = older.get<Haunting>().villain.position;
    villain.position = from + (newer.get<Haunting>().villain.position - from) * share;
  }
  if (villain.mood != Mood::absent)
    villain.position = flat(smoother.follow(0, lift(villain.position)));
}

}  // namespace dude
