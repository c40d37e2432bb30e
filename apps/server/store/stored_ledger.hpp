// The ledger that the database and the outbox keep.
#pragma once

#include <map>

#include "apps/server/store/reward_writer.hpp"

namespace server {

class StoredLedger final : public Ledger {
 public:
  /// `options` has its clock, and outlives the ledger.
  StoredLedger(const StoreOptions& options, const std::filesystem::path& outbox_folder,
               Worker& worker);

  void identify(const std::string& token, std::function<void(std::string)> done) override;
  void award(Reward reward, std::function<void(net::Keeping)> told) override;

  const RewardWriter& writer() const { return reward_writer_; }

 private:
  void tell(std::uint64_t number, net::Keeping keeping);

  const StoreOptions& options_;
  Worker& worker_;
  /// They never leave the loop's thread.
  std::map<std::uint64_t, std::function<void(net::Keeping)>> listeners_;
  std::uint64_t last_number_ = 0;
  RewardWriter reward_writer_;
};

}  // namespace server
