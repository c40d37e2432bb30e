#include "apps/server/store/worker.hpp"

#include <future>
#include <latch>

#include "apps/server/store/tests/rig.hpp"

namespace server {
namespace {

using testing::ElementsAre;

TEST(FairQueues, CallersTakeTurnsAndTheGreediestIsShed) {
  FairQueue<std::string> queue;
  for (const std::string item : {"a1", "a2", "a3", "b1", "c1", "b2"}) queue.push({item[0]}, item);
  EXPECT_EQ(queue.shed(), "a3");
  std::vector<std::string> order;
  while (!queue.empty()) order.push_back(queue.pop());
  EXPECT_THAT(order, ElementsAre("a1", "b1", "c1", "a2", "b2"));
}

/// A database that only counts its syncs.
class CountingSql final : public Sql {
 public:
  explicit CountingSql(std::function<void()> on_sync) : on_sync_(std::move(on_sync)) {}

  Rows run(const std::string&, const std::vector<SqlValue>&) override { return {}; }
  void each(const std::string&, const std::function<void(const Row&)>&) override {}
  void defer_syncs() override {}
  void sync() override { on_sync_(); }
  bool is_postgres() const override { return false; }

 private:
  std::function<void()> on_sync_;
};

class Batches : public testing::Test {
 protected:
  /// Queues writes behind a job that holds the thread, and counts those that succeed.
  int write_together(int count) {
    std::latch queued(1);
    std::latch answered(count);
    std::atomic<int> succeeded = 0;
    Worker worker({.connect = [&] { return std::make_unique<CountingSql>(on_sync); }},
                  {.tend = [](Sql&) {}});
    worker.submit({}, [&](Sql&) { queued.wait(); }, [](bool) {});
    for (int job = 0; job < count; ++job) {
      const auto write = [&](Sql& sql) { transaction(sql, [&] { ++written; }); };
      worker.submit({}, write, [&](bool success) {
        succeeded += success ? 1 : 0;
        EXPECT_LE(succeeded, synced);
        answered.count_down();
      });
    }
    queued.count_down();
    answered.wait();
    return succeeded;
  }

  int written = 0;
  int synced = 0;
  int syncs = 0;
  std::function<void()> on_sync = [this] {
    ++syncs;
    synced = written;
  };
};

TEST_F(Batches, WritesThatWaitTogetherShareASyncAndAreAnsweredAfterIt) {
  EXPECT_EQ(write_together(200), 200);
  EXPECT_LT(syncs, 20);
}

TEST_F(Batches, NoWriteSucceedsIfItsSyncFails) {
  on_sync = [] { throw SqlDown("the disk failed to sync"); };
  EXPECT_EQ(write_together(20), 0);
}

}  // namespace
}  // namespace server
