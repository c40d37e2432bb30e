#include "apps/server/http/loop.hpp"

#include <utility>

namespace server {

void Loop::run(const std::function<std::optional<Clock::time_point>()>& beat,
               const std::function<void()>& after_jobs) {
  while (const auto due = beat()) {
    // However late the beat is, all that was posted gets its turn first.
    do {
      std::unique_lock lock(mutex_);
      posted_.wait_until(lock, *due, [this] { return !jobs_.empty(); });
      const auto jobs = std::exchange(jobs_, {});
      lock.unlock();
      for (const auto& job : jobs) job();
      if (!jobs.empty()) after_jobs();
    } while (Clock::now() < *due);
  }
}

void Loop::post(std::function<void()> job) {
  {
    const std::lock_guard lock(mutex_);
    jobs_.push_back(std::move(job));
  }
  posted_.notify_one();
}

}  // namespace server
