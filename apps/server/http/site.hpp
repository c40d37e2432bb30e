// The server's routes: the static site and /healthz.
#pragma once

#include <filesystem>

#include "apps/server/http/http.hpp"

namespace server {

/// Looks at the folder afresh for each request, so a rebuild shows without a restart. Throws
/// std::runtime_error if it holds no index.html.
Routes site_routes(const std::filesystem::path& folder);

}  // namespace server
