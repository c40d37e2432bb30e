// Connections to an SQLite file.
#pragma once

#include <filesystem>
#include <memory>

#include "apps/server/store/sql.hpp"

namespace server {

/// The file must exist. It is put in WAL mode, and each commit is synced to disk.
std::unique_ptr<Sql> open_sqlite(const std::filesystem::path& file,
                                 std::chrono::milliseconds patience);

/// For filling a new file that is thrown away if that fails: it has no log, and is not synced.
/// With no path it is in memory.
std::unique_ptr<Sql> build_sqlite(const std::filesystem::path& file = {});

/// Reads a file that may not be ours, changing neither it nor its journal. No other process may
/// start to use the file meanwhile.
std::unique_ptr<Sql> inspect_sqlite(const std::filesystem::path& file);

}  // namespace server
