// What players do in the house: search for their key, hide, bar the panic room and get out.
#include "games/dude/rules/play.hpp"
#include "games/dude/rules/ways.hpp"

namespace dude {
namespace {

void set_bar(const Play& play, int ticks) {
  play.seen.haunting.barred = ticks;
  play.seen.terrain.slabs.front().sprung = ticks > 0 ? never : 0;
  play.tell_at(ticks > 0 ? Happening::door_barred : Happening::door_opened, lift(panic_door));
}

void begin_chore(Player& player, Chore chore, int furniture) {
  if (player.chore == chore && player.chore_furniture == furniture) return;
  player.chore = chore;
  player.chore_ticks = 0;
  player.chore_furniture = furniture;
  const Vec2 at = chore == Chore::unlocking ? front_door : house_furniture()[furniture].at;
  player.body.heading = sim::heading_of(at - flat(player.body.position));
}

void come_out(const Play& play, int seat) {
  Player& player = play.player(seat);
  player.chore = Chore::none;
  player.body.heading = sim::heading_of(house_furniture()[player.chore_furniture].front());
  play.tell(Happening::unhid, seat, player.chore_furniture);
}

void use_thing(const Play& play, int seat, const Usable& thing) {
  Player& player = play.player(seat);
  if (thing.use == Use::search) begin_chore(player, Chore::searching, thing.furniture);
  if (thing.use == Use::unlock) begin_chore(player, Chore::unlocking, 0);
  if (thing.use == Use::come_out) come_out(play, seat);
  if (thing.use == Use::bar_door) set_bar(play, tuning::house::bar_ticks);
  if (thing.use == Use::lift_bar) set_bar(play, 0);
  if (thing.use != Use::hide) return;
  begin_chore(player, Chore::hiding, thing.furniture);
  player.body.position = lift(house_furniture()[thing.furniture].approach());
  player.body.velocity = {};
  play.tell(Happening::hid, seat, thing.furniture);
}

void finish_search(const Play& play, int seat) {
  Player& player = play.player(seat);
  const int key = play.state.keys[seat];
  const int index = player.chore_furniture;
  const std::uint64_t bit = std::uint64_t{1} << index;
  player.searched |= bit;
  player.has_key = index == key;
  const auto furniture = house_furniture();
  if (sim::within(furniture[index].at, furniture[key].at, tuning::house::warm_reach)) {
    player.warm |= bit;
  }
  play.tell(player.has_key ? Happening::key_found : Happening::searched, seat, index);
}

void escape(const Play& play, int seat) {
  if (count_with(play.seen, Fate::through) >= stakes_of(play.seen).quota) return;
  get_through(play, seat);
  Player& player = play.player(seat);
  const int row = (player.place - 1) / 5;
  const Vec2 spot{1.5F * static_cast<float>((player.place + 1) % 5 - 2), 1.4F * row};
  player.body = {.position = lift(garden_path + spot, 0.6F), .heading = 0};
}

}  // namespace

void open_house(const Play& play) {
  Seen& seen = play.seen;
  seen.terrain = house_terrain();
  seen.terrain.pen = Pen{.centre = centre_of(Room::foyer) + Vec2{0, 0.5F}, .half = {5.2F, 3.4F}};
  seen.time_limit = sim::ticks(play.level().horror_seconds);
  seen.haunting.villain.position = garden_path;

  std::vector<int> spots;
  const auto furniture = house_furniture();
  for (int index = 0; index < static_cast<int>(furniture.size()); ++index) {
    if (furniture[index].is_searched()) spots.push_back(index);
  }
  play.state.keys.clear();
  for (int seat = 0; seat < seen.seats(); ++seat) {
    play.state.keys.push_back(spots[play.state.secrets.below(static_cast<int>(spots.size()))]);
  }

  sim::Random& random = play.state.layouts;
  for (const Room room : sim::all_of<Room>) {
    if (room == Room::foyer) continue;
    for (const Vec2& corner : {Vec2{-3, 2.4F}, Vec2{3, -2.2F}}) {
      seen.pickups.push_back({lift(centre_of(room) + corner, 0.9F)});
    }
    if (room != Room::panic_room && room != Room::library) continue;
    seen.pickups.back().gift = static_cast<Booster>(random.below(sim::count_of<Booster>));
  }
}

void do_chores(const Play& play, int seat, const Input& input) {
  Player& player = play.player(seat);
  const auto thing = usable(play.seen, seat);
  if (thing && (input.use || (input.jump && thing->use == Use::come_out))) {
    use_thing(play, seat, *thing);
  }
  if (player.chore == Chore::none) return;
  ++player.chore_ticks;
  if (player.chore == Chore::hiding) return;
  const Use wanted = player.chore == Chore::searching ? Use::search : Use::unlock;
  if (!thing || thing->use != wanted || thing->furniture != player.chore_furniture) {
    player.chore = Chore::none;
  } else if (player.chore_ticks >= chore_length(player)) {
    player.chore = Chore::none;
    (wanted == Use::search ? finish_search : escape)(play, seat);
  }
}

void run_house(const Play& play) {
  int& barred = play.seen.haunting.barred;
  if (barred > 0 && --barred == 0) set_bar(play, 0);
  run_villain(play);
}

Vec3 way_back_to_house(const Seen& seen) {
  const Vec2 villain = seen.haunting.villain.position;
  Vec2 best = villain;
  for (const Room room : sim::all_of<Room>) {
    const Vec2 spot = open_floor(room);
    if (room != Room::panic_room && walk_between(spot, villain) >= walk_between(best, villain)) {
      best = spot;
    }
  }
  return lift(best);
}

}  // namespace dude
