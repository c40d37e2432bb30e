#include "games/tubbyverse/view/view.hpp"

#include <gmock/gmock.h>

#include "bout.hpp"
#include "games/tubbyverse/view/commentary.hpp"
#include "games/tubbyverse/view/director.hpp"

namespace tubbyverse {
namespace {

using testing::ElementsAre;

/// A bout with its view, whose warrior has failed to load.
struct Watched {
  Bout bout;
  scene::Frame frame{.viewport = {844, 390}};
  View view{frame};
  cabinet::Pace pace;

  explicit Watched(const std::string& mode = "duel") : bout(mode) {
    view.begin(bout.state);
    EXPECT_TRUE(*view.call("wanted", {}, ""));
    EXPECT_TRUE(*view.call("supply", {{"name", "warrior"}, {"failed", true}}, ""));
    view.draw(&bout.state, 1);
  }

  void run(int ticks, const Input& held = {}) {
    for (; ticks > 0; --ticks) {
      bout.events.clear();
      view.animate();
      bout.press(held);
      view.follow(bout.state, bout.events, pace);
    }
  }

  Texts messages() const {
    Texts texts;
    for (const Message& message : view.panel(bout.state, 0).messages) texts.push_back(message.text);
    return texts;
  }
};

TEST(TubbyverseView, ACombosBlowsAddUpInOneMessageAndTheSkillIsNamed) {
  Watched watched;
  watched.bout.state.setup.entrants[1].name = "Kuro";
  watched.bout.apart(2);
  watched.run(45, {.strike = true});
  watched.run(40, {.skill = true});
  EXPECT_THAT(watched.messages(), ElementsAre("Aki Lanternpaw’s Spirit Strike hits Kuro for 10",
                                              "Aki Lanternpaw uses Lantern Burst!"));
}

TEST(TubbyverseView, AKnockoutIsARagdollInSlowMotionAndTheResultFollows) {
  Watched watched;
  watched.bout.apart(2)[1].health = 1;
  watched.run(10, {.strike = true});
  const FighterProbe fallen = watched.view.probe(watched.bout.state).fighters[1];
  EXPECT_TRUE(fallen.ragdoll);
  EXPECT_EQ(fallen.body, Body::capsule);
  EXPECT_LT(watched.pace.advance(0.2), 6);
  EXPECT_FALSE(watched.view.panel(watched.bout.state, 0).result);
  watched.run(finale_ticks);
  EXPECT_EQ(watched.view.panel(watched.bout.state, 0).result->reason,
            "Aki Lanternpaw wins by knockout, with 100 HP left.");
}

TEST(TubbyverseView, TimeUpNamesTheHighestHealth) {
  Bout bout;
  bout.state.clock = fight_ticks - 1;
  bout[0].health = 41.5F;
  bout[1].health = 12;
  bout.wait(1);
  EXPECT_EQ(result_of(bout.state).headline, "Time is up!");
  EXPECT_EQ(result_of(bout.state).reason, "Aki Lanternpaw wins with the highest health, 42 HP.");
}

TEST(TubbyverseView, TheCameraHoldsEveryFighterAtAnyScreenShape) {
  for (const scene::Viewport viewport : {scene::Viewport{844, 390}, {390, 844}, {1920, 1080}}) {
    for (const char* mode : {"duel", "chaos"}) {
      auto match = sim::Match<Rules>::begin(setup_of(mode));
      match.seat_bot(0, sim::Skill::expert);
      for (; !match.outcome(0); match.step()) {
        if (match.tick % 30 != 0) continue;
        const scene::Lens lens(camera_of(shot_of(match.state, 0, viewport), viewport), viewport);
        for (const Fighter& fighter : match.state.fighters) {
          ASSERT_TRUE(!fighter.standing() || lens.sees(sim::lift(fighter.position, 1), -0.8F))
              << mode << " " << match.tick;
        }
      }
    }
  }
}

TEST(TubbyverseView, CpusFinishAtSpeedOnceThePlayerIsOut) {
  Watched watched("ffa");
  watched.bout[0].health = 0;
  watched.bout[0].doing = Doing::out;
  watched.run(sim::ticks(2));
  EXPECT_TRUE(watched.view.panel(watched.bout.state, 0).watching);
  EXPECT_GT(watched.pace.advance(0.1), 12);
}

}  // namespace
}  // namespace tubbyverse
