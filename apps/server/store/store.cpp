#include "apps/server/store/store.hpp"

#include <unistd.h>

#include <cerrno>

#include "apps/server/http/secrets.hpp"
#include "apps/server/store/account_routes.hpp"
#include "apps/server/store/directories.hpp"
#include "apps/server/store/kept_copies.hpp"
#include "apps/server/store/scrubber.hpp"
#include "apps/server/store/stored_ledger.hpp"

namespace server {
namespace {

/// SQLite has one writer at a time, so more threads would only wait for each other.
constexpr int postgres_account_threads = 3;
constexpr std::size_t least_room = std::size_t{256} << 10U;

std::int64_t system_time_ms() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

void make_writable(const std::filesystem::path& folder) {
  make_private_folder(folder);
  if (access(folder.c_str(), W_OK) != 0) throw std::system_error(errno, std::generic_category());
}

/// Writes more than any call does, and takes it back.
void try_a_write(Sql& sql) {
  const std::string id = "probe-" + random_hex(8);
  transaction(sql, [&] {
    sql.run("INSERT INTO accounts (id, name, created_ms) VALUES ($1, $2, 0)",
            {id, random_hex(least_room / 2)});
    sql.run("DELETE FROM accounts WHERE id = $1", {id});
  });
  sql.sync();
}

/// SQLite reuses its log, so some writes would still pass on a full disk.
void check_room(const std::filesystem::path& file) {
  std::error_code unknown;
  const auto disk = std::filesystem::space(file, unknown);
  if (!unknown && disk.capacity > 0 && disk.available < least_room) {
    throw SqlFull("its disk is full");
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
  OpenStore(StoreOptions options, Location location, const Database& database)
      : options_(tied_to(life_, std::move(options))),
        location_(std::move(location)),
        identity_(database.identity),
        worker_(database, worker_options(database)),
        routes_(options_, worker_),
        ledger_(options_, location_.rewards_folder(identity_), worker_),
        directory_(database.postgres
                       ? shared_directory(database, options_.public_url, options_.post)
                       : lone_directory(options_.post)) {}

  Ledger& ledger() override { return ledger_; }
  Directory& directory() override { return *directory_; }
  bool answer(const Request& request, const Respond& respond) override {
    return routes_.answer(request, respond);
  }
  StoreFigures figures() const override {
    return {.database_up = worker_.is_well(),
            .pending_rewards = ledger_.writer().pending(),
            .stored_rewards = ledger_.writer().stored(),
            .new_accounts = routes_.new_accounts()};
  }
  std::string place() const override { return location_.place; }
  std::string identity() const override { return identity_; }

 private:
  Worker::Options worker_options(const Database& database) {
    Worker::Options options{.purpose = "accounts",
                            .threads = database.postgres ? postgres_account_threads : 1,
                            .probe = try_a_write,
                            .post = options_.post};
    options.tend = [this](Sql& sql) {
      transaction(sql, [] {});
      if (Clock::now() >= expire_at_) {
        expire_at_ = Clock::now() + std::chrono::hours(1);
        expire_kept_copies(sql, location_, identity_, options_.now_ms());
      }
      if (sql.is_postgres()) return;
      scrubber_.scrub(sql);
      check_room(location_.file);
    };
    if (!database.postgres)
      options.finish = [this](Sql& sql) { scrubber_.scrub_after_writes(sql); };
    return options;
  }

  std::shared_ptr<bool> life_ = std::make_shared<bool>();
  StoreOptions options_;
  Location location_;
  std::string identity_;
  /// These two are for the thread that tends.
  Clock::time_point expire_at_ = Clock::time_point::min();
  Scrubber scrubber_;
  Worker worker_;
  AccountRoutes routes_;
  StoredLedger ledger_;
  std::unique_ptr<Directory> directory_;
};

}  // namespace

std::unique_ptr<Store> open_store(StoreOptions options) {
  if (names_postgres(options.database) && options.public_url.empty()) {
    throw std::runtime_error(
        "with PostgreSQL, give --public-url: other nodes send players to this one by it");
  }
  if (!options.now_ms) options.now_ms = system_time_ms;
  const Location location = locate(options.database, options.data_folder);
  const std::filesystem::path& folder = location.data_folder;
  try {
    make_writable(folder);
    const Database database = open_database(location);
    try {
      return std::make_unique<OpenStore>(std::move(options), location, database);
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
