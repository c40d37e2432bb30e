// Reads the parts of a request that have a grammar of their own.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace server {

/// How much an Accept-Encoding header wants `coding`, within 0..1; nothing if it does not say.
std::optional<double> preference_for(std::string_view coding, std::string_view accept_encoding);

/// Whether an If-None-Match header names `etag`, which is given with its quotes.
bool names_etag(std::string_view if_none_match, std::string_view etag);

std::string lower_case(std::string_view text);

}  // namespace server
