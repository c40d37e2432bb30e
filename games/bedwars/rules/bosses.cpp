// The four bosses. Each repeats a pattern of moves, and marks the ground before every blow.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

using enum BossMove;

constexpr std::array king_pattern{slam, charge, slam, summon, charge};
constexpr std::array yeti_pattern{leap, slam, barrage, leap, summon, barrage};
constexpr std::array nightmare_pattern{star, leap, barrage, charge, summon, slam, star, charge};
constexpr std::array sandman_pattern{rings, slam, sweep, summon, leap, rings, barrage, sweep, star};

constexpr float slam_radius = 3.3F;
constexpr float leap_radius = 2.7F;
constexpr float lane_radius = 1.25F;
constexpr float lane_length = 10;
constexpr float ray_length = 8.5F;
constexpr float shard_radius = 1.5F;
constexpr float ring_hole = 3.4F;
constexpr float ring_radius = 7.5F;
/// The last part of a leap's fuse is spent in the air.
constexpr int leap_ticks = sim::ticks(0.55);

/// Below half health a boss rests less and throws more.
bool is_enraged(const Unit& boss) { return boss.health < boss.max_health / 2; }

BossMove next_move(const Unit& boss) {
  std::span<const BossMove> pattern = nightmare_pattern;
  if (boss.kind == Kind::king) pattern = king_pattern;
  if (boss.kind == Kind::yeti) pattern = yeti_pattern;
  if (boss.kind == Kind::sandman) pattern = sandman_pattern;
  return pattern[boss.attacks % static_cast<int>(pattern.size())];
}

/// Lanes run out from the boss, `turn` radians and `delay` ticks apart.
struct Rays {
  int count = 0;
  float first = 0;
  float turn = 0;
  int delay = 0;
};

void mark_rays(Battle& battle, const Unit& boss, const Rays& rays) {
  for (int ray = 0; ray < rays.count; ++ray) {
    const Vec2 along = sim::from_heading(rays.first + rays.turn * static_cast<float>(ray));
    mark_strike(battle,
                {.kind = StrikeKind::lane,
                 .from = boss.at.position + along * 1.5F,
                 .to = boss.at.position + along * ray_length,
                 .radius = 0.8F,
                 .fuse = tuning::troops[boss.kind].windup + rays.delay * ray},
                &boss);
  }
}

void begin_move(Battle& battle, Unit& boss, BossMove move) {
  State& state = battle.state;
  const int windup = tuning::troops[boss.kind].windup;
  const Vec2 position = boss.at.position;
  const Vec2 hero = state.hero.at.position;
  const Vec2 way = sim::direction(hero - position);
  const auto mark = [&](StrikeKind kind, Vec2 from, Vec2 to, float radius, int fuse) {
    const float hole = kind == StrikeKind::ring ? ring_hole : 0;
    mark_strike(
        battle,
        {.kind = kind, .from = from, .to = to, .radius = radius, .hole = hole, .fuse = fuse},
        &boss);
  };
  boss.move = move;
  boss.aim = hero;
  ++boss.attacks;
  begin_phase(boss, Phase::windup, move == leap ? windup - leap_ticks : windup);

  if (move == slam) {
    boss.aim = position + way * 1.6F;
    mark(StrikeKind::slam, boss.aim, boss.aim, slam_radius, windup);
  } else if (move == charge) {
    boss.aim = run_up(state, boss, way, lane_length);
    mark(StrikeKind::lane, position, boss.aim, lane_radius, windup + tuning::foes.charge / 2);
  } else if (move == leap) {
    mark(StrikeKind::slam, hero, hero, leap_radius, windup);
  } else if (move == barrage) {
    for (int shard = 0; shard < (is_enraged(boss) ? 9 : 6); ++shard) {
      const Vec2 scatter = shard == 0 ? Vec2{} : state.random.in_disc(5.5F);
      const Vec2 spot = footing_at(state.terrain, hero + scatter, 0.5F).position;
      mark(StrikeKind::falling, spot, spot, shard_radius, windup + shard * 7);
    }
  } else if (move == star) {
    const int rays = is_enraged(boss) ? 7 : 5;
    mark_rays(battle, boss, {rays, sim::heading_of(way), sim::tau / static_cast<float>(rays)});
  } else if (move == sweep) {
    mark_rays(battle, boss, {is_enraged(boss) ? 6 : 4, sim::heading_of(way), 0.75F, 16});
  } else if (move == rings) {
    mark(StrikeKind::ring, position, position, ring_radius, windup + sim::ticks(0.3));
  }
  // The last two throw in a shard where he is heading.
  if (is_enraged(boss) && sim::is_among(boss.kind, Kind::nightmare, Kind::sandman)) {
    const Vec2 spot = footing_at(state.terrain, hero + state.hero.velocity * 0.5F, 0.5F).position;
    mark(StrikeKind::falling, spot, spot, shard_radius, windup + sim::ticks(0.3));
  }
}

}  // namespace

void lead_boss(Battle& battle, Unit& boss) {
  const State& state = battle.state;
  const tuning::Troop& troop = tuning::troops[boss.kind];
  const BossMove move = next_move(boss);
  // One who keeps out of a slam's reach is soon met with the next move.
  if (move == slam && ++boss.timer > sim::ticks(3)) {
    ++boss.attacks;
    boss.timer = 0;
  } else if (sim::within(boss.at.position, state.hero.at.position,
                         move == slam ? troop.reach : 8)) {
    begin_move(battle, boss, move);
  } else {
    const Vec2 way = way_to(state.terrain, boss.at, state.hero.at, troop.radius);
    steer(boss, way * troop.speed, way);
  }
}

void land_boss_move(Battle& battle, Unit& boss) {
  if (boss.move == charge || boss.move == leap) {
    return begin_charge(boss, boss.move == leap ? leap_ticks : tuning::foes.charge);
  }
  if (boss.move == summon) {
    const Band band{.grunts = 4,
                    .runners = is_enraged(boss) ? 4 : 2,
                    .archers = boss.kind == Kind::king ? 0 : 2,
                    .bombers = boss.kind == Kind::sandman ? 2 : 0,
                    .nippers = boss.kind == Kind::sandman ? 30 : 0};
    send_band(battle, band, {boss.at.position, 2});
  }
  const int rest = tuning::troops[boss.kind].recovery;
  begin_phase(boss, Phase::recovery, is_enraged(boss) ? rest * 2 / 3 : rest);
}

void wake_boss(Battle& battle, Kind kind, Vec2 position) {
  Unit boss = make_foe(battle.state, kind, position, Duty::hunt);
  begin_phase(boss, Phase::parachute, sim::ticks(2));
  battle.arrivals.push_back(boss);
  battle.state.boss_woken = true;
  battle.events.push_back(
      {.what = EventKind::boss_woke, .at = boss.at.position, .subject = static_cast<int>(kind)});
}

}  // namespace bedwars
