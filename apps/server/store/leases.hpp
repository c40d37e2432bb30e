// The rows by which nodes that share PostgreSQL know of each other and of each other's rooms.
// All times are the database's, so the nodes' clocks need not agree.
#pragma once

#include <map>

#include "apps/server/store/directory.hpp"
#include "apps/server/store/sql.hpp"

namespace server {

/// One run of a node. The next run at the same URL has another id.
struct LeaseHolder {
  std::string id;
  std::string url;
};

struct Neighbours {
  /// As `Directory::nodes` and `Directory::recent_nodes` give them.
  std::vector<std::string> open;
  std::vector<std::string> recent;
  /// Another living node has this one's URL.
  bool namesake = false;
};

void renew_lease(Sql& sql, const LeaseHolder& self, bool draining);
/// Ends the leases of every earlier run at this URL.
void evict_predecessors(Sql& sql, const LeaseHolder& self);
void end_lease(Sql& sql, const LeaseHolder& self);
/// Removes the rooms of dead nodes, and after a day the nodes.
void sweep_leases(Sql& sql);
Neighbours read_neighbours(Sql& sql, const LeaseHolder& self);

/// As the `Directory`'s calls.
std::optional<Elsewhere> list_room(Sql& sql, const LeaseHolder& self, const Listing& listing);
std::optional<Elsewhere> find_room(Sql& sql, const LeaseHolder& self, const std::string& code);
void unlist_queue(Sql& sql, const LeaseHolder& self, const std::string& code);
void unlist_room(Sql& sql, const LeaseHolder& self, const std::string& code);

/// Makes this node's rows those of `rooms`, by code, as far as other living nodes leave room.
void relist_rooms(Sql& sql, const LeaseHolder& self, std::map<std::string, Listing> rooms);

}  // namespace server
