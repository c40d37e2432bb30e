#include "games/dude/rules/lobby.hpp"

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

}  // namespace

Terrain lobby_terrain() {
  Terrain terrain = bare_plaza();
  terrain.slabs.insert(terrain.slabs.end(), {drum(Surface::trampoline, {-7.5F, 1.5F}, 1.5F, 0.35F),
                                             drum(Surface::trampoline, {-4.2F, -8.6F}, 1.5F, 0.35F),
                                             drum(Surface::deck, {-8.2F, -4.2F}, 2, 3),
                                             drum(Surface::deck, {8.8F, 1.5F}, 1.5F, 0.9F),
                                             drum(Surface::deck, {9, -2.4F}, 1.5F, 1.9F),
                                             drum(Surface::deck, {7.2F, -6.2F}, 1.7F, 2.9F)});
  terrain.hazards = {
      {.danger = Danger::spinner, .at = {0.5F, 0, -3}, .reach = 3.4F, .rhythm = {sim::ticks(4.5)}},
      {.danger = Danger::bumper, .at = {-6.5F, 0, 7.5F}},
      {.danger = Danger::bumper, .at = {7, 0, 7}}};
  return terrain;
}

Terrain podium_terrain() {
  Terrain terrain = bare_plaza();
  terrain.slabs.insert(terrain.slabs.end(), {drum(Surface::landing, {0, -3}, 1.3F, 1.9F),
                                             drum(Surface::landing, {-2.6F, -2.6F}, 1.2F, 1.2F),
                                             drum(Surface::landing, {2.6F, -2.6F}, 1.2F, 0.7F)});
  return terrain;
}

}  // namespace dude
