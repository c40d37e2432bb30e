#include "apps/server/store/results.hpp"

#include "apps/server/names/names.hpp"
#include "apps/server/store/entries.hpp"

namespace server {
namespace {

constexpr int leaders_shown = 20;

/// Ends a statement that inserts into `standings`.
constexpr const char* adding_wins =
    " ON CONFLICT (account, game) DO UPDATE SET wins = standings.wins + excluded.wins,"
    " reached_ms = CASE WHEN excluded.reached_ms > standings.reached_ms"
    " THEN excluded.reached_ms ELSE standings.reached_ms END";

}  // namespace

Payment pay(Sql& sql, const Due& due) {
  const auto id = find_account(sql, due.token_hash);
  if (!id) return Payment::no_account;
  Account account = lock_account(sql, *id);
  const auto decided_ms = static_cast<std::int64_t>(due.decided_ms);
  const Rows added = sql.run(
      "INSERT INTO results (game, id, account, won, decided_ms) VALUES ($1, $2, $3, $4, $5)"
      " ON CONFLICT (game, id) DO NOTHING RETURNING id",
      {due.game, id_of_entry(due.entry), account.id, due.won ? 1 : 0, decided_ms});
  if (added.empty()) return Payment::made_before;

  add_entries(sql, account, {due.game}, {{due.entry, true}});
  sql.run("UPDATE accounts SET name = $2 WHERE id = $1 AND name = ''", {account.id, due.name});
  if (due.won) {
    sql.run(std::string("INSERT INTO standings (account, game, wins, reached_ms)"
                        " VALUES ($1, $2, 1, $3)") +
                adding_wins,
            {account.id, due.game, decided_ms});
  }
  return Payment::made;
}

bool is_settled(Sql& sql, const Due& due) {
  return !find_account(sql, due.token_hash) ||
         !sql.run("SELECT 1 FROM results WHERE game = $1 AND id = $2",
                  {due.game, id_of_entry(due.entry)})
              .empty();
}

void move_results(Sql& sql, const Account& from, const Account& to) {
  sql.run("UPDATE results SET account = $2 WHERE account = $1", {from.id, to.id});
  sql.run(std::string("INSERT INTO standings (account, game, wins, reached_ms)"
                      " SELECT $2, game, wins, reached_ms FROM standings WHERE account = $1") +
              adding_wins,
          {from.id, to.id});
  sql.run("DELETE FROM standings WHERE account = $1", {from.id});
}

Leaderboard read_leaderboard(Sql& sql, const std::string& game, const std::string& token_hash) {
  const std::string caller = find_account(sql, token_hash).value_or("");
  Leaderboard board;
  auto& leaders = board.leaders;
  bool caller_shown = false;
  for (const Row& row :
       sql.run("SELECT name, wins, account FROM standings JOIN accounts ON accounts.id = account"
               " WHERE game = $1 ORDER BY wins DESC, reached_ms LIMIT $2",
               {game, leaders_shown})) {
    const int wins = static_cast<int>(whole(row[1]));
    const bool tied = !leaders.empty() && leaders.back().wins == wins;
    const int rank = tied ? leaders.back().rank : static_cast<int>(leaders.size()) + 1;
    leaders.push_back({rank, clean_name(row[0]), wins, row[2] == caller});
    caller_shown = caller_shown || leaders.back().you;
  }
  if (caller.empty() || caller_shown) return board;

  for (const Row& row : sql.run("SELECT name, wins, (SELECT count(*) FROM standings AS better"
                                "  WHERE better.game = $1 AND better.wins > standings.wins)"
                                " FROM standings JOIN accounts ON accounts.id = account WHERE game "
                                "= $1 AND account = $2",
                                {game, caller})) {
    leaders.push_back({static_cast<int>(whole(row[2])) + 1, clean_name(row[0]),
                       static_cast<int>(whole(row[1])), true});
  }
  return board;
}

}  // namespace server
