#include "engine/sim/settings.hpp"

#include <algorithm>

namespace sim {

std::optional<std::string> Settings::text(std::string_view key) {
  asked_.push_back(key);
  const auto last = std::find_if(given_.rbegin(), given_.rend(),
                                 [&](const Setting& setting) { return setting.key == key; });
  return last != given_.rend() ? std::optional(last->value) : std::nullopt;
}

std::optional<int> Settings::number(std::string_view key, int low, int high) {
  const auto value = text(key);
  if (!value) return std::nullopt;
  const auto read = whole_number({std::string(key), *value}, low, high);
  if (!read && !error_) error_ = read.error();
  return read ? std::optional(*read) : std::nullopt;
}

std::optional<int> Settings::one_of(std::string_view key, std::string_view choices) {
  const auto value = text(key);
  std::string_view rest = choices;
  for (int place = 0; value && !rest.empty(); ++place) {
    if (pop_name(rest) == *value) return place;
  }
  if (value && !error_) {
    error_ = {std::string(key) + " must be one of " + std::string(choices) + ", not \"" + *value +
              "\"."};
  }
  return std::nullopt;
}

std::optional<Error> Settings::error() const {
  for (const Setting& setting : given_) {
    if (contains(asked_, setting.key)) continue;
    std::string known;
    for (const std::string_view key : asked_)
      known += (known.empty() ? "" : ", ") + std::string(key);
    return Error{"This game has no setting \"" + setting.key + "\". It has " +
                 (known.empty() ? "none" : known) + "."};
  }
  return error_;
}

}  // namespace sim
