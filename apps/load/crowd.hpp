// `pentacade load`: a crowd of clients that speak the real protocol, in full private rooms.
#pragma once

#include "engine/net/simulation.hpp"

namespace load {

struct Plan {
  std::string url;
  int players = 0;
  /// How long to measure, from a second after every room is playing.
  int seconds = 0;
  std::string mode;
  /// Without one they wander.
  std::optional<sim::Skill> skill;
  net::HostedGame game;
  std::string version;
};

struct Report {
  int players = 0;
  /// Those that were refused or dropped, or never got into a match.
  int failed = 0;
  int rooms = 0;
  double seconds = 0;
  /// With WebSocket framing, and without TCP's.
  double down_bytes_per_player_second = 0;
  double up_bytes_per_player_second = 0;
  double snapshots_per_player_second = 0;
  double inputs_per_player_second = 0;
  double median_ping_ms = 0;
  /// Only players with a skill predict.
  net::Corrections corrections;
  /// Why the first of the failed did.
  std::optional<std::string> failure;
  PENTACADE_FIELDS(Report, players, failed, rooms, seconds, down_bytes_per_player_second,
                   up_bytes_per_player_second, snapshots_per_player_second,
                   inputs_per_player_second, median_ping_ms, corrections, failure)
};

/// Throws std::runtime_error for a URL that it cannot use.
Report run_crowd(const Plan& plan);

}  // namespace load
