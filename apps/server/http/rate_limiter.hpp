// Limits how often each client may do a thing.
#pragma once

#include <chrono>
#include <string>
#include <unordered_map>

namespace server {

using Clock = std::chrono::steady_clock;

/// `count` may be used at once, and as many again come back over each `period`.
struct Rate {
  int count = 0;
  std::chrono::seconds period{1};
};

/// A token bucket, kept as the time at which it will be full again.
class Bucket {
 public:
  bool has_room(Rate rate, Clock::time_point now) const {
    return rate.count > 0 && full_at_ + share(rate) <= now + rate.period;
  }

  /// Tells whether there was room.
  bool take(Rate rate, Clock::time_point now) {
    if (!has_room(rate, now)) return false;
    full_at_ = std::max(full_at_, now) + share(rate);
    return true;
  }

  void give_back(Rate rate) { full_at_ -= share(rate); }
  bool is_full(Clock::time_point now) const { return full_at_ <= now; }

 private:
  static Clock::duration share(Rate rate) { return Clock::duration(rate.period) / rate.count; }

  Clock::time_point full_at_ = Clock::time_point::min();
};

/// A bucket for each address. Not safe across threads.
class RateLimiter {
 public:
  explicit RateLimiter(Rate rate) : rate_(rate) {}
  Rate rate() const { return rate_; }

  bool take(const std::string& address, Clock::time_point now) {
    if (buckets_.size() >= sweep_at_) {
      std::erase_if(buckets_, [&](const auto& kept) { return kept.second.is_full(now); });
      sweep_at_ = 2 * buckets_.size() + first_sweep;
    }
    return buckets_[address].take(rate_, now);
  }

  /// A guess is paid for before it is looked up, so that a burst cannot outrun the count. One
  /// that proves right is then given back.
  void give_back(const std::string& address) {
    if (const auto found = buckets_.find(address); found != buckets_.end()) {
      found->second.give_back(rate_);
    }
  }

 private:
  static constexpr std::size_t first_sweep = 1024;

  Rate rate_;
  std::unordered_map<std::string, Bucket> buckets_;
  std::size_t sweep_at_ = first_sweep;
};

}  // namespace server
