#include "apps/server/store/store.hpp"

#include <unistd.h>

#include <cerrno>

#include "apps/server/http/log.hpp"
#include "apps/server/store/account_routes.hpp"
#include "apps/server/store/directories.hpp"
#include "apps/server/store/kept_ledger.hpp"

namespace server {
namespace {

/// SQLite has one writer at a time, so more threads would only wait for each other.
constexpr int postgres_account_threads = 3;

std::int64_t system_time_ms() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

void make_writable(const std::filesystem::path& folder) {
  make_private_folder(folder);
  if (access(folder.c_str(), W_OK) != 0) throw std::system_error(errno, std::generic_category());
}

/// A user with no home, such as a service's, can still serve with no flags.
std::filesystem::path any_data_folder() {
  try {
    make_writable(user_data_folder());
    return user_data_folder();
  } catch (const std::runtime_error& fault) {
    std::string folder = (std::filesystem::temp_directory_path() / "pentacade-XXXXXX").string();
    if (mkdtemp(folder.data()) == nullptr) throw;
    log_warning("accounts will not outlast this run: give a folder for them with --data (" +
                std::string(fault.what()) + ")");
    return folder;
  }
}

/// Answers that are still on their way to the loop when `life` ends are dropped.
StoreOptions tied_to(const std::weak_ptr<bool>& life, StoreOptions options) {
  options.post = [life, post = std::move(options.post)](std::function<void()> job) {
    post([life, job = std::move(job)] {
      if (!life.expired()) job();
    });
  };
  return options;
}

class OpenStore final : public Store {
 public:
  OpenStore(StoreOptions options, const Database& database)
      : options_(tied_to(life_, std::move(options))),
        place_(database.place),
        identity_(database.identity),
        worker_(database, {.purpose = "accounts",
                           .threads = database.postgres ? postgres_account_threads : 1,
                           .tend = [](Sql& sql) { transaction(sql, [] {}); },
                           .post = options_.post}),
        routes_(options_, worker_),
        ledger_(options_, options_.data_folder / "rewards" / database.identity, worker_),
        directory_(database.postgres
                       ? shared_directory(database, options_.public_url, options_.post)
                       : lone_directory(options_.post)) {}

  Ledger& ledger() override { return ledger_; }
  Directory& directory() override { return *directory_; }
  bool answer(const Request& request, const Respond& respond) override {
    return routes_.answer(request, respond);
  }
  StoreFigures figures() const override {
    return {.database_up = worker_.is_up(),
            .pending_rewards = ledger_.payer().pending(),
            .stored_rewards = ledger_.payer().stored(),
            .new_accounts = routes_.new_accounts()};
  }
  std::string place() const override { return place_; }
  std::string identity() const override { return identity_; }

 private:
  std::shared_ptr<bool> life_ = std::make_shared<bool>();
  StoreOptions options_;
  std::string place_;
  std::string identity_;
  Worker worker_;
  AccountRoutes routes_;
  KeptLedger ledger_;
  std::unique_ptr<Directory> directory_;
};

}  // namespace

std::unique_ptr<Store> open_store(StoreOptions options) {
  if (names_postgres(options.database) && options.public_url.empty()) {
    throw std::runtime_error(
        "with PostgreSQL, give --public-url: other nodes send players to this one by it");
  }
  if (!options.now_ms) options.now_ms = system_time_ms;
  if (options.data_folder.empty()) {
    options.data_folder = options.database.empty() ? any_data_folder() : user_data_folder();
  }
  const auto folder = std::filesystem::absolute(options.data_folder);
  options.data_folder = folder;
  try {
    make_writable(folder);
    const Database database = open_database(
        options.database.empty() ? (folder / "pentacade.db").string() : options.database);
    try {
      return std::make_unique<OpenStore>(std::move(options), database);
    } catch (const SqlError& fault) {
      throw std::runtime_error("the database " + database.place +
                               " cannot be opened: " + fault.what());
    }
  } catch (const std::system_error& fault) {
    throw std::runtime_error("the data folder " + folder.string() + " cannot be written to (" +
                             fault.what() + "). Give another with --data");
  }
}

}  // namespace server
