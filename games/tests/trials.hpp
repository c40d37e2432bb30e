// What the generic tests put every game through: a spread of matches, and arbitrary values.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cmath>
#include <fstream>
#include <limits>

#include "engine/sim/archive.hpp"
#include "engine/sim/rules.hpp"
#include "soak.hpp"

namespace games {

/// A game whose bots are slow cuts their budgets in `tests/settings.txt`, a KEY=VALUE a line.
template <class R>
std::vector<sim::Setting> quick_settings() {
  std::ifstream file(PENTACADE_SOURCE "/games/" + R::info().id + "/tests/settings.txt");
  std::vector<sim::Setting> settings;
  for (sim::Setting read; std::getline(file, read.key, '=') && std::getline(file, read.value);) {
    settings.push_back(read);
  }
  return settings;
}

/// Every mode, at the first, the middle and the last level.
template <class R>
std::vector<sim::Request> spread() {
  const sim::GameInfo info = R::info();
  std::vector<std::string> levels{info.levels.front(), info.levels[info.levels.size() / 2],
                                  info.levels.back()};
  levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
  std::vector<sim::Request> requests;
  for (const std::string& mode : info.modes) {
    for (const std::string& level : levels) {
      requests.push_back({.mode = mode, .level = level, .settings = quick_settings<R>()});
    }
  }
  return requests;
}

inline std::string describe(const sim::Request& request) {
  return request.mode + " level " + request.level + " seed " + std::to_string(request.seed);
}

/// Evenly from `low` up to, but not including, `high`, whatever RapidCheck's size.
inline int pick(int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high)); }

template <class List>
auto pick_from(const List& list) {
  return list[pick(0, static_cast<int>(list.size()))];
}

/// Mostly values that could mean something, and among them the worst that the type can hold.
template <class T>
T pick_number() {
  using Limits = std::numeric_limits<T>;
  if constexpr (sim::NamedEnum<T>) {
    return pick_from(sim::all_of<T>);
  } else if constexpr (std::is_same_v<T, bool> || std::is_enum_v<T>) {
    return static_cast<T>(pick(0, 2));
  } else if constexpr (std::is_floating_point_v<T>) {
    if (pick(0, 4) > 0) return static_cast<T>(pick(-120, 121)) / 100;
    return pick_from(std::array{Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity(),
                                Limits::max(), Limits::lowest(), Limits::denorm_min()});
  } else {
    if (pick(0, 4) > 0) return static_cast<T>(pick(0, 4));
    return pick_from(std::array{Limits::max(), Limits::min(), static_cast<T>(-1), T{100}});
  }
}

struct Filler {
  template <class T>
  void number(T& value) {
    value = pick_number<T>();
  }
  static std::uint32_t count(std::uint32_t /*length*/) { return pick(0, 4); }
};

/// Any record, filled field by field. Call it within a property.
template <class T>
T pick_record() {
  T value{};
  Filler filler;
  sim::walk(value, filler);
  return value;
}

struct FiniteCheck {
  bool finite = true;

  template <class T>
  void number(const T& value) {
    if constexpr (std::is_floating_point_v<T>) finite = finite && std::isfinite(value);
  }
  static std::uint32_t count(std::uint32_t length) { return length; }
};

template <class T>
bool all_finite(const T& record) {
  FiniteCheck check;
  sim::walk(record, check);
  return check.finite;
}

/// Runs a property on the same cases every time. RC_PARAMS="seed=N" tries others.
template <class Property>
void for_any(int cases, Property property) {
  rc::detail::TestParams params{.seed = 1, .maxSuccess = cases};
  if (std::getenv("RC_PARAMS") != nullptr)
    params.seed = rc::detail::configuration().testParams.seed;
  // Each try at a smaller case would replay a whole match.
  params.disableShrinking = true;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
}

}  // namespace games
