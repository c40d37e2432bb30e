#include "games/bedwars/view/models/island.hpp"

#include "games/bedwars/view/models/props.hpp"
#include "games/bedwars/view/models/shore.hpp"

namespace bedwars {
namespace {

struct Builder {
  const Island& island;
  Biome biome;
  Shore shore;
  sim::Random random;
  IslandModel model;
  /// Where the stream leaves the island, as a direction; zero if there is none.
  Vec2 spill;

  Vec3 on_ground(Vec2 at, float above = 0) const {
    return lift(at, height_at(island, island.centre + at) + above);
  }

  /// Whether a patch of ground is level, and clear of the shore and of every pool.
  bool is_free(Vec2 at, float radius) const {
    const float out = sim::length(at);
    if (island.ground == Ground::hill && out + radius > hill.top_radius &&
        out - radius < hill.foot_radius) {
      return false;
    }
    const auto wets = [&](const Obstacle& pool) {
      return pool.kind == ObstacleKind::pool &&
             sim::within(island.centre + at, pool.centre, pool.radius + radius * 0.5F + 0.3F);
    };
    return offshore(island, island.centre + at) < -radius &&
           std::none_of(island.obstacles.begin(), island.obstacles.end(), wets);
  }

  Vec2 somewhere(float least_share, float most_share) {
    const Vec2 out = random.on_circle();
    return out * (shore.walk(out) * mix(least_share, most_share, std::sqrt(random.fraction())));
  }

  /// The turf is a patchwork, like a quilt, that frays toward the shore.
  void quilt() {
    const float square = std::max(1.7F, island.radius / 8);
    const int reach = static_cast<int>(1.4F * island.radius / square) + 1;
    const float half = square * 0.47F;
    const float nick = square * 0.36F;
    const Mesh patch =
        sheet(biome == Biome::starlight
                  ? star_outline(4, half * 1.1F, half * 0.5F)
                  : symmetric({{nick, -half}, {half, -nick}, {half, nick}, {nick, half}}))
            .turn(pitch(-pi / 2))
            .tinted();
    for (int row = -reach; row <= reach; ++row) {
      for (int column = -reach; column <= reach; ++column) {
        const Vec2 at = flat(yaw(pi / 4) * lift(Vec2(column, row) * square));
        if ((row + column) % 2 != 0 || !is_free(at, square * 0.55F)) continue;
        const Color tone = Color{1.1F, 1.04F, 0.96F} * random.between(0.97F, 1.06F);
        model.ground.add(
            Mesh(patch).paint(tone, tone).turn(yaw(pi / 4)).move(on_ground(at, 0.012F)));
      }
    }
  }

  void sow() {
    for (int clump = 0; clump < static_cast<int>(std::min(island.radius * 3, 40.0F)); ++clump) {
      const Vec2 middle = somewhere(0.35F, 1);
      if (!is_free(middle, 0.7F)) continue;
      for (int blade = random.below(3); blade >= 0; --blade) {
        const Vec2 at = middle + random.in_disc(0.5F);
        model.ground.add(tuft(random).move(on_ground(at)));
      }
      if (clump % 6 == 0) model.ground.add(rock(biome, 0.14F, random).move(on_ground(middle)));
    }
    for (int bed = 0; bed < 14; ++bed) {
      const Vec2 at = somewhere(0.5F, 0.95F);
      if (is_free(at, 0.8F)) model.flower_beds.push_back(on_ground(at));
    }
  }

  /// Its slope is darker than its top, and ringed like a map's contours.
  void raise_hill() {
    constexpr int steps = 6;
    for (int step = 0; step < steps; ++step) {
      const auto point = [&](int at) {
        const float radius = mix(hill.foot_radius, hill.top_radius, ratio(at, steps));
        return Vec2{radius, on_ground({radius, 0}).y + 0.004F};
      };
      const Color tone =
          mix(Color{0.3F, 0.36F, 0.5F}, Color{0.66F, 0.7F, 0.78F}, ratio(step, steps)) *
          (step % 2 == 0 ? 1.0F : 1.14F);
      model.ground.add(lathe({point(step), point(step + 1)}, 32).tinted().paint(tone, tone));
    }
    const Color top{1.22F, 1.14F, 0.98F};
    model.ground.add(lathe({{hill.top_radius, hill.height + 0.004F}, {0, hill.height + 0.004F}}, 32)
                         .tinted()
                         .paint(top, top));
  }

