#include "engine/sim/json.hpp"

#include <cmath>

namespace sim {

void add_field(Json& object, std::string_view name, Json&& value) {
  object[std::string(name)] = std::move(value);
}

const Json* find_field(const Json& object, std::string_view name) {
  const auto found = object.find(name);
  return found == object.end() ? nullptr : &*found;
}

void blame(std::string& fault, std::string_view name, const std::string& fault_of_field) {
  if (!fault_of_field.empty()) fault = std::string(name) + " " + fault_of_field;
}

std::string number_fault(const Json& json, double least, double most, bool whole) {
  if (!json.is_number()) return "must be a number";
  const auto number = json.get<double>();
  const auto text = [&](double bound) {
    return whole ? std::to_string(static_cast<std::int64_t>(bound)) : std::to_string(bound);
  };
  if (number < least || number > most) return "must be from " + text(least) + " to " + text(most);
  return whole && number != std::floor(number) ? "must be a whole number" : "";
}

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
