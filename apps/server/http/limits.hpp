// Every limit that a host can set with `--limit NAME=VALUE`. docs/hosting.md explains each.
#pragma once

#include <string_view>

#include "engine/sim/fields.hpp"

namespace server {

/// What is "per address" is sized for a school behind one.
struct Limits {
  /// A request's line and headers together.
  int header_bytes = 16384;
  int body_bytes = 65536;
  /// For a whole request to arrive, and for the client to take each piece of a reply.
  int patience_ms = 30000;
  /// HTTP connections and WebSockets, each counted apart.
  int connections = 2000;
  int players = 4000;
  int players_per_address = 500;

  int message_bytes = 2048;
  /// Five seconds' worth may come at once, as after a stall.
  int messages_per_second = 60;
  /// What may wait to be sent to one client.
  int backlog_bytes = 131072;
  int silence_seconds = 20;

  int rooms = 2000;
  int rooms_per_address = 500;
  /// Wrong ones, for each address. Room codes are counted apart from link and recovery codes.
  int guesses_per_minute = 60;
  /// For each address.
  int accounts_per_hour = 1000;
  int requests_per_minute = 6000;
  int entries_per_account = 200000;

  /// How long a quick match waits for people, and how long SIGTERM waits for matches.
  int queue_seconds = 12;
  int drain_seconds = 600;

  PENTACADE_FIELDS(Limits, header_bytes, body_bytes, patience_ms, connections, players,
                   players_per_address, message_bytes, messages_per_second, backlog_bytes,
                   silence_seconds, rooms, rooms_per_address, guesses_per_minute, accounts_per_hour,
                   requests_per_minute, entries_per_account, queue_seconds, drain_seconds)
};

/// Takes NAME=VALUE. Throws std::runtime_error for an unknown name or a value that is out of range.
void set_limit(Limits& limits, std::string_view setting);

}  // namespace server
