// What players do in the house: search for their key, hide, bar the panic room and get out.
#include "games/dude/rules/arenas/house/pathfinding.hpp"
#include "games/dude/rules/arenas/house/villain.hpp"

namespace dude {
namespace {

void set_bar(const Tick& now, int ticks) {
  now.seen.get<House>().barred = ticks;
  now.seen.terrain.slabs.front().sprung = ticks > 0 ? never : 0;
  now.tell_at(ticks > 0 ? EventKind::door_barred : EventKind::door_opened, lift(panic_door));
}

Guest& guest_at(const Tick& now, int seat) { return now.seen.get<House>().guests[seat]; }

bool is_occupied(const Seen& seen, int furniture) {
  for (int seat = 0; seat < seen.seats(); ++seat) {
    if (seen.players[seat].hidden && seen.get<House>().guests[seat].furniture == furniture)
      return true;
  }
  return false;
}

std::optional<Usable> usable_in_house(const Seen& seen, int seat) {
  const Player& player = seen.players[seat];
  const Guest& guest = seen.get<House>().guests[seat];
  using tuning::house::use_reach;
  if (player.hidden) return Usable{Use::come_out, guest.furniture};
  const Vec2 at = flat(player.body.position);
  if (guest.has_key && sim::within(at, front_door, use_reach + 0.8F)) return Usable{Use::unlock};
  if (sim::within(at, panic_door, use_reach + 1.2F) && at.y < panic_door.y - 0.5F) {
    return Usable{seen.get<House>().barred > 0 ? Use::lift_bar : Use::bar_door};
  }
  const auto furniture = house_furniture();
  for (int index = 0; index < static_cast<int>(furniture.size()); ++index) {
    const Furniture& piece = furniture[index];
    if (!sim::within(at, piece.approach(), use_reach) || room_at(at) != room_at(piece.at)) continue;
    if (piece.is_hiding_place() && !is_occupied(seen, index)) return Usable{Use::hide, index};
    if (piece.is_searched() && !guest.has_key && !guest.has_searched(index)) {
      return Usable{Use::search, index};
    }
  }
  return std::nullopt;
}

void begin_task(const Tick& now, int seat, Task task, int furniture) {
  Guest& guest = guest_at(now, seat);
  if (guest.task == task && guest.furniture == furniture) return;
  guest.task = task;
  guest.task_ticks = 0;
  guest.furniture = furniture;
  const Vec2 at = task == Task::unlocking ? front_door : house_furniture()[furniture].at;
  Body& body = now.player(seat).body;
  body.heading = sim::heading_of(at - flat(body.position));
}

void stop_task(const Tick& now, int seat) {
  guest_at(now, seat).task = Task::none;
  now.player(seat).hidden = false;
}

void come_out(const Tick& now, int seat, int furniture) {
  stop_task(now, seat);
  now.player(seat).body.heading = sim::heading_of(house_furniture()[furniture].front());
  now.tell(EventKind::unhid, seat, furniture);
}

void use_thing(const Tick& now, int seat, const Usable& thing) {
  Player& player = now.player(seat);
  if (thing.use == Use::search) begin_task(now, seat, Task::searching, thing.furniture);
  if (thing.use == Use::unlock) begin_task(now, seat, Task::unlocking, 0);
  if (thing.use == Use::come_out) come_out(now, seat, thing.furniture);
  if (thing.use == Use::bar_door) set_bar(now, tuning::house::bar_ticks);
  if (thing.use == Use::lift_bar) set_bar(now, 0);
  if (thing.use != Use::hide) return;
  stop_task(now, seat);
  guest_at(now, seat).furniture = thing.furniture;
  player.hidden = true;
  player.body.heading =
      sim::heading_of(house_furniture()[thing.furniture].at - flat(player.body.position));
  player.body.position = lift(house_furniture()[thing.furniture].approach());
  player.body.velocity = {};
  now.tell(EventKind::hid, seat, thing.furniture);
}

void finish_search(const Tick& now, int seat) {
  Guest& guest = guest_at(now, seat);
  const int key = now.state.keys[seat];
  const int index = guest.furniture;
  const std::uint64_t bit = std::uint64_t{1} << index;
  guest.searched |= bit;
  guest.has_key = index == key;
  const auto furniture = house_furniture();
  if (sim::within(furniture[index].at, furniture[key].at, tuning::house::warm_reach)) {
    guest.warm |= bit;
  }
  now.tell(guest.has_key ? EventKind::key_found : EventKind::searched, seat, index);
}

void escape(const Tick& now, int seat) {
  if (count_with(now.seen, Status::through) >= now.seen.stakes.quota) return;
  get_through(now, seat);
  Player& player = now.player(seat);
  const int row = (player.place - 1) / 5;
  const Vec2 spot{1.5F * static_cast<float>((player.place + 1) % 5 - 2), 1.4F * row};
  player.body = {.position = lift(garden_path + spot, 0.6F), .heading = 0};
}

void open_house(const Tick& now) {
  Seen& seen = now.seen;
  seen.terrain = house_terrain();
  seen.terrain.pen = Pen{.centre = centre_of(Room::foyer) + Vec2{0, 0.5F}, .half = {5.2F, 3.4F}};
  seen.time_limit = sim::ticks(now.level().horror_seconds);
  seen.get<House>().villain.position = garden_path;

  std::vector<int> spots;
  const auto furniture = house_furniture();
  assert(furniture.size() <= 8 * sizeof(Guest::searched));
  for (int index = 0; index < static_cast<int>(furniture.size()); ++index) {
    if (furniture[index].is_searched()) spots.push_back(index);
  }
  now.state.keys.clear();
  for (int seat = 0; seat < seen.seats(); ++seat) {
    now.state.keys.push_back(now.state.secrets.pick(spots));
  }

  sim::Random& random = now.state.layouts;
  for (const Room room : sim::all_of<Room>) {
    if (room == Room::foyer) continue;
    for (const Vec2& corner : {Vec2{-3, 2.4F}, Vec2{3, -2.2F}}) {
      seen.pickups.push_back({lift(centre_of(room) + corner, 0.9F)});
    }
    if (room != Room::panic_room && room != Room::library) continue;
    seen.pickups.back().gift = random.pick<Booster>();
  }
}

bool do_tasks(const Tick& now, int seat, const Input& input) {
  Guest& guest = guest_at(now, seat);
  const Kit& kit = now.player(seat).kit;
  // What a search finds is a secret, so a client keeps it a tick short of its end.
  if (now.predicting)
    guest.task_ticks = std::min(guest.task_ticks, guest.task_length(kit, now.seen.level) - 2);
  const auto thing = usable(now.seen, seat);
  if (thing && (input.use || (input.jump && thing->use == Use::come_out))) {
    use_thing(now, seat, *thing);
  }
  if (guest.task == Task::none) return false;
  ++guest.task_ticks;
  const Use wanted = guest.task == Task::searching ? Use::search : Use::unlock;
  if (!thing || thing->use != wanted || thing->furniture != guest.furniture) {
    guest.task = Task::none;
  } else if (guest.task_ticks >= guest.task_length(kit, now.seen.level)) {
    guest.task = Task::none;
    (wanted == Use::search ? finish_search : escape)(now, seat);
  }
  return guest.task != Task::none && guest.task_ticks < tuning::house::hold_ticks;
}

void run_house(const Tick& now) {
  if (now.seen.phase != Phase::play) return;
  int& barred = now.seen.get<House>().barred;
  if (barred > 0 && --barred == 0) set_bar(now, 0);
  run_villain(now);
}

Vec3 respawn_in_house(const Seen& seen, int /*seat*/) {
  const Vec2 villain = seen.get<House>().villain.position;
  Vec2 best = villain;
  for (const Room room : sim::all_of<Room>) {
    const Vec2 spot = open_floor(room);
    if (room != Room::panic_room &&
        walking_distance(spot, villain) >= walking_distance(best, villain)) {
      best = spot;
    }
  }
  return lift(best);
}

float progress_in_house(const Seen& seen, int seat) {
  if (!seen.get<House>().guests[seat].has_key) return 0;
  return 0.99F - sim::distance(flat(seen.players[seat].body.position), front_door) / 100;
}

}  // namespace

Input think_in_house(Bot& bot, const Seen& seen);

extern const ArenaRules house_rules{
    .blank_state = blank<House>,
    .open = open_house,
    .run = run_house,
    .predict = predict_villain,
    .act = do_tasks,
    .interrupt = stop_task,
    .hear_horn = stun_villain,
    .think = think_in_house,
    .fewest = 6,
    .most = 12,
    .progress = progress_in_house,
    .respawn_point = respawn_in_house,
    .usable = usable_in_house,
    .blocks_shove = [](Vec2 from, Vec2 to) { return !in_sight(from, to); },
    .interpolate = interpolate_villain};

}  // namespace dude
