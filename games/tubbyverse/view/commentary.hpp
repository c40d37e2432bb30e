// The words for what happens in a fight, and for how it ended.
#pragma once

#include "games/tubbyverse/view/messages.hpp"

namespace tubbyverse {

/// "Spirit Strike", one of the fighter's powers, what it threw, or the arena's hazard.
std::string label_of(const Setup& setup, const Cause& cause);
/// Nothing for an event that is not worth a line. Its number is left to the caller.
std::optional<Message> message_on(const State& state, const Event& event);
ResultCard result_of(const State& state);

int shown_health(const Fighter& fighter);
int people_in(const Setup& setup);

}  // namespace tubbyverse
