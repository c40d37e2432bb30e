// The two directories: that of a node alone, and that of nodes which share PostgreSQL.
#pragma once

#include "apps/server/store/directory.hpp"
#include "apps/server/store/worker.hpp"

namespace server {

std::unique_ptr<Directory> lone_directory(Post post);

/// It has its lease and knows its neighbours when this returns. Throws `SqlError`.
std::unique_ptr<Directory> shared_directory(const Database& database, const std::string& url,
                                            Post post);

}  // namespace server
