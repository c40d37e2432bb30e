// Checks a server's database, and brings it up to date after a backup.
#pragma once

#include <memory>

#include "apps/server/store/location.hpp"

namespace server {

struct Database {
  /// For the host to read. It holds no password.
  std::string place;
  /// Random, and kept when the database is moved or restored.
  std::string identity;
  bool postgres = false;
  /// Throws `SqlError`. It is safe from any thread.
  std::function<std::unique_ptr<Sql>()> connect;
};

/// Throws std::runtime_error as `open_store` does.
Database open_database(const Location& location);

}  // namespace server
