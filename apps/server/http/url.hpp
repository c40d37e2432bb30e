// URLs and request targets, as Boost.URL reads them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace server {

struct Url {
  /// Both in lower case. An IPv6 address has no brackets.
  std::string scheme;
  std::string host;
  /// As written, or else the scheme's own.
  std::string port;
  /// Not decoded.
  std::string path;
  bool has_query_or_fragment = false;

  bool is_web() const { return scheme == "http" || scheme == "https"; }
};

/// Nothing unless it has a scheme and a host, and holds no space or control character.
std::optional<Url> parse_url(std::string_view text);

/// The decoded path of a request's target, starting with `/`. Nothing if it is malformed or holds
/// a control character, a backslash, an encoded slash or a `.` or `..` segment.
std::optional<std::string> path_of(std::string_view target);

/// Whether its host can only mean one's own machine.
bool is_loopback_url(std::string_view url);

}  // namespace server
