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
  Input foe;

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
      bout.press(held, foe);
      view.follow(bout.state, bout.events, pace);
    }
  }

  void run_until(EventKind what, Attack attack, const Input& held) {
    const auto is_it = [&](const Event& event) {
      return event.what == what && event.cause.attack == attack;
    };
    for (int tick = 0; tick < sim::ticks(4); ++tick) {
      run(1, held);
      if (sim::any(bout.events, is_it)) return;
    }
    ADD_FAILURE() << "It never came to " << sim::name_of(what);
  }

  Panel panel() const { return view.panel(bout.state, 0); }

  Texts messages() const {
    Texts texts;
    for (const Message& message : panel().messages) texts.push_back(message.text);
    return texts;
  }
};

TEST(TubbyverseView, ACombosBlowsAddUpInOneMessageAndTheSkillIsNamed) {
  Watched watched;
  watched.bout.state.setup.entrants[1].name = "Kuro";
  watched.bout.apart(2);
  watched.run_until(EventKind::hit, Attack::ender, {.strike = true});
  watched.run_until(EventKind::loosed, Attack::skill, {.skill = true});
  const Moveset& moveset = families[watched.bout.state.setup.entrants[0].family];
  float damage = 0;
  for (const Move& move : moveset.combo) damage += move.damage;
  EXPECT_THAT(watched.messages(), ElementsAre("Aki Lanternpaw’s Spirit Strike hits Kuro for " +
                                                  std::to_string(std::lround(damage)),
                                              "Aki Lanternpaw uses Lantern Burst!"));
}

TEST(TubbyverseView, AHazardIsNamedAndItsVictimIsNotCredited) {
  State state = Bout().state;
  const auto told = [&](Arena arena, EventKind what) {
    state.setup.arena = arena;
    return *message_on(state, {what, 0, {.attack = Attack::hazard}, 5});
  };
  EXPECT_EQ(told(Arena::crater, EventKind::hit).text, "A vent hits Aki Lanternpaw for 5");
  EXPECT_EQ(told(Arena::lake, EventKind::dodged).text, "Aki Lanternpaw dodges a snow boulder");
  const Message knockout = told(Arena::lake, EventKind::knocked_out);
  EXPECT_EQ(knockout.text, "A snow boulder knocks out Aki Lanternpaw!");
  EXPECT_EQ(knockout.tone, Tone::bad);
}

TEST(TubbyverseView, TheClosingRingAndARousedBossHaveBanners) {
  Watched watched;
  State& state = watched.bout.state;
  state.clock = ring_begins - 1;
  watched.run(1);
  EXPECT_EQ(watched.panel().banner->text, "The ring is closing!");
  state.setup.twist = Twist::boss;
  watched.bout[1].health = 1;
  watched.run(1);
  EXPECT_EQ(watched.panel().banner->text, state.setup.entrants[1].name + " is roused!");
}

TEST(TubbyverseView, ChargingIsTaughtWhenAFoeGuardsAndNotOnceItIsLearnt) {
  Watched watched;
  watched.view.command(0, {.learnt = {Hint::move, Hint::strike, Hint::skill}});
  watched.bout.apart(2);
  watched.run(10);
  EXPECT_FALSE(watched.panel().hint);
  watched.foe = {.hold_dash = true};
  watched.run(2);
  EXPECT_EQ(watched.panel().hint, Hint::charge);
  watched.run(1, {.strike = true, .hold_strike = true});
  watched.run_until(EventKind::guard_broken, Attack::smash, {.hold_strike = true});
  EXPECT_FALSE(watched.panel().hint);

  watched.bout = Bout();
  watched.view.begin(watched.bout.apart(2).state);
  watched.run(10);
  EXPECT_FALSE(watched.panel().hint);
}

TEST(TubbyverseView, GuardsInterruptsThrowsAndTheRingAreTaughtWhenTheyMatter) {
  const auto taught = [](auto arrange) {
    Watched watched;
    watched.view.command(0, {.learnt = {Hint::move, Hint::strike, Hint::dash, Hint::skill}});
    watched.bout.apart(2);
    arrange(watched);
    watched.run(2);
    return watched.panel().hint;
  };
  EXPECT_EQ(taught([](Watched& watched) { watched.foe = {.brace = true}; }), Hint::guard);
  EXPECT_EQ(taught([](Watched& watched) {
              watched.bout[1].doing = Doing::charging;
              watched.foe = {.hold_strike = true};
            }),
            Hint::interrupt);
  EXPECT_EQ(taught([](Watched& watched) { watched.bout[0].carrying = Toy::jar; }), Hint::toy);
  EXPECT_EQ(taught([](Watched& watched) {
              watched.bout.apart(12).state.clock = ring_begins + ring_closes_for;
            }),
            Hint::ring);
}

