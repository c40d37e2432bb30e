// The cast's models and acting, and what the places cost to draw.
#include <gtest/gtest.h>

#include "games/dude/rules/game.hpp"
#include "games/dude/view/acting.hpp"
#include "games/dude/view/arenas/disco/venue.hpp"
#include "games/dude/view/arenas/house/venue.hpp"
#include "games/dude/view/arenas/plaza/venue.hpp"
#include "games/dude/view/arenas/race/horizon.hpp"
#include "games/dude/view/models/outfits.hpp"

namespace dude {
namespace {

void expect_on_the_skeleton(const Mesh& mesh) {
  for (const Vertex& vertex : mesh.vertices) {
    ASSERT_TRUE(vertex.bone >= 0 && vertex.bone < static_cast<float>(bone::count));
    ASSERT_LT(glm::length(vertex.position), 2.6F);
  }
}

Vec3 posed(const Actor& actor, int carrier, Vec3 point) {
  return skin(dude_skeleton(), actor.pose(1)).bones[carrier] * point;
}

void act_out(Actor& actor, const Movement& movement, int ticks) {
  for (; ticks > 0; --ticks) actor.tick(movement);
}

TEST(Models, EveryOutfitIsLightAndHasTrimToTellTwinsApart) {
  for (const Outfit outfit : sim::all_of<Outfit>) {
    SCOPED_TRACE(sim::name_of(outfit));
    const Mesh mesh = outfit_model(outfit);
    EXPECT_LE(mesh.triangles(), 3400);
    EXPECT_TRUE(std::any_of(mesh.vertices.begin(), mesh.vertices.end(),
                            [](const Vertex& vertex) { return vertex.tinted > 0; }));
    expect_on_the_skeleton(mesh);
  }
}

TEST(Models, ShoesBouncerAndVillainFollowTheSkeleton) {
  for (const Shoes shoes : sim::all_of<Shoes>) expect_on_the_skeleton(shoes_model(shoes));
  expect_on_the_skeleton(bouncer_model());
  expect_on_the_skeleton(villain_model());
}

TEST(Models, ARagdollCarriesEveryBoneOnce) {
  BoneMask carried = 0;
  for (const ragdoll::Part& part : dude_parts()) {
    EXPECT_EQ(carried & part.carries, 0U);
    carried |= part.carries;
  }
  EXPECT_EQ(carried, (1U << bone::count) - 1);
}

TEST(Acting, NoChangeOfActSnapsTheHead) {
  for (const Act from : sim::all_of<Act>) {
    for (const Act to : sim::all_of<Act>) {
      Actor actor(3);
      act_out(actor, {.act = from}, 30);
      for (int tick = 0; tick < 20; ++tick) {
        const Vec3 before = posed(actor, bone::head, body::head);
        actor.tick({.act = to});
        ASSERT_LT(glm::distance(before, posed(actor, bone::head, body::head)), 0.25F)
            << sim::name_of(from) << " to " << sim::name_of(to);
      }
    }
  }
}

TEST(Acting, ADiverLiesLevel) {
  Actor actor;
  act_out(actor, {.act = Act::dive, .velocity = {0, 0, 9}}, 30);
  EXPECT_NEAR(posed(actor, bone::hips, body::hips).y, 0.45F, 0.1F);
  EXPECT_NEAR(posed(actor, bone::chest, body::neck).y, 0.45F, 0.15F);
}

TEST(Acting, ALandingSquashesAndSpringsBack) {
  Actor actor;
  act_out(actor, {.velocity = {0, -10, 0}, .grounded = false}, 20);
  act_out(actor, {}, 5);
  EXPECT_LT(actor.pose(1)[bone::hips].scale.y, 0.88F);
  act_out(actor, {}, 40);
  EXPECT_NEAR(actor.pose(1)[bone::hips].scale.y, 1, 0.03F);
}

TEST(Acting, OnlyARunnerOnTheGroundMakesFootsteps) {
  const auto steps_in_two_seconds = [](const Movement& movement) {
    Actor actor;
    int steps = 0;
    for (int tick = 0; tick < sim::ticks(2); ++tick) {
      actor.tick(movement);
      steps += actor.stepped() ? 1 : 0;
    }
    return steps;
  };
  EXPECT_NEAR(steps_in_two_seconds({.velocity = {0, 0, 6.5F}}), 11, 1);
  EXPECT_EQ(steps_in_two_seconds({}), 0);
  EXPECT_EQ(steps_in_two_seconds({.velocity = {0, 0, 6.5F}, .grounded = false}), 0);
  EXPECT_EQ(steps_in_two_seconds({.act = Act::dive, .velocity = {0, 0, 6.5F}}), 0);
}

struct Places : testing::Test {
  Frame frame{.viewport = {844, 390}};
  Effects effects{frame};
  Seen seen{.players = std::vector<Player>(1)};

