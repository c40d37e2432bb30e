// A request and its reply as plain data, so that routes compile without Beast.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace server {

enum class Status : std::uint16_t {
  ok = 200,
  moved = 301,
  not_modified = 304,
  bad_request = 400,
  not_found = 404,
  method_not_allowed = 405,
  body_too_large = 413,
  headers_too_large = 431,
  internal_error = 500,
  unavailable = 503,
};

struct Request {
  std::string method;
  /// As it was sent: still percent-encoded, with its query.
  std::string target;
  std::string accept_encoding;
  std::string if_none_match;
};

struct Reply {
  Status status = Status::ok;
  std::vector<std::pair<std::string, std::string>> headers;
  std::string text;
  /// When set, this file is the body in place of `text`.
  std::filesystem::path file;
};

/// Answers HEAD as it does GET; the listener leaves the body out.
using Routes = std::function<Reply(const Request&)>;

/// One line of plain text that no cache keeps.
inline Reply plain_reply(Status status, const std::string& line) {
  return {.status = status,
          .headers = {{"Content-Type", "text/plain; charset=utf-8"}, {"Cache-Control", "no-store"}},
          .text = line + "\n"};
}

}  // namespace server
