#include "games/dude/online/online.hpp"

#include <set>

#include "engine/cabinet/room_calls.hpp"
#include "games/dude/sound/sounds.hpp"
#include "games/dude/view/view.hpp"
#include "link.hpp"

namespace dude {
namespace {

TEST(Online, OwnInputShowsOnTheNextTickAndIsHeardOnce) {
  Performer client(booked("bridge", 3, 0), 2);
  const Vec3 stood = client.body().position;
  client.run(1, {.move = {0, 1}, .jump = true});
  EXPECT_GT(client.body().position.y, stood.y + 0.1F);
  EXPECT_GT(client.body().position.z, stood.z);
  EXPECT_EQ(client.link.truth().players[2].body.position.y, 0);
  client.run(90);
  EXPECT_EQ(client.count(EventKind::jumped, 0), 1);
  EXPECT_EQ(client.count(EventKind::landed, 0), 1);
  EXPECT_EQ(client.count(EventKind::started, -1), 1);
  EXPECT_LT(glm::distance(client.body().position, client.link.truth().players[2].body.position),
            0.01F);
}

TEST(Online, NineteenInTwentyCorrectionsAreUnderTenCentimetres) {
  for (const char* mode :
       {"disco", "bridge", "hell", "horror", "floors", "spinner", "crown", "ball"}) {
    Link link(booked(mode, 1, 3), 0);
    net::BotDriver<Online> driver(sim::Skill::expert, 1);
    link.run(driver, sim::ticks(45));
    const net::Corrections corrections = driver.corrections();
    EXPECT_GT(corrections.count, 50) << mode;
    EXPECT_GE(corrections.under_10_cm, 0.95 * corrections.count) << mode;
  }
}

TEST(Online, AJumpThatArrivesLateStillHappens) {
  Performer client(booked("bridge", 2, 0));
  client.link.up.delay_ms += 200;
  client.run(15, {.jump = true});
  client.link.up.delay_ms -= 200;
  client.run(25);
  EXPECT_GT(client.link.truth().players[0].body.position.y, 0.5F);
}

TEST(Online, TheOthersGlideBetweenSnapshots) {
  Performer client(booked("disco", 1, 3));
  float longest = 0;
  int moving = 0;
  for (int tick = 0; tick < sim::ticks(5); ++tick) {
    const Vec2 before = flat(client.replica.seen().players[1].body.position);
    client.run(1);
    const float stride =
        sim::distance(before, flat(client.replica.seen().players[1].body.position));
    longest = std::max(longest, stride);
    moving += stride > 0.03F ? 1 : 0;
  }
  EXPECT_GT(moving, 20);
  // Twice a tick's run allows for a frame that holds two ticks; a snapshot's would be three.
  EXPECT_LT(longest, 2.4F * tuning::body::run_speed * sim::tick_seconds);
}

TEST(Online, TheBallGlidesThoughOthersKickIt) {
  Performer client(booked("ball", 1, 5));
  const auto ball = [&] { return client.replica.seen().get<Pitch>().ball; };
  Vec3 stride{};
  int moving = 0;
  int jerks = 0;
  for (int tick = 0; tick < sim::ticks(30); ++tick) {
    const Vec3 before = ball();
    const int since = client.replica.tick();
    client.run(1);
    const Vec3 last = std::exchange(
        stride, (ball() - before) / static_cast<float>(client.replica.tick() - since));
    moving += glm::length(stride) > 0.02F ? 1 : 0;
    // No more than a kick itself changes it.
    jerks += glm::distance(stride, last) > ball_round::fastest_ball * sim::tick_seconds ? 1 : 0;
  }
  RecordProperty("jerks", jerks);
  EXPECT_GT(moving, sim::ticks(20));
  EXPECT_LT(jerks, moving / 50);
}

TEST(Online, AClientInALaterSeatKnowsItsOwnTeamAndWhoIsCrowned) {
  const Performer player(booked("ball", 2, 0), 1);
  EXPECT_EQ(player.replica.seen().get<Pitch>().teams[0], player.link.truth().get<Pitch>().teams[1]);
  Performer wearer(booked("crown", 2, 0), 1);
  for (int left = 600; left > 0 && wearer.count(EventKind::crown_taken, 0) == 0; --left) {
    wearer.run(1, {.move = arrive(wearer.body(), {}, 1)});
  }
  EXPECT_EQ(wearer.link.truth().get<Crown>().wearer, 1);
  EXPECT_EQ(wearer.replica.seen().get<Crown>().wearer, 0);
}

TEST(Online, TheVillainIsSeenToReachThePlayerBeforeHeCatchesHim) {
  Performer client(booked("horror", 2, 0));
  // The tick of the catch is shown a round trip before the server's word of it comes.
  std::vector<float> gaps(client.replica.tick());
  while (client.link.truth().players[0].status == Status::playing && gaps.size() < 12'000) {
    client.run(1);
    const float gap = sim::distance(client.replica.seen().get<House>().villain.position,
                                    flat(client.body().position));
    gaps.resize(client.replica.tick() + 1, gap);
  }
  ASSERT_EQ(client.link.truth().players[0].cause, Cause::villain);
  EXPECT_LT(gaps[client.link.truth().players[0].status_tick], tuning::villain::grab_reach + 0.6F);
}

TEST(Online, AClientSeesItselfFirstAndBotsMarked) {
  const Performer client(booked("disco", 2, 1), 1);
  const auto& players = client.replica.seen().players;
  EXPECT_EQ(players[0].name, "P1");
  EXPECT_EQ(players[1].name, "P0");
  EXPECT_EQ(players[2].name, "Digger Doug (bot)");
  EXPECT_EQ(players[0].kit.lifelines, kit_of(fold({})).lifelines);
  EXPECT_EQ(players[1].kit.lifelines, 0) << "What another carries is not told.";
}

/// The tick of the first snapshot that differs between two matches with different secrets.
int first_tell(const std::string& mode, EventKind reveal, const Input& input) {
  std::array servers{Server(booked(mode, 2, 0, 1, 1), 0, false),
                     Server(booked(mode, 2, 0, 1, 2), 0, false)};
  for (int tick = 0; tick < sim::ticks(30); tick += net::ticks_per_snapshot) {
    std::array<std::string, 2> frames;
    for (int which = 0; which < 2; ++which) {
      servers[which].take_inputs(0, net::Batch<Online>{0, tick, {input}}.write());
      servers[which].run(tick + which * 1'000'000);
      servers[which].write_snapshot(0, tick % 60 == 0, frames[which]);
    }
    if (frames[0] != frames[1]) return tick + net::ticks_per_snapshot;
  }
  ADD_FAILURE() << "No snapshot told of " << sim::name_of(reveal);
  return 0;
}

TEST(Online, NoByteDependsOnASecretBeforeItsMoment) {
  EXPECT_GE(first_tell("disco", EventKind::color_called, {}),
            tuning::intro_ticks + tuning::disco::first_dance_ticks);
  EXPECT_GE(first_tell("horror", EventKind::villain_entered, {.use = true}),
            tuning::intro_ticks + safe_ticks);
}

TEST(Online, TheComingColoursAreNotYetDrawn) {
  std::set<std::string> floors;
  for (const std::uint64_t luck : {1, 2}) {
    Server server(booked("disco", 2, 0), 0, false);
    const Disco& disco = server.match().state.seen.get<Disco>();
    while (disco.calls == 0) server.run(disco.length - disco.age <= 3 ? luck : 0);
    floors.insert(sim::hash(disco.colors));
  }
  EXPECT_EQ(floors.size(), 2U);
}

TEST(Online, SixteenRacersFitTheBandwidth) {
  Link link(booked("bridge", 1, 15), 0);
  net::BotDriver<Online> driver(sim::Skill::expert, 1);
  constexpr int seconds = 30;
  link.run(driver, sim::ticks(seconds));
  constexpr int framing = 2 * 20;
  EXPECT_LT(link.bytes_down / seconds + framing, 2500U);
}

TEST(Online, ABotHoldsASeatUntilItsPlayerIsBack) {
  Server server(booked("bridge", 2, 0), 0, false);
  const Player& player = server.match().state.seen.players[1];
  server.hold(1, net::Hold::kept);
  while (server.match().tick < tuning::intro_ticks + 120) server.run(0);
  EXPECT_TRUE(player.away && server.is_quiet(1));
  EXPECT_LT(player.body.position.z, server.match().state.seen.players[0].body.position.z - 2);
  server.hold(1, net::Hold::person);
  EXPECT_FALSE(player.away || server.match().bots[1]);
}

TEST(Online, AStandInSpendsNothingOfItsPlayers) {
  int offers = 0;
  for (const char* mode : {"hell", "horror"}) {
    Server server(booked(mode, 6, 0), 0, false);
    for (int seat = 0; seat < 6; ++seat) server.hold(seat, net::Hold::kept);
    const auto& players = server.match().state.seen.players;
    for (int tick = 0; tick < sim::ticks(60); tick += net::ticks_per_snapshot) {
      server.run(tick);
      for (const Player& player : players) offers += player.status == Status::offered ? 1 : 0;
    }
    for (int seat = 0; seat < 6; ++seat) {
      const sim::Json entry = server.record(seat, "t");
      for (const char* good : {"lifelines", "turbo", "springs", "bubble", "horn"}) {
        EXPECT_GE(entry.value(good, 0), 0) << mode << " " << good;
      }
    }
  }
  EXPECT_GT(offers, 0);
}

TEST(Online, APlayerBringsTheKitOfTheirOwnSave) {
  Kit kit{.outfit = Outfit::dino};
  kit.boosters[Booster::turbo] = std::numeric_limits<int>::max();
  const auto setup = Online::setup(
      {.request = {"hell", "", 1, {{"kits", "own"}}}, .people = {{"Al", sim::to_json(kit)}}});
  EXPECT_EQ(setup.entrants[0].kit.outfit, Outfit::dino);
  EXPECT_EQ(setup.entrants[0].kit.lifelines, 0);
  EXPECT_EQ(setup.entrants[0].kit.boosters[Booster::turbo], 1'000'000);
}

TEST(Online, TwoDevicesFirstPurchasesAndSpinsBothCount) {
  const std::vector<Entry> earned{{.id = "match:a", .kind = EntryKind::match, .coins = 150}};
  std::vector<Entry> entries = earned;
  for (const std::uint32_t luck : {1, 2, 3, 4, 5}) {
    entries.push_back(*act(fold(earned), {.deed = Deed::buy, .number = 1, .luck = luck}));
  }
  const Profile merged = fold(sim::merged(entries));
  EXPECT_EQ(merged.stock[Good::turbo].held(), fold({}).stock[Good::turbo].held() + 5);
  EXPECT_EQ(merged.stock[Good::coins].held(), 0);
  const auto spin = [](int wedge) {
    return Entry{.id = "spin:1", .kind = EntryKind::spin, .wedge = wedge};
  };
  EXPECT_NE(Online::second_id(spin(1)), Online::second_id(spin(2)));
  EXPECT_FALSE(Online::second_id({.id = "suitcase:2026-12-25", .kind = EntryKind::suitcase}));
}

/// The whole of a page's side: the cabinet, with its view.
struct OnlinePage {
  Link link;
  cabinet::OnlineCabinet<Online, View> game{sounds()};
  sim::Json panel;
  int scenes = 0;