  Canvas look(float swing) {
    frame.clear_picture();
    effects.camera.cut_to({.focus = seen.players[0].body.position, .tilt = 0.6F, .swing = swing});
    return effects.begin_picture(1);
  }

  void lay_disco_floor() {
    seen.arena_state = Disco{};
    for (int tile = 0; tile < tile_count; ++tile) {
      seen.terrain.slabs.push_back({.surface = Surface::tile, .top = lift(tile_centre(tile))});
    }
  }

  template <class Draw>
  void expect_cheap_all_round(int most_triangles, Draw draw) {
    for (int eighth = 0; eighth < 8; ++eighth) {
      draw(look(tau * ratio(eighth, 8)));
      int draws = 0;
      int triangles = 0;
      for (const Batch& batch : frame.batches) {
        const int passes = batch.finish.reflected ? 2 : 1;
        draws += batch.instances.empty() ? 0 : passes;
        triangles += passes * batch.mesh.triangles() * static_cast<int>(batch.instances.size());
      }
      EXPECT_LE(draws, 35);
      EXPECT_LE(triangles, most_triangles);
      EXPECT_GT(triangles, 5'000);
    }
  }

  Shadows shadows{frame};

  void expect_cheap(Venue&& venue, int most_triangles) {
    venue.begin(seen);
    expect_cheap_all_round(most_triangles,
                           [&](const Canvas& canvas) { venue.draw(canvas, seen, 0); });
  }
};

TEST_F(Places, TheLobbyLeavesRoomForSixteenPlayers) {
  seen.terrain = Rules::start({.lobby = true, .entrants = {{}}}).seen.terrain;
  expect_cheap(PlazaVenue(effects, shadows), 70'000);
}

TEST_F(Places, TheDiscoLeavesRoomForSixteenPlayersAndTheirReflections) {
  lay_disco_floor();
  expect_cheap(DiscoVenue(effects, shadows), 55'000);
}

TEST_F(Places, TheHouseLeavesRoomForSixteenPlayers) {
  seen.arena_state = House{};
  expect_cheap(HouseVenue(effects, shadows), 70'000);
}

TEST_F(Places, EveryHorizonLeavesRoomForACourse) {
  Horizon horizon(effects);
  seen.players[0].body.position.z = -100;
  for (const Theme theme : sim::all_of<Theme>) {
    seen.arena_state = Course{.theme = theme, .finish_z = -220, .doom_height = -4};
    horizon.begin(seen);
    expect_cheap_all_round(70'000, [&](const Canvas& canvas) { horizon.draw(canvas); });
  }
}

TEST_F(Places, NoStandingWallOfTheHouseHidesThePlayer) {
  seen.arena_state = House{};
  HouseVenue house(effects, shadows);
  const auto walls = house_walls();
  for (const Furniture& piece : house_furniture()) {
    for (int twelfth = 0; twelfth < 12; ++twelfth) {
      seen.players[0].body.position = lift(piece.approach());
      house.begin(seen);
      house.draw(look(tau * ratio(twelfth, 12)), seen, 0);
      // The walls' bones are the first of the frame.
      for (std::size_t wall = 0; wall < walls.size(); ++wall) {
        if (!walls[wall].crossed_by(piece.approach(), flat(frame.camera.eye))) continue;
        EXPECT_LT(frame.bones[wall].origin.y + wall_height, 0.5F);
      }
    }
  }
}

TEST_F(Places, ADroppedTileFallsAndComesBack) {
  lay_disco_floor();
  DiscoVenue disco(effects, shadows);
  disco.begin(seen);
  const auto lowest_tile_after = [&](int ticks) {
    for (; ticks > 0; --ticks) {
      ++seen.tick;
      disco.tick();
      disco.follow(seen, {});
    }
    disco.draw(look(0), seen, 0);
    float lowest = 0;
    for (const Batch& batch : frame.batches) {
      if (batch.finish.material != Material::mirror) continue;
      for (const Instance& tile : batch.instances) lowest = std::min(lowest, tile.place.origin.y);
    }
    return lowest;
  };
  seen.terrain.slabs[42].sprung = 1;
  EXPECT_LT(lowest_tile_after(30), -2);
  seen.terrain.slabs[42].sprung = never;
  EXPECT_GT(lowest_tile_after(1), -0.3F);
}

}  // namespace
}  // namespace dude
