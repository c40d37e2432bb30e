// Records to and from JSON, by field name. Reading never throws.
#pragma once

#include <limits>
#include <nlohmann/json.hpp>
#include <string>

#include "engine/sim/fields.hpp"
#include "engine/sim/result.hpp"

namespace sim {

using Json = nlohmann::ordered_json;

// What every record's code would otherwise hold a copy of. A fault is empty when all is well.
void add_field(Json& object, std::string_view name, Json&& value);
const Json* find_field(const Json& object, std::string_view name);
void blame(std::string& fault, std::string_view name, const std::string& fault_of_field);
std::string number_fault(const Json& json, double least, double most, bool whole);

template <class T>
Json to_json(const T& value) {
  if constexpr (Record<T>) {
    Json object = Json::object();
    each_field(value, [&](std::string_view name, const auto& field) {
      add_field(object, name, sim::to_json(field));
    });
    return object;
  } else if constexpr (NamedEnum<T>) {
    return name_of(value);
  } else if constexpr (is_optional<T>) {
    return value ? sim::to_json(*value) : Json();
  } else if constexpr (is_vector<T> || is_array<T>) {
    Json list = Json::array();
    for (const auto& item : value) list.push_back(sim::to_json(item));
    return list;
  } else {
    return value;
  }
}

/// Text that is not JSON gives a value that `is_discarded()`.
Json parse_json(std::string_view text);

/// On one line, unless there is an `indent`. What is not UTF-8 becomes replacement characters.
std::string to_text(const Json& json, int indent = -1);

/// An object with only the fields that hold something.
Json without_nulls(const Json& object);

/// Fills `value` and returns what is wrong, or nothing. An absent field keeps its default and an
/// unknown one is passed over, so that older and newer writers can be read.
template <class T>
std::string read_json(const Json& json, T& value) {
  if constexpr (std::is_same_v<T, Json>) {
    value = json;
  } else if constexpr (Record<T>) {
    if (!json.is_object()) return "must be an object";
    std::string fault;
    each_field(value, [&](std::string_view name, auto& field) {
      const Json* found = fault.empty() ? find_field(json, name) : nullptr;
      if (found != nullptr) blame(fault, name, read_json(*found, field));
    });
    return fault;
  } else if constexpr (NamedEnum<T>) {
    const auto found = json.is_string() ? named<T>(json.get<std::string>()) : std::nullopt;
    if (!found) return "must be one of " + std::string(value_names(value));
    value = *found;
  } else if constexpr (is_optional<T>) {
    value.reset();
    if (!json.is_null()) return read_json(json, value.emplace());
  } else if constexpr (is_vector<T>) {
    if (!json.is_array()) return "must be a list";
    for (const Json& item : json) {
      if (auto fault = read_json(item, value.emplace_back()); !fault.empty()) return fault;
    }
  } else if constexpr (is_array<T>) {
    if (!json.is_array() || json.size() != value.size()) {
      return "must be a list of " + std::to_string(value.size());
    }
    for (std::size_t index = 0; index < value.size(); ++index) {
      if (auto fault = read_json(json[index], value[index]); !fault.empty()) return fault;
    }
  } else if constexpr (std::is_same_v<T, std::string>) {
    if (!json.is_string()) return "must be text";
    value = json.get<std::string>();
  } else if constexpr (std::is_same_v<T, bool>) {
    if (!json.is_boolean()) return "must be true or false";
    value = json.get<bool>();
  } else {
    static_assert(std::is_floating_point_v<T> || sizeof(T) <= 4, "JSON numbers hold 53 bits");
    using Limits = std::numeric_limits<T>;
    auto fault = number_fault(json, Limits::lowest(), Limits::max(), std::is_integral_v<T>);
    if (!fault.empty()) return fault;
    value = static_cast<T>(json.get<double>());
  }
  return {};
}

template <class T>
Result<T> from_json(const Json& json) {
  T value{};
  if (auto fault = read_json(json, value); !fault.empty()) return Error{std::move(fault)};
  return value;
}

}  // namespace sim
