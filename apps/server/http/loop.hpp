// The thread that rooms live on. It keeps a beat, and between beats runs what others post to it.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <vector>

#include "apps/server/http/rate_limiter.hpp"

namespace server {

class Loop {
 public:
  /// Runs `beat` at once, and again at whatever time it returns, until it returns none.
  /// `after_jobs` follows each run of posted jobs.
  void run(const std::function<std::optional<Clock::time_point>()>& beat,
           const std::function<void()>& after_jobs);

  /// Safe from any thread.
  void post(std::function<void()> job);

 private:
  std::mutex mutex_;
  std::condition_variable posted_;
  std::vector<std::function<void()>> jobs_;
};

}  // namespace server
