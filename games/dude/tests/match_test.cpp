// What holds in every arena: the queue, shoves, pickups, lifelines, and the rounds of a show.
#include <set>

#include "party.hpp"

namespace dude {
namespace {

sim::Match<Rules> practice(const std::string& mode, std::vector<sim::Setting> settings = {},
                           std::uint32_t seed = 1) {
  return sim::Match<Rules>::begin(*Rules::practice({mode, "normal", seed, std::move(settings)}));
}

/// The second seat stands just ahead of the first.
Party face_to_face(const Kit& kit = {}) {
  Party party(Mode::disco, 2, kit);
  party.put(0, {0, 1.3F});
  party.put(1, {0, 0});
  party.run(2);
  return party;
}

Party fallen_off(int lifelines) {
  Party party(Mode::bridge, 2, {.lifelines = lifelines});
  party.put(0, {30, 0});
  party.run_until([&] { return party.player().status != Status::playing; });
  return party;
}

TEST(Seats, AreFiveBotsUnlessAskedAndSixteenInAShow) {
  EXPECT_EQ(practice("disco").state.seen.seats(), 6);
  EXPECT_EQ(practice("disco", {{"bots", "1"}}).state.seen.seats(), 2);
  EXPECT_EQ(practice("show", {{"bots", "1"}}).state.seen.seats(), 16);
  std::set<std::string> names;
  for (const Entrant& entrant : practice("hell", {{"bots", "15"}}).setup.entrants)
    names.insert(entrant.name);
  EXPECT_EQ(names.size(), 16);
}

TEST(Settings, AreRefusedWithTheirNameAndChoices) {
  for (const sim::Setting& bad : std::vector<sim::Setting>{
           {"bots", "0"}, {"bots", "16"}, {"lobby", "yes"}, {"site", "moon"}}) {
    const auto setup = Rules::practice({"bridge", "easy", 1, {bad}});
    ASSERT_FALSE(setup);
    EXPECT_EQ(setup.error().message.find(bad.key + " must be"), 0) << setup.error().message;
  }
}

TEST(Lobby, FillsOneByOneAndThenOpensTheArena) {
  auto match = practice("hell", {{"lobby", "on"}});
  std::set<int> waiting;
  while (match.state.seen.arena == Arena::lobby) {
    waiting.insert(count_with(match.state.seen, Status::queueing));
    match.step();
  }
  EXPECT_EQ(waiting.size(), 6);
  EXPECT_EQ(match.tick, tuning::queue_ticks);
  EXPECT_EQ(count_with(match.state.seen, Status::playing), 6);
}

TEST(Lobby, IsSkippedByTheUseButton) {
  auto match = practice("hell", {{"lobby", "on"}});
  match.inputs[0].use = true;
  match.step();
  EXPECT_EQ(match.state.seen.arena, Arena::hell);
}

TEST(RandomMode, ComesUpWithEachArena) {
  std::set<Arena> arenas;
  for (std::uint32_t seed = 1; seed <= 16; ++seed)
    arenas.insert(practice("random", {}, seed).state.seen.arena);
  EXPECT_EQ(arenas, (std::set{Arena::disco, Arena::bridge, Arena::hell, Arena::horror}));
}

TEST(Shoving, PushesARivalAwayAndABigShoveOrADiveFloorsHim) {
  Party plain = face_to_face();
  plain.run(30, {.shove = true});
  EXPECT_LT(plain.body(1).position.z, -0.8F);
  EXPECT_EQ(plain.body(1).stance, Stance::upright);
  EXPECT_EQ(plain.count(EventKind::shoved), 1);

  Party strong = face_to_face(kit_with(Ability::big_shove));
  strong.press({.shove = true});
  EXPECT_EQ(strong.body(1).stance, Stance::floored);

  Party diver = face_to_face();
  diver.run(10, {.dive = true});
  EXPECT_EQ(diver.body(1).stance, Stance::floored);
}

TEST(Boosters, AreSpentOnceAndTheHornFloorsThoseNear) {
  Party party = face_to_face(kit_with(Booster::horn));
  party.run(60, {.booster = Booster::horn});
  EXPECT_EQ(party.count(EventKind::boosted), 1);
  EXPECT_EQ(party.body(1).stance, Stance::floored);
  EXPECT_EQ(result_of(party.seen(), 0).boosters_gained[Booster::horn], -1);
}

TEST(Pickups, AreThereOnceForEachPlayerAndAMagnetReachesFurther) {
  Party party = face_to_face();
  party.seen().pickups = {{{0, 0.9F, 0.65F}}, {{0, 0.9F, 1.3F}, Booster::turbo}, {{2, 0.9F, 1.3F}}};
  party.run(5);
  EXPECT_EQ(party.player(0).coins, 1);
  EXPECT_EQ(party.player(1).coins, 1);
  EXPECT_EQ(party.player(0).kit.boosters[Booster::turbo], 1);
  party.player(0).kit.abilities[Ability::magnet] = true;
  party.run(1);
  EXPECT_EQ(party.player(0).coins, 2);
}

TEST(Lifeline, IsTheOnlyWayBack) { EXPECT_EQ(fallen_off(0).match.outcome(0), sim::Outcome::loss); }

TEST(Lifeline, BringsOneBackOnceAMatch) {
  Party party = fallen_off(2);
  party.press({.use = true});
  EXPECT_EQ(party.player().status, Status::offered) << "a button already going down spends nothing";
  party.run(tuning::offer_guard_ticks + 60, {.use = true});
  EXPECT_TRUE(party.body().grounded());
  EXPECT_EQ(result_of(party.seen(), 0).lifelines_used, 1);
  party.put(0, {30, 0});
  party.run(sim::ticks(2));
  EXPECT_EQ(party.match.outcome(0), sim::Outcome::loss);
}

TEST(Lifeline, IsKeptWhenTurnedDownOrLeftUnanswered) {
  Party refusing = fallen_off(1);
  refusing.run(tuning::offer_guard_ticks + 1, {.lifeline = false});
  Party silent = fallen_off(1);
  silent.run(tuning::offer_ticks + 1);
  for (Party* party : {&refusing, &silent}) {
    EXPECT_EQ(party->match.outcome(0), sim::Outcome::loss);
    EXPECT_EQ(result_of(party->seen(), 0).lifelines_used, 0);
  }
}

TEST(Lifeline, BringsOneBackAheadOfTheFire) {
  Party party(Mode::hell, 2, {.lifelines = 1});
  party.run_until([&] { return party.player().status == Status::offered; });
  party.run(sim::ticks(3), {.use = true});
  EXPECT_EQ(party.player().status, Status::playing);
}

TEST(Show, ThinsSixteenOverThreeArenasToAPodiumWithOneCrown) {
  for (std::uint32_t seed = 1; seed <= 3; ++seed) {
    auto match = practice("show", {}, seed);
    match.seat_bot(0, sim::Skill::novice);
    const Seen& seen = match.state.seen;
    std::set<Arena> arenas;
    while (seen.arena != Arena::podium) {
      arenas.insert(seen.arena);
      match.step();
      if (seen.phase != Phase::interlude) continue;
      ASSERT_LE(contenders(seen), (std::array{10, 5, 1})[seen.round]);
      ASSERT_GE(contenders(seen), (std::array{8, 4, 1})[seen.round]);
    }
    std::set<int> places;
    for (int seat = 0; seat < seen.seats(); ++seat) {
      places.insert(seen.players[seat].place);
      EXPECT_EQ(match.outcome(seat) == sim::Outcome::win, seen.players[seat].place == 1);
    }
    EXPECT_EQ(arenas.size(), 3);
    EXPECT_EQ(places.size(), 16);
  }
}

TEST(Show, OpensWithManyArenasAndPutsNobodyOutInItsFirstTwentySeconds) {
  std::set<Arena> openers;
  for (std::uint32_t seed = 1; seed <= 16; ++seed) {
    Party party(Mode::show, 16, {}, seed);
    if (!openers.insert(party.seen().arena).second) continue;
    party.run(sim::ticks(20) - 1, {.move = {1, 0}, .jump = true});
    EXPECT_EQ(contenders(party.seen()), 16) << sim::name_of(party.seen().arena);
  }
  EXPECT_GE(openers.size(), 3);
}

TEST(Show, KeepsNoQualifierWaitingLong) {
  std::uint32_t seed = 1;
  while (Party(Mode::show, 16, {}, seed).seen().arena != Arena::bridge) ++seed;
  Party party(Mode::show, 16, {}, seed);
  for (int seat = 1; seat < 16; ++seat) party.player(seat).bot = true;
  party.put(0, flat(point_of(party.seen().get<Course>().route.back(), party.seen().terrain, 0)));
  party.run(tuning::last_orders_ticks + 2);
  EXPECT_EQ(party.seen().phase, Phase::interlude);
  EXPECT_FALSE(party.match.outcome(0));
}

}  // namespace
}  // namespace dude
