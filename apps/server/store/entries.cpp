#include "apps/server/store/entries.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "apps/server/http/secrets.hpp"
#include "apps/server/http/trouble.hpp"

namespace server {
namespace {

constexpr std::size_t largest_entry = 1024;
constexpr std::int64_t entries_per_page = 500;
constexpr std::size_t entries_per_statement = 100;
/// A link copies so many at a time, so that no statement outlasts the wait for an answer.
constexpr std::int64_t entries_per_slice = 5000;

std::int64_t new_stamp() { return static_cast<std::int64_t>(random_number() >> 1U); }

void save_counters(Sql& sql, const Account& account) {
  sql.run("UPDATE accounts SET last_serial = $2, entry_count = $3 WHERE id = $1",
          {account.id, account.last_serial, account.entry_count});
}

/// With its fields in one order, so that equal contents compare equal and get one second id.
sim::Json in_field_order(const sim::Json& entry) {
  std::set<std::string> names;
  for (auto field = entry.begin(); field != entry.end(); ++field) names.insert(field.key());
  sim::Json sorted = sim::Json::object();
  for (const std::string& name : names) sorted[name] = entry[name];
  return sorted;
}

bool is_syncable(const sim::Json& entry) {
  const auto kind = entry.find("kind");
  return !id_of_entry(entry).empty() && kind != entry.end() && kind->is_string() &&
         sim::every(entry, [](auto& field) { return field.is_primitive(); }) &&
         sim::to_text(entry).size() <= largest_entry;
}

/// Adds a few entries to one game of an account, with two statements in the usual case.
class Addition {
 public:
  Addition(Sql& sql, Account& account, const KeptGame& game, std::vector<sim::Json>& standing)
      : sql_(sql), account_(account), game_(game), standing_(standing) {}

  void add(std::span<const Offer> offers) {
    std::vector<std::string> ids;
    for (const Offer& offer : offers) ids.push_back(id_of_entry(offer.entry));
    look_up(ids);
    for (const Offer& offer : offers) place({in_field_order(offer.entry), offer.awarded});
    insert_new();
  }

 private:
  void look_up(const std::vector<std::string>& ids) {
    std::vector<SqlValue> values{account_.id, game_.id};
    std::string wanted;
    for (const std::string& id : ids) {
      values.emplace_back(id);
      wanted += (wanted.empty() ? "($" : ", ($") + std::to_string(values.size()) + ")";
    }
    // A probe for each id: with `IN`, a planner whose statistics are old reads the whole account.
    const Rows rows = sql_.run(
        "SELECT column1, (SELECT awarded || body FROM entries"
        " WHERE account = $1 AND game = $2 AND id = column1) FROM (VALUES " +
            wanted + ") AS wanted",
        values);
    for (const Row& row : rows) {
      const std::string& found = row[1];
      if (found.empty()) continue;
      known_.try_emplace(row[0], Offer{sim::Json::parse(found.substr(1)), found[0] == '1'});
    }
  }

  void place(Offer offer) {
    // A second id that is taken by yet other contents leads to a third.
    for (int tries = 0; tries < 8; ++tries) {
      const std::string id = id_of_entry(offer.entry);
      if (id.empty()) return;
      if (tries > 0) look_up({id});
      const auto [found, is_new] = known_.try_emplace(id, offer);
      Offer& held = found->second;
      if (is_new) return new_ids_.push_back(id);
      if (offer.awarded && !held.awarded) return overrule(id, held, offer);
      if (held.entry == offer.entry) return;
      if (tries == 0) standing_.push_back(held.entry);
      if (held.awarded || !game_.second_id) return;
      const auto second = game_.second_id(offer.entry);
      if (!second) return;
      offer.entry["id"] = *second;
    }
  }

