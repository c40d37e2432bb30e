// Takes the last bytes of deleted accounts out of SQLite's files.
//
// `secure_delete` zeroes a deleted row where it stands. Copies stay in the log until that is
// emptied, and in the slack of pages that the row was once moved from until the file is rebuilt.
#pragma once

#include "apps/server/http/rate_limiter.hpp"
#include "apps/server/store/sql.hpp"

namespace server {

/// Call it in the transaction that deletes, so that the scrub outlasts a crash.
void order_scrub(Sql& sql);

/// For SQLite's one thread.
class Scrubber {
 public:
  /// Does as much of what was ordered as can be done now without holding up players.
  void scrub(Sql& sql);
  /// The same, and notes that players are about.
  void scrub_after_writes(Sql& sql);

 private:
  void rebuild(Sql& sql, std::int64_t orders);

  /// The count of orders when the log was last emptied. A crash may have left it full.
  std::int64_t emptied_for_ = -1;
  Clock::time_point rebuild_at_ = Clock::time_point::min();
  Clock::time_point quiet_at_ = Clock::time_point::min();
};

}  // namespace server
