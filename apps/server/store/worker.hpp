// Runs jobs on the database away from the loop, and knows whether the database is up.
//
// Jobs that wait together run as a batch: each commits by itself, the disk is synced once, and
// only then is any that wrote answered. So a slow disk adds to a call's time, not to the queue.
#pragma once

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "apps/server/http/rate_limiter.hpp"
#include "apps/server/store/database.hpp"
#include "apps/server/store/fair_queue.hpp"

namespace server {

/// Runs a job on the loop's thread.
using Post = std::function<void(std::function<void()>)>;

class Worker {
 public:
  /// Only what it changes in a `transaction` is sure to be on disk when it is answered.
  using Work = std::function<void(Sql&)>;

  struct Options {
    /// For the log: "accounts".
    std::string purpose;
    /// Each has its own connection. With one, a caller's jobs of equal urgency run in order.
    int threads = 1;
    /// Runs every two seconds, and more often in an outage, which its success ends.
    Work tend;
    /// Runs after `tend` once anything has failed, until it passes: do writes work?
    Work probe;
    /// Runs after a batch that wrote, before that is answered.
    Work finish;
    /// Runs at the end, unless the database is down.
    Work leave;
    Post post;
  };

  struct Turn {
    /// Urgent jobs go first, and have a queue of their own.
    bool urgent = false;
    /// Callers take turns, and a full queue drops a job of the one who has most.
    std::string caller;
  };

  Worker(Database database, Options options);
  /// Waits for the jobs that are running, and drops the others.
  ~Worker();

  /// It answers, so jobs are tried.
  bool is_up() const { return up_; }
  /// It is up and takes writes, which on a full disk it does not.
  bool is_well() const { return up_ && writable_; }

  /// `done` is called on any thread, perhaps before this returns. It gets false if the database is
  /// down, the queue is full, the job's turn came too late or it threw. Each is reported.
  void submit(const Turn& turn, Work work, std::function<void(bool)> done);

  /// The same with an answer, which `done` gets later on the loop's thread.
  template <class Answer>
  void ask(const Turn& turn, std::function<Answer(Sql&)> work,
           std::function<void(std::optional<Answer>)> done) {
    auto answer = std::make_shared<std::optional<Answer>>();
    submit(
        turn, [answer, work = std::move(work)](Sql& sql) { *answer = work(sql); },
        // `done` is moved on, so that what it holds is also destroyed on the loop's thread.
        [this, answer, done = std::move(done)](bool succeeded) mutable {
          if (!succeeded) answer->reset();
          options_.post([answer, done = std::move(done)] { done(std::move(*answer)); });
        });
  }

 private:
  struct Job {
    Work work;
    std::function<void(bool)> done;
    Clock::time_point asked_at;
  };

  struct Connection {
    std::unique_ptr<Sql> sql;
    /// The count of outages when it was made. One from before an outage is not trusted.
    int outages = 0;
    /// How long its last sync took.
    Clock::duration sync_time{};
  };

  void serve();
  std::optional<Job> next_job();
  void run_batch(Connection& connection);
  void tend(Connection& connection);
  void refresh(Connection& connection) const;
  bool attempt(Connection& connection, const Work& work);
  void go_down(const std::string& cause);

  Database database_;
  Options options_;
  std::atomic<bool> up_ = true;
  std::atomic<bool> writable_ = true;
  /// Something has failed since the last probe that passed.
  std::atomic<bool> doubted_ = false;
  std::atomic<int> outages_ = 0;

  std::mutex mutex_;
  std::condition_variable wake_;
  FairQueue<Job> urgent_;
  FairQueue<Job> usual_;
  /// The end of time while a thread is tending.
  Clock::time_point tend_at_;
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace server
