#include <random>

#include "apps/server/store/tests/rig.hpp"

namespace server {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

using Accounts = Rig;

TEST_F(Accounts, ANewAccountHasOneDeviceAndACleanedName) {
  const std::string token = new_token();
  const auto named = send("POST", "account/name", token, R"({"name":" O'Neil\u0000;$1  <b> "})");
  EXPECT_EQ(named.body["name"], "O'Neil ;$1 <b>");
  EXPECT_EQ(send("GET", "account?fresh=1", token).body.dump(),
            R"({"name":"O'Neil ;$1 <b>","devices":1,"has_recovery_code":false})");
  EXPECT_EQ(store->figures().new_accounts, 1);
  EXPECT_EQ(send("GET", "account", token + "0").status, Status::unauthorized);
  EXPECT_EQ(send("GET", "account/delete", token).status, Status::method_not_allowed);
  EXPECT_EQ(send("GET", "leaderboard/chess", token).status, Status::not_found);
  EXPECT_EQ(send("GET", "rooms/BCDFG", token).status, Status{});
}

TEST_F(Accounts, NoTokenOrCodeIsOnDisk) {
  const std::string token = new_token();
  std::vector secrets{token, code_of(token, "link"), code_of(token, "recovery")};
  store.reset();
  EXPECT_THAT(read_file(file), HasSubstr(hash_secret(token)));
  for (std::string& secret : secrets) {
    EXPECT_THAT(read_file(file), Not(HasSubstr(secret)));
    std::erase(secret, '-');
    EXPECT_THAT(read_file(file), Not(HasSubstr(secret)));
  }
}

TEST_F(Accounts, LinkingMergesEntriesWinsAndDevices) {
  const std::string phone = new_token();
  const std::string laptop = new_token();
  send("POST", "account/name", laptop, R"({"name":"Grace"})");
  const std::string cursor = sync(phone, {entry("both", 1), entry("phone")}).body["cursor"];
  sync(laptop, {entry("both", 2), entry("laptop")});
  award(phone, entry("won:1"));
  award(laptop, entry("won:2"));
  const std::string recovery = code_of(phone, "recovery");

  EXPECT_EQ(link(phone, code_of(laptop, "link")).body.dump(),
            R"({"name":"Grace","devices":2,"has_recovery_code":true})");
  EXPECT_THAT(entries_of(laptop), ElementsAre(entry("both", 2), entry("laptop"), entry("won:2"),
                                              entry("phone"), entry("won:1")));
  const Json synced = sync(phone, {}, cursor).body;
  EXPECT_EQ(synced["entries"], Json(entries_of(laptop)));
  EXPECT_EQ(synced["restarted"], true);
  award(phone, entry("won:1"));
  EXPECT_EQ(leaders(phone).dump(), R"([{"rank":1,"name":"Grace","wins":2,"you":true}])");
  EXPECT_EQ(link(new_token(), recovery).body["devices"], 3);
}

TEST_F(Accounts, ALinkCodeWorksOnceAndForTenMinutesHoweverItIsTyped) {
  const std::string owner = new_token();
  const std::string late = code_of(owner, "link");
  now_ms += 600'000;
  EXPECT_EQ(link(new_token(), late).status, Status::not_found);

  std::string code = code_of(owner, "link");
  now_ms += 599'000;
  EXPECT_THAT(link(owner, code).body.value("error", ""), HasSubstr("own account"));
  for (char& letter : code) letter = letter == '-' ? ' ' : std::tolower(letter);
  EXPECT_EQ(link(new_token(), " " + code + "\n").body["devices"], 2);
  EXPECT_EQ(link(new_token(), code).status, Status::not_found);
  EXPECT_EQ(link(new_token(), "").status, Status::not_found);
}

TEST_F(Accounts, ARecoveryCodeWorksUntilTheNextIsMade) {
  const std::string owner = new_token();
  const std::string code = code_of(owner, "recovery");
  now_ms = 2 * now_ms;
  EXPECT_EQ(link(new_token(), code).body["devices"], 2);
  EXPECT_EQ(link(new_token(), code).body["devices"], 3);
  code_of(owner, "recovery");
  EXPECT_EQ(link(new_token(), code).status, Status::not_found);
}

TEST_F(Accounts, LinkingKeepsTheRecoveryCodesOfBothUntilANewOneIsMade) {
  const std::string phone = new_token();
  const std::string laptop = new_token();
  const std::array codes{code_of(phone, "recovery"), code_of(laptop, "recovery")};
  link(phone, code_of(laptop, "link"));
  EXPECT_EQ(link(new_token(), codes[0]).body["devices"], 3);
  EXPECT_EQ(link(new_token(), codes[1]).body["devices"], 4);
  code_of(phone, "recovery");
  for (const std::string& code : codes)
    EXPECT_EQ(link(new_token(), code).status, Status::not_found);
}

TEST_F(Accounts, ADeviceWithNoAccountEntersOneByItsCodeAndMakesNone) {
  const std::string owner = new_token();
  sync(owner, {entry("a")});
  const std::string body = Json{{"code", code_of(owner, "link")}}.dump();
  EXPECT_THAT(entries_of(send("POST", "account/enter", "", body).body.at("token")), SizeIs(1));
  EXPECT_EQ(send("POST", "account/enter", "", body).status, Status::not_found);
  EXPECT_THAT(connect()->run("SELECT id FROM accounts"), SizeIs(1));
}

TEST_F(Accounts, AnInvisibleNameIsRefusedAndOneThatWasStoredIsNotShown) {
  const std::string token = new_token();
  EXPECT_EQ(send("POST", "account/name", token, R"({"name":"\u200d"})").status,
            Status::bad_request);
  award(token, entry("won"));
  connect()->run("UPDATE accounts SET name = $1", {"\u200d"});
  EXPECT_EQ(leaders()[0]["name"], "");
}

TEST_F(Accounts, DeletingLeavesNothing) {
  const std::string token = new_token();
  link(new_token(), code_of(token, "link"));
  code_of(token, "link");
  code_of(token, "recovery");
  award(token, entry("a-famous-win"));
  EXPECT_EQ(send("POST", "account/delete", token).body.dump(), "{}");
  EXPECT_EQ(sync(token, {}).status, Status::unauthorized);
  EXPECT_EQ(award(token, entry("late")), net::Keeping::unkept);
  for (const std::string table :
       {"accounts", "tokens", "link_codes", "recovery_codes", "entries", "results", "standings"}) {
    EXPECT_THAT(connect()->run("SELECT * FROM " + table), IsEmpty()) << table;
  }
}

class Deletions : public Rig {
 protected:
  bool is_on_disk(const std::string& text) const {
    for (const auto& item : std::filesystem::recursive_directory_iterator(folder)) {
      if (item.is_regular_file() && read_file(item).find(text) != std::string::npos) return true;
    }
    return false;
  }
};

TEST_F(Deletions, NoByteOfTheAccountIsInAnyFileOfARunningServer) {
  const std::string token = new_token();
  send("POST", "account/name", token, R"({"name":"Secret Old"})");
  send("POST", "account/name", token, R"({"name":"Secret New"})");
  award(token, entry("Secret win"));
  sync(token, {entry("Secret entry")});
  ASSERT_TRUE(is_on_disk("Secret"));
  send("POST", "account/delete", token);
  EXPECT_FALSE(is_on_disk("Secret"));
}

TEST_F(Deletions, NorInTheSlackOfPagesThatItsRowsWereMovedFrom) {
  std::vector<std::string> tokens(30);
  for (std::string& token : tokens) token = new_token();
  const auto mark = [](std::size_t owner) { return "owner-" + std::to_string(owner) + "-"; };
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): each run is the same
  for (int round = 0; round < 200; ++round) {
    const std::size_t owner = random() % tokens.size();
    std::vector<Json> entries(10);
    for (Json& one : entries) one = entry(mark(owner) + std::to_string(random()));
    sync(tokens[owner], entries);
  }
  for (std::size_t owner = 0; owner < tokens.size(); ++owner) {
    // A new server has no pause after its last rebuild.
    reopen();
    send("POST", "account/delete", tokens[owner]);
    EXPECT_FALSE(is_on_disk(mark(owner))) << owner;
  }
}

TEST_F(Deletions, OneThatABackupHoldsUpIsFinishedAfterIt) {
  const std::string token = new_token();
  sync(token, {entry("Secret entry")});
  const auto reader = connect();
  snapshot(*reader, [&] {
    reader->run("SELECT * FROM entries");
    EXPECT_EQ(send("POST", "account/delete", token).status, Status::ok);
  });
  until([&] { return !is_on_disk("Secret"); });
}

TEST_F(Accounts, ASyncComesInPagesAndRepeatsHarmlessly) {
  const std::string token = new_token();
  std::vector<Json> entries;
  entries.reserve(501);
  for (int i = 0; i < 501; ++i) entries.push_back(entry("m" + std::to_string(i)));
  const Json first = sync(token, entries).body;
  EXPECT_EQ(first["entries"].size(), 500U);
  EXPECT_EQ(first["more"], true);
  const Json second = sync(token, entries, first["cursor"]).body;
  EXPECT_EQ(second["entries"], Json::array({entries.back()}));
  EXPECT_EQ(second["more"], false);
  EXPECT_EQ(second["restarted"], false);
  const Json third = sync(token, {}, second["cursor"]).body;
  EXPECT_EQ(third["entries"].size(), 0U);
  EXPECT_EQ(third["cursor"], second["cursor"]);
}

TEST_F(Accounts, TwoEntriesOfOneIdAreBothKeptOnlyIfTheGameSaysSo) {
  const std::string token = new_token();
  const Json spin = entry("spin:1", 10, "spin");
  const Json rival = entry("spin:1", 20, "spin");
  const std::string cursor = sync(token, {spin, entry("day", 1)}).body["cursor"];
  const Json reordered = {{"kind", "spin"}, {"id", "spin:1"}, {"coins", 10.0}};
  EXPECT_EQ(sync(token, {reordered}, cursor).body["entries"].size(), 0U);

  const std::vector<Json> given = sync(token, {rival, entry("day", 2)}, cursor).body["entries"];
  ASSERT_THAT(given, SizeIs(3));
  EXPECT_THAT(given, ElementsAre(entry(given[0]["id"], 20, "spin"), spin, entry("day", 1)));

  sync(token, {{{"kind", "spin"}, {"id", "spin:1"}, {"coins", 20}}, rival});
  const std::string other = new_token();
  sync(other, {rival});
  link(other, code_of(token, "link"));
  EXPECT_THAT(entries_of(token), SizeIs(3));

  const std::string third = new_token();
  sync(third, {entry("spin:1", 30, "spin")});
  link(third, code_of(token, "link"));
  EXPECT_THAT(entries_of(token), SizeIs(4));
}

TEST_F(Accounts, ADeviceStartsOverAfterABackupIsRestored) {
  const std::string token = new_token();
  sync(token, {entry("a")});
  store.reset();
  const std::string backup = read_file(file);
  const std::string cursor = sync(token, {entry("lost")}).body["cursor"];
  store.reset();
  write_file(file, backup);

  sync(token, {entry("b")});
  const Json synced = sync(token, {}, cursor).body;
  EXPECT_EQ(synced["entries"], Json::array({entry("a"), entry("b")}));
  EXPECT_EQ(synced["restarted"], true);
}

TEST_F(Accounts, UnfitEntriesAreNamedAndTheRestAreKept) {
  const std::string token = new_token();
  Json nested = entry("nested");
  nested["list"] = {1};
  const std::string with_nul("a\0b", 3);
  const Json synced = sync(token, {nested,
                                   entry("long", 1, std::string(1024, 'x')),
                                   entry(with_nul),
                                   {{"id", "kindless"}},
                                   entry("fit", 1, with_nul)})
                          .body;
  EXPECT_EQ(synced["refused"], Json({"nested", "long", with_nul, "kindless"}));
  EXPECT_EQ(synced["entries"], Json::array({entry("fit", 1, with_nul)}));
}

TEST_F(Accounts, AMalformedBodyIsRefusedWithItsCause) {
  const std::string token = new_token();
  const std::string start = R"({"game":"toy","entries":)";
  for (const auto& [body, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "JSON object"},
           {"{\"game\":\"\xff\"}", "UTF-8"},
           {R"({"game":5})", "game must be text"},
           {start + "[5]}", "id is text"},
           {start + std::string(30000, '[') + std::string(30000, ']') + "}", "too deeply"}}) {
    const Answer answer = send("POST", "account/sync", token, body);
    EXPECT_EQ(answer.status, Status::bad_request) << cause;
    EXPECT_THAT(answer.body.at("error").get<std::string>(), HasSubstr(cause));
  }
  EXPECT_EQ(send("POST", "account/sync", token, R"({"game":"chess"})").status, Status::not_found);
  EXPECT_EQ(sync(token, {entry("\"" + std::string(99, '['))}, "9e99.x").status, Status::ok);
}

TEST_F(Accounts, OnlyWrongGuessesCountAndTheHostsOwnDoToo) {
  limits.guesses_per_minute = 2;
  caller.local = true;
  const std::string token = new_token();
  const std::string code = code_of(token, "recovery");
  for (int i = 0; i < 3; ++i) EXPECT_EQ(link(new_token(), code).status, Status::ok);
  for (int i = 0; i < 2; ++i) EXPECT_EQ(link(token, "BBBB-BBBB").status, Status::not_found);
  const Answer refused = link(token, code);
  EXPECT_EQ(refused.status, Status::too_many_requests);
  EXPECT_EQ(refused.retry_after, "30");
  caller = {"192.0.2.2"};
  EXPECT_EQ(link(new_token(), code).status, Status::ok);
}

TEST_F(Accounts, AnAddressHasSoManyAccountsAndRequests) {
  limits.accounts_per_hour = 1;
  limits.requests_per_minute = 3;
  const std::string token = new_token();
  EXPECT_EQ(send("POST", "account", "").retry_after, "3600");
  EXPECT_EQ(send("GET", "account", token).status, Status::ok);
  EXPECT_EQ(send("GET", "account", token).status, Status::too_many_requests);
  caller.local = true;
  EXPECT_EQ(send("POST", "account", "").status, Status::ok);
}

TEST_F(Accounts, EachRefusalIsCountedOnceUnderItsCause) {
  limits.accounts_per_hour = limits.guesses_per_minute = limits.entries_per_account = 1;
  limits.requests_per_minute = 6;
  const std::string token = new_token();
  const auto expect_counted = [](Trouble trouble, const std::function<void()>& call) {
    const auto before = counted(trouble);
    call();
    EXPECT_EQ(counted(trouble), before + 1) << sim::name_of(trouble);
  };
  expect_counted(Trouble::accounts_per_hour, [&] { send("POST", "account", ""); });
  expect_counted(Trouble::bad_call, [&] { link(token, "wrong"); });
  expect_counted(Trouble::guesses_per_minute, [&] { link(token, "wrong"); });
  expect_counted(Trouble::entries_per_account, [&] { sync(token, {entry("a"), entry("b")}); });
  expect_counted(Trouble::unknown_account, [&] { sync("unknown", {}); });
  expect_counted(Trouble::requests_per_minute, [&] { sync(token, {}); });
}

TEST_F(Accounts, ALinkOfLongSavesKeepsEveryEntryInOrder) {
  const std::string from = new_token();
  const std::string to = new_token();
  sync(to, {entry("shared"), entry("first")});
  const std::string cursor = sync(from, {entry("shared"), entry("a"), entry("b")}).body["cursor"];
  // As if thousands had come between, on each side of where a link cuts its work.
  connect()->run("UPDATE entries SET serial = serial + 4998 WHERE id IN ('a', 'b')");
  connect()->run("UPDATE accounts SET last_serial = 5001 WHERE entry_count = 3");
  link(from, code_of(to, "link"));
  const Json synced = sync(from, {entry("last")}, cursor).body;
  EXPECT_EQ(synced["restarted"], true);
  EXPECT_EQ(synced["entries"],
            Json::array({entry("shared"), entry("first"), entry("a"), entry("b"), entry("last")}));
  EXPECT_EQ(connect()->run("SELECT entry_count FROM accounts"), Rows{{"5"}});
}

TEST_F(Accounts, AFullAccountStillSyncsAndIsStillAwarded) {
  limits.entries_per_account = 2;
  const std::string token = new_token();
  EXPECT_EQ(sync(token, {entry("a"), entry("b"), entry("c")}).status, Status::body_too_large);
  EXPECT_THAT(entries_of(token), IsEmpty());
  sync(token, {entry("a"), entry("b")});
  EXPECT_EQ(award(token, entry("won")), net::Keeping::stored);
  EXPECT_EQ(sync(token, {entry("a")}).status, Status::ok);

  const std::string other = new_token();
  sync(other, {entry("c")});
  EXPECT_EQ(link(other, code_of(token, "link")).status, Status::body_too_large);
  EXPECT_THAT(entries_of(other), ElementsAre(entry("c")));
}

TEST_F(Accounts, TheLeaderboardHasTwentyAndTheCallerAndOnlyWinsThatTheServerSaw) {
  const std::string boaster = new_token();
  sync(boaster, {{{"id", "mine"}, {"kind", "match"}, {"won", true}}});
  award(boaster, entry("loss"), false);
  EXPECT_EQ(leaders(boaster).size(), 0U);

  std::string token;
  for (int player = 0; player < 22; ++player) {
    token = new_token();
    ++now_ms;
    for (int win = 0; win < (player < 2 ? 2 : 1); ++win) award(token, entry(random_hex(8)));
  }
  EXPECT_EQ(leaders().size(), 20U);
  const Json board = leaders(token);
  ASSERT_EQ(board.size(), 21U);
  EXPECT_EQ(board[1].dump(), R"({"rank":1,"name":"Ada","wins":2,"you":false})");
  EXPECT_EQ(board[2]["rank"], 3);
  EXPECT_EQ(board[20].dump(), R"({"rank":3,"name":"Ada","wins":1,"you":true})");
}

}  // namespace
}  // namespace server
