// All that the server keeps: accounts, their entries, results and the directory of rooms.
// Database work runs on the store's own threads.
#pragma once

#include <filesystem>
#include <memory>

#include "apps/server/http/http.hpp"
#include "apps/server/http/limits.hpp"
#include "apps/server/store/directory.hpp"
#include "apps/server/store/ledger.hpp"

namespace server {

/// A game whose progress follows the account.
struct KeptGame {
  std::string id;
  /// Two devices gave one id to different entries, and this is the later. Gives the id under which
  /// it is kept too, or nothing if both stand for one occasion and the first is all that counts.
  std::optional<std::string> (*second_id)(const sim::Json& entry) = nullptr;
};

struct StoreOptions {
  /// `--database`: a file's path or a postgres:// URL. Empty means a file in `data_folder`.
  std::string database;
  /// `--data`: where results wait for the database. Empty means the user's data folder.
  std::filesystem::path data_folder;
  /// This node's name in the directory. PostgreSQL needs it.
  std::string public_url;
  Limits limits;
  std::vector<KeptGame> games;
  /// Runs a job on the loop's thread. It is safe from any thread.
  std::function<void(std::function<void()>)> post;
  /// Milliseconds since 1970, by which link codes and kept copies expire. It is safe from any
  /// thread. Empty means the system's clock.
  std::function<std::int64_t()> now_ms;
};

struct StoreFigures {
  bool database_up = false;
  /// On disk, and not yet in the database.
  std::int64_t pending_rewards = 0;
  /// Since this process began.
  std::int64_t stored_rewards = 0;
  std::int64_t new_accounts = 0;
};

/// Use it from the loop's thread alone. Its end gives up the node's lease, and waits until every
/// reward is on disk, but not for a database that is down.
class Store {
 public:
  virtual ~Store() = default;

  virtual Ledger& ledger() = 0;
  virtual Directory& directory() = 0;
  /// Answers a request to one of the paths in api.hpp, and tells whether it was one.
  virtual bool answer(const Request& request, const Respond& respond) = 0;
  virtual StoreFigures figures() const = 0;
  /// For the host to read: the file's path, or the URL without its password.
  virtual std::string place() const = 0;
  /// The random name that the database has had from its start.
  virtual std::string identity() const = 0;
};

/// Migrates the database, after a backup. Throws std::runtime_error, naming it and leaving it
/// untouched, if it is newer, damaged, another program's or cannot be reached.
std::unique_ptr<Store> open_store(StoreOptions options);

}  // namespace server
