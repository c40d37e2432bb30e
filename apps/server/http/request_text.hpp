// Reads the parts of a request that have a grammar of their own.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace server {

/// The decoded path of a request's target, starting with `/`. Nothing if it is malformed or holds
/// a control character, a backslash, an encoded slash or a `.` or `..` segment.
std::optional<std::string> path_of(std::string_view target);

/// How much an Accept-Encoding header wants `coding`, within 0..1; nothing if it does not say.
std::optional<double> preference_for(std::string_view coding, std::string_view accept_encoding);

/// Whether an If-None-Match header names `etag`, which is given with its quotes.
bool names_etag(std::string_view if_none_match, std::string_view etag);

/// Whether a host, with or without a port and a path after it, can only mean one's own machine.
bool names_loopback(std::string_view host);
inline bool is_loopback_url(std::string_view url) {
  const std::size_t scheme = url.find("://");
  return scheme != std::string_view::npos && names_loopback(url.substr(scheme + 3));
}

std::string lower_case(std::string_view text);

}  // namespace server
