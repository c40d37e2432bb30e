// Which pages may use this server: its own, its fellow nodes', and those that the host lists.
#pragma once

#include "apps/server/http/http.hpp"

namespace server {

/// The scheme, host and port of a URL as a browser sends them, or empty if it is not http or https.
std::string origin_of(const std::string& url);

/// Throws std::runtime_error unless `--allow-origin` was given a URL, or `*` for every origin.
std::string checked_origin(const std::string& given);

/// `urls` may hold `*`. A request with no origin is not a page's, and is welcome.
bool is_welcome(const Request& request, const std::vector<std::string>& urls);

}  // namespace server
