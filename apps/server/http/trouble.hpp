// Everything that the server refuses, drops or fails at. Each is counted for /metrics, and logged
// once in a while with its cure.
#pragma once

#include <functional>
#include <mutex>
#include <string>

#include "apps/server/http/rate_limiter.hpp"
#include "engine/sim/fields.hpp"

namespace server {

/// One that a limit causes has that limit's name.
// clang-format off
PENTACADE_ENUM(Trouble,
               header_bytes, body_bytes, patience_ms, connections, open_files, bad_request,
               request_failed, origin, metrics, unnamed_client, unknown_proxy, no_upgrade,

               players, players_per_address, overload, message_bytes, messages_per_second,
               backlog_bytes, silence_seconds, bad_message, version, rooms, rooms_per_address,
               guesses_per_minute, late_ticks,

               requests_per_minute, accounts_per_hour, entries_per_account, database_busy,
               database_down, database_failed, database_damaged, disk, bad_call, unknown_account,
               unkept_reward, unread_rewards);
// clang-format on

using TroubleCounts = sim::Table<Trouble, std::int64_t>;

/// Safe from any thread.
class TroubleLog {
 public:
  /// A trouble has at most one line in this time, which counts those since the last.
  static constexpr std::chrono::minutes between_lines{1};

  explicit TroubleLog(std::function<void(std::string_view)> write) : write_(std::move(write)) {}

  void add(Trouble trouble, std::string_view detail, Clock::time_point now);
  /// Writes the lines that have become due.
  void flush(Clock::time_point now);
  TroubleCounts counts() const;

 private:
  struct Tally {
    std::int64_t count = 0;
    std::int64_t logged = 0;
    /// The latest one's.
    std::string detail;
    Clock::time_point quiet_until = Clock::time_point::min();
  };

  void write_if_due(Trouble trouble, Clock::time_point now);

  std::function<void(std::string_view)> write_;
  mutable std::mutex mutex_;
  sim::Table<Trouble, Tally> tallies_;
};

/// The process's own, which writes to its log.
TroubleLog& trouble_log();

/// `detail` is a cause or a figure. It names no player and no address: the log keeps neither.
inline void report(Trouble trouble, std::string_view detail = {}) {
  trouble_log().add(trouble, detail, Clock::now());
}

}  // namespace server