  void overrule(const std::string& id, Offer& held, const Offer& offer) {
    insert_new();
    const std::string where = " WHERE account = $1 AND game = $2 AND id = $3";
    sql_.run("UPDATE entries SET awarded = 1" + where, {account_.id, game_.id, id});
    // A new number sends it to the devices that have the other version.
    if (held.entry != offer.entry) {
      sql_.run(
          "UPDATE entries SET body = $4, serial = $5, stamp = $6" + where,
          {account_.id, game_.id, id, sim::to_text(offer.entry), ++account_.last_serial, stamp_});
    }
    held = offer;
  }

  void insert_new() {
    if (new_ids_.empty()) return;
    std::vector<SqlValue> values{account_.id, game_.id, stamp_};
    const auto bind = [&](SqlValue value) {
      values.push_back(std::move(value));
      return ", $" + std::to_string(values.size());
    };
    std::string rows;
    for (const std::string& id : new_ids_) {
      const Offer& offer = known_.at(id);
      rows += rows.empty() ? "($1, $2, $3" : ", ($1, $2, $3";
      rows += bind(id);
      rows += bind(sim::to_text(offer.entry));
      rows += bind(offer.awarded ? 1 : 0);
      rows += bind(++account_.last_serial) + ")";
    }
    sql_.run("INSERT INTO entries (account, game, stamp, id, body, awarded, serial) VALUES " + rows,
             values);
    account_.entry_count += std::ssize(new_ids_);
    new_ids_.clear();
  }

