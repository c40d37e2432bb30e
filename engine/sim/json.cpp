#include "engine/sim/json.hpp"

namespace sim {

Json parse_json(std::string_view text) { return Json::parse(text, nullptr, false); }

std::string to_text(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json without_nulls(const Json& object) {
  Json kept = Json::object();
  for (auto field = object.begin(); field != object.end(); ++field) {
    if (!field->is_null()) kept[field.key()] = *field;
  }
  return kept;
}

}  // namespace sim
