// Takes rewards to the outbox and then to the database. It has a thread of its own, which waits
// for the disk and never for the database.
#pragma once

#include <list>

#include "apps/server/store/outbox.hpp"
#include "apps/server/store/worker.hpp"

namespace server {

class RewardWriter {
 public:
  /// Called on the writer's thread with the number that came with the reward.
  using Tell = std::function<void(std::uint64_t number, net::Keeping)>;

  RewardWriter(const std::filesystem::path& folder, Worker& worker, Tell tell);
  /// Waits until all is on disk, and briefly for a database that is up.
  ~RewardWriter();

  /// `number` is not 0.
  void take(std::uint64_t number, Due due);

  std::int64_t pending() const { return pending_; }
  std::int64_t stored() const { return stored_; }

 private:
  struct Debt {
    /// 0 for one that was adopted, whose player is not here.
    std::uint64_t number = 0;
    Due due;
    Clock::time_point since;
    bool on_disk = true;
    bool told_pending = false;
  };

  /// What other threads leave for the writer's. A job may hold it past the writer's end.
  struct Tray {
    std::mutex mutex;
    std::condition_variable wake;
    std::list<Debt> arrived;
    /// Of the batch that was sent. It is empty if that failed.
    std::optional<std::vector<Payment>> payments;
    bool stopping = false;
  };

  void serve();
  void write_down(std::list<Debt> arrived);
  void adopt();
  void send_batch();
  void settle(const std::vector<Payment>& payments);
  void tell_the_waiting();
  void tidy_outbox();
  void count_pending();

  Outbox outbox_;
  Worker& worker_;
  Tell tell_;
  std::shared_ptr<Tray> tray_ = std::make_shared<Tray>();
  std::atomic<std::int64_t> pending_ = 0;
  std::atomic<std::int64_t> stored_ = 0;

  std::list<Debt> waiting_;
  std::list<Debt> sent_;
  /// The last batch failed.
  bool failing_ = false;
  Clock::time_point send_at_;
  Clock::time_point adopt_at_;
  Clock::time_point tidy_at_;
  std::thread thread_;
};

}  // namespace server
