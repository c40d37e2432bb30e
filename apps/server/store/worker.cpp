#include "apps/server/store/worker.hpp"

#include <utility>

#include "apps/server/http/log.hpp"
#include "apps/server/http/trouble.hpp"

namespace server {
namespace {

constexpr std::size_t longest_job_queue = 1000;
constexpr std::chrono::seconds longest_job_wait{10};
/// A batch takes jobs for twice as long as the last sync took, within these bounds.
constexpr std::chrono::milliseconds shortest_batch{10};
constexpr std::chrono::milliseconds longest_batch{1000};
constexpr std::chrono::milliseconds tending_period{2000};
constexpr std::chrono::milliseconds tending_period_when_down{250};

}  // namespace

Worker::Worker(Database database, Options options)
    : database_(std::move(database)), options_(std::move(options)), tend_at_(Clock::now()) {
  for (int i = 0; i < options_.threads; ++i) threads_.emplace_back([this] { serve(); });
}

Worker::~Worker() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Worker::submit(const Turn& turn, Work work, std::function<void(bool)> done) {
  std::unique_lock lock(mutex_);
  if (!up_) {
    lock.unlock();
    report(Trouble::database_down);
    done(false);
    return;
  }
  auto& queue = turn.urgent ? urgent_ : usual_;
  queue.push(turn.caller, {std::move(work), std::move(done), Clock::now()});
  wake_.notify_one();
  if (queue.size() <= longest_job_queue) return;
  const Job dropped = queue.shed();
  lock.unlock();
  report(Trouble::database_busy, std::to_string(longest_job_queue) + " were waiting");
  dropped.done(false);
}

void Worker::serve() {
  Connection connection;
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    const auto now = Clock::now();
    if (now >= tend_at_) {
      tend_at_ = Clock::time_point::max();
      lock.unlock();
      tend(connection);
      lock.lock();
      // However long it took, jobs get a turn before the next.
      tend_at_ =
          std::max(up_ ? now + tending_period : now, Clock::now() + tending_period_when_down);
    } else if (urgent_.empty() && usual_.empty()) {
      wake_.wait_until(lock, std::min(tend_at_, now + tending_period));
    } else {
      lock.unlock();
      run_batch(connection);
      lock.lock();
    }
  }
  lock.unlock();
  refresh(connection);
  if (up_ && options_.leave) attempt(connection, options_.leave);
}

std::optional<Worker::Job> Worker::next_job() {
  const std::lock_guard lock(mutex_);
  auto& queue = urgent_.empty() ? usual_ : urgent_;
  if (stopping_ || queue.empty()) return std::nullopt;
  return queue.pop();
}

void Worker::run_batch(Connection& connection) {
  // A batch keeps to one connection, since only that one can vouch for its commits.
  refresh(connection);
  const auto ends_at = Clock::now() + std::clamp<Clock::duration>(2 * connection.sync_time,
                                                                  shortest_batch, longest_batch);
  const auto answer = [&](const Job& job, bool succeeded) {
    if (!succeeded && !connection.sql) report(Trouble::database_down);
    job.done(succeeded);
  };
  std::vector<Job> unsynced;
  while (auto job = next_job()) {
    if (Clock::now() - job->asked_at > longest_job_wait) {
      report(Trouble::database_busy,
             "it waited " + std::to_string(longest_job_wait.count()) + " s");
      job->done(false);
      continue;
    }
    bool wrote = false;
    const bool succeeded = attempt(connection, [&](Sql& sql) {
      const std::int64_t commits = sql.commits;
      job->work(sql);
      wrote = sql.commits != commits;
    });
    if (wrote) {
      unsynced.push_back(std::move(*job));
    } else {
      answer(*job, succeeded);
    }
    if (!connection.sql || Clock::now() >= ends_at) break;
  }
  if (unsynced.empty()) return;

  const bool synced = connection.sql && attempt(connection, [&](Sql& sql) {
                        const auto began = Clock::now();
                        sql.sync();
                        connection.sync_time = Clock::now() - began;
                      });
  if (synced && options_.finish) attempt(connection, options_.finish);
  for (const Job& job : unsynced) answer(job, synced);
}

void Worker::tend(Connection& connection) {
  refresh(connection);
  bool writable = attempt(connection, options_.tend);
  if (writable && options_.probe && doubted_.exchange(false)) {
    writable = attempt(connection, options_.probe);
  }
  const bool was_well = is_well();
  writable_ = writable;
  if (connection.sql) up_ = true;
  if (!was_well && is_well()) log_info("the database is back for " + options_.purpose);
}

void Worker::refresh(Connection& connection) const {
  if (connection.sql && (connection.outages != outages_ || connection.sql->has_hung_up())) {
    connection = {};
  }
}

bool Worker::attempt(Connection& connection, const Work& work) {
  try {
    if (!connection.sql) {
      connection.outages = outages_;
      auto sql = database_.connect();
      sql->defer_syncs();
      connection.sql = std::move(sql);
    }
    work(*connection.sql);
    return true;
  } catch (const SqlDown& fault) {
    connection = {};
    go_down(fault.what());
  } catch (const SqlFull& fault) {
    writable_ = false;
    report(Trouble::disk, database_.place + ": " + fault.what());
  } catch (const SqlDamaged& fault) {
    report(Trouble::database_damaged, fault.what());
  } catch (const std::exception& fault) {
    report(Trouble::database_failed, fault.what());
  }
  doubted_ = true;
  return false;
}

void Worker::go_down(const std::string& cause) {
  std::unique_lock lock(mutex_);
  if (!up_.exchange(false)) return;
  ++outages_;
  if (tend_at_ != Clock::time_point::max()) tend_at_ = Clock::now() + tending_period_when_down;
  std::vector<Job> dropped;
  for (FairQueue<Job>* queue : {&urgent_, &usual_}) {
    while (!queue->empty()) dropped.push_back(queue->pop());
  }
  lock.unlock();
  log_warning("the database " + database_.place + " is down for " + options_.purpose + ": " +
              cause);
  for (const Job& job : dropped) {
    report(Trouble::database_down, cause);
    job.done(false);
  }
}

}  // namespace server
