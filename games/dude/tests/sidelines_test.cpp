// Places, cheers, picks and skipping for those who are out, and the goals of those who are not.
#include "engine/sim/skipping.hpp"
#include "games/dude/view/models/prizes.hpp"
#include "games/dude/view/placings.hpp"
#include "link.hpp"
#include "party.hpp"

namespace dude {
namespace {

/// The one person has fallen, and five bots race on.
Party fallen_among_bots() {
  Party party(Mode::bridge);
  party.match = sim::Match<Rules>::begin(*Rules::setup(
      fold({}), {.mode = "bridge", .level = "easy", .seed = 3, .settings = {{"lobby", "off"}}}));
  party.player().kit.lifelines = 0;
  party.run(tuning::intro_ticks + 1, {.skip = true});
  EXPECT_FALSE(party.match.state.skipping) << "He is still in the round.";
  party.body() = {.position = {40, -60, 0}};
  party.run(2);
  return party;
}

TEST(Sidelines, ThoseStillRunningHaveNoPlaceUntilASkipBringsTheResult) {
  Party party = fallen_among_bots();
  PlacingsCard card = placings_card(party.seen(), 0);
  EXPECT_EQ(card.verdict, "No winner yet");
  EXPECT_FALSE(card.rows.front().place);
  EXPECT_EQ(card.rows.back().place, 6);

  Party patient = party;
  patient.run_until([&] { return patient.seen().phase == Phase::over; }, 300);
  party.press({.skip = true});
  const int tick = party.match.tick;
  EXPECT_TRUE(sim::skip_ahead(party.match, sim::ticks(300)));
  EXPECT_EQ(party.match.tick, tick);
  card = placings_card(party.seen(), 0);
  for (int row = 0; row < 6; ++row) EXPECT_EQ(card.rows[row].place, row + 1);
  EXPECT_EQ(card.verdict, card.rows[0].name + " wins");
  EXPECT_EQ(sim::to_json(card), sim::to_json(placings_card(patient.seen(), 0)));
}

TEST(Sidelines, ACheerNeedsABreathAfterIt) {
  Party party = fallen_among_bots();
  party.run(2 * cheer_rest_ticks, {.cheer = 2});
  party.run(2 * cheer_rest_ticks, {.cheer = 99});
  EXPECT_EQ(party.count(EventKind::cheered), 2);
}

TEST(Sidelines, APickIsMadeOnceAndBeforeAnyoneIsHome) {
  Party party = fallen_among_bots();
  Party late = party;
  party.press({.back = 2});
  party.press({.back = 3});
  EXPECT_EQ(party.player().backing->trim, 2);
  EXPECT_FALSE(backed_the_winner(party.seen(), 0).has_value());
  EXPECT_EQ(backing_prize(party.seen(), 0), 2) << "He hardly played.";
  party.run_until([&] { return party.seen().phase == Phase::over; }, 300);
  EXPECT_EQ(backed_the_winner(party.seen(), 0), party.player(2).place == 1);

  ASSERT_TRUE(late.run_until([&] { return count_with(late.seen(), Status::through) > 0; }, 300));
  for (int trim = 0; trim < 6; ++trim) late.press({.back = trim});
  EXPECT_FALSE(late.player().backing);
}

TEST(Sidelines, APickIsPaidOnce) {
  const Action collect{.deed = Deed::collect, .number = 7, .coins = 500};
  const Profile profile = fold(std::vector{*act(fold({}), collect)});
  EXPECT_EQ(menu_of(profile).coins, rewards::most_for_backing);
  EXPECT_FALSE(act(profile, collect));
}

TEST(Goals, AJumpSpoilsAWinWithoutJumping) {
  for (const bool jump : {false, true}) {
    Party party(Mode::disco, 2, {.goals = {Prize::floatie, Prize::wings}});
    party.run(5, {.jump = jump});
    party.body(1) = {.position = {40, -30, 0}};
    ASSERT_TRUE(party.run_until([&] { return party.match.outcome(0).has_value(); }));
    EXPECT_EQ(result_of(party.seen(), 0).prizes,
              jump ? std::vector<Prize>{} : std::vector{Prize::floatie});
  }
}

TEST(Goals, TwoDevicesPrizesMergeAndThreeGoalsStaySet) {
  std::vector entries{entry_of({.prizes = {Prize::bow_tie}}, "phone"),
                      entry_of({.prizes = {Prize::bow_tie, Prize::bow}}, "pc")};
  EXPECT_EQ(kit_of(fold(entries)).goals,
            (std::vector{Prize::star_jumps, Prize::floatie, Prize::flex}));
  for (const auto& field : sim::to_json(entries[1])) {
    EXPECT_TRUE(field.is_primitive()) << "An account takes no other.";
  }
  const Looks looks{.extra = Prize::bow_tie, .emote = Prize::bow};
  EXPECT_FALSE(act(fold(entries), {.deed = Deed::wear, .looks = Looks{.extra = Prize::wings}}));
  entries.push_back(*act(fold(entries), {.deed = Deed::wear, .looks = looks}));
  std::reverse(entries.begin(), entries.end());
  EXPECT_EQ(fold(entries).looks, looks);
}

TEST(Goals, EveryPrizeCanBeSeen) {
  for (const Prize prize : sim::all_of<Prize>) {
    const bool worn = goal_for(prize).slot == Slot::extra;
    EXPECT_EQ(extra_model(prize).vertices.empty(), !worn) << sim::name_of(prize);
    EXPECT_EQ(clip_of(prize).has_value(), !worn) << sim::name_of(prize);
  }
}

TEST(Goals, AnOnlookerSeesWhatIsWornAndWhoWon) {
  dude::Setup setup = booked("disco", 2, 0);
  const Looks looks{Prize::wings, Prize::flex, Prize::floss};
  setup.entrants[1].kit.looks = looks;
  Server server(setup, 1, false);
  while (!server.outcome(0) || !server.outcome(1)) server.run(1);
  std::string frame;
  ASSERT_TRUE(server.write_snapshot(std::nullopt, true, frame));
  Replica onlooker;
  onlooker.receive(frame);
  EXPECT_EQ(onlooker.seen().players.at(1).kit.looks, looks);
  EXPECT_EQ(placings_card(onlooker.seen(), std::nullopt).verdict,
            server.rank(0) == 1 ? "P0 wins" : "P1 wins");
}

TEST(SameKit, OnlyLooksComeAlongUnlessTheHostAllowsMore) {
  Kit kit = typical_kit(Level::hard);
  kit.outfit = Outfit::dino;
  kit.looks.extra = Prize::wings;
  const auto setup = Online::setup({.request = {"hell"}, .people = {{"Al", sim::to_json(kit)}}});
  const Kit fair{
      .outfit = Outfit::dino, .starter = kit.starter, .looks = kit.looks, .goals = kit.goals};
  EXPECT_EQ(sim::to_json(setup.entrants[0].kit), sim::to_json(fair));
}

}  // namespace
}  // namespace dude
