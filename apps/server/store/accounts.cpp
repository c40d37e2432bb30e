#include "apps/server/store/accounts.hpp"

#include "apps/server/http/secrets.hpp"
#include "apps/server/names/names.hpp"
#include "apps/server/store/entries.hpp"
#include "apps/server/store/results.hpp"
#include "apps/server/store/scrubber.hpp"
#include "engine/net/codes.hpp"

namespace server {
namespace {

constexpr std::size_t token_bytes = 32;
/// 38 bits, which the limit on guesses and the short life make enough; and 95 bits.
constexpr std::size_t link_code_letters = 8;
constexpr std::size_t recovery_code_letters = 20;
constexpr int link_code_seconds = 600;

std::string in_groups(const std::string& code) {
  std::string grouped;
  for (std::size_t at = 0; at < code.size(); at += 4) {
    grouped += (at > 0 ? "-" : "") + code.substr(at, 4);
  }
  return grouped;
}

void change_account(const Visit& visit, const std::function<void(const std::string& id)>& change) {
  transaction(visit.sql, [&] {
    change(lock_account(visit.sql, require_account(visit.sql, visit.token_hash)).id);
  });
}

std::string owner_of_code(const Visit& visit, const std::string& code_hash) {
  const Rows rows = visit.sql.run(
      "SELECT account FROM link_codes WHERE hash = $1 AND expires_ms > $2"
      " UNION ALL SELECT account FROM recovery_codes WHERE hash = $1",
      {code_hash, visit.now_ms});
  if (rows.empty()) throw ApiError(Status::not_found, "That code is wrong, used or out of date.");
  return rows[0][0];
}

/// Call it with the owner's lock, for another device may have used the code meanwhile.
void spend_code(const Visit& visit, const std::string& code_hash) {
  owner_of_code(visit, code_hash);
  visit.sql.run("DELETE FROM link_codes WHERE hash = $1", {code_hash});
}

NewAccount add_device(Sql& sql, const std::string& id) {
  const std::string token = random_hex(token_bytes);
  sql.run("INSERT INTO tokens (hash, account) VALUES ($1, $2)", {hash_secret(token), id});
  return {token};
}

void merge_accounts(const Visit& visit, const Account& from, Account& to) {
  Sql& sql = visit.sql;
  const std::int64_t count_before = to.entry_count;
  copy_entries(sql, from, to, visit.games);
  check_growth(to, count_before, visit.most_entries);
  move_results(sql, from, to);
  sql.run("UPDATE tokens SET account = $2 WHERE account = $1", {from.id, to.id});
  sql.run("UPDATE recovery_codes SET account = $2 WHERE account = $1", {from.id, to.id});
  const Row gone = sql.run("DELETE FROM accounts WHERE id = $1 RETURNING name", {from.id}).at(0);
  sql.run("UPDATE accounts SET name = $2 WHERE id = $1 AND name = ''", {to.id, gone[0]});
}

}  // namespace

NewAccount create_account(const Visit& visit) {
  const std::string id = random_hex(12);
  NewAccount made;
  transaction(visit.sql, [&] {
    visit.sql.run("INSERT INTO accounts (id, created_ms) VALUES ($1, $2)", {id, visit.now_ms});
    made = add_device(visit.sql, id);
  });
  return made;
}

NewAccount enter_account(const Visit& visit, const Coded& typed) {
  const std::string code_hash = hash_secret(net::clean_code(typed.code));
  NewAccount made;
  transaction(visit.sql, [&] {
    const Account account = lock_account(visit.sql, owner_of_code(visit, code_hash));
    spend_code(visit, code_hash);
    made = add_device(visit.sql, account.id);
  });
  return made;
}

AccountInfo describe_account(const Visit& visit) {
  const Rows rows = visit.sql.run(
      "SELECT name, (SELECT count(*) FROM tokens AS other WHERE other.account = accounts.id),"
      " (SELECT count(*) FROM recovery_codes WHERE recovery_codes.account = accounts.id)"
      " FROM tokens JOIN accounts ON accounts.id = tokens.account WHERE hash = $1",
      {visit.token_hash});
  if (rows.empty()) throw unknown_token();
  return {clean_name(rows[0][0]), static_cast<int>(whole(rows[0][1])), whole(rows[0][2]) > 0};
}

Named name_account(const Visit& visit, const Named& typed) {
  const std::string name = clean_name(typed.name);
  if (name.empty()) throw ApiError(Status::bad_request, unseen_name);
  change_account(visit, [&](const std::string& id) {
    visit.sql.run("UPDATE accounts SET name = $2 WHERE id = $1", {id, name});
  });
  return {name};
}

LinkCode make_link_code(const Visit& visit) {
  std::string code;
  change_account(visit, [&](const std::string& id) {
    visit.sql.run("DELETE FROM link_codes WHERE account = $1", {id});
    do {
      code = random_code(link_code_letters);
    } while (visit.sql
                 .run("INSERT INTO link_codes (hash, account, expires_ms) VALUES ($1, $2, $3)"
                      " ON CONFLICT (hash) DO NOTHING RETURNING hash",
                      {hash_secret(code), id, visit.now_ms + link_code_seconds * 1000})
                 .empty());
  });
  return {in_groups(code), link_code_seconds};
}

Coded make_recovery_code(const Visit& visit) {
  const std::string code = random_code(recovery_code_letters);
  change_account(visit, [&](const std::string& id) {
    visit.sql.run("DELETE FROM recovery_codes WHERE account = $1", {id});
    visit.sql.run("INSERT INTO recovery_codes (hash, account) VALUES ($1, $2)",
                  {hash_secret(code), id});
  });
  return {in_groups(code)};
}

AccountInfo link_account(const Visit& visit, const Coded& typed) {
  Sql& sql = visit.sql;
  const std::string code_hash = hash_secret(net::clean_code(typed.code));
  transaction(sql, [&] {
    const std::string mine = require_account(sql, visit.token_hash);
    const std::string theirs = owner_of_code(visit, code_hash);
    if (mine == theirs) {
      throw ApiError(Status::bad_request,
                     "That code is of this device's own account, and is still good. Type it on the "
                     "other device.");
    }
    // Locks are taken in one order, so two accounts that link to each other do not deadlock.
    lock_account(sql, std::min(mine, theirs));
    const Account from = lock_account(sql, mine);
    Account to = lock_account(sql, theirs);
    spend_code(visit, code_hash);
    merge_accounts(visit, from, to);
  });
  return describe_account(visit);
}

void delete_account(const Visit& visit) {
  change_account(visit, [&](const std::string& id) {
    visit.sql.run("DELETE FROM accounts WHERE id = $1", {id});
    order_scrub(visit.sql);
  });
}

}  // namespace server
