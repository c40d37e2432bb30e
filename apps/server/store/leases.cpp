#include "apps/server/store/leases.hpp"

namespace server {
namespace {

constexpr std::int64_t lease_ms = 6000;
constexpr std::int64_t remembered_ms = 24 * 60 * 60 * 1000;

/// Puts the database's time, in milliseconds since 1970, in place of each NOW.
std::string timed(std::string statement) {
  for (auto at = statement.find("NOW"); at != std::string::npos; at = statement.find("NOW", at)) {
    statement.replace(at, 3, "(extract(epoch FROM statement_timestamp()) * 1000)::bigint");
  }
  return statement;
}

}  // namespace

void renew_lease(Sql& sql, const LeaseHolder& self, bool draining) {
  sql.run(timed("INSERT INTO nodes (id, url, draining, expires_ms) VALUES ($1, $2, $3, NOW + $4)"
                " ON CONFLICT (id) DO UPDATE"
                " SET draining = excluded.draining, expires_ms = excluded.expires_ms"),
          {self.id, self.url, draining ? 1 : 0, lease_ms});
}

void evict_predecessors(Sql& sql, const LeaseHolder& self) {
  sql.run("DELETE FROM nodes WHERE url = $2 AND id <> $1", {self.id, self.url});
}

void end_lease(Sql& sql, const LeaseHolder& self) {
  sql.run(timed("UPDATE nodes SET expires_ms = NOW WHERE id = $1"), {self.id});
  sql.run("DELETE FROM rooms WHERE node = $1", {self.id});
}

void sweep_leases(Sql& sql) {
  // After an outage every lease has run out, and a node is given one more to come back in.
  sql.run(timed("DELETE FROM rooms WHERE code IN (SELECT code FROM rooms WHERE node NOT IN"
                " (SELECT id FROM nodes WHERE expires_ms > NOW - $1) FOR UPDATE SKIP LOCKED)"),
          {lease_ms});
  sql.run(timed("DELETE FROM nodes WHERE expires_ms < NOW - $1"), {remembered_ms});
}

Neighbours read_neighbours(Sql& sql, const LeaseHolder& self) {
  Neighbours neighbours;
  for (const Row& row : sql.run(timed("SELECT url, bool_or(expires_ms > NOW AND draining = 0)"
                                      " FROM nodes WHERE id <> $1 GROUP BY url ORDER BY url"),
                                {self.id})) {
    if (row[0] == self.url) {
      neighbours.namesake = row[1] == "t";
      continue;
    }
    neighbours.recent.push_back(row[0]);
    if (row[1] == "t") neighbours.open.push_back(row[0]);
  }
  return neighbours;
}

std::optional<Elsewhere> list_room(Sql& sql, const LeaseHolder& self, const Listing& listing) {
  const std::vector<SqlValue> room{listing.code, listing.game, listing.queue, self.id};
  const std::string in_the_way = "(code = $1 OR (game = $2 AND queue = $3))";
  // The unique indexes decide between nodes. A holder may go between two statements.
  for (int tries = 0; tries < 3; ++tries) {
    const Rows added = sql.run(
        "INSERT INTO rooms (code, game, queue, node) VALUES ($1, $2, NULLIF($3, ''), $4)"
        " ON CONFLICT DO NOTHING RETURNING code",
        room);
    if (!added.empty()) break;
    const Rows holders =
        sql.run(timed("SELECT url, game FROM rooms JOIN nodes ON nodes.id = node WHERE " +
                      in_the_way + " AND url <> $4 AND expires_ms > NOW ORDER BY code = $1"),
                {listing.code, listing.game, listing.queue, self.url});
    if (!holders.empty()) return Elsewhere{holders[0][0], holders[0][1]};
    // What is in the way is a dead node's, or this node's own.
    sql.run(timed("DELETE FROM rooms WHERE " + in_the_way +
                  " AND (code = $1 OR node <> $4) AND node NOT IN"
                  " (SELECT id FROM nodes WHERE url <> $5 AND expires_ms > NOW)"),
            {listing.code, listing.game, listing.queue, self.id, self.url});
    sql.run("UPDATE rooms SET queue = NULL WHERE " + in_the_way + " AND node = $4", room);
  }
  return std::nullopt;
}

std::optional<Elsewhere> find_room(Sql& sql, const LeaseHolder& self, const std::string& code) {
  const Rows rows = sql.run(timed("SELECT url, game FROM rooms JOIN nodes ON nodes.id = node"
                                  " WHERE code = $1 AND url <> $2 AND expires_ms > NOW"),
                            {code, self.url});
  if (rows.empty()) return std::nullopt;
  return Elsewhere{rows[0][0], rows[0][1]};
}

void unlist_queue(Sql& sql, const LeaseHolder& self, const std::string& code) {
  sql.run("UPDATE rooms SET queue = NULL WHERE code = $1 AND node = $2", {code, self.id});
}

void unlist_room(Sql& sql, const LeaseHolder& self, const std::string& code) {
  sql.run("DELETE FROM rooms WHERE code = $1 AND node = $2", {code, self.id});
}

void relist_rooms(Sql& sql, const LeaseHolder& self, std::map<std::string, Listing> rooms) {
  for (const Row& row : sql.run("SELECT code, queue FROM rooms WHERE node = $1", {self.id})) {
    const auto room = rooms.find(row[0]);
    if (room == rooms.end()) {
      unlist_room(sql, self, row[0]);
      continue;
    }
    const bool queue_matches = room->second.queue == row[1];
    if (!queue_matches && room->second.queue.empty()) unlist_queue(sql, self, row[0]);
    if (queue_matches || room->second.queue.empty()) rooms.erase(room);
  }
  for (const auto& [code, listing] : rooms) {
    // Another node opened the same queue in an outage. This room's code must work all the same.
    if (list_room(sql, self, listing) && !listing.queue.empty()) {
      list_room(sql, self, {code, listing.game, ""});
    }
  }
}

}  // namespace server
