// Connections to PostgreSQL, which give up on a server that has gone silent.
#pragma once

#include <memory>

#include "apps/server/store/sql.hpp"

namespace server {

/// The URL without its password and settings. Throws std::runtime_error, quoting none of it, if it
/// is malformed. Only a URL that passes here may be opened: libpq's errors quote a malformed one.
std::string describe_postgres(const std::string& url);

std::unique_ptr<Sql> open_postgres(const std::string& url, std::chrono::milliseconds patience);

}  // namespace server
