#include <fcntl.h>

#include "apps/server/store/backup_file.hpp"
#include "apps/server/store/restore.hpp"
#include "apps/server/store/tests/rig.hpp"

namespace server {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class Backups : public Rig {
 protected:
  Backups() {
    sync(token, {entry("mine")});
    store.reset();
    fs::create_directories(path.parent_path());
  }

  static std::string fault_of(const std::function<void()>& act) {
    try {
      act();
    } catch (const std::runtime_error& fault) {
      return fault.what();
    }
    return "it worked";
  }

  std::string restoring(const std::string& bytes) const {
    write_file(path, bytes);
    return fault_of([&] { restore(location, path); });
  }

  std::string changed(const std::string& from, const std::string& to) const {
    return std::string(sound).replace(sound.find(from), from.size(), to);
  }

  const std::string token = new_token();
  const Location location = locate("", folder);
  const fs::path path = folder / "backups/one";
  const std::string sound = read_file(fixtures / "backup-1.jsonl");
};

TEST_F(Backups, OneThatIsCutOrScribbledOnAnywhereChangesNothing) {
  const auto before = hashes_in(folder);
  for (std::size_t at = 1; at < sound.size(); ++at) {
    ASSERT_THAT(restoring(sound.substr(0, at)), HasSubstr(path.string() + " is cut short")) << at;
    std::string scribbled = sound;
    scribbled[at] ^= 1;
    ASSERT_THAT(restoring(scribbled), HasSubstr("Nothing was changed")) << at;
  }
  EXPECT_EQ(hashes_in(folder), before);
}

TEST_F(Backups, AnUnfitOneIsRefusedWithItsCause) {
  const auto before = hashes_in(folder);
  EXPECT_THAT(fault_of([&] { restore(location, path); }), HasSubstr("one does not exist"));
  EXPECT_THAT(fault_of([&] { restore(location, folder); }), HasSubstr("is not a file"));
  for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "is empty"},
           {"Dear diary\n", "is not a Pentacade backup"},
           {read_file(fixtures / "rewards-1.jsonl"), "is not a Pentacade backup"},
           {"PGDMP\1\16", "was made by pg_dump"},
           {read_file(file).substr(0, 8192), "is damaged"},
           {changed(R"("version":1)", R"("version":2)"), "is from a newer release"},
           {changed(R"("schema":1)", R"("schema":99)"), "is from a newer release"},
           {changed("00112233aabbccdd", "../other"), "is damaged in its first line"},
           {changed("Zoë", std::string(2 << 20, 'x')), "is damaged: it has a line of over"},
           {sound + sound, "is damaged: it goes on after its end"}}) {
    EXPECT_THAT(restoring(bytes), HasSubstr(path.string() + " " + cause));
  }
  EXPECT_EQ(hashes_in(folder), before);
}

TEST_F(Backups, AWrongLineUnderARightChecksumChangesNothing) {
  const auto before = hashes_in(folder);
  for (const Json& line : {Json::array({"a1"}), Json{{"table", "recipes"}}, Json(7)}) {
    const File written(path, O_WRONLY | O_CREAT | O_TRUNC);
    BackupWriter writer(written, 2, "00", false);
    writer.add(line);
    writer.finish();
    EXPECT_THAT(fault_of([&] { restore(location, path); }), HasSubstr("is damaged in line 2"));
  }
  EXPECT_EQ(hashes_in(folder), before);
}

TEST_F(Backups, OneThatWindowsHasSavedRestores) {
  std::string saved = "\xEF\xBB\xBF";
  for (const char letter : sound + "\n") saved += letter == '\n' ? "\r\n" : std::string(1, letter);
  EXPECT_EQ(restoring(saved), "it worked");
  EXPECT_EQ(leaders().dump(), R"([{"rank":1,"name":"Zoë","wins":2,"you":false}])");
}

TEST_F(Backups, AFullDiskLeavesTheDatabaseAndTheLastBackupAsTheyWere) {
  back_up(location, path);
  const auto before = std::pair(hashes_in(folder), hashes_in(path.parent_path()));
  {
    const FullDisk disk;
    EXPECT_THAT(fault_of([&] { back_up(location, path); }), HasSubstr("File too large"));
    EXPECT_THAT(fault_of([&] { restore(location, path); }), HasSubstr("cannot be restored"));
  }
  EXPECT_EQ(std::pair(hashes_in(folder), hashes_in(path.parent_path())), before);
}

TEST_F(Backups, ADamagedDatabaseIsNotBackedUpAndIsKeptByteForByte) {
  back_up(location, path);
  const std::string damaged = read_file(file).substr(0, 10000);
  write_file(file, damaged);
  EXPECT_THAT(fault_of([&] { back_up(location, path); }), HasSubstr("is damaged"));
  const std::string said = restore(location, path).kept;
  EXPECT_EQ(read_file(said.substr(said.find('/'))), damaged);
  EXPECT_THAT(entries_of(token), ElementsAre(entry("mine")));
}

TEST_F(Backups, RowsThatAnAccountDeletedByHandLeftAreLeftOut) {
  auto sql = connect();
  sql->run("PRAGMA foreign_keys = OFF");
  sql->run("DELETE FROM accounts");
  sql.reset();
  back_up(location, path);
  EXPECT_EQ(restore(location, path).contents.entries, 0);
}

TEST_F(Backups, NoMigrationRunsWithoutOne) {
  restoring(sound);
  // The disk has room for the migration, and not for a backup with this name in it.
  connect()->run("UPDATE accounts SET name = $1", {std::string(200'000, 'x')});
  const auto before = hashes_in(folder);
  {
    const FullDisk disk(100'000);
    EXPECT_THAT(refusal(), AllOf(HasSubstr("must be migrated"), HasSubstr("File too large")));
  }
  EXPECT_EQ(hashes_in(folder), before);
}

TEST_F(Backups, KeptCopiesGoAfterThirtyDaysAndTheHostsOwnStay) {
  const fs::path own = file.string() + ".20200101_000000.backup";
  back_up(location, own);
  const std::string said = restore(location, own).kept;
  const fs::path kept = said.substr(said.find('/'));
  const fs::path draft = folder / ".pentacade-draft-of-a-killed-process";
  write_file(draft, "");
  const auto start_after = [&](std::int64_t days) {
    now_ms = (std::time(nullptr) + days * 24 * 60 * 60) * 1000;
    reopen();
    new_token();
  };
  start_after(29);
  EXPECT_TRUE(fs::exists(kept));
  EXPECT_FALSE(fs::exists(draft));
  start_after(31);
  EXPECT_FALSE(fs::exists(kept));
  EXPECT_TRUE(fs::exists(own));
}

}  // namespace
}  // namespace server