  /// Bare earth and stepping stones, from a bridge toward the middle.
  void lay_path(Vec2 mouth) {
    const Color stone = rgb(palettes[biome].path);
    const Color earth = mix(stone, rgb(palettes[biome].soil), 0.5F);
    // It takes some of the ground's tint, so that it darkens with the night.
    const auto weathered = [](Vertex& vertex) { vertex.tinted = 0.6F; };
    const float length = std::min(sim::length(mouth), 9.0F);
    const Vec2 way = sim::direction(mouth);
    for (float inland = 1.1F; inland < length; inland += 0.9F) {
      const float width = mix(1.25F, 0.65F, inland / length);
      const Vec2 at = mouth - way * inland + random.in_disc(0.2F);
      if (is_free(at, width * 0.8F))
        model.ground.add(
            blotch(width, random).paint(earth, earth).each(weathered).move(on_ground(at, 0.02F)));
    }
    float side = 1;
    for (float inland = 1; inland < length - 2.4F; inland += 0.7F) {
      side = -side;
      const Vec2 at =
          mouth - way * inland + sim::perpendicular(way) * side * random.between(0.15F, 0.55F);
      const float radius = random.between(0.22F, 0.42F);
      const float tone = random.between(0.8F, 0.95F);
      if (!is_free(at, 0)) continue;
      model.ground.add(lathe({{radius, -0.06F}, {radius * 0.85F, 0.055F}, {0, 0.06F}}, 6)
                           .move(on_ground(at))
                           .paint(shaded(stone, 0.9F), stone * tone)
                           .each(weathered));
    }
  }

  /// A round rug under the bed, in the colour of whoever holds it.
  void lay_rug(Vec3 at) {
    const Color linen = rgb(hue::linen) * 0.8F;
    Mesh rug = lathe({{1.95F, 0}, {1.9F, 0.06F}, {1.74F, 0.065F}}, 24).tinted();
    rug.add(lathe({{1.74F, 0.065F}, {1.66F, 0.065F}}, 24).paint(linen * 0.5F, linen * 0.5F));
    rug.add(lathe({{1.66F, 0.065F}, {0, 0.065F}}, 24).tinted().paint(Color{0.5F}, Color{0.5F}));
    model.props.add(rug.move(at));
  }

  void dig_pool(Vec3 at, float radius) {
    const Color bank = rgb(palettes[biome].kerb);
    const Color deep = rgb(palettes[biome].pool);
    model.ground.add(
        lathe({{radius + 0.3F, 0}, {radius + 0.14F, 0.17F}, {radius - 0.08F, 0.03F}}, 14)
            .roughen(0.07F, 0.4F, shore.seed)
            .facet(0.7F)
            .paint(shaded(bank, 1.3F), sunlit(bank))
            .move(at));
    Mesh surface = lathe({{radius + 0.05F, 0}, {radius * 0.7F, 0}, {0, 0}}, 14).move(up * 0.07F);
    surface.each([&](Vertex& vertex) {
      const bool shallow = sim::length(flat(vertex.position)) > radius;
      vertex.color = shallow ? mix(deep, rgb(palettes[biome].stream), 0.6F) : deep;
    });
    if (biome != Biome::starlight) return void(model.liquid.add(surface.move(at)));
    for (int star = 0; star < 9; ++star) {
      const Vec2 spot = random.in_disc(radius * 0.8F);
      surface.add(
          sheet(star_outline(4, 1, 0.35F))
              .paint(rgb(palettes[biome].accent))
              .transform(place(lift(spot, 0.085F), pitch(-pi / 2), star < 3 ? 0.2F : 0.1F)));
    }
    model.ground.add(surface.glow(1).move(at));
  }

