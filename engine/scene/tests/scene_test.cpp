#include <gtest/gtest.h>

#include "engine/scene/particles.hpp"
#include "engine/scene/rig.hpp"
#include "engine/scene/signs.hpp"
#include "engine/scene/speaker.hpp"
#include "engine/scene/window.hpp"

namespace scene {
namespace {

bool near(Vec3 a, Vec3 b) { return glm::distance(a, b) < 1e-3F; }

const std::array<Bone, 3> arm{{{-1, {0, 0, 0}}, {0, {0, 1, 0}}, {1, {0, 2, 0}}}};

TEST(Rig, ABoneTurnsAboutItsPivotAndCarriesItsChildren) {
  Pose pose;
  EXPECT_TRUE(near(skin(arm, pose).bones[2] * Vec3{1, 2, 3}, {1, 2, 3}));
  pose[1].turn = pitch(pi / 2);
  const Skin bent = skin(arm, pose);
  EXPECT_EQ(bent.used().size(), arm.size());
  EXPECT_TRUE(near(bent.bones[0] * up, up));
  EXPECT_TRUE(near(bent.bones[1] * up, up));
  EXPECT_TRUE(near(bent.bones[2] * Vec3{0, 3, 0}, {0, 1, 2}));
}

TEST(Rig, TurnsBlendTheShortWayRound) {
  EXPECT_TRUE(near(blend(yaw(3), yaw(-3), 0.5F) * Vec3{0, 0, 1}, {0, 0, -1}));
}

TEST(Rig, ABlendMovesOnlyTheMaskedBones) {
  Pose pose;
  Pose raised;
  raised[1].shift = raised[2].shift = up;
  blend(pose, raised, 0.25F, mask_of(2));
  EXPECT_EQ(pose[1].shift.y, 0);
  EXPECT_EQ(pose[2].shift.y, 0.25F);
}

TEST(Rig, AClipEasesInAndOutOfThePoseThatIsPlaying) {
  Pose raised;
  raised[0].shift.y = 5;
  const auto height_at = [&](float time) {
    Pose pose;
    pose[0].shift.y = 1;
    play(pose, {{0}, {1, &raised}, {2}}, time);
    return pose[0].shift.y;
  };
  EXPECT_EQ(height_at(-1), 1);
  EXPECT_EQ(height_at(0.5F), 3);
  EXPECT_EQ(height_at(1), 5);
  EXPECT_EQ(height_at(9), 1);
}

TEST(Space, AimingPointsUpAlongAnyDirection) {
  for (const Vec3& way : {up, -up, Vec3{1, 0, 0}, Vec3{-2, -3, 4}}) {
    EXPECT_TRUE(near(aim_up(way) * up, unit(way)));
  }
}

constexpr Viewport screen{800, 400};

/// Ten metres from the origin, where twenty metres fill the screen's height.
Lens level_lens() { return {{.eye = {0, 0, 10}, .field_of_view = pi / 2}, screen}; }

TEST(Lens, ProjectsToPixelsFromTheTopLeft) {
  const Lens lens = level_lens();
  EXPECT_TRUE(sim::within(lens.project({}), {400, 200}, 0.01F));
  EXPECT_TRUE(sim::within(lens.project({-20, 10, 0}), {0, 0}, 0.01F));
  EXPECT_NEAR(lens.pixels_per_metre({0, 0, -10}), 10, 1e-3);
  EXPECT_GT(lens.project({3, 0, 20}).x, screen.width) << "behind the eye, on the right";
}

TEST(Lens, PicksThePointThatItProjectsAndNothingInTheSky) {
  for (const float flat_height : {0.0F, 20.0F}) {
    const Lens lens(
        {.eye = {2, 9, 6}, .field_of_view = flat_height > 0 ? 0 : 0.7F, .flat_height = flat_height},
        screen);
    EXPECT_TRUE(near(*lens.pick(lens.project({-3, 1, 2}), 1), {-3, 1, 2}));
  }
  EXPECT_FALSE(level_lens().pick({400, 100}, -1));
}

TEST(Lens, SeesABallThatPokesIntoView) {
  const Lens lens = level_lens();
  EXPECT_TRUE(lens.sees({0, 11, 0}, 1));
  EXPECT_FALSE(lens.sees({0, 12, 0}, 1));
  EXPECT_FALSE(lens.sees({0, 0, 15}, 1));
}

TEST(Lens, ABillboardFacesTheViewer) {
  const Lens lens({.eye = {3, 4, 0}}, screen);
  EXPECT_TRUE(near(lens.billboard({}, 5).z, {3, 4, 0}));
}

TEST(FollowCamera, ClosesHalfTheGapInAHalfLife) {
  FollowCamera camera;
  for (int tick = 0; tick < 30; ++tick) camera.follow({.focus = {8, 0, 0}}, 0.5F);
  EXPECT_NEAR(camera.focus().x, 4, 1e-3);
}

TEST(FollowCamera, DrawsBackOnANarrowScreen) {
  FollowCamera camera;
  camera.cut_to({.height = 10, .least_width = 16});
  const Viewport upright{400, 800};
  EXPECT_NEAR(Lens(camera.at(1, 0, screen), screen).pixels_per_metre({}), 40, 0.01);
  EXPECT_NEAR(Lens(camera.at(1, 0, upright), upright).pixels_per_metre({}), 25, 0.01);
}

TEST(FollowCamera, ShakesForUnderASecondAndNeverWithReducedMotion) {
  FollowCamera camera;
  camera.shake(1);
  EXPECT_NE(camera.at(1, 0.3F, screen).target, Vec3());
  EXPECT_EQ(camera.at(1, 0.3F, {800, 400, true}).target, Vec3());
  for (int tick = 0; tick < 60; ++tick) camera.follow({}, 1);
  EXPECT_EQ(camera.at(1, 0.3F, screen).target, Vec3());
}

TEST(Signs, AnArrowPointsFromWithinTheScreenAtWhatIsOffIt) {
  Frame frame;
  draw_pointer(frame, level_lens(), {.target = {5, 0, 0}});
  EXPECT_TRUE(frame.marks.empty());
  draw_pointer(frame, level_lens(), {.target = {0, -90, 0}});
  ASSERT_EQ(frame.marks.size(), 1U);
  EXPECT_NEAR(frame.marks[0].angle, pi / 2, 1e-3);
  EXPECT_GT(frame.marks[0].at.y, screen.height / 2);
  EXPECT_LT(frame.marks[0].at.y, screen.height);
}

TEST(Floaters, ThatStartInOnePlaceSoonReadApartAndTheNewestStays) {
  const Lens lens = level_lens();
  Floaters floaters;
  for (const char* words : {"Thunder Custard!", "128", "Dodge!", "7"}) {
    floaters.add(words, {}, Color{1}, 1, 1, 0);
  }
  for (int tick = 0; tick < 20; ++tick) floaters.tick(lens);
  Frame frame;
  floaters.draw(frame, lens, 1);
  ASSERT_EQ(frame.labels.size(), 4U);
  EXPECT_TRUE(sim::within(frame.labels.back().at, lens.project({}), 0.01F));
  for (std::size_t one = 0; one < 4; ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      const Label &a = frame.labels[one], &b = frame.labels[other];
      const Vec2 ems = glm::abs(a.at - b.at) / a.size;
      EXPECT_TRUE(ems.y > 0.8F || ems.x > 0.25F * (a.length + b.length)) << one << " " << other;
    }
  }
}

TEST(Window, AShotThroughItFitsTheBoxToItsTighterSide) {
  const Window window{.left = 0.5F, .top = 0.25F, .width = 0.25F, .height = 0.75F};
  const Shot aimed{.focus = {3, 1, -2}, .tilt = 0.6F, .swing = 2};
  const Lens lens(camera_of(shot_through(window, aimed, {4, 4}, screen), screen), screen);
  EXPECT_TRUE(sim::within(lens.project(aimed.focus), {500, 250}, 0.01F));
  EXPECT_NEAR(lens.pixels_per_metre(aimed.focus), 50, 0.01);
}

TEST(Frame, KeepsMeshesBetweenPicturesAndMarksOneThatIsReplaced) {
  Frame frame;
  const MeshId id = frame.add_mesh({});
  frame.draw(id, {});
  frame.add_label("12", {});
  frame.add_label("é!", {});
  EXPECT_EQ(frame.text.substr(frame.labels[1].start, frame.labels[1].length), "é!");
  const int revision = frame.batches[0].revision;
  frame.clear_picture();
  EXPECT_TRUE(frame.batches.at(0).instances.empty() && frame.labels.empty());
  EXPECT_EQ(frame.batches[0].revision, revision);
  frame.replace_mesh(id, {});
  EXPECT_NE(frame.batches[0].revision, revision);
}

std::size_t drawn(Frame& frame, const Particles& particles) {
  frame.clear_picture();
  particles.draw(frame, level_lens(), 1);
  std::size_t count = 0;
  for (const Batch& batch : frame.batches) count += batch.instances.size();
  return count;
}

TEST(Particles, NeverOutgrowTheirPoolAndAllDieAway) {
  Frame frame;
  Particles particles(frame);
  for (const Mote mote : sim::all_of<Mote>) {
    particles.emit({.mote = mote, .count = Particles::most / 2, .seconds = 0.5F}, {});
  }
  EXPECT_EQ(drawn(frame, particles), Particles::most);
  for (int tick = 0; tick < 60; ++tick) particles.tick();
  EXPECT_EQ(particles.count(), 0U);
}

TEST(Particles, AFlameDiesDownWhileSmokeSwellsAndThins) {
  const auto after = [](Mote mote, int ticks) {
    Frame frame;
    Particles particles(frame);
    particles.emit({.mote = mote, .seconds = 1}, {});
    for (; ticks > 0; --ticks) particles.tick();
    particles.draw(frame, level_lens(), 1);
    return frame.batches[static_cast<std::size_t>(mote)].instances.at(0);
  };
  const auto size = [](const Instance& instance) { return glm::length(instance.place.y); };
  EXPECT_LT(size(after(Mote::flame, 50)), size(after(Mote::flame, 15)) / 2);
  EXPECT_GT(size(after(Mote::smoke, 50)), size(after(Mote::smoke, 15)));
  EXPECT_LT(after(Mote::smoke, 50).style.alpha, after(Mote::smoke, 15).style.alpha / 2);
}

TEST(Particles, AreNotDrawnOffTheScreen) {
  Frame frame;
  Particles particles(frame);
  particles.emit({.count = 3}, {});
  particles.emit({.count = 5}, {100, 0, 0});
  EXPECT_EQ(drawn(frame, particles), 3U);
}

TEST(Speaker, PlacesASoundToItsSideAndFadesItWithDistance) {
  Frame frame;
  Speaker speaker(frame);
  speaker.tick({100, 0, 0});
  speaker.play_at(0, {98, 0, 0});
  speaker.play_at(1, {115, 0, 0});
  speaker.play_at(2, {});
  ASSERT_EQ(frame.cues.size(), 2U);
  EXPECT_LT(frame.cues[0].pan, 0);
  EXPECT_GT(frame.cues[1].pan, 0);
  EXPECT_LT(frame.cues[1].volume, frame.cues[0].volume);
}

TEST(Speaker, RestsASoundBetweenPlaysAndVariesItsPitch) {
  Frame frame;
  Speaker speaker(frame);
  for (int tick = 0; tick < 30; ++tick) {
    speaker.tick({});
    speaker.play(4, {.variety = 0.1F, .rest = 10});
  }
  ASSERT_EQ(frame.cues.size(), 3U);
  EXPECT_NE(frame.cues[0].pitch, frame.cues[1].pitch);
  for (const Cue& cue : frame.cues) EXPECT_NEAR(cue.pitch, 1, 0.1F);
}

TEST(Speaker, DropsCuesPastItsLimitAndKeepsTheLongestBuzz) {
  Frame frame;
  Speaker speaker(frame);
  for (int sound = 0; sound < 100; ++sound) speaker.play(sound);
  speaker.buzz(80);
  speaker.buzz(20);
  EXPECT_EQ(frame.cues.size(), Speaker::most_cues);
  EXPECT_EQ(frame.haptic_ms, 80);
}

}  // namespace
}  // namespace scene