TEST(TubbyverseView, AFirstMatchGivesEachLessonOnceAndSpacesOutTheAnswers) {
  for (const char* mode : {"duel", "chaos"}) {
    auto match = sim::Match<Rules>::begin(setup_of(mode));
    match.seat_bot(0, sim::Skill::novice);
    Coach coach;
    std::vector<Hint> given;
    int last_answer = -fight_ticks;
    while (!match.outcome(0)) {
      const auto before = coach.hint();
      match.step();
      coach.follow(match.state, 0, match.events);
      if (!coach.hint() || coach.hint() == before) continue;
      EXPECT_FALSE(sim::contains(given, *coach.hint())) << mode;
      given.push_back(*coach.hint());
      if (!sim::is_among(given.back(), Hint::guard, Hint::charge, Hint::interrupt)) continue;
      EXPECT_GE(match.tick - std::exchange(last_answer, match.tick), sim::ticks(12)) << mode;
    }
    EXPECT_GE(given.size(), 2U) << mode;
  }
}

TEST(TubbyverseView, OnlyAWinOnTheLadderShowsItsRewardsAndEnding) {
  for (const bool wins : {true, false}) {
    State state = start(setup_of("ladder", {{"rung", "8"}}));
    state.setup.climb->rewards = {"A belt"};
    state.phase = Phase::over;
    state.leaders = bit_of(wins ? 0 : 1);
    const ResultCard card = result_of(state);
    EXPECT_EQ(card.chapter,
              wins ? "Fight 8 of 8 won: The Summit" : "Fight 8 of 8 not won: The Summit");
    EXPECT_EQ(card.rewards.empty(), !wins);
    EXPECT_EQ(card.ending.empty(), !wins);
  }
}

TEST(TubbyverseView, OnTheDummyEveryShapesSkillLandsAndIsFollowedByTheFinisher) {
  for (const Shape shape : sim::all_of<Shape>) {
    Sparring sparring({.shape = shape});
    std::vector<Attack> landed;
    for (int tick = 0; tick < sim::ticks(8); ++tick) {
      if (tick % sim::ticks(4) == 0)
        sparring.steer({.pressed = 1U << static_cast<unsigned>(Button::skill)});
      sparring.tick();
      for (const Event& event : sparring.events()) {
        if (event.what == EventKind::hit) landed.push_back(event.cause.attack);
      }
    }
    EXPECT_THAT(landed, ElementsAre(Attack::skill, Attack::finisher)) << sim::name_of(shape);
  }
}

TEST(TubbyverseView, AKnockoutIsARagdollInSlowMotionAndTheResultFollows) {
  Watched watched;
  watched.bout.apart(2)[1].health = 1;
  watched.run_until(EventKind::knocked_out, Attack::strike, {.strike = true});
  watched.run(2);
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
  bout.apart(2)[0].health = 41.5F;
  bout[1].health = 12;
  bout.wait(1);
  EXPECT_EQ(result_of(bout.state).headline, "Time is up!");
  EXPECT_EQ(result_of(bout.state).reason, "Aki Lanternpaw wins with the highest health, 42 HP.");
}

TEST(TubbyverseView, TheCameraHoldsEveryFighterOrOnAPhoneAllWhoAreNearThePlayer) {
  for (const scene::Viewport viewport : {scene::Viewport{844, 390}, {390, 844}, {1920, 1080}}) {
    for (const char* mode : {"duel", "chaos"}) {
      auto match = sim::Match<Rules>::begin(setup_of(mode));
      match.seat_bot(0, sim::Skill::expert);
      for (; !match.outcome(0); match.step()) {
        if (match.tick % 30 != 0) continue;
        const scene::Lens lens(camera_of(shot_of(match.state, 0, viewport), viewport), viewport);
        for (const Fighter& fighter : match.state.fighters) {
          const Fighter& player = match.state.fighters[0];
          const bool far_off = match.state.seats() > 4 && viewport.width < 1000 &&
                               player.standing() &&
                               !sim::within(fighter.position, player.position, 4);
          ASSERT_TRUE(!fighter.standing() || far_off ||
                      lens.sees(sim::lift(fighter.position, 1), -0.8F))
              << mode << " " << match.tick << " " << viewport.width;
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