  void place_obstacles() {
    for (const Obstacle& obstacle : island.obstacles) {
      const Vec3 at = on_ground(obstacle.centre - island.centre);
      switch (obstacle.kind) {
        case ObstacleKind::bed: lay_rug(at); break;
        case ObstacleKind::pool: dig_pool(at, obstacle.radius); break;
        case ObstacleKind::foundation:
          model.ground.add(foundation(obstacle.radius).move(at));
          break;
        case ObstacleKind::boulder:
          model.props.add(rock(biome, obstacle.radius, random).move(at));
          model.props.add(rock(biome, 0.25F, random).move(at + Vec3{obstacle.radius, 0, 0.3F}));
          break;
      }
    }
  }

  /// Its middle is only trampled and scorched, as he may walk there. The tents are on the verge.
  void pitch_camp() {
    const Color mud = mix(rgb(palettes[biome].deep_soil), rgb(palettes[biome].soil), 0.35F);
    model.ground.add(
        blotch(island.radius * 0.5F, random).paint(mud, mud).move(on_ground({}, 0.035F)));
    model.ground.add(fire_pit().move(on_ground({}, 0.04F)));
    if (!island.open_edge) return;
    // With no verge, each floats on a clod of its own.
    for (const float heading : {1.8F, 2.5F, pi, -2.5F, -1.8F}) {
      const Vec2 out = sim::from_heading(heading);
      if (shore.from_bridge(out) < 1.2F) continue;
      Mesh clod = lathe({{0, -2}, {1.2F, -0.6F}, {1.45F, 0}, {0, 0}}, 7)
                      .facet()
                      .paint(rgb(palettes[biome].deep_soil), mud);
      model.props.add(
          clod.add(red_tent())
              .transform(place(lift(out * (shore.walk(out) + 2.2F), -0.2F), yaw(heading + pi))));
    }
  }

  /// Returns how many metres of shore it takes.
  float plant(Vec2 out) {
    const float room = shore.lobe(out);
    const Vec3 near = lift(out * (shore.walk(out) + 0.75F));
    const Vec3 far = lift(out * (shore.edge(out) - 0.65F));
    const float roll = random.fraction();
    if (island.lair) {
      const Turn inward = yaw(sim::heading_of(-out));
      const bool camps = room > 1.3F && out.y < 0.3F;
      model.props.add(camps ? red_tent().turn(inward).move(mix(near, far, 0.6F))
                            : stakes().turn(inward).move(lift(out * (shore.walk(out) + 0.5F))));
      return camps ? 2.6F : 1.3F;
    }
    if (room > 0.95F && out.y < 0.3F && roll < 0.65F) {
      const float size = random.between(0.6F, 1.3F);
      model.props.add(tree(biome, random).scale(size).move(far));
      return 1.9F * size;
    }
    if (room < 0.3F) return 0.8F;
    const Vec3 between = mix(near, far, 0.5F);
    if (roll < 0.3F || roll > 0.88F) {
      model.props.add(bush(biome, random).move(between));
    } else if (roll < 0.48F || roll > 0.76F) {
      model.props.add(curio(biome, random).move(between));
    } else if (roll < 0.6F) {
      model.props.add(fence(biome).turn(yaw(sim::heading_of(out))).move(between));
    } else {
      const float radius = random.between(0.3F, 0.6F);
      model.props.add(rock(biome, radius, random).move(between));
    }
    return random.between(1.4F, 2.4F);
  }

  void dress_shore() {
    const float spacing = std::max(1.0F, island.radius / 10);
    for (float heading = 0; heading < tau;) {
      const Vec2 out = sim::from_heading(heading);
      const bool clear =
          shore.from_bridge(out) > 0.9F && sim::distance(out, spill) * island.radius > 1.7F;
      heading += shore.turn_for(heading, (clear ? plant(out) : 0.4F) * spacing);
    }
  }

  /// Beside each bridge, where the shore leaves it.
  void raise_flags() {
    for (const Shore::Landing& landing : shore.landings) {
      float heading = sim::heading_of(landing.mouth);
      const float way = landing.way.x > 0 ? 0.02F : -0.02F;
      for (int step = 0; step < 60 && shore.from_bridge(sim::from_heading(heading)) < 0.5F; ++step)
        heading += way;
      const Vec2 out = sim::from_heading(heading);
      model.props.add(flagpole().move(lift(out * (shore.edge(out) - 0.2F))));
    }
  }

