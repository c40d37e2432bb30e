#include <future>
#include <map>

#include "apps/server/store/tests/rig.hpp"

namespace server {
namespace {

namespace fs = std::filesystem;
using net::Keeping;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

class Databases : public Rig {
 protected:
  void expect_refused(const std::string& cause) {
    store.reset();
    const auto before = hashes_in(folder);
    EXPECT_THAT(refusal(), AllOf(HasSubstr(file.string()), HasSubstr(cause)));
    EXPECT_EQ(hashes_in(folder), before);
  }
};

class Schemas : public Rig, public testing::WithParamInterface<const char*> {};
INSTANTIATE_TEST_SUITE_P(Released, Schemas, testing::Values("schema-1.sql", "schema-2.sql"));

TEST_P(Schemas, OpenWhole) {
  fs::create_directories(folder);
  write_file(file, "");
  std::istringstream script(read_file(fixtures / GetParam()));
  const auto sql = connect();
  for (std::string statement; std::getline(script >> std::ws, statement, ';');) sql->run(statement);
  const fs::path outbox = folder / "rewards/00112233aabbccdd";
  fs::create_directories(outbox);
  fs::copy(fixtures / "rewards-1.jsonl", outbox);

  reopen();
  until([&] { return store->figures().stored_rewards == 1; });
  EXPECT_EQ(store->identity(), "00112233aabbccdd");
  const std::string token = "a-token-of-schema-1";
  EXPECT_THAT(entries_of(token),
              ElementsAre(entry("offline", 5), entry("online:1", 20), entry("online:2", 30)));
  EXPECT_EQ(sync(token, {}, "2.77").body["entries"].size(), 1U);
  EXPECT_EQ(leaders(token).dump(), R"([{"rank":1,"name":"Zoë","wins":2,"you":true}])");
  EXPECT_EQ(link(new_token(), "BCDF-GHJK-MNPQ-RSTV-WXZ2").body["devices"], 2);
  EXPECT_EQ(link(new_token(), "BCDF-2345").body["devices"], 3);
}

TEST_F(Databases, ANewOneIsPrivateToTheUser) {
  new_token();
  const auto is_private = [](const fs::path& path) {
    return (fs::status(path).permissions() & ~fs::perms::owner_all) == fs::perms::none;
  };
  EXPECT_TRUE(is_private(folder));
  for (const auto& item : fs::recursive_directory_iterator(folder)) {
    EXPECT_TRUE(is_private(item.path())) << item.path();
  }
  EXPECT_EQ(store->place(), file.string());
}

TEST_F(Databases, SeveralServersMayStartAtOnceOnOneFile) {
  std::vector<std::future<std::unique_ptr<Store>>> starts(4);
  for (auto& start : starts) start = std::async(std::launch::async, [&] { return open(); });
  store = starts[0].get();
  const std::string token = new_token();
  for (std::size_t i = 1; i < starts.size(); ++i) {
    store = starts[i].get();
    EXPECT_EQ(send("GET", "account", token).status, Status::ok);
  }
}

TEST_F(Databases, ANewerOneIsRefusedUntouchedEvenWithALogToReplay) {
  reopen();
  store.reset();
  auto sql = connect();
  sql->run("UPDATE pentacade SET version = 99");
  const std::string main = read_file(file);
  const std::string log = read_file(file.string() + "-wal");
  sql.reset();
  expect_refused("newer release of Pentacade: it has schema 99");

  write_file(file, main);
  write_file(file.string() + "-wal", log);
  expect_refused("schema 99");
}

TEST_F(Databases, ADamagedOneIsRefusedUntouched) {
  sync(new_token(), {entry("a")});
  store.reset();
  const std::string sound = read_file(file);
  std::string scribbled = sound;
  scribbled.replace(sound.size() - 4096, 4096, 4096, 'x');
  for (const std::string& bytes :
       {scribbled, sound.substr(0, 8192), sound.substr(0, sound.size() - 1), std::string("x"),
        std::string(4096, 'x')}) {
    write_file(file, bytes);
    expect_refused("is damaged");
  }
  write_file(file, sound);
  connect()->run("DROP TABLE results");
  expect_refused("no table 'results'");
}

TEST_F(Databases, AnotherProgramsIsRefusedUntouched) {
  fs::create_directories(folder);
  write_file(file, "");
  auto sql = connect();
  sql->run("PRAGMA journal_mode = DELETE");
  sql->run("CREATE TABLE recipes (name TEXT)");
  sql.reset();
  expect_refused("another program's: it has the table 'recipes'");
}

TEST_F(Databases, AWrongPlaceIsExplainedWithoutItsPassword) {
  for (const auto& [place, cause] : std::vector<std::pair<std::string, std::string>>{
           {"postgresql://ada:sesame@127.0.0.1/arcade", "--public-url"},
           {"mysql://ada:sesame@127.0.0.1/arcade", "postgres://"},
           {"host=127.0.0.1 password=sesame", "postgres://"},
           {folder, "is not a file"}}) {
    database = place;
    EXPECT_THAT(refusal(), AllOf(HasSubstr(cause), Not(HasSubstr("sesame"))));
  }
  fs::remove_all(folder);
  write_file(folder, "");
  EXPECT_THAT(refusal(), AllOf(HasSubstr("data folder " + folder.string()), HasSubstr("--data")));
}

class Rewards : public Rig {
 protected:
  std::vector<fs::path> outbox_files() const {
    std::vector<fs::path> files;
    for (const auto& item : fs::recursive_directory_iterator(folder / "rewards")) {
      if (item.is_regular_file()) files.push_back(item.path());
    }
    return files;
  }

