#include "apps/server/store/request_body.hpp"

namespace server {
namespace {

/// Copying JSON recurses by its depth, and reading an object takes the square of its width.
constexpr std::size_t deepest_body = 16;
constexpr int widest_object = 500;

void check_shape(const std::string& body) {
  std::vector<int> fields_of_open;
  bool quoted = false;
  for (std::size_t at = 0; at < body.size(); ++at) {
    const char letter = body[at];
    if (letter == '"') {
      quoted = !quoted;
    } else if (quoted) {
      if (letter == '\\') ++at;
    } else if (letter == '{' || letter == '[') {
      fields_of_open.push_back(0);
      if (fields_of_open.size() > deepest_body) {
        throw Denial(Status::bad_request, "The request's JSON is nested too deeply.");
      }
    } else if (fields_of_open.empty()) {
      continue;
    } else if (letter == '}' || letter == ']') {
      fields_of_open.pop_back();
    } else if (letter == ':' && ++fields_of_open.back() > widest_object) {
      throw Denial(Status::bad_request, "An object in the request has too many fields.");
    }
  }
}

}  // namespace

sim::Json parse_body(const std::string& body) {
  check_shape(body);
  sim::Json json = sim::parse_json(body);
  if (!json.is_object()) {
    throw Denial(Status::bad_request, "The request must be a JSON object in UTF-8.");
  }
  return json;
}

}  // namespace server
