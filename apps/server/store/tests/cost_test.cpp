// What calls cost as an account grows, counted in the steps of SQLite's machine.
#include <sqlite3.h>

#include "apps/server/store/tests/rig.hpp"

namespace server {
namespace {

std::atomic<std::int64_t> sqlite_steps = 0;

int count_step(void*) {
  ++sqlite_steps;
  return 0;
}

int count_steps_of(sqlite3* connection, char**, const sqlite3_api_routines*) {
  sqlite3_progress_handler(connection, 1, count_step, nullptr);
  return SQLITE_OK;
}

class Costs : public Rig {
 protected:
  Costs() { sqlite3_auto_extension(reinterpret_cast<void (*)()>(count_steps_of)); }
  ~Costs() override { sqlite3_reset_auto_extension(); }

  /// Each entry's stamp is 7.
  std::string account_of(int entries) {
    const std::string token = new_token();
    const auto sql = connect();
    const std::string id =
        sql->run("SELECT account FROM tokens WHERE hash = $1", {hash_secret(token)}).at(0)[0];
    sql->run(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $2)"
        " INSERT INTO entries SELECT $1, 'toy', i, '{}', 0, i, 7 FROM n",
        {id, entries});
    sql->run("UPDATE accounts SET last_serial = $2, entry_count = $2 WHERE id = $1", {id, entries});
    return token;
  }

  static std::int64_t steps(const std::function<void()>& call) {
    const std::int64_t before = sqlite_steps;
    call();
    return sqlite_steps - before;
  }
};

TEST_F(Costs, AVisitCostsTheSameWithTenThousandEntriesAsWithOne) {
  const auto visit = [&](int entries) {
    const std::string token = account_of(entries);
    const std::string last = std::to_string(entries);
    return steps([&] {
      bool known = false;
      store->ledger().identify(token, [&](const std::string& id) { known = !id.empty(); });
      until([&] { return known; });
      award(token, entry("win-" + last));
      EXPECT_EQ(sync(token, {entry("new")}, last + ".7").body["entries"].size(), 2U);
    });
  };
  const std::int64_t small = visit(1);
  EXPECT_LT(visit(10'000), 2 * small);
}

TEST_F(Costs, ALinkGrowsNoFasterThanItsEntries) {
  const auto merge = [&](int entries) {
    const std::string token = account_of(entries);
    const std::string code = code_of(new_token(), "link");
    return steps([&] { EXPECT_EQ(link(token, code).status, Status::ok); });
  };
  const std::int64_t small = merge(5000);
  EXPECT_LT(merge(50'000), 11 * small);
}

}  // namespace
}  // namespace server