  /// On the near side, where the camera sees it fall.
  void run_stream() {
    for (const float heading : {-0.55F, 0.6F, 0.0F}) {
      if (shore.from_bridge(sim::from_heading(heading)) > 2.5F) spill = sim::from_heading(heading);
    }
    if (spill == Vec2{}) return;
    const float walk = shore.walk(spill);
    const float edge = shore.edge(spill);
    Mesh stream;
    const Color color = rgb(palettes[biome].stream);
    struct Station {
      float along, height, half_width, alpha;
    };
    const std::array<Station, 5> course{{{edge + 0.9F, -9, 0.95F, 0},
                                         {edge + 0.75F, -4, 0.8F, 0.9F},
                                         {edge + 0.45F, -0.8F, 0.6F, 1},
                                         {edge + 0.2F, -0.03F, 0.52F, 1},
                                         {edge - 0.25F, 0.05F, 0.5F, 1}}};
    for (const Station& station : course) {
      for (const float side : {-1.0F, -0.7F, 0.7F, 1.0F}) {
        stream.vertices.push_back(
            {.position = {side * station.half_width, station.height, station.along},
             .color = std::abs(side) == 1 ? sunlit(color, 5) : color,
             .alpha = station.alpha});
      }
    }
    const Turn facing = yaw(sim::heading_of(spill));
    const Vec3 spring{0, 0.06F, walk + 0.5F};
    const Vec3 stretch{1.1F, 1, 0.55F + (edge - walk) * 0.3F};
    stream.stitch(0, 4, false);
    stream.add(halo({{0, 1}, {0.8F, 1}, {1, 1}}, 16)
                   .each([&](Vertex& vertex) {
                     vertex.color = glm::length(vertex.position) > 0.9F ? sunlit(color, 5) : color;
                   })
                   .scale(stretch)
                   .move(spring));
    model.liquid.add(stream.turn(facing));
    model.ground.add(lathe({{1.25F, -0.06F}, {1.15F, -0.02F}, {0, -0.02F}}, 16)
                         .scale(stretch)
                         .move(spring)
                         .turn(facing)
                         .paint(rgb(palettes[biome].path)));
    for (const float side : {-1.25F, 1.2F}) {
      model.props.add(rock(biome, 0.36F, random).move(facing * Vec3{side, 0, walk + 0.45F}));
    }
  }
};

}  // namespace

IslandModel island_model(const Terrain& terrain, int index, Biome biome) {
  const Island& island = terrain.islands[index];
  const int seed = index * 31 + static_cast<int>(terrain.islands.back().centre.x);
  Builder builder{island, biome, {island, seed}, {static_cast<std::uint64_t>(seed)}};
  Shore& shore = builder.shore;
  for (const int crossing : island.bridges) {
    const Bridge& bridge = terrain.bridges[crossing];
    const Vec2 mouth = bridge.mouth(index);
    shore.landings.push_back(
        {mouth - island.centre, sim::direction(bridge.middle() - mouth), bridge.half_width()});
  }
  IslandModel& model = builder.model;
  model.ground = turf(shore, 80).add(cliff(shore, biome, 40));
  model.ground.add(island.open_edge ? brink(shore, biome) : kerb(shore, biome));
  if (island.ground == Ground::ice) {
    model.ice = ice_sheet(shore);
  } else {
    if (island.ground == Ground::hill) builder.raise_hill();
    builder.quilt();
    builder.sow();
    for (const Shore::Landing& landing : shore.landings) builder.lay_path(landing.mouth);
  }
  builder.place_obstacles();
  if (island.lair) builder.pitch_camp();
  if (!island.open_edge) {
    if (!island.lair) builder.run_stream();
    builder.dress_shore();
  }
  builder.raise_flags();
  return std::move(model);
}

Mesh islet_model(Biome biome, int seed) {
  const Island islet{.radius = 2};
  const Shore shore{islet, seed};
  sim::Random random{static_cast<std::uint64_t>(seed)};
  Mesh mesh = turf(shore, 12).add(cliff(shore, biome, 8));
  mesh.add(tree(biome, random).move({-0.7F, 0, -0.6F}));
  return mesh.add(rock(biome, 0.5F, random).move({0.8F, 0, 1}));
}

}  // namespace bedwars
