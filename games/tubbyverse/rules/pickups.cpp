#include "games/tubbyverse/rules/fight.hpp"

namespace tubbyverse {
namespace {

/// Of a few places tried, the one farthest from every fighter and pickup.
Vec2 open_ground(State& state) {
  Vec2 best;
  float most_room = -1;
  for (int tried = 0; tried < 6; ++tried) {
    const float within = std::min(arena_reach, ring_radius(state).value_or(arena_reach)) - 1.6F;
    const Vec2 place = state.random.in_disc(within);
    float room = arena_reach;
    for (const Fighter& fighter : state.fighters) {
      if (fighter.standing()) room = std::min(room, sim::distance(place, fighter.position));
    }
    for (const Pickup& pickup : state.pickups) {
      room = std::min(room, sim::distance(place, pickup.position) * 1.5F);
    }
    if (room <= most_room) continue;
    most_room = room;
    best = place;
  }
  return best;
}

/// A toy needs empty hands that are not busy.
int nearest_in_reach(const State& state, Vec2 place, bool toy = false) {
  int taker = nobody;
  float least = pickup_reach;
  for (int seat = 0; seat < state.seats(); ++seat) {
    const Fighter& fighter = state.fighters[seat];
    const float distance = sim::distance(fighter.position, place);
    if (is_floored(fighter) || distance >= least) continue;
    if (toy && (fighter.carrying || !sim::is_among(fighter.doing, Doing::free, Doing::dash)))
      continue;
    least = distance;
    taker = seat;
  }
  return taker;
}

void collect_toys(State& state, Events& events) {
  for (Prop& prop : state.props) prop.falling = std::max(0, prop.falling - 1);
  std::erase_if(state.props, [&](const Prop& prop) {
    const int seat = prop.falling > 0 ? nobody : nearest_in_reach(state, prop.position, true);
    if (seat == nobody) return false;
    state.fighters[seat].carrying = prop.toy;
    events.push_back(
        {.what = EventKind::toy_taken, .seat = seat, .index = static_cast<int>(prop.toy)});
    return true;
  });
}

}  // namespace

void lay_pickups(State& state) {
  // The first three are shared out fairly: one between the sides, and one nearer to each.
  constexpr std::array places{Vec2{0, -3.4F}, Vec2{-2.4F, 3.4F}, Vec2{2.4F, 3.4F}};
  const bool in_ring = state.setup.entrants.back().team > 1;
  const bool swapped = state.random.chance(0.5F);
  for (const int loot : state.setup.laid) {
    const std::size_t index = state.pickups.size();
    if (index == most_pickups) return;
    const Vec2 place = index < places.size()
                           ? places[index] * Vec2{swapped ? -1 : 1, 1} * (in_ring ? 0.6F : 1)
                           : open_ground(state);
    state.pickups.push_back({.loot = loot, .position = place});
  }
}

void drop_pickup(State& state, int loot, Events& events) {
  const int kinds = static_cast<int>(state.setup.loot.size());
  if (kinds == 0 || state.pickups.size() >= most_pickups) return;
  if (loot < 0 || loot >= kinds) loot = state.random.below(kinds);
  const Vec2 place = open_ground(state);
  state.pickups.push_back({.loot = loot, .position = place, .falling = fall_ticks});
  events.push_back({.what = EventKind::dropped, .index = loot});
}

void drop_toys(State& state, Events& events) {
  const bool clutter = state.setup.twist == Twist::clutter;
  if (state.clock % (clutter ? clutter_period : toy_period) != 0) return;
  if (state.props.size() >= (clutter ? most_clutter : most_toys)) return;
  const int toy = state.random.below(sim::count_of<Toy>);
  state.props.push_back({sim::all_of<Toy>[toy], open_ground(state), fall_ticks});
  events.push_back({.what = EventKind::toy_dropped, .index = toy});
}

void collect_pickups(State& state, Events& events) {
  collect_toys(state, events);
  for (auto pickup = state.pickups.begin(); pickup != state.pickups.end();) {
    pickup->falling = std::max(0, pickup->falling - 1);
    const int seat = pickup->falling > 0 ? nobody : nearest_in_reach(state, pickup->position);
    if (seat == nobody) {
      ++pickup;
      continue;
    }
    const Loot& loot = state.setup.loot[pickup->loot];
    events.push_back({.what = EventKind::picked_up, .seat = seat, .index = pickup->loot});
    if (loot.stat == Stat::healing && loot.amount < 0) {
      // Only a blow knocks out.
      float& health = state.fighters[seat].health;
      health = std::max(std::min(health, 1.0F), health + static_cast<float>(loot.amount));
    } else if (loot.stat == Stat::healing) {
      heal(state, seat, static_cast<float>(loot.amount), events);
    } else {
      int& bonus = state.fighters[seat].bonus[loot.stat];
      bonus = std::clamp(bonus + loot.amount, -most_bonus, most_bonus);
    }
    pickup = state.pickups.erase(pickup);
  }
}

}  // namespace tubbyverse
