// Reads a request's `--set` settings. A game asks for each that it has, and then for the error.
#pragma once

#include "engine/sim/rules.hpp"

namespace sim {

/// Each reading gives nothing for a setting that is absent or wrong. Of one given twice, the later
/// counts.
class Settings {
 public:
  explicit Settings(const Request& request) : given_(request.settings) {}

  std::optional<std::string> text(std::string_view key);
  std::optional<int> number(std::string_view key, int low, int high);
  /// Its place among `choices`, which are written as "a, b, c".
  std::optional<int> one_of(std::string_view key, std::string_view choices);

  template <NamedEnum E>
  std::optional<E> named(std::string_view key) {
    const auto place = one_of(key, value_names(E{}));
    return place ? std::optional(all_of<E>[*place]) : std::nullopt;
  }

  /// A setting that was not asked for, or else the first that was wrong.
  std::optional<Error> error() const;

 private:
  std::span<const Setting> given_;
  std::vector<std::string_view> asked_;
  std::optional<Error> error_;
};

}  // namespace sim
