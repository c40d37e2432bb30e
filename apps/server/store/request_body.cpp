#include "apps/server/store/request_body.hpp"

#include "engine/sim/outline.hpp"

namespace server {

sim::Json parse_body(const std::string& body) {
  constexpr std::size_t widest_object = 500;
  const sim::Outline outline = sim::outline_of(body);
  if (outline.too_deep)
    throw ApiError(Status::bad_request, "The request's JSON is nested too deeply.");
  if (outline.widest > widest_object) {
    throw ApiError(Status::bad_request, "An object in the request has too many fields.");
  }
  sim::Json json = sim::parse_json(body);
  if (!json.is_object()) {
    throw ApiError(Status::bad_request, "The request must be a JSON object in UTF-8.");
  }
  return json;
}

}  // namespace server