  /// Holds the database's lock, until the connection that it returns is dropped.
  std::unique_ptr<Sql> award_while_locked(const Json& entry) {
    auto sql = connect();
    sql->run("BEGIN IMMEDIATE");
    begin_award(token, entry);
    until([&] { return !told.empty(); });
    EXPECT_THAT(told, ElementsAre(Keeping::pending));
    return sql;
  }

  std::string identify(const std::string& whose) {
    std::optional<std::string> account;
    store->ledger().identify(whose, [&](std::string id) { account = std::move(id); });
    until([&] { return account.has_value(); });
    return account.value_or("");
  }

  const std::string token = new_token();
};

TEST_F(Rewards, OneCountsOnceAndNamesANamelessAccount) {
  EXPECT_EQ(award(token, entry("m:1")), Keeping::stored);
  EXPECT_EQ(award(token, entry("m:1")), Keeping::stored);
  EXPECT_THAT(entries_of(token), SizeIs(1));
  EXPECT_EQ(leaders().dump(), R"([{"rank":1,"name":"Ada","wins":1,"you":false}])");
  EXPECT_EQ(store->figures().stored_rewards, 1);
  store.reset();
  EXPECT_THAT(outbox_files(), IsEmpty());
}

TEST_F(Rewards, OneForNoAccountIsUnkept) {
  EXPECT_EQ(award("", entry("m:1")), Keeping::unkept);
  EXPECT_EQ(award("unknown", entry("m:1")), Keeping::unkept);
  EXPECT_EQ(store->figures().pending_rewards, 0);
}

TEST_F(Rewards, RoomsKnowTwoDevicesOfOneAccount) {
  const std::string other = new_token();
  EXPECT_NE(identify(other), identify(token));
  link(other, code_of(token, "link"));
  EXPECT_EQ(identify(other), identify(token));
  EXPECT_EQ(identify("unknown"), "");
}

TEST_F(Rewards, TheServersVersionStandsWhoeverCameFirst) {
  const Json real = entry("m:1", 20, "spin");
  const Json forged = entry("m:1", 999, "spin");
  const std::string cursor = sync(token, {forged, entry("later")}).body["cursor"];
  award(token, real);
  EXPECT_EQ(sync(token, {}, cursor).body["entries"], Json::array({real}));
  sync(token, {forged});
  const std::string other = new_token();
  sync(other, {forged});
  link(token, code_of(other, "link"));
  EXPECT_THAT(entries_of(other), testing::UnorderedElementsAre(real, entry("later")));
}

TEST_F(Rewards, OneWaitsOnDiskThroughAnOutage) {
  auto lock = award_while_locked(entry("m:1"));
  EXPECT_EQ(store->figures().pending_rewards, 1);
  EXPECT_THAT(read_file(outbox_files().at(0)), AllOf(HasSubstr("m:1"), Not(HasSubstr(token))));
  until([&] { return !store->figures().database_up; });
  EXPECT_EQ(send("GET", "account", token).status, Status::unavailable);
  EXPECT_EQ(identify(token), "");

  lock.reset();
  last_word();
  EXPECT_THAT(told, ElementsAre(Keeping::pending, Keeping::stored));
  EXPECT_EQ(store->figures().pending_rewards, 0);
  EXPECT_THAT(entries_of(token), ElementsAre(entry("m:1")));
}

TEST_F(Rewards, ThoseOfADeadServerAreStoredOnceDespiteATornLine) {
  auto lock = award_while_locked(entry("m:1"));
  store.reset();
  lock.reset();
  const fs::path left = outbox_files().at(0);
  const std::string text = read_file(left);
  write_file(left, text + R"({"token_hash":"0f)");
  write_file(left.parent_path() / "twin.jsonl", text + "scribble\n");
  write_file(left.parent_path() / "newer.jsonl", "{\"version\":2}\n");

  database = folder / "another.db";
  reopen();
  EXPECT_TRUE(fs::exists(left));
  database = "";
  reopen();
  until([&] { return store->figures().pending_rewards == 0; });
  EXPECT_EQ(leaders()[0]["wins"], 1);
  store.reset();
  EXPECT_THAT(outbox_files(),
              testing::UnorderedElementsAre(left.parent_path() / "newer.jsonl",
                                            left.parent_path() / "twin.jsonl.damaged"));
}

TEST_F(Rewards, OneThatNoDiskTakesIsNeverCalledSafe) {
  const auto unkept = counted(Trouble::unkept_reward);
  {
    const FullDisk disk;
    award(token, entry("m:1"));
  }
  EXPECT_EQ(counted(Trouble::unkept_reward), unkept + 1);
  EXPECT_THAT(told, ElementsAre(Keeping::unkept));

  EXPECT_EQ(award(token, entry("m:2")), Keeping::stored);
  EXPECT_THAT(entries_of(token), ElementsAre(entry("m:2")));
}

TEST_F(Databases, OneOnAFullDiskCountsAsDownUntilItTakesWritesAgain) {
  const std::string token = new_token();
  {
    const FullDisk disk;
    const auto before = counted(Trouble::disk);
    EXPECT_EQ(sync(token, {entry("a")}).status, Status::unavailable);
    EXPECT_FALSE(store->figures().database_up);
    EXPECT_EQ(send("GET", "account", token).status, Status::ok);
    // The second is its own try at a write.
    until([&] { return counted(Trouble::disk) >= before + 2; });
    EXPECT_FALSE(store->figures().database_up);
  }
  until([&] { return store->figures().database_up; });
  EXPECT_THAT(connect()->run("SELECT id FROM accounts"), SizeIs(1));
}

TEST_F(Rewards, ALivingServerKeepsItsOwnFile) {
  const fs::path own = outbox_files().at(0);
  const auto neighbour = open();
  EXPECT_THAT(outbox_files(), AllOf(SizeIs(2), testing::Contains(own)));
}

TEST_F(Rewards, AFloodOfRequestsIsRefusedAndCostsOthersNothing) {
  auto lock = connect();
  lock->run("BEGIN IMMEDIATE");
  std::map<Status, int> replies;
  const Request request{.method = "POST", .target = "/api/account", .caller = {.local = true}};
  for (int i = 0; i < 1100; ++i) {
    store->answer(request, [&](const Reply& reply) { ++replies[reply.status]; });
  }
  begin_award(token, entry("m:1"));
  std::optional<Status> bystanders;
  store->answer({.method = "POST", .target = "/api/account", .caller = {"192.0.2.2"}},
                [&](const Reply& reply) { bystanders = reply.status; });
  lock.reset();
  until([&] { return bystanders.has_value(); });
  EXPECT_EQ(bystanders, Status::ok);
  EXPECT_EQ(last_word(), Keeping::stored);
  until([&] { return replies[Status::ok] + replies[Status::unavailable] == 1100; });
  EXPECT_GE(replies[Status::unavailable], 99);
  EXPECT_GE(counted(Trouble::database_busy), 99);
}

}  // namespace
}  // namespace server
