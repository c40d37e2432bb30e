// The crown's round: it changes heads at a touch, a shove or a dive, and scores while it is worn.
#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {
namespace crown_round {
namespace {

/// `count` places evenly round the middle, none of them straight toward the camera.
std::vector<Vec3> ring_of(int count, float radius) {
  std::vector<Vec3> places(count);
  for (int index = 0; index < count; ++index) {
    places[index] = lift(sim::from_heading(sim::tau * (index + 0.5F) / count) * radius);
  }
  return places;
}

void furnish(Terrain& terrain, Yard yard) {
  const auto add_bumpers = [&](int count, float radius) {
    for (const Vec3& at : ring_of(count, radius))
      terrain.hazards.push_back({HazardKind::bumper, at});
  };
  switch (yard) {
    case Yard::bumpers: return add_bumpers(6, 6);
    case Yard::carousel:
      terrain.slabs.push_back({.surface = Surface::turntable,
                               .top = {0, 0.15F, 0},
                               .half = Vec2{4.6F},
                               .round = true,
                               .spin = 0.8F});
      return add_bumpers(3, 6.6F);
    case Yard::trampolines:
      for (const Vec3& at : ring_of(4, 6)) {
        terrain.slabs.push_back({.surface = Surface::trampoline,
                                 .top = at + Vec3{0, 0.2F, 0},
                                 .half = Vec2{1.1F},
                                 .round = true});
      }
  }
}

void open(const Tick& now) {
  Seen& seen = now.seen;
  sim::Random& random = now.state.layouts;
  seen.time_limit = round_ticks;
  seen.terrain = {
      .slabs = {{.half = Vec2{yard_radius}, .depth = 2, .round = true}},
      .pen = Pen{.half = Vec2{yard_radius - 1}, .round = true},
      .twist = random.pick(std::array{Twist::none, Twist::none, Twist::ice, Twist::low_gravity})};
  furnish(seen.terrain, random.pick<Yard>());
  for (const Vec3& at : ring_of(10, yard_radius - 1.6F))
    seen.pickups.push_back({at + Vec3{0, 0.9F, 0}});
  seen.pickups[4].gift = random.pick<Booster>();
}

/// How far within his reach the crown is. Below 0 he cannot take it.
float grasp_of(const Seen& seen, int seat) {
  const auto& crown = seen.get<Crown>();
  const Player& player = seen.players[seat];
  const Vec3 gap = crown.place(seen.players) - player.body.position;
  if (seat == crown.wearer || !is_about(player) || player.body.stance == Stance::floored ||
      std::abs(gap.y) > 1.3F)
    return -1;
  const bool shoved = player.shove_rest == tuning::shove_rest_ticks;
  const float reach = shoved                                 ? tuning::shove_reach + 0.2F
                      : player.body.stance == Stance::diving ? dive_reach
                                                             : touch_reach;
  return reach - sim::length(flat(gap));
}

void take(const Tick& now, int taker) {
  auto& crown = now.seen.get<Crown>();
  crown.wearer = taker;
  crown.guard = guard_ticks;
  now.tell(EventKind::crown_taken, taker);
  for (int seat = 0; seat < now.seen.seats(); ++seat) {
    Player& other = now.player(seat);
    const Vec2 gap = flat(other.body.position - now.player(taker).body.position);
    if (seat == taker || !is_about(other) || !sim::within(gap, {}, blast_reach)) continue;
    push(other.body, other.kit, sim::direction(gap) * blast_speed);
  }
}

void contest(const Tick& now) {
  std::optional<int> taker;
  float firmest = 0;
  for (int seat = 0; seat < now.seen.seats(); ++seat) {
    const float grasp = grasp_of(now.seen, seat);
    if (grasp <= firmest) continue;
    firmest = grasp;
    taker = seat;
  }
  if (taker) take(now, *taker);
}

/// One who is floored leaves it where he stood. From over the edge it goes back to the middle.
void check_wearer(const Tick& now) {
  auto& crown = now.seen.get<Crown>();
  const Body& body = now.player(crown.wearer).body;
  const bool fallen = body.position.y < -1.5F;
  if (!fallen && (body.stance != Stance::floored || crown.guard > 0)) {
    ++crown.worn[crown.wearer];
    return;
  }
  now.tell(EventKind::crown_dropped, std::exchange(crown.wearer, -1));
  crown.at = fallen ? Vec3{} : lift(sim::limit(flat(body.position), yard_radius - 1));
  crown.guard = fallen ? guard_ticks : 0;
}

void run(const Tick& now) {
  Seen& seen = now.seen;
  auto& crown = seen.get<Crown>();
  if (seen.phase != Phase::play) return;
  if (crown.guard > 0) --crown.guard;
  if (crown.guard == 0) contest(now);
  if (crown.wearer >= 0) check_wearer(now);
  for (int seat = 0; seat < seen.seats(); ++seat) {
    if (is_about(now.player(seat)) && now.player(seat).body.position.y < doom_height)
      put_out(now, seat, Cause::fall);
  }
}

/// Who takes it is for the server to say.
void predict(const Tick& now) {
  auto& crown = now.seen.get<Crown>();
  if (crown.guard > 0) --crown.guard;
}

bool weigh_down(const Tick& now, int seat, const Input& /*input*/) {
  const auto& crown = now.seen.get<Crown>();
  Body& body = now.player(seat).body;
  const bool running = body.stance == Stance::upright && body.boosts[Booster::turbo] == 0;
  if (seat == crown.wearer && crown.guard == 0 && running) {
    body.velocity = lift(sim::limit(flat(body.velocity), laden_speed), body.velocity.y);
  }
  return false;
}

/// Of those who have worn it equally long, the nearest to it is ahead.
float progress(const Seen& seen, int seat) {
  const auto& crown = seen.get<Crown>();
  const float gap =
      sim::distance(flat(crown.place(seen.players)), flat(seen.players[seat].body.position));
  return (crown.worn[seat] + 1 / (2 + gap)) / (round_ticks + 1);
}

}  // namespace

Input think(Bot& bot, const Seen& seen);

}  // namespace crown_round

extern const ArenaRules crown_rules{
    .blank_state = blank<Crown>,
    .open = crown_round::open,
    .take_places = [](const Tick& now) { stand_in_ring(now, 8.6F); },
    .run = crown_round::run,
    .predict = crown_round::predict,
    .act = crown_round::weigh_down,
    .think = crown_round::think,
    .contest = Contest::score,
    .fewest = fewest_seats,
    .most = 8,
    .progress = crown_round::progress,
    .doom_height = [](const Seen&) { return std::optional(crown_round::doom_height); },
    .respawn_point = [](const Seen&,
                        int seat) { return lift(sim::from_heading(2.4F * seat) * 9.0F); }};

}  // namespace dude