  void run(int ticks, bool hidden = false) {
    for (; ticks > 0; --ticks) {
      link.tick(
          [&](const std::string& frame) { scenes += *game.call("receive", {}, frame) ? 1 : 0; },
          [&] {
            if (!hidden) game.advance(sim::tick_seconds + std::exchange(missed, 0));
            if (hidden) missed += sim::tick_seconds;
            return game.outgoing();
          });
    }
    game.draw({844, 390});
    if (const std::string* text = game.changed_panel()) panel = sim::Json::parse(*text);
  }

  double missed = 0;
};

TEST(Online, AnOnlookerWatchesAWholeShow) {
  OnlinePage page{{booked("show", 0, 15), std::nullopt}};
  std::set<std::string> arenas;
  for (int left = 600; left > 0 && page.panel["arena"] != "podium"; --left) {
    // Most of it passes in a hidden tab, which is also quicker.
    page.run(200, true);
    page.run(10);
    arenas.insert(page.panel["arena"]);
    ASSERT_TRUE(page.panel["onlooking"] && page.panel["watching"].is_string());
    ASSERT_TRUE(page.panel["outcome"].is_null() && page.panel["in_control"] == false);
  }
  EXPECT_EQ(arenas.size(), 4U);
  EXPECT_EQ(page.scenes, 1);
}

TEST(Online, APageComesBackToItsMatchAndSeesTheServersResult) {
  OnlinePage page{{booked("hell", 2, 1), 1}};
  page.run(tuning::intro_ticks);
  EXPECT_TRUE(page.game.call("emote", {{"seat", 0}, {"emote", "hello"}}));
  page.link.down.flying.clear();
  page.link.following = false;
  for (int left = 100; left > 0 && page.panel["result"].is_null(); --left) page.run(30);
  EXPECT_EQ(page.scenes, 1);
  EXPECT_EQ(page.panel["outcome"], "loss");
  EXPECT_EQ(page.panel["result"]["place"], page.link.server.record(1, "t")["place"]);
  EXPECT_TRUE(page.game.call("result", sim::Json::object())->is_null())
      << "Only the server awards it.";
  page.link.following = false;
  page.run(15);
  EXPECT_FALSE(page.panel["result"].is_null()) << "The finale is not played twice.";
}

}  // namespace
}  // namespace dude
