#include "engine/sim/stored.hpp"

#include <map>

namespace sim {
namespace {

/// Stored beside a game's own fields, so neither name may change its meaning.
constexpr const char* ending_field = "in_place_of";
constexpr const char* tick_field = "tick";

const std::string* text_field(const Json& entry, const char* name) {
  const auto found = entry.find(name);
  return found == entry.end() ? nullptr : found->get_ptr<const std::string*>();
}

/// The id settles a tie, so that the order of the entries does not.
std::pair<double, std::string_view> reach_of(const Json& given_up) {
  const auto tick = given_up.find(tick_field);
  const std::string* id = text_field(given_up, "id");
  return {tick != given_up.end() && tick->is_number() ? tick->get<double>() : 0,
          id == nullptr ? std::string_view() : *id};
}

}  // namespace

Json as_given_up(Json entry, int tick) {
  const auto ending = entry["id"].get<std::string>();
  entry["id"] = ending + ":quit:" + std::to_string(tick);
  entry[ending_field] = ending;
  entry[tick_field] = tick;
  return entry;
}

std::vector<const Json*> still_counting(const std::vector<Json>& stored) {
  std::vector<const Json*> counting;
  std::map<std::string_view, const Json*> given_up;
  for (const Json& entry : stored) {
    if (const std::string* ending = text_field(entry, ending_field)) {
      const Json*& furthest = given_up[*ending];
      if (furthest == nullptr || reach_of(entry) > reach_of(*furthest)) furthest = &entry;
    } else {
      counting.push_back(&entry);
    }
  }
  for (const Json* entry : counting) {
    if (const std::string* id = text_field(*entry, "id")) given_up.erase(*id);
  }
  for (const auto& [ending, entry] : given_up) counting.push_back(entry);
  return counting;
}

}  // namespace sim
