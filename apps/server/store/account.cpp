#include "apps/server/store/account.hpp"

namespace server {

std::optional<std::string> find_account(Sql& sql, const std::string& token_hash) {
  const Rows rows = sql.run("SELECT account FROM tokens WHERE hash = $1", {token_hash});
  if (rows.empty()) return std::nullopt;
  return rows[0][0];
}

std::string require_account(Sql& sql, const std::string& token_hash) {
  if (auto id = find_account(sql, token_hash)) return *id;
  throw unknown_token();
}

Account lock_account(Sql& sql, const std::string& id) {
  const std::string query = "SELECT last_serial, entry_count FROM accounts WHERE id = $1";
  const Rows rows = sql.run(sql.is_postgres() ? query + " FOR UPDATE" : query, {id});
  if (rows.empty()) throw SqlOvertaken("an account was merged or deleted meanwhile");
  return {id, whole(rows[0][0]), whole(rows[0][1])};
}

}  // namespace server
