#include "engine/sim/stored.hpp"

namespace sim {
namespace {

/// Stored beside a game's own fields, so neither name may change its meaning.
constexpr const char* ending_field = "in_place_of";
constexpr const char* tick_field = "tick";

const std::string* text_field(const Json& entry, const char* name) {
  const auto found = entry.find(name);
  return found == entry.end() ? nullptr : found->get_ptr<const std::string*>();
}

double tick_of(const Json& given_up) {
  const auto tick = given_up.find(tick_field);
  return tick != given_up.end() && tick->is_number() ? tick->get<double>() : 0;
}

}  // namespace

Json as_given_up(Json entry, int tick) {
  const auto ending = entry["id"].get<std::string>();
  entry["id"] = ending + ":quit:" + std::to_string(tick);
  entry[ending_field] = ending;
  entry[tick_field] = tick;
  return entry;
}

Admissions::Verdict Admissions::admit(const Json& stored) {
  const std::string* id = text_field(stored, "id");
  if (id == nullptr || !ids_.insert(*id).second) return Verdict::passed_over;
  if (given_up_.erase(*id) > 0) overruled_ = true;
  const std::string* ending = text_field(stored, ending_field);
  if (ending == nullptr) return Verdict::counts;
  if (ids_.contains(*ending)) return Verdict::passed_over;
  auto reach = std::pair(tick_of(stored), *id);
  const auto [furthest, is_first] = given_up_.try_emplace(*ending);
  if (!is_first && reach < furthest->second.reach) return Verdict::passed_over;
  if (!is_first) overruled_ = true;
  furthest->second = {std::move(reach), to_text(stored)};
  return Verdict::counts_for_now;
}

}  // namespace sim
