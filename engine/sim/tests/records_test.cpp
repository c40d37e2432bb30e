#include <gtest/gtest.h>

#include "engine/sim/archive.hpp"
#include "engine/sim/json.hpp"
#include "engine/sim/profile.hpp"

namespace sim {
namespace {

PENTACADE_ENUM(Team, red, blue, dark_green);

struct Player {
  std::string id;
  Team team{};
  std::optional<int> score;
  float speed = 2;
  bool ready = false;
  PENTACADE_FIELDS(Player, id, team, score, speed, ready)
};

struct Lobby {
  std::vector<Player> players;
  std::uint32_t seed = 0;
  PENTACADE_FIELDS(Lobby, players, seed)
};

Lobby sample() { return {{{"Zoë", Team::dark_green, -4, 0.1F, true}, {""}}, 4'000'000'000}; }

TEST(Fields, ATableTakesEachKeyOnceInAnyOrder) {
  using Scores = Table<Team, int>;
  constexpr Scores scores{{Team::blue, 2}, {Team::dark_green, 3}, {Team::red, 1}};
  EXPECT_EQ(scores.rows, (std::array{1, 2, 3}));
  EXPECT_DEATH((Scores{{Team::red, 1}, {Team::blue, 2}}), "");
  EXPECT_DEATH((Scores{{Team::red, 1}, {Team::blue, 2}, {Team::red, 3}}), "");
}

TEST(Fields, AnEnumsValuesAreKnownByName) {
  EXPECT_EQ(count_of<Team>, 3);
  EXPECT_EQ(name_of(Team::dark_green), "dark_green");
  EXPECT_EQ(named<Team>("blue"), Team::blue);
  EXPECT_EQ(named<Team>("dark"), std::nullopt);
}

TEST(Archive, RestoresEveryField) {
  const auto restored = restore<Lobby>(archive(sample()));
  ASSERT_TRUE(restored);
  EXPECT_EQ(to_json(*restored), to_json(sample()));
}

TEST(Archive, HoldsNoPaddingAndCountsInFourBytesOnEveryPlatform) {
  EXPECT_EQ(archive(Player{"a", Team::blue, 258, 1, true}),
            (Bytes{1, 0, 0, 0, 'a', 1, 1, 0, 0, 0, 2, 1, 0, 0, 0, 0, 0x80, 0x3f, 1}));
}

TEST(Archive, RefusesBytesThatAreCutShortOrRunOn) {
  Bytes bytes = archive(sample());
  for (std::size_t length = 0; length < bytes.size(); ++length) {
    EXPECT_FALSE(restore<Lobby>(std::span(bytes).first(length))) << length;
  }
  bytes.push_back(0);
  EXPECT_FALSE(restore<Lobby>(bytes));
}

TEST(Archive, RefusesAListLongerThanItsBytesWithoutMakingIt) {
  EXPECT_FALSE(restore<Lobby>(Bytes{0xff, 0xff, 0xff, 0xff, 0, 0, 0, 0}));
}

TEST(Archive, HashesAsFnv1aAndNoticesAnyField) {
  EXPECT_EQ(hash_bytes(Bytes{}), "cbf29ce484222325");
  EXPECT_EQ(hash_bytes(Bytes{'a'}), "af63dc4c8601ec8c");
  Lobby changed = sample();
  changed.players[1].score = 0;
  EXPECT_NE(hash(changed), hash(sample()));
}

TEST(Archive, ASealNoticesAnyChangedOrMissingCharacter) {
  const std::string sealed = seal(archive(sample()));
  EXPECT_EQ(*unseal(sealed), archive(sample()));
  for (std::size_t at = 0; at < sealed.size(); ++at) {
    EXPECT_FALSE(unseal(sealed.substr(0, at))) << at;
    for (const char wrong : {sealed[at] == '0' ? '1' : '0', 'x'}) {
      EXPECT_FALSE(unseal(std::string(sealed).replace(at, 1, 1, wrong))) << at;
    }
  }
}

TEST(Json, WritesFieldsAndEnumsByNameAndReadsThemBack) {
  EXPECT_EQ(to_text(to_json(Player{"a", Team::blue})),
            R"({"id":"a","team":"blue","score":null,"speed":2.0,"ready":false})");
  EXPECT_EQ(hash(*from_json<Lobby>(Json::parse(to_text(to_json(sample()))))), hash(sample()));
}

TEST(Json, KeepsDefaultsForAbsentFieldsAndPassesOverUnknownOnes) {
  const auto player = from_json<Player>(Json::parse(R"({"score": 3.0, "hat": "top"})"));
  ASSERT_TRUE(player);
  EXPECT_EQ(player->score, 3);
  EXPECT_EQ(player->speed, 2);
}

TEST(Json, AnErrorNamesTheFieldAndWhatItMustBe) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[]", "must be an object"},
      {R"({"seed": "1"})", "seed must be a number"},
      {R"({"seed": 1.5})", "seed must be a whole number"},
      {R"({"seed": -1})", "seed must be from 0 to 4294967295"},
      {R"({"seed": 4294967296})", "seed must be from 0 to 4294967295"},
      {R"({"players": {}})", "players must be a list"},
      {R"({"players": [{"id": 1}]})", "players id must be text"},
      {R"({"players": [{"ready": 1}]})", "players ready must be true or false"},
      {R"({"players": [{"team": "pink"}]})", "players team must be one of red, blue, dark_green"}};
  for (const auto& [text, message] : cases) {
    const auto lobby = from_json<Lobby>(Json::parse(text));
    ASSERT_FALSE(lobby) << text;
    EXPECT_EQ(lobby.error().message, message);
  }
}

TEST(Json, TextThatIsNotUtf8StillComesOutAsJson) {
  EXPECT_EQ(to_text(Json("a\xff")), "\"a\xEF\xBF\xBD\"");
}

const GameInfo chess{"chess", "Chess", {"blitz", "slow"}, {"easy", "hard"}, "hard"};

TEST(Request, TakesTheFirstModeAndTheDefaultLevelWhenItNamesNone) {
  const auto request = complete({}, chess);
  EXPECT_EQ(request->mode, "blitz");
  EXPECT_EQ(request->level, "hard");
}

TEST(Request, IsRefusedWithTheChoicesThatThereAre) {
  EXPECT_EQ(complete({.mode = "fast"}, chess).error().message,
            "Chess has no mode \"fast\". It has blitz, slow.");
  EXPECT_EQ(complete({.level = "9"}, chess).error().message,
            "Chess has no level \"9\". It has easy, hard.");
}

TEST(Request, ASettingIsAWholeDecimalNumberWithinItsRange) {
  EXPECT_EQ(*whole_number({"lives", "010"}, 1, 10), 10);
  for (const char* wrong : {"", "0", "11", "2.5", "3x", "99999999999"}) {
    EXPECT_EQ(whole_number({"lives", wrong}, 1, 10).error().message,
              "lives must be a whole number from 1 to 10, not \"" + std::string(wrong) + "\".");
  }
}

TEST(Profile, MergingKeepsTheFirstEntryOfEachId) {
  const auto entries = merged<Player>({{"b", Team::red}, {"a"}, {"b", Team::blue}});
  ASSERT_EQ(entries.size(), 2U);
  EXPECT_EQ(entries[0].id, "a");
  EXPECT_EQ(entries[1].team, Team::red);
}

}  // namespace
}  // namespace sim
