#include "apps/server/store/worker.hpp"

#include <utility>

#include "apps/server/http/log.hpp"

namespace server {
namespace {

constexpr std::size_t longest_job_queue = 1000;
constexpr std::chrono::seconds longest_job_wait{2};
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

void Worker::submit(Urgency urgency, Work work, std::function<void(bool)> done) {
  std::unique_lock lock(mutex_);
  auto& queue = urgency == Urgency::urgent ? urgent_ : usual_;
  if (!up_ || queue.size() >= longest_job_queue) {
    lock.unlock();
    done(false);
    return;
  }
  queue.push_back({std::move(work), std::move(done), Clock::now()});
  wake_.notify_one();
}

void Worker::serve() {
  Connection connection;
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    auto& queue = urgent_.empty() ? usual_ : urgent_;
    const auto now = Clock::now();
    if (now >= tend_at_) {
      tend_at_ = Clock::time_point::max();
      lock.unlock();
      tend(connection);
      lock.lock();
      tend_at_ = up_ ? now + tending_period : Clock::now() + tending_period_when_down;
    } else if (queue.empty()) {
      wake_.wait_until(lock, std::min(tend_at_, now + tending_period));
    } else {
      const Job job = std::move(queue.front());
      queue.pop_front();
      lock.unlock();
      job.done(now - job.asked_at < longest_job_wait && attempt(connection, job.work));
      lock.lock();
    }
  }
  lock.unlock();
  if (up_ && options_.leave) attempt(connection, options_.leave);
}

void Worker::tend(Connection& connection) {
  if (attempt(connection, options_.tend) && !up_.exchange(true)) {
    log_info("the database is back for " + options_.purpose);
  }
}

bool Worker::attempt(Connection& connection, const Work& work) {
  try {
    if (!connection.sql || connection.outages != outages_ || connection.sql->has_hung_up()) {
      connection = {.outages = outages_};
      connection.sql = database_.connect();
    }
    work(*connection.sql);
    return true;
  } catch (const SqlDown& fault) {
    connection = {};
    go_down(fault.what());
  } catch (const std::exception& fault) {
    if (up_) log_warning("the database failed a job for " + options_.purpose + ": " + fault.what());
  }
  return false;
}

void Worker::go_down(const std::string& cause) {
  std::unique_lock lock(mutex_);
  if (!up_.exchange(false)) return;
  ++outages_;
  if (tend_at_ != Clock::time_point::max()) tend_at_ = Clock::now() + tending_period_when_down;
  const auto urgent = std::exchange(urgent_, {});
  const auto usual = std::exchange(usual_, {});
  lock.unlock();
  log_warning("the database " + database_.place + " is down for " + options_.purpose + ": " +
              cause);
  for (const Job& job : urgent) job.done(false);
  for (const Job& job : usual) job.done(false);
}

}  // namespace server
