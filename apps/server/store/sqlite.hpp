// Connections to an SQLite file.
#pragma once

#include <filesystem>
#include <memory>

#include "apps/server/store/sql.hpp"

namespace server {

/// The file must exist. It is put in WAL mode, and each commit is synced to disk.
std::unique_ptr<Sql> open_sqlite(const std::filesystem::path& file,
                                 std::chrono::milliseconds patience);

/// Reads a file that may not be ours, changing neither it nor its journal. No other process may
/// start to use the file meanwhile.
std::unique_ptr<Sql> inspect_sqlite(const std::filesystem::path& file);

}  // namespace server
