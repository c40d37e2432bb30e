// The Ember Crater: a hexagon of basalt in a lake of magma, under the volcano's shrine.
#include "engine/sim/random.hpp"
#include "games/tubbyverse/view/models/landmarks.hpp"

namespace tubbyverse::models {
namespace parts::crater {
namespace {

constexpr float shelf_level = -0.8F;
constexpr float magma_level = -2.2F;
constexpr float edge = arena_reach + 0.5F;
/// From one flagstone's middle to the next. The vents fall on whole numbers of them.
constexpr float flagstone_pitch = 1.5F;
constexpr std::uint32_t basalt = 0x54466a;
constexpr std::uint32_t ash = 0x8d7a92;
constexpr std::uint32_t ember = 0xff7a2a;
constexpr std::uint32_t maple = 0xe8442e;
constexpr std::uint32_t amber = 0xffa630;

constexpr Vec2 bed[]{{edge, -0.02}, {0, -0.02}};
constexpr Vec2 flagstone[]{{0.83, -0.015}, {0.76, 0}, {0, 0}};
constexpr Vec2 cliff[]{{edge + 0.9F, magma_level}, {edge + 0.7F, magma_level + 0.5F},
                       {edge + 0.45F, -0.4},       {edge + 0.55F, -0.3},
                       {edge + 0.55F, 0.02},       {edge + 0.42F, 0.1},
                       {edge + 0.12F, 0.1},        {edge - 0.04F, -0.02}};
constexpr Vec2 prism[]{{1, -2.6}, {0.97, -0.14}, {0.84, 0}, {0, 0}};
constexpr Vec2 vent_mouth[]{{0.92, 0}, {0.84, 0.07}, {0.66, 0.07}, {0.6, 0.02}};
constexpr Vec2 ledge[]{{1.1, -1.5}, {1.03, -1}, {1, -0.15}, {0.95, 0}, {0.86, 0}, {0, 0}};
constexpr Vec2 bowl[]{{0.42, 0},    {0.2, 0.2},  {0.18, 0.7}, {0.55, 1},
                      {0.62, 1.25}, {0.5, 1.25}, {0, 1.1}};
constexpr Vec2 shard[]{{0.2, 0}, {0.3, 0.75}, {0, 1.15}};
constexpr Vec2 cinder_cone[]{{1, 0}, {0.6, 0.36}, {0.3, 0.82}, {0.24, 1}, {0.17, 0.94}, {0, 0.9}};
constexpr Vec2 spill[]{{0.42, 0.66}, {0.31, 0.83}, {0.25, 1.01}, {0, 0.97}};

constexpr Part shelf(Vec2 where, Vec2 radii) {
  return spun(ledge, at({where.x, shelf_level, where.y}, ash, {radii.x, 1, radii.y}).sides(14))
      .banded(0b111, basalt)
      .pleated(-0.07);
}

constexpr Part paving[]{
    spun(flagstone, at({}, needles).sides(6).turned(0, pi / 6)).banded(0b1, takes_tint | 0xd8d0e0)};
constexpr Part column[]{spun(prism, at({}, needles).sides(6)).banded(0b1, takes_tint | 0x8a7ca4)};
constexpr Part vent_floor[]{disc({0, 0.012, 0}, {0.7, 0.7}, 0xb0482a, 10)};
constexpr Part vent_grate[]{
    spun(vent_mouth, at({}, 0x40344f).sides(10)).banded(0b10, 0xb8793c),
    card({0.11, 1.3, 0}, {-0.36, 0.03, 0}, 0x40344f).turned(-pi / 2).row(3, {0.36, 0, 0})};
constexpr Part shelves[]{
    shelf({0, -15.4}, {7.2, 4.4}), shelf({-16, -6}, {4.6, 5.6}), shelf({16.4, -4}, {4.4, 6}),
    shelf({-13.4, 9}, {3.4, 2.8}), shelf({13, 10.4}, {3.4, 2.6}), shelf({0, 15.5}, {4.6, 3.6}),
    // A plank bridge leads to the shrine, and another to the near shelf.
    box({2.4, 0.14, 0.5}, {0, -0.16, edge + 0.8F}, wood).row(6, {0, -0.11, 0.58}).around(2)};
constexpr Part brazier[]{
    spun(bowl, at({}, 0x40344f).sides(6)).banded(0b10000, gold),
    cone({0.8, 0.95, 0.8}, {0, 1.15, 0}, ember).sides(5).bent(0.5).glowing().swaying(0.12),
    cone({0.5, 0.6, 0.5}, {0, 1.15, 0.22}, gold).sides(5).glowing().swaying(0.09)};
constexpr Part crystals[]{
    spun(shard, at({}, 0xffb347, {1.2, 1.3, 1.2}).sides(5).glowing(0.7)),
    spun(shard,
         at({0.3, 0, 0.1}, ember, {0.8, 0.75, 0.8}).sides(4).rolled(-0.5).around(3).glowing(0.7))};
constexpr Part cinders[]{
    spun(boulder, at({}, basalt, {0.8, 0.85, 0.65}).sides(6).rolled(0.12)).pleated(-0.12, 0.1),
    spun(boulder, at({0.9, 0, 0.4}, 0x6f5f80, {0.42, 0.4, 0.4}).sides(5))};
constexpr Part melt[]{disc({0, magma_level, 0}, {230, 230}, 0xe8401a)};
constexpr Part walls[]{
    spun(cinder_cone, at({-12, magma_level, -92}, 0x5a3a68, {34, 15, 24}).sides(14)).pleated(-0.08),
    spun(spill, at({-12, magma_level + 0.1F, -91.6}, ember, {34, 15, 25}).sides(14).glowing())
        .pleated(-0.1, 0.4),
    spun(crag, at({20, magma_level, -62}, 0x6a4470, {10, 9, 7}).sides(7).row(4, {15, -0.6, 9})),
    spun(crag, at({-36, magma_level, -58}, 0x6a4470, {10, 10, 7}).sides(7).row(3, {-15, -0.6, 10})),
    spun(crag,
         at({13, magma_level, -30}, basalt, {3.6, 5.5, 3}).sides(6).row(3, {8, -0.7, 5}).twin()),
    spun(crag, at({5, magma_level, -44}, basalt, {2.6, 3.4, 2.2}).sides(6).row(2, {-13, 0, 4}))};

// Nothing tall stands on the camera's side.
constexpr Site tall_sites[]{
    {torii, {0, -13.2}},     {brazier, {3.4, -12.6}},  {brazier, {-3.4, -12.6}},
    {flag, {5.2, -14}},      {brazier, {13.4, -1.6}},  {brazier, {-13, -3.6}},
    {stone_lamp, {2.3, 14}}, {stone_lamp, {-2.3, 14}}, {stone_lamp, {13.8, -6.4}}};
constexpr Site low_sites[]{{crystals, {14, 0.4}},          {crystals, {-13.2, -7.6}, 1, 1.3},
                           {crystals, {11.4, 10}, 2, 0.9}, {crystals, {-12, 8.2}, 3},
                           {crystals, {-5.6, -14}, 2},     {crystals, {3, 16.6}, 1, 0.8},
                           {cinders, {-14, -1.8}, 1},      {cinders, {13, 9.4}, 2, 1.1},
                           {cinders, {-14.6, 10}, 4},      {cinders, {13.6, -4}, 3, 0.8},
                           {cinders, {-2.6, 17}, 5, 1.2},  {cinders, {2, -16}, 0, 1.2}};
constexpr Tree trees[]{
    {{4.4, -16.8}, 1.2, maple}, {{-4.4, -17}, 1.1, amber},   {{16.2, -7.6}, 1.3, maple},
    {{16, -3}, 1, amber},       {{18.6, -4.8}, 1.35, maple}, {{17, 0}, 1.05, maple},
    {{-15, -9.8}, 1, amber},    {{-16.4, -2}, 1.1, maple},   {{-19, -4}, 1.3, amber},
    {{14.6, 11}, 0.8, amber},   {{-13.4, 10.4}, 0.7, maple}};

/// Flagstones of cool grey, against which a red warning shows.
Mesh paved() {
  constexpr std::uint32_t tones[]{0xa6a0b4, 0x9a96ae, 0xb0a8b6, 0x9490a8};
  Mesh mesh = polygon(Arena::crater, spun(bed, at({}, 0x6a5470)));
  const Mesh stone = model(paving);
  sim::Random random{5};
  for (int row = -6; row <= 6; ++row) {
    for (int file = std::max(-6, -6 - row); file <= std::min(6, 6 - row); ++file) {
      const Vec2 middle = (side_normal(Arena::crater, 0) * static_cast<float>(row) +
                           side_normal(Arena::crater, 1) * static_cast<float>(file)) *
                          flagstone_pitch;
      std::uint32_t tone = tones[random.below(4)];
      for (int vent = 0; vent < vent_count; ++vent) {
        if (sim::within(middle, vent_at(vent), 0.5F)) tone = 0x7c7494;
      }
      put(mesh, dyed(stone, tone), lift(middle));
    }
  }
  for (Vertex& vertex : mesh.vertices) {
    for (int side = 0; side < arenas[Arena::crater].sides; ++side) {
      const Vec3 out = lift(side_normal(Arena::crater, side));
      vertex.position -= out * std::max(0.0F, glm::dot(vertex.position, out) - edge - 0.1F);
    }
  }
  return mesh;
}

/// Clusters of basalt columns, which step down from the tallest.
void raise_columns(Mesh& mesh) {
  struct Cluster {
    Vec2 at;
    float top = 0;
    int count = 0;
  };
  constexpr Cluster clusters[]{
      {{8.4, -10}, 0.4, 6},    {{-8.6, -9.8}, 0.2, 5}, {{11.2, 4.2}, -0.7, 5},
      {{-11.4, 3.4}, -0.6, 6}, {{6.4, 10.6}, -1.1, 4}, {{-6.6, 11}, -1.1, 5},
      {{11.6, -14}, 0.4, 4},   {{-11, -16}, 0.4, 5},   {{19, 6}, -0.2, 4},
      {{-19, 4}, -0.2, 4},     {{8, 18}, -1, 3},       {{-9, 19}, -1, 3}};
  const Mesh one = model(column);
  sim::Random random{11};
  for (const Cluster& cluster : clusters) {
    for (int index = 0; index < cluster.count; ++index) {
      const Vec2 beside =
          index == 0 ? Vec2{} : sim::from_heading(tau * ratio(2 * index + 1, 12)) * 1.2F;
      const float top = cluster.top - (index == 0 ? 0 : random.between(0.25F, 0.95F));
      Mesh next = dyed(one, index % 2 == 0 ? ash : 0x7a6886);
      mesh.add(next.transform(place(lift(cluster.at + beside, top), {}, {0.68F, 1.1F, 0.68F})));
    }
  }
}

/// The magma lights whatever stands in it from below.
void scorch(Mesh& mesh) {
  for (Vertex& vertex : mesh.vertices) {
    const float heat = progress(vertex.position.y, magma_level + 0.9F, magma_level - 0.3F);
    vertex.color = mix(vertex.color, rgb(0xe8562a), heat * 0.7F);
    vertex.glow = std::max(vertex.glow, heat * 0.6F);
  }
}

}  // namespace
}  // namespace parts::crater

Scenery parts::crater_scenery() {
  using namespace crater;
  Scenery scenery{
      .ground = paved(),
      .groundwork = polygon(Arena::crater, spun(cliff, at({}, basalt)).banded(0b1011000, 0x2e2440)),
      .buildings = posts(Arena::crater),
      .waters = model(melt),
      .distance = model(walls),
      .tree = model(tree),
      .trees = trees,
      .level = shelf_level};
  for (int vent = 0; vent < vent_count; ++vent) {
    put(scenery.ground, model(vent_floor).glow(0.8F), lift(vent_at(vent)));
    put(scenery.groundwork, model(vent_grate), lift(vent_at(vent)));
  }
  attach(scenery.groundwork, shelves);
  raise_columns(scenery.groundwork);
  put_all(scenery.groundwork, low_sites, shelf_level);
  put_all(scenery.buildings, tall_sites, shelf_level);
  put(scenery.buildings, pagoda(), {-16.6F, shelf_level, -6.4F}, 0.6F, 0.9F);
  scorch(scenery.groundwork);
  scorch(scenery.distance);
  return scenery;
}

}  // namespace tubbyverse::models
