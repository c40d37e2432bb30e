// What the view tells a player before something lands, and what it keeps out of their way.
#include <gtest/gtest.h>

#include "bout.hpp"
#include "engine/scene/camera.hpp"
#include "games/tubbyverse/view/director.hpp"
#include "games/tubbyverse/view/marks.hpp"
#include "games/tubbyverse/view/threats.hpp"

namespace tubbyverse {
namespace {

/// The marks over a fight as it stands.
scene::Frame marks_over(const State& state, scene::Viewport viewport) {
  scene::Frame frame{.viewport = viewport};
  scene::Effects effects(frame);
  Cast cast(effects);
  Marks marks(cast);
  cast.begin(state);
  marks.begin(state);
  for (int tick = 0; tick < 20; ++tick) marks.follow(state, {});
  effects.camera.cut_to(shot_of(state, 0, viewport));
  marks.draw(effects.begin_picture(1), state);
  return frame;
}

TEST(TubbyverseWarnings, EachShapesRingLandsWhereItWasShown) {
  for (const Shape shape : sim::all_of<Shape>) {
    for (const float gap : {2.5F, 5.0F, 11.0F}) {
      Bout bout;
      bout.state.setup.entrants[0].shape = shape;
      bout.apart(gap).press({.skill = true});
      State rehearsal;
      const Vec2 shown = landing_of(bout.state, bout[0].move, rehearsal);
      for (int tick = 0; tick < 100 && bout.state.waves.empty() && bout.state.traps.empty(); ++tick)
        bout.wait(1);
      const Vec2 landed =
          shape == Shape::trap ? bout.state.traps.at(0).position : bout.state.waves.at(0).centre;
      EXPECT_LT(sim::distance(shown, landed), 0.4F) << sim::name_of(shape) << " " << gap;
    }
  }
}

TEST(TubbyverseWarnings, OnlyAFoeWhoCanReachThePlayerIsAThreat) {
  Bout bout;
  bout.apart(2);
  EXPECT_FALSE(is_threat(bout.state, 1));
  bout[1].bracing = 1;
  EXPECT_TRUE(is_threat(bout.state, 1));
  bout.apart(12)[1].bracing = 1;
  EXPECT_FALSE(is_threat(bout.state, 1));
  bout.apart(2)[1].bracing = 1;
  bout.state.setup.entrants[1].team = 0;
  EXPECT_FALSE(is_threat(bout.state, 1));
}

TEST(TubbyverseWarnings, InAHeapThePlayerAndTheStrikerAreMarkedAndNoBarsMeet) {
  for (const scene::Viewport viewport : {scene::Viewport{844, 390}, {390, 844}}) {
    Bout bout("chaos");
    for (int seat = 0; seat < most_fighters; ++seat) {
      const Vec2 out = sim::from_heading(sim::tau * scene::ratio(seat, most_fighters - 1));
      bout[seat].position = seat == 0 ? Vec2{} : out * 1.6F;
      bout[seat].heading = sim::heading_of(-out);
    }
    bout[3].bracing = 5;
    bout.state.pickups = {{.position = {0, 2}}};
    const scene::Frame frame = marks_over(bout.state, viewport);
    EXPECT_EQ(frame.text, "P1!");
    for (const scene::Mark& one : frame.marks) {
      for (const scene::Mark& other : frame.marks) {
        if (&one == &other || one.shape != 0 || other.shape != 0) continue;
        const Vec2 gap = glm::abs(one.at - other.at) - (one.size + other.size) / 2.0F;
        EXPECT_GT(std::max(gap.x, gap.y), 0);
      }
    }
  }
}

TEST(TubbyverseWarnings, APickupIsNamedUnlessItsNameWouldCoverAFighter) {
  Bout bout;
  bout.apart(7);
  bout.state.clock = sim::ticks(5);
  bout.state.pickups = {{.position = {-0.5F, 0}}};
  EXPECT_TRUE(marks_over(bout.state, {844, 390}).text.starts_with(bout.state.setup.loot[0].name));
  bout[1].position = {-0.5F, -2};
  EXPECT_EQ(marks_over(bout.state, {844, 390}).text, "");
}

TEST(TubbyverseWarnings, WinnersStandApartAndWhollyBesideTheResult) {
  Bout bout("team");
  bout[1].position = bout[0].position;
  bout[2].doing = bout[3].doing = Doing::out;
  bout.state.phase = Phase::over;
  bout.state.leaders = bit_of(0);
  EXPECT_GT(sim::distance(*podium_mark(bout.state, 0), *podium_mark(bout.state, 1)), 2);
  for (const scene::Viewport viewport :
       {scene::Viewport{844, 390, false, {.width = 0.44F}}, {390, 844, false, {.height = 0.45F}}}) {
    const scene::Lens lens(camera_of(shot_of(bout.state, finale_ticks, viewport), viewport),
                           viewport);
    for (const int seat : {0, 1}) {
      for (const scene::Vec3& corner :
           {scene::Vec3{-1, 0, 0}, {1, 2.6F, 0}, {1, 0, 0}, {-1, 2.6F, 0}}) {
        const Vec2 at =
            lens.project(sim::lift(*podium_mark(bout.state, seat)) + corner) / lens.screen();
        EXPECT_TRUE(at.x > 0 && at.x < viewport.beside_result.width && at.y > 0 &&
                    at.y < viewport.beside_result.height)
            << at.x << " " << at.y;
      }
    }
  }
}

}  // namespace
}  // namespace tubbyverse
