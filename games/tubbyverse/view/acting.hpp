// Which act shows what the rules have a fighter doing, and how far through it is.
#pragma once

#include "games/tubbyverse/rules/state.hpp"
#include "games/tubbyverse/view/models/poses.hpp"

namespace tubbyverse {

struct Moment {
  models::Act act{};
  /// With none, the act runs at its own pace.
  std::optional<float> share;
};

/// `at_ease` is what it does while it is free and still.
Moment moment_of(const Setup& setup, const Fighter& fighter, models::Act at_ease);
/// Of a strike, an ender or a smash.
models::Act act_of_blow(const Cause& cause);

}  // namespace tubbyverse
