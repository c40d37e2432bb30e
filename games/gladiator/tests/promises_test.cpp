// Plays seeded runs, tries all that the panel offers through the real step, and compares.
#include <gtest/gtest.h>

#include <map>

#include "engine/sim/json.hpp"
#include "games/gladiator/rules/game.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/view/cards.hpp"
#include "games/gladiator/view/offers.hpp"
#include "games/gladiator/view/plates.hpp"

namespace gladiator {
namespace {

/// A copy of a run, on which one thing is tried.
struct Rehearsal {
  State state;
  Events events;

  void answer(Input input = {}) {
    input.decision = state.decision;
    input.timing_off = state.run.untimed;
    step(state, input, events);
  }
  void land() {
    while (!state.run.landed) answer();
  }
  void finish_round() {
    while (sim::is_among(state.run.scene, Phase::deed, Phase::reply)) answer();
  }
  int damage(auto&& counts) const {
    int total = 0;
    for (const Event& event : events) {
      if (event.what == EventKind::damaged && counts(event)) total += event.amount;
    }
    return total;
  }
  int damage_to(int who) const {
    return damage([who](const Event& event) { return event.who == who; });
  }
};

Panel fight_panel(const State& state, int target) {
  Panel panel;
  show_fight(panel, state.run, build_of(state.run), target);
  return panel;
}

/// Calls `check` at each question of some runs that have every gladiator, and timing on and off.
void at_each_question(auto&& check) {
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    SCOPED_TRACE(seed);
    const Setup setup{new_run({.level = Level::easy,
                               .champion = sim::all_of<Champion>[seed % sim::count_of<Champion>],
                               .renown = greatest,
                               .seed = seed,
                               .number = 2}),
                      {.timing_off = seed % 2 == 0}};
    State state = start(setup);
    Bot bot = stand_in(setup, sim::Skill::novice);
    Events events;
    for (int checked = -1; !outcome_of(state) && !testing::Test::HasFailure(); events.clear()) {
      if (is_asking(state) && std::exchange(checked, state.run.step) != state.run.step) {
        check(state);
      }
      step(state, think(bot, state), events);
    }
  }
}

void check_intents(const State& state, const Panel& panel) {
  // He lets the turn go by.
  Rehearsal idle{state};
  idle.state.run.scene = Phase::deed;
  idle.state.run.landed = true;
  idle.finish_round();
  EXPECT_EQ(idle.damage_to(hero), panel.hero.incoming);
  if (idle.state.run.scene == Phase::lost) return;
  for (const FoePlate& foe : panel.foes) {
    const Intent& intent = foe.intent.value();
    const auto is_its = [&](const Event& event) {
      return event.who == hero && event.by == foe.mark;
    };
    EXPECT_EQ(idle.damage(is_its), intent.reaches ? intent.damage : 0) << intent.name;
    EXPECT_EQ(idle.damage([&](const Event& event) {
      return event.who == foe.mark && event.blow == Blow::friendly;
    }),
              foe.from_friends);
    if (!intent.reaches || !intent.inflicts) continue;
    EXPECT_TRUE(sim::any(idle.events, [&](const Event& event) {
      return event.what == EventKind::afflicted && event.who == hero &&
             static_cast<Condition>(event.status) == intent.inflicts->condition &&
             std::to_string(event.amount) == intent.inflicts->count;
    })) << intent.name;
  }
}

void check_button(const State& state, const DeedButton& button, int target, int incoming) {
  SCOPED_TRACE(button.name);
  Rehearsal trial{state};
  trial.answer({.deed = button.deed, .target = target});
  ASSERT_EQ(trial.state.run.scene == Phase::deed, button.ready);
  if (!button.ready) return;
  trial.land();
  EXPECT_EQ(sim::count_if(trial.events,
                          [](const Event& event) { return event.what == EventKind::slain; }),
            button.kills);
  if (is_blow(button.deed)) {
    EXPECT_EQ(trial.damage_to(target), button.amount);
    EXPECT_EQ(trial.damage([&](const Event& one) { return one.who != hero && one.who != target; }),
              button.beyond);
  }
  if (button.stuns) {
    EXPECT_EQ(trial.state.run.fight.foes[target].move, Move::stunned);
  }
  if (button.deed == Deed::heal) {
    EXPECT_EQ(health_of(trial.state.run) - health_of(state.run), button.amount);
  }
  trial.finish_round();
  EXPECT_EQ(trial.damage_to(hero), button.taken);
  if (button.deed == Deed::defend) {
    EXPECT_EQ(std::max(0, incoming - trial.damage_to(hero)), button.amount);
  }
}

void check_pad(const State& state, const StepPad& pad, int target) {
  Rehearsal trial{state};
  trial.answer({.step = pad.way, .target = target});
  const Fight& fight = trial.state.run.fight;
  ASSERT_EQ(fight.steps > state.run.fight.steps, pad.ready);
  if (!pad.ready || is_won(fight)) return;
  const Panel after = fight_panel(trial.state, living_target(fight, target));
  EXPECT_EQ(after.hero.incoming, pad.incoming);
  EXPECT_EQ(after.buttons.front().amount, pad.attack);
  check_intents(trial.state, after);
}

TEST(GladiatorPromises, EveryNumberOnAnIntentAButtonOrAPadIsTheNumberThatHappens) {
  int turns = 0;
  at_each_question([&](const State& state) {
    if (state.run.scene != Phase::orders) return;
    const int target = living_target(state.run.fight, ++turns % most_foes);
    const Panel panel = fight_panel(state, target);
    check_intents(state, panel);
    for (const DeedButton& button : panel.buttons) {
      check_button(state, button, target, panel.hero.incoming);
    }
    for (const StepPad& pad : panel.pads) check_pad(state, pad, target);
  });
  EXPECT_GT(turns, 200);
}

/// What a deed does to a goblin, in a fight of its own.
int blow_in(Run run, Deed deed, int cell) {
  run.scene = Phase::orders;
  run.landed = false;
  run.fight = {.stamina = heavy_stamina, .cell = cell};
  for (int at = front_cell; at < cell_count; ++at) run.fight.foes.push_back({.cell = at});
  run.fight.foes[0].health = run.fight.foes[0].most_health = 5000;
  Rehearsal trial{{.run = run}};
  trial.answer({.deed = deed});
  trial.land();
  return trial.damage_to(0);
}

std::map<Measure, int> measures_of(const Run& run) {
  const Build build = build_of(run);
  return {{Measure::gold, run.gold},
          {Measure::health, health_of(run)},
          {Measure::most_health, build.most_health},
          {Measure::damage, blow_in(run, Deed::attack, near_cell)},
          {Measure::heavy_damage, blow_in(run, Deed::heavy, near_cell)},
          {Measure::far_damage, blow_in(run, Deed::attack, far_cell)},
          {Measure::most_stamina, build.most_stamina},
          {Measure::first_stamina, build.first_stamina},
          {Measure::step_stamina, build.step_stamina},
          {Measure::favour, run.fight.favour}};
}

/// Each change comes true, and none of `watched` changes untold.
void check_changes(const Run& before, const Run& after, const std::vector<Change>& changes,
                   std::initializer_list<Measure> watched) {
  auto promised = measures_of(before);
  auto found = measures_of(after);
  for (const Change& change : changes) {
    EXPECT_EQ(std::exchange(promised[change.measure], change.to), change.from);
    EXPECT_EQ(found[change.measure], change.to);
  }
  for (const Measure measure : watched) EXPECT_EQ(found[measure], promised[measure]);
}

TEST(GladiatorPromises, AnArmoryCardSaysAllThatItsPieceChanges) {
  int cards = 0;
  at_each_question([&](State state) {
    if (state.run.scene != Phase::armory) return;
    state.run.gold = 50'000;
    for (const WareCard& card : wares_of(state.run)) {
      SCOPED_TRACE(card.name);
      Rehearsal trial{state};
      trial.answer(card.price ? Input{.buy = card.line} : Input{.equip = card.line});
      const gladiator::Run& run = trial.state.run;
      EXPECT_EQ(worn(run, card.weapon ? run.weapon : run.armour).gear, card.gear);
      EXPECT_EQ(state.run.gold - run.gold, card.price.value_or(0));
      using enum Measure;
      check_changes(state.run, run, card.changes,
                    {damage, heavy_damage, most_health, most_stamina, first_stamina, step_stamina});
      ++cards;
    }
  });
  EXPECT_GT(cards, 200);
}

TEST(GladiatorPromises, AStopsOptionDoesWhatItSaysOrSaysWhyItCannotBeTaken) {
  int deals = 0;
  at_each_question([&](const State& state) {
    if (state.run.scene != Phase::stop) return;
    int pick = 0;
    for (const DealCard& card : stop_card(state.run).deals) {
      SCOPED_TRACE(card.label);
      const int prize = stop_of(state.run).deals[pick].prize;
      Rehearsal trial{state};
      trial.answer({.pick = pick++});
      ASSERT_EQ(trial.events.empty(), !card.refusal.empty());
      if (trial.events.empty()) continue;
      gladiator::Run& run = trial.state.run;
      if (prize > 0 && run.gold > state.run.gold) run.gold -= prize;
      check_changes(state.run, run, card.changes,
                    {Measure::gold, Measure::damage, Measure::most_health, Measure::favour});
      EXPECT_TRUE(!card.gains || sim::contains(run.relics, card.gains->relic));
      EXPECT_TRUE(!card.gives_up || !sim::contains(run.relics, card.gives_up->relic));
      ++deals;
    }
  });
  EXPECT_GT(deals, 50);
}

TEST(GladiatorPromises, TheMapOpensTheWaysThatHeCanTakeAndShowsWhoWaitsOnThem) {
  int ways = 0;
  at_each_question([&](const State& state) {
    if (state.run.scene != Phase::fork) return;
    const ActMap map = map_of(state.run);
    for (const MapPoint& point : map.points) {
      if (point.row != row_of(state.run)) continue;
      Rehearsal trial{state};
      trial.answer({.pick = point.lane});
      ASSERT_EQ(trial.state.run.scene != Phase::fork, point.prospect == Prospect::open);
      if (point.prospect != Prospect::open) continue;
      EXPECT_EQ(trial.state.run.path, point.path);
      EXPECT_EQ(sim::to_json(busts_of(foes_awaiting(trial.state.run))),
                sim::to_json(point.foes.empty() ? std::vector{map.boss} : point.foes));
      ++ways;
    }
  });
  EXPECT_GT(ways, 50);
}

TEST(GladiatorPromises, MagicIsMarkedAsTheAnswerToAWraithAndAMaceToBones) {
  gladiator::Run run = new_run({});
  set_rank(run, Line::sword, 2);
  run.won = 2 * fights_in_act + 3;
  const auto answered_by = [&](Gear gear) {
    const auto cards = wares_of(run);
    return sim::find_if(cards, [&](const WareCard& card) { return card.gear == gear; })->answers;
  };
  while (foes_awaiting(run)[1].kind != Kind::wraith || boss_of(run) != Kind::bone_king) ++run.seed;
  EXPECT_EQ(answered_by(Gear::magic_sword), "Wraith");
  EXPECT_EQ(answered_by(Gear::spear), "");
  run.won = campaign_fights - 1;
  EXPECT_EQ(answered_by(Gear::mace), "Bone King");
  EXPECT_EQ(answered_by(Gear::magic_sword), "");
}

}  // namespace
}  // namespace gladiator
