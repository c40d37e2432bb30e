// What the player is shown and hears as a whole: the camera's shot, the music and the pointers.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/palette.hpp"

namespace bedwars {

/// A level's opening, with the hero and a few friends posed by his bed.
State menu_tableau(const std::string& level);
Shot menu_shot(const State& tableau, float seconds, const Viewport& viewport);
Shot match_shot(const State& state, const Viewport& viewport);

/// An index into `sounds()`, or -1 for silence.
int match_music(const State& state);

/// Arrows toward his bed when it is in danger, and toward what he should take next.
void draw_pointers(const Canvas& canvas, const State& state);

}  // namespace bedwars
