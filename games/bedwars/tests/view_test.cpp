// What the player sees, hears and feels.
#include "screen.hpp"

namespace bedwars {
namespace {

TEST(View, ASwordHitWhooshesBonksShowsItsDamageAndBuzzesForTwentyMilliseconds) {
  Screen screen;
  const int foe = screen.add_dummy({1.5F, 3});
  screen.begin();
  screen.play(tuning::hero.swing_windup);
  EXPECT_EQ(screen.heard(Sound::whoosh), 1);
  EXPECT_EQ(screen.frame.haptic_ms, 0);
  screen.play(1);
  ASSERT_GT(screen.cut(foe), 0);
  EXPECT_EQ(screen.frame.haptic_ms, 20);
  EXPECT_EQ(screen.heard(Sound::bonk) + screen.heard(Sound::crunch), 1);
  const std::string damage = std::to_string(std::lround(screen.cut(foe)));
  EXPECT_TRUE(screen.reads(damage) || screen.reads(damage + "!"));
  EXPECT_EQ(screen.pace.advance(sim::tick_seconds), 0) << "hit-stop";
}

TEST(View, FootstepsQuickenWithHisSpeed) {
  Screen screen;
  const auto steps_at = [&](float stick) {
    screen.state.hero = {.at = {{-4, 2.5F}}, .health = 1};
    screen.begin();
    screen.play(ticks(1.2), {.move = {stick, 0}});
    return screen.heard(Sound::footstep);
  };
  EXPECT_EQ(steps_at(0), 0);
  const int walking = steps_at(0.4F);
  EXPECT_GT(walking, 0);
  EXPECT_GT(steps_at(1), walking * 3 / 2);
}

TEST(View, UpOnTheStickIsUpTheScreenAndTheCameraLooksDownAtAboutFortyFiveDegrees) {
  Screen screen;
  screen.state.hero.at.position = {3, 3};
  screen.begin();
  screen.play(1);
  const Camera before = screen.frame.camera;
  const Vec3 down = before.target - before.eye;
  EXPECT_NEAR(std::atan2(-down.y, -down.z), sim::pi / 4, 0.15F);
  const Vec3 start = View::player(screen.state);
  screen.play(6, {.move = {0, 1}});
  const Vec3 end = View::player(screen.state);
  const Lens lens(before, screen.frame.viewport);
  EXPECT_LT(lens.project(end).y, lens.project(start).y);
}

TEST(View, TheCameraLagsBehindHimAndThenCatchesUp) {
  Screen screen;
  screen.begin();
  screen.play(1);
  const float before = screen.frame.camera.target.x;
  screen.state.hero.at.position.x += 2;
  screen.play(3);
  EXPECT_LT(screen.frame.camera.target.x, before + 1);
  screen.play(ticks(2));
  EXPECT_NEAR(screen.frame.camera.target.x, before + 2, 0.3F);
}

TEST(View, ANearBossKeepsHisHeadUnderTheHudAndTheHeroStaysInView) {
  for (const Vec2& away : {Vec2{0, -2.5F}, Vec2{3, -3}, Vec2{0, -5}, Vec2{0, 4}}) {
    Screen screen;
    const Vec2 hero = screen.state.hero.at.position;
    screen.unit(screen.add(Kind::nightmare, {})).at.position = hero + away;
    screen.begin();
    screen.view.draw(&screen.state, 1);
    const Lens lens(screen.frame.camera, screen.frame.viewport);
    const Place boss = leaning_back(place(lift(hero + away)), screen.frame.camera);
    EXPECT_GT(lens.project(boss.origin + boss.y * 6.0F).y / lens.screen().y, 0.15F) << away.y;
    EXPECT_LT(lens.project(lift(hero)).y / lens.screen().y, 0.85F) << away.y;
  }
}

TEST(View, AtTheEndHeOrHisBedIsShownBesideTheResultHoweverThePhoneIsTurned) {
  const Window left{.left = 0.03F, .top = 0.1F, .width = 0.4F, .height = 0.8F};
  const Window top{.top = 0.08F, .height = 0.46F};
  for (const Ending ending : {Ending::victory, Ending::bed_fell}) {
    Screen screen;
    screen.begin();
    screen.state.ending = ending;
    screen.view.follow(screen.state, {}, screen.pace);
    for (const Viewport& viewport :
         {Viewport{844, 390, false, left}, Viewport{390, 844, false, top},
          Viewport{640, 360, false, left}}) {
      screen.frame.viewport = viewport;
      for (int tick = 0; tick < ticks(2); ++tick) screen.view.animate();
      screen.view.draw(&screen.state, 1);
      const Footing& at = ending == Ending::victory ? screen.state.hero.at : screen.state.home().at;
      const Lens lens(screen.frame.camera, viewport);
      const Vec2 share = lens.project(lift(at.position, 1)) / lens.screen();
      const bool wide = viewport.width > viewport.height;
      EXPECT_NEAR(share.x, wide ? 0.22F : 0.5F, 0.1F);
      EXPECT_NEAR(share.y, wide ? 0.5F : 0.3F, 0.1F);
    }
  }
}

TEST(View, AnAttackOnHisBedOffScreenSoundsTheAlarmAndPointsAnArrowAtIt) {
  Screen screen;
  screen.state.hero.at = {screen.state.terrain.islands[2].centre + Vec2{0, 4}, 2};
  screen.state.beds[1].timer = never;
  screen.begin();
  screen.play(1);
  EXPECT_EQ(screen.heard(Sound::alarm), 0);
  EXPECT_FALSE(screen.reads("Your bed!"));
  screen.add(Kind::raider, screen.state.home().at.position + Vec2{0, -2});
  screen.play(ticks(1.5));
  EXPECT_GT(screen.heard(Sound::alarm), 0);
  EXPECT_TRUE(screen.view.panel(screen.state, 0).bed_alarm);
  EXPECT_TRUE(screen.reads("Your bed!"));
  const std::vector<Mark> arrows = screen.marks(MarkShape::arrow);
  ASSERT_EQ(arrows.size(), 1U);
  const Vec2 home = sim::direction(screen.state.home().at.position - screen.state.hero.at.position);
  EXPECT_GT(sim::dot({std::cos(arrows[0].angle), std::sin(arrows[0].angle)}, home), 0.8F);
}

TEST(View, TheDefeatedFlyAsRagdollsThenVanishAndTheirGoldDings) {
  Screen screen;
  screen.add_dummy({1.5F, 3}, 1);
  screen.begin();
  screen.play(ticks(0.3));
  EXPECT_EQ(screen.view.probe(screen.state).ragdolls, 1);
  screen.play(ticks(5));
  EXPECT_EQ(screen.view.probe(screen.state).ragdolls, 0);
  EXPECT_GT(screen.heard(Sound::ding), 0);
}

TEST(View, AMassacreThrowsOnlySoManyRagdolls) {
  Screen screen;
  for (int foe = 0; foe < 100; ++foe) screen.add_dummy({1.5F, 3}, 0);
  screen.begin();
  screen.play(2);
  EXPECT_GT(screen.view.probe(screen.state).ragdolls, 1);
  EXPECT_LE(screen.view.probe(screen.state).ragdolls, static_cast<int>(Fallen::most));
}

TEST(View, AWoundedFoeWearsABarThatShowsHisHealth) {
  Screen screen;
  screen.unit(screen.add_dummy({-4, 2})).health = plenty / 4;
  screen.begin();
  screen.play(ticks(1));
  const std::vector<Mark> bars = screen.marks(MarkShape::bar);
  EXPECT_TRUE(std::any_of(bars.begin(), bars.end(),
                          [](const Mark& bar) { return std::abs(bar.fill - 0.25F) < 0.01F; }));
}

TEST(View, LosingHisBedShakesTheScreenAndStopsTheMarchForAWompWomp) {
  Screen screen;
  screen.begin();
  screen.play(1);
  EXPECT_EQ(screen.frame.music, static_cast<int>(Sound::march));
  screen.state.home().health = 0;
  screen.play(2);
  EXPECT_EQ(screen.heard(Sound::womp_womp), 1);
  EXPECT_EQ(screen.frame.music, -1);
  const Vec3 shaken = screen.frame.camera.target;
  screen.frame.viewport.reduced_motion = true;
  screen.play(0);
  EXPECT_GT(glm::distance(screen.frame.camera.target, shaken), 0.02F);
}

TEST(View, AWinPlaysTheFanfareAndThenShowsWhatIsSaved) {
  Screen screen;
  screen.begin();
  for (Bed& bed : screen.state.beds) bed.red = false;
  screen.play(1);
  EXPECT_EQ(screen.heard(Sound::fanfare), 1);
  EXPECT_FALSE(screen.view.panel(screen.state, 0).result);
  screen.play(ticks(5));
  const ResultCard card = screen.view.panel(screen.state, 0).result.value();
  const Entry saved = Rules::record(screen.state, 0, "a");
  EXPECT_EQ(card.stars, saved.stars);
  EXPECT_EQ(card.gold_home, saved.gold);
  EXPECT_EQ(card.next_level, "2");
}

}  // namespace
}  // namespace bedwars
