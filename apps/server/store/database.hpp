// Finds the database that `--database` names, checks it and brings it up to date.
#pragma once

#include <filesystem>
#include <memory>

#include "apps/server/store/sql.hpp"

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

bool names_postgres(const std::string& flag);

/// `flag` is a URL or a file's path. Throws std::runtime_error as `open_store` does.
Database open_database(const std::string& flag);

}  // namespace server
