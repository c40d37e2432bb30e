// A request and its reply as plain data, so that routes compile without Beast.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "apps/server/http/descriptors.hpp"

namespace server {

enum class Status : std::uint16_t {
  switching = 101,
  ok = 200,
  no_content = 204,
  moved = 301,
  not_modified = 304,
  bad_request = 400,
  unauthorized = 401,
  forbidden = 403,
  not_found = 404,
  method_not_allowed = 405,
  body_too_large = 413,
  too_many_requests = 429,
  headers_too_large = 431,
  internal_error = 500,
  unavailable = 503,
};

/// `unnamed` is through what may be a proxy, with no client named. `untrusted` names one
/// unbelieved.
enum class Way : std::uint8_t { direct, proxied, unnamed, untrusted };

/// Who is asking.
struct Caller {
  /// What limits are counted by: the client's IP address, as a trusted proxy tells it if there is
  /// one. An IPv6 address is cut to its /64, which is what one household has.
  std::string address;
  /// It is the server's own machine, beyond doubt. No limit for each address holds it but that on
  /// guesses.
  bool local = false;
  Way way = Way::direct;
  /// Uncut.
  std::string whole_address;
};

struct Request {
  std::string method;
  /// As it was sent: still percent-encoded, with its query.
  std::string target;
  std::string accept_encoding;
  std::string if_none_match;
  std::string host;
  std::string origin;
  std::string authorization;
  std::string body;
  /// It asks for a WebSocket, in due form.
  bool upgrades = false;
  Caller caller;
};

struct Reply {
  Status status = Status::ok;
  std::vector<std::pair<std::string, std::string>> headers;
  std::string text;
  /// When set, this file is the body in place of `text`.
  std::filesystem::path file;
  /// When set, the connection becomes a WebSocket, and is given to this on the listener's thread.
  std::function<void(Descriptor)> upgrade;
};

/// Answers HEAD as it does GET; the listener leaves the body out.
using Routes = std::function<Reply(const Request&)>;

/// Call it once, at any later time, from any thread.
using Respond = std::function<void(Reply)>;

/// JSON that no cache keeps.
inline Reply json_reply(Status status, std::string json) {
  return {.status = status,
          .headers = {{"Content-Type", "application/json"}, {"Cache-Control", "no-store"}},
          .text = std::move(json)};
}

/// One line of plain text that no cache keeps.
inline Reply plain_reply(Status status, const std::string& line) {
  return {.status = status,
          .headers = {{"Content-Type", "text/plain; charset=utf-8"}, {"Cache-Control", "no-store"}},
          .text = line + "\n"};
}

}  // namespace server
