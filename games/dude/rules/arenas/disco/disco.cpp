// The disco's round: shuffle, call a colour, drop the rest, and again faster.
#include "games/dude/rules/arenas/disco/bouncers.hpp"

namespace dude {
namespace {

using namespace tuning::disco;

void begin_beat(Disco& disco, Beat beat, int length) {
  disco.beat = beat;
  disco.age = 0;
  disco.length = length;
}

/// `first`, shortened once for each call so far.
int quickened(const Tick& now, int first, int least) {
  auto length = static_cast<float>(first);
  for (int call = 0; call < now.seen.get<Disco>().calls; ++call) length *= now.level().call_shrink;
  return std::max(least, static_cast<int>(length));
}

/// Gives `count` tiles the colour `rare`, and shares the rest among the others.
void paint_floor(Disco& disco, TileColor rare, int count, sim::Random& random) {
  for (int tile = 0; tile < tile_count; ++tile) {
    const int after = tile < count ? 0 : 1 + tile % 3;
    disco.colors[tile] = static_cast<TileColor>((static_cast<int>(rare) + after) % 4);
  }
  random.shuffle(disco.colors);
}

void scatter_pickups(const Tick& now) {
  sim::Random& random = now.state.layouts;
  now.seen.pickups.clear();
  for (int index = 0; index < coins_a_dance; ++index) {
    now.seen.pickups.push_back({lift(tile_centre(random.below(tile_count)), 0.9F)});
  }
  if (now.seen.get<Disco>().calls % 3 != 2) return;
  now.seen.pickups.back().gift = random.pick<Booster>();
}

void restore_floor(const Tick& now) {
  for (Slab& tile : now.seen.terrain.slabs) tile.sprung = never;
  begin_beat(now.seen.get<Disco>(), Beat::dance,
             quickened(now, first_dance_ticks, least_dance_ticks));
}

void begin_dance(const Tick& now) {
  restore_floor(now);
  scatter_pickups(now);
}

void call_color(const Tick& now) {
  Disco& disco = now.seen.get<Disco>();
  sim::Random& secrets = now.state.secrets;
  const int delay = now.seen.online ? online_delay_ticks : 0;
  begin_beat(disco, Beat::call, quickened(now, first_call_ticks, least_call_ticks) + delay);
  disco.safe = secrets.pick<TileColor>();
  paint_floor(disco, disco.safe, safe_tiles[std::min(disco.calls, last_call - 1)], secrets);
  ++disco.calls;
  now.tell(EventKind::color_called);
}

void drop_tiles(const Tick& now) {
  Seen& seen = now.seen;
  const bool last = seen.get<Disco>().calls >= last_call;
  begin_beat(seen.get<Disco>(), Beat::drop, last ? 3 * drop_ticks : drop_ticks);
  for (int tile = 0; tile < tile_count; ++tile) {
    // After the last call the safe tile goes too, and whoever falls last has won.
    const bool safe = seen.get<Disco>().colors[tile] == seen.get<Disco>().safe;
    if (!safe || last) seen.terrain.slabs[tile].sprung = seen.tick + (safe ? drop_ticks : 0);
  }
  now.tell(EventKind::tiles_dropped);
}

/// Of those who fall together, the nearest to a safe tile goes last.
void take_the_fallen(const Tick& now) {
  const Seen& seen = now.seen;
  Ranking fallen;
  for (int seat = 0; seat < seen.seats(); ++seat) {
    const Vec3 at = now.player(seat).body.position;
    if (now.player(seat).status != Status::playing || at.y >= disco_doom_height) continue;
    fallen.emplace(-sim::distance(nearest_safe_tile(seen.get<Disco>(), flat(at)), flat(at)), seat);
  }
  for (const auto& [nearness, seat] : fallen) {
    const bool over_floor = tile_at(flat(now.player(seat).body.position)).has_value();
    put_out(now, seat, over_floor ? Cause::floor : Cause::fall);
  }
}

void open_disco(const Tick& now) {
  Seen& seen = now.seen;
  seen.terrain = {.pen = Pen{.half = Vec2{floor_half - 1}}};
  for (int tile = 0; tile < tile_count; ++tile) {
    seen.terrain.slabs.push_back({.surface = Surface::tile,
                                  .top = lift(tile_centre(tile)),
                                  .half = Vec2{tile_metres / 2},
                                  .depth = 0.4F});
  }
  for (int post = 0; post < now.level().bouncers; ++post) {
    seen.get<Disco>().bouncers.push_back({.position = bouncer_posts[post]});
  }
  paint_floor(seen.get<Disco>(), TileColor::red, tile_count / 4, now.state.layouts);
  begin_dance(now);
}

/// As far as the next call, whose colour is a secret.
void predict_disco(const Tick& now) {
  Disco& disco = now.seen.get<Disco>();
  if (disco.age + 1 < disco.length) {
    ++disco.age;
  } else if (disco.beat == Beat::call) {
    drop_tiles(now);
  } else if (disco.beat == Beat::drop) {
    restore_floor(now);
    now.tell(EventKind::floor_restored);
  }
  predict_bouncers(now);
}

void run_disco(const Tick& now) {
  Disco& disco = now.seen.get<Disco>();
  if (now.seen.phase != Phase::play) {
    if (disco.beat != Beat::dance) {
      begin_dance(now);
      now.tell(EventKind::floor_restored);
    }
    disco.age = 0;
  } else if (++disco.age >= disco.length) {
    if (disco.beat == Beat::dance) {
      call_color(now);
    } else if (disco.beat == Beat::call) {
      drop_tiles(now);
    } else {
      begin_dance(now);
      now.tell(EventKind::floor_restored);
    }
  }
  const bool settled = now.seen.phase == Phase::play && disco.length - disco.age < shuffle_ticks;
  if (disco.beat == Beat::dance && now.seen.tick % shuffle_ticks == 0 && !settled) {
    paint_floor(disco, TileColor::red, tile_count / 4, now.state.layouts);
  }
  run_bouncers(now);
  if (now.seen.phase == Phase::play) take_the_fallen(now);
}

/// Bouncers are shown where they are predicted, or they would throw the player from afar.
void interpolate_disco(Seen& shown, const Seen& /*older*/, const Seen& /*newer*/, float /*share*/,
                       Smoother& smoother) {
  std::size_t post = 0;
  for (Bouncer& bouncer : shown.get<Disco>().bouncers) {
    bouncer.position = smoother.follow(post++, bouncer.position);
  }
}

}  // namespace

Vec2 nearest_safe_tile(const Disco& disco, Vec2 point) {
  std::optional<Vec2> nearest;
  for (int tile = 0; tile < tile_count; ++tile) {
    if (disco.colors[tile] != disco.safe) continue;
    const Vec2 centre = tile_centre(tile);
    if (!nearest || sim::distance(point, centre) < sim::distance(point, *nearest)) nearest = centre;
  }
  return nearest.value_or(point);
}

Input think_in_disco(Bot& bot, const Seen& seen);

extern const ArenaRules disco_rules{
    .blank_state = blank<Disco>,
    .open = open_disco,
    .run = run_disco,
    .predict = predict_disco,
    .hear_horn = stun_bouncers,
    .think = think_in_disco,
    .contest = Contest::survival,
    .fewest = fewest_seats,
    .most = most_seats,
    .doom_height = [](const Seen&) { return std::optional(disco_doom_height); },
    .respawn_point = [](const Seen&,
                        int) { return lift(tile_centre(tile_count / 2 + floor_side / 2)); },
    .delays_respawn = [](const Seen& seen) { return seen.get<Disco>().beat != Beat::dance; },
    .interpolate = interpolate_disco};

}  // namespace dude