  Sql& sql_;
  Account& account_;
  const KeptGame& game_;
  std::vector<sim::Json>& standing_;
  const std::int64_t stamp_ = new_stamp();
  std::map<std::string, Offer> known_;
  std::vector<std::string> new_ids_;
};

/// The columns are serial, stamp and body. The index needs `serial > 0`, which must stand last:
/// SQLite seeks by the first lower bound, and would walk from the account's start for every page.
Rows entries_from(Sql& sql, const std::string& account, const std::string& game,
                  std::int64_t serial, std::int64_t count) {
  return sql.run(
      "SELECT serial, stamp, body FROM entries"
      " WHERE account = $1 AND game = $2 AND serial >= $3 AND serial > 0"
      " ORDER BY serial LIMIT $4",
      {account, game, serial, count});
}

/// A cursor names the last row that the device had, by its number and its random stamp. No row of
/// another account matches it, nor one that took the number after a backup was restored.
std::string cursor_at(const Row& row) { return row[0] + "." + row[1]; }

void read_page(Sql& sql, const std::string& account, const Sync& sync, Synced& synced) {
  std::int64_t serial = 0;
  std::from_chars(sync.cursor.data(), sync.cursor.data() + sync.cursor.size(), serial);
  Rows rows;
  if (serial > 0) rows = entries_from(sql, account, sync.game, serial, entries_per_page + 2);
  if (!rows.empty() && cursor_at(rows[0]) == sync.cursor) {
    synced.cursor = sync.cursor;
    rows.erase(rows.begin());
  } else {
    synced.restarted = !sync.cursor.empty();
    rows = entries_from(sql, account, sync.game, 0, entries_per_page + 1);
  }
  synced.more = std::ssize(rows) > entries_per_page;
  if (synced.more) rows.resize(entries_per_page);
  for (const Row& row : rows) synced.entries.push_back(sim::Json::parse(row[2]));
  if (!rows.empty()) synced.cursor = cursor_at(rows.back());
}

}  // namespace

const KeptGame* find_game(const std::vector<KeptGame>& games, std::string_view id) {
  return sim::find_if(games, [&](const KeptGame& game) { return game.id == id; });
}

std::string id_of_entry(const sim::Json& entry) {
  const auto found = entry.find("id");
  if (found == entry.end() || !found->is_string()) return {};
  const auto& id = found->get_ref<const std::string&>();
  return id.size() <= 2 * largest_entry && id.find('\0') == std::string::npos ? id : "";
}

std::vector<sim::Json> add_entries(Sql& sql, Account& account, const KeptGame& game,
                                   const std::vector<Offer>& offers) {
  std::vector<sim::Json> standing;
  const std::int64_t serial_before = account.last_serial;
  for (std::span rest(offers); !rest.empty();) {
    const std::size_t count = std::min(rest.size(), entries_per_statement);
    Addition(sql, account, game, standing).add(rest.first(count));
    rest = rest.subspan(count);
  }
  if (account.last_serial != serial_before) save_counters(sql, account);
  return standing;
}

void copy_entries(Sql& sql, const Account& from, Account& to, const std::vector<KeptGame>& games) {
  // They keep their order, after those that are there. The stamp is new, so no cursor of `from`
  // fits.
  const std::int64_t offset = std::exchange(to.last_serial, to.last_serial + from.last_serial);
  const std::int64_t stamp = new_stamp();
  const std::string slice =
      " FROM entries AS old WHERE account = $2 AND game = $3"
      " AND serial > $4 AND serial <= $5 AND serial > 0";
  for (const Row& named :
       sql.run("SELECT DISTINCT game FROM entries WHERE account = $1", {from.id})) {
    const KeptGame* kept = find_game(games, named[0]);
    const KeptGame game = kept ? *kept : KeptGame{named[0]};
    for (std::int64_t after = 0; after < from.last_serial; after += entries_per_slice) {
      const std::int64_t last = after + entries_per_slice;
      std::vector<Offer> rivals;
      for (const Row& row :
           sql.run("SELECT body, awarded" + slice +
                       " AND (SELECT awarded || body FROM entries WHERE account = $1 AND game = $3"
                       " AND id = old.id) <> awarded || body ORDER BY serial",
                   {to.id, from.id, game.id, after, last})) {
        rivals.push_back({sim::Json::parse(row[0]), row[1] == "1"});
      }
      to.entry_count +=
          std::ssize(sql.run("INSERT INTO entries (account, game, id, body, awarded, serial, stamp)"
                             " SELECT $1, game, id, body, awarded, serial + $6, $7" +
                                 slice + " ON CONFLICT DO NOTHING RETURNING awarded",
                             {to.id, from.id, game.id, after, last, offset, stamp}));
      add_entries(sql, to, game, rivals);
    }
  }
  save_counters(sql, to);
}

void check_growth(const Account& account, std::int64_t count_before, std::int64_t most_entries) {
  if (account.entry_count > std::max(count_before, most_entries)) {
    throw ApiError(Status::body_too_large,
                   "This server keeps at most " + std::to_string(most_entries) +
                       " entries for an account. The rest stay on this device.");
  }
}

Synced sync_entries(Sql& sql, const std::string& token_hash, const KeptGame& game, const Sync& sync,
                    std::int64_t most_entries) {
  Synced synced;
  std::vector<Offer> offers;
  for (const sim::Json& entry : sync.entries) {
    const auto id = entry.find("id");
    if (id == entry.end() || !id->is_string()) {
      throw ApiError(Status::bad_request, "Each entry must be an object whose id is text.");
    }
    if (is_syncable(entry)) {
      offers.push_back({entry});
    } else {
      report(Trouble::bad_call, "an entry was too large, or not flat");
      synced.refused.push_back(id->get<std::string>());
    }
  }

  std::vector<sim::Json> standing;
  if (!offers.empty()) {
    transaction(sql, [&] {
      Account account = lock_account(sql, require_account(sql, token_hash));
      const std::int64_t count_before = account.entry_count;
      standing = add_entries(sql, account, game, offers);
      check_growth(account, count_before, most_entries);
    });
  }
  read_page(sql, require_account(sql, token_hash), sync, synced);

  std::set<std::string> given;
  for (const sim::Json& entry : synced.entries) given.insert(id_of_entry(entry));
  for (sim::Json& entry : standing) {
    if (given.insert(id_of_entry(entry)).second) synced.entries.push_back(std::move(entry));
  }
  return synced;
}

}  // namespace server
