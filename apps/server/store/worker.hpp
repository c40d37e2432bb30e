// Runs jobs on the database away from the loop, and knows whether the database is up.
#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "apps/server/http/allowance.hpp"
#include "apps/server/store/database.hpp"

namespace server {

/// Runs a job on the loop's thread.
using Post = std::function<void(std::function<void()>)>;

class Worker {
 public:
  using Work = std::function<void(Sql&)>;

  struct Options {
    /// For the log: "accounts".
    std::string purpose;
    /// Each has its own connection. With one, jobs of equal urgency run in order.
    int threads = 1;
    /// Runs every two seconds, and more often in an outage, which its success ends.
    Work tend;
    /// Runs at the end, unless the database is down.
    Work leave;
    Post post;
  };

  /// Urgent jobs go first, and have a queue of their own.
  enum class Urgency : std::uint8_t { urgent, usual };

  Worker(Database database, Options options);
  /// Waits for the jobs that are running, and drops the others.
  ~Worker();

  bool is_up() const { return up_; }

  /// `done` is called on any thread, perhaps before this returns. It gets false if the database is
  /// down, the queue is full, the job's turn came too late or it threw.
  void submit(Urgency urgency, Work work, std::function<void(bool)> done);

  /// The same with an answer, which `done` gets later on the loop's thread.
  template <class Answer>
  void ask(Urgency urgency, std::function<Answer(Sql&)> work,
           std::function<void(std::optional<Answer>)> done) {
    auto answer = std::make_shared<std::optional<Answer>>();
    submit(
        urgency, [answer, work = std::move(work)](Sql& sql) { *answer = work(sql); },
        // `done` is moved on, so that what it holds is also destroyed on the loop's thread.
        [this, answer, done = std::move(done)](bool) mutable {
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
  };

  void serve();
  void tend(Connection& connection);
  bool attempt(Connection& connection, const Work& work);
  void go_down(const std::string& cause);

  Database database_;
  Options options_;
  std::atomic<bool> up_ = true;
  std::atomic<int> outages_ = 0;

  std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<Job> urgent_;
  std::deque<Job> usual_;
  /// The end of time while a thread is tending.
  Clock::time_point tend_at_;
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace server
