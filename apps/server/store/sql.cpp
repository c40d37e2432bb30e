#include "apps/server/store/sql.hpp"

namespace server {
namespace {

void roll_back(Sql& sql) {
  try {
    sql.run("ROLLBACK");
  } catch (const SqlDown&) {
    throw;
  } catch (const SqlError&) {
    // After some faults, such as a full disk, SQLite has rolled back by itself.
  }
}

}  // namespace

void transaction(Sql& sql, const std::function<void()>& work) {
  for (int tries_left = 4;; --tries_left) {
    sql.run(sql.is_postgres() ? "BEGIN ISOLATION LEVEL READ COMMITTED" : "BEGIN IMMEDIATE");
    try {
      work();
      sql.run("COMMIT");
      ++sql.commits;
      return;
    } catch (const SqlDown&) {
      throw;
    } catch (const SqlOvertaken&) {
      roll_back(sql);
      if (tries_left == 0) throw;
    } catch (...) {
      roll_back(sql);
      throw;
    }
  }
}

void snapshot(Sql& sql, const std::function<void()>& work) {
  sql.run(sql.is_postgres() ? "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" : "BEGIN");
  try {
    work();
  } catch (const SqlDown&) {
    throw;
  } catch (...) {
    roll_back(sql);
    throw;
  }
  sql.run("COMMIT");
}

}  // namespace server
