// Gives what happens to players its sound, particles, shake, buzz and pause.
#pragma once

#include "engine/cabinet/pace.hpp"
#include "engine/scene/effects.hpp"
#include "games/dude/rules/state.hpp"

namespace dude {

/// The first seat is the one who holds the device.
void react(scene::Effects& effects, const Seen& seen, const Event& event, cabinet::Pace& pace);
/// What goes on between events: counts, a heartbeat, rummaging and confetti.
void keep_atmosphere(scene::Effects& effects, const Seen& seen, int followed);
/// The index of the music, or -1.
int music_for(const Seen& seen);

}  // namespace dude
