// Reads the JSON that a client sent, whatever it holds.
#pragma once

#include "apps/server/store/account.hpp"
#include "engine/sim/json.hpp"

namespace server {

/// Throws a `ApiError` for what is not JSON, or is deeper or wider than any call's body.
sim::Json parse_body(const std::string& body);

template <class Body>
Body read_body(const std::string& body) {
  auto read = sim::from_json<Body>(parse_body(body));
  if (!read) throw ApiError(Status::bad_request, "In the request, " + read.error().message + ".");
  return std::move(*read);
}

}  // namespace server
