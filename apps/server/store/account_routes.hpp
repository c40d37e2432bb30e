// Answers the calls of api.hpp, and holds each address to its limits.
#pragma once

#include "apps/server/store/store.hpp"
#include "apps/server/store/worker.hpp"

namespace server {

/// For the loop's thread.
class AccountRoutes {
 public:
  /// `options` has its clock, and outlives the worker.
  AccountRoutes(const StoreOptions& options, Worker& worker);

  /// As `Store::answer`.
  bool answer(const Request& request, const Respond& respond);
  std::int64_t new_accounts() const { return new_accounts_; }

 private:
  const StoreOptions& options_;
  Worker& worker_;
  RateLimiter requests_;
  RateLimiter accounts_;
  RateLimiter guesses_;
  std::int64_t new_accounts_ = 0;
};

}  // namespace server
