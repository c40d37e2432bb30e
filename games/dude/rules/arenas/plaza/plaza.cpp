#include "games/dude/rules/arenas/plaza/plaza.hpp"

#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {
namespace {

Slab drum(Surface surface, Vec2 at, float radius, float height) {
  return {.surface = surface,
          .top = lift(at, height),
          .half = {radius, radius},
          .depth = height + 1,
          .round = true};
}

Terrain bare_plaza() {
  return {.slabs = {drum(Surface::deck, {}, plaza_radius + 1, 0)},
          .pen = Pen{.half = Vec2{plaza_radius - 0.6F}, .round = true}};
}

void open_lobby(const Tick& now) {
  Terrain& terrain = now.seen.terrain = bare_plaza();
  terrain.slabs.insert(terrain.slabs.end(), {drum(Surface::trampoline, {-7.5F, 1.5F}, 1.5F, 0.35F),
                                             drum(Surface::trampoline, {-4.2F, -8.6F}, 1.5F, 0.35F),
                                             drum(Surface::deck, {-8.2F, -4.2F}, 2, 3),
                                             drum(Surface::deck, {8.8F, 1.5F}, 1.5F, 0.9F),
                                             drum(Surface::deck, {9, -2.4F}, 1.5F, 1.9F),
                                             drum(Surface::deck, {7.2F, -6.2F}, 1.7F, 2.9F)});
  terrain.hazards = {{.danger = HazardKind::spinner,
                      .at = {0.5F, 0, -3},
                      .reach = 3.4F,
                      .rhythm = {sim::ticks(4.5)}},
                     {.danger = HazardKind::bumper, .at = {-6.5F, 0, 7.5F}},
                     {.danger = HazardKind::bumper, .at = {7, 0, 7}}};
  int people = 0;
  for (Player& player : now.seen.players) {
    if (player.bot || now.seen.online) continue;
    player.status = Status::playing;
    player.body.position = plaza_spawn + lift(sim::from_heading(2.4F * people) * (0.4F * people));
    ++people;
  }
}

/// The best three stand on the steps, and the rest in an arc behind them.
void open_podium(const Tick& now) {
  Seen& seen = now.seen;
  Terrain& terrain = seen.terrain = bare_plaza();
  terrain.slabs.insert(terrain.slabs.end(), {drum(Surface::landing, {0, -3}, 1.3F, 1.9F),
                                             drum(Surface::landing, {-2.6F, -2.6F}, 1.2F, 1.2F),
                                             drum(Surface::landing, {2.6F, -2.6F}, 1.2F, 0.7F)});
  Ranking ranking;
  for (int seat = 0; seat < seen.seats(); ++seat) ranking.emplace(now.player(seat).place, seat);
  int rank = 0;
  for (const auto& [place, seat] : ranking) {
    const int pair = (rank - 3) / 2;
    const float bearing = (rank % 2 == 0 ? 1 : -1) * (1.45F + 0.2F * pair);
    const Vec3 at = rank < 3 ? seen.terrain.slabs[rank + 1].top
                             : lift(sim::from_heading(bearing) * 5.6F + Vec2{0, -2.5F});
    now.player(seat).body = {.position = at, .heading = 0, .footing = 0};
    ++rank;
  }
}

}  // namespace

extern const ArenaRules lobby_rules{.blank_state = blank<Plaza>, .open = open_lobby};
extern const ArenaRules podium_rules{.blank_state = blank<Plaza>,
                                     .open = open_podium,
                                     .park = [](const Seen&, Player&, Input&) { return true; }};

}  // namespace dude
