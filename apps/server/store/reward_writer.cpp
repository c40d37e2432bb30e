#include "apps/server/store/reward_writer.hpp"

#include <utility>

#include "apps/server/http/log.hpp"
#include "apps/server/http/trouble.hpp"

namespace server {
namespace {

constexpr std::size_t rewards_per_batch = 256;
constexpr std::chrono::milliseconds pending_after{500};
constexpr std::chrono::milliseconds writer_beat{100};
constexpr std::chrono::milliseconds pause_after_failure{250};
constexpr std::chrono::seconds adoption_period{5};
constexpr std::chrono::seconds tidying_period{2};
constexpr std::chrono::seconds parting_time{1};

std::vector<Payment> pay_all(Sql& sql, const std::vector<Due>& dues) {
  std::vector<Payment> payments;
  transaction(sql, [&] {
    payments.clear();
    for (const Due& due : dues) payments.push_back(pay(sql, due));
  });
  return payments;
}

}  // namespace

RewardWriter::RewardWriter(const std::filesystem::path& folder, Worker& worker, Tell tell)
    : outbox_(folder), worker_(worker), tell_(std::move(tell)) {
  adopt();
  thread_ = std::thread([this] { serve(); });
}

RewardWriter::~RewardWriter() {
  {
    const std::lock_guard lock(tray_->mutex);
    tray_->stopping = true;
  }
  tray_->wake.notify_one();
  thread_.join();
}

void RewardWriter::take(std::uint64_t number, Due due) {
  const std::lock_guard lock(tray_->mutex);
  tray_->arrived.push_back({number, std::move(due), Clock::now()});
  tray_->wake.notify_one();
}

void RewardWriter::serve() {
  std::optional<Clock::time_point> leave_at;
  const auto is_idle = [&] { return waiting_.empty() && sent_.empty(); };
  do {
    if (sent_.empty() && worker_.is_up() && Clock::now() >= send_at_) send_batch();

    std::unique_lock lock(tray_->mutex);
    tray_->wake.wait_until(lock, is_idle() ? adopt_at_ : Clock::now() + writer_beat, [&] {
      return !tray_->arrived.empty() || tray_->payments || (tray_->stopping && !leave_at);
    });
    auto arrived = std::exchange(tray_->arrived, {});
    const auto payments = std::exchange(tray_->payments, {});
    if (tray_->stopping && !leave_at) leave_at = Clock::now() + parting_time;
    lock.unlock();

    if (payments) settle(*payments);
    write_down(std::move(arrived));
    if (Clock::now() >= adopt_at_) adopt();
    tell_the_waiting();
    tidy_outbox();
  } while (!leave_at || (!is_idle() && worker_.is_up() && Clock::now() < *leave_at));
}

void RewardWriter::write_down(std::list<Debt> arrived) {
  if (arrived.empty()) return;
  std::vector<Due> dues;
  for (const Debt& debt : arrived) dues.push_back(debt.due);
  try {
    outbox_.add(dues);
  } catch (const std::system_error& fault) {
    // The database may still take them.
    report(Trouble::disk, std::string("rewards cannot wait in ") + fault.what());
    for (Debt& debt : arrived) debt.on_disk = false;
  }
  waiting_.splice(waiting_.end(), arrived);
  count_pending();
}

void RewardWriter::adopt() {
  adopt_at_ = Clock::now() + adoption_period;
  std::vector<Due> dues = outbox_.adopt();
  if (dues.empty()) return;
  log_info("took up " + std::to_string(dues.size()) + " rewards that an ended process left");
  for (Due& due : dues) waiting_.push_back({.due = std::move(due), .told_pending = true});
  count_pending();
}

void RewardWriter::send_batch() {
  // After a failure they go singly, so that one which the database refuses holds up no other.
  const std::size_t most = failing_ ? 1 : rewards_per_batch;
  while (!waiting_.empty() && sent_.size() < most) {
    sent_.splice(sent_.end(), waiting_, waiting_.begin());
  }
  if (sent_.empty()) return;
  // Nodes that lock accounts in one order seldom deadlock.
  sent_.sort([](const Debt& a, const Debt& b) { return a.due.token_hash < b.due.token_hash; });
  std::vector<Due> dues;
  for (const Debt& debt : sent_) dues.push_back(debt.due);

  auto payments = std::make_shared<std::vector<Payment>>();
  worker_.submit(
      {.urgent = true, .caller = "rewards"},
      [payments, dues = std::move(dues)](Sql& sql) { *payments = pay_all(sql, dues); },
      [payments, tray = tray_](bool succeeded) {
        if (!succeeded) payments->clear();
        const std::lock_guard lock(tray->mutex);
        tray->payments = std::move(*payments);
        tray->wake.notify_one();
      });
}

void RewardWriter::settle(const std::vector<Payment>& payments) {
  failing_ = payments.empty();
  if (failing_) {
    send_at_ = Clock::now() + pause_after_failure;
    waiting_.splice(waiting_.end(), sent_);
    return;
  }
  const std::list<Debt> paid = std::exchange(sent_, {});
  count_pending();
  auto payment = payments.begin();
  for (const Debt& debt : paid) {
    if (*payment == Payment::made) ++stored_;
    const bool kept = *payment++ != Payment::no_account;
    if (!kept) report(Trouble::unknown_account);
    if (debt.number != 0) tell_(debt.number, kept ? net::Keeping::stored : net::Keeping::unkept);
  }
}

void RewardWriter::tell_the_waiting() {
  const bool stuck = failing_ || !worker_.is_up();
  const auto late = Clock::now() - pending_after;
  for (std::list<Debt>* debts : {&sent_, &waiting_}) {
    for (Debt& debt : *debts) {
      if (debt.on_disk && !debt.told_pending && (!worker_.is_up() || debt.since <= late)) {
        debt.told_pending = true;
        tell_(debt.number, net::Keeping::pending);
      }
    }
  }
  waiting_.remove_if([&](const Debt& debt) {
    const bool lost = stuck && !debt.on_disk && debt.since <= late;
    if (!lost) return false;
    report(Trouble::unkept_reward);
    tell_(debt.number, net::Keeping::unkept);
    return true;
  });
}

void RewardWriter::tidy_outbox() {
  const std::size_t owed = waiting_.size() + sent_.size();
  // Under steady load the file is never empty. What is stored must leave it all the same, since
  // its player may delete the account.
  if (outbox_.count() <= owed || (owed > 0 && Clock::now() < tidy_at_)) return;
  tidy_at_ = Clock::now() + tidying_period;
  std::vector<Due> dues;
  for (const std::list<Debt>* debts : {&sent_, &waiting_}) {
    for (const Debt& debt : *debts) dues.push_back(debt.due);
  }
  try {
    outbox_.keep_only(dues);
    for (std::list<Debt>* debts : {&sent_, &waiting_}) {
      for (Debt& debt : *debts) debt.on_disk = true;
    }
    count_pending();
  } catch (const std::system_error&) {
    // The longer file is still right, and `write_down` reports a failing disk.
  }
}

void RewardWriter::count_pending() {
  std::int64_t count = 0;
  for (const std::list<Debt>* debts : {&sent_, &waiting_}) {
    for (const Debt& debt : *debts) count += debt.on_disk ? 1 : 0;
  }
  pending_ = count;
}

}  // namespace server
