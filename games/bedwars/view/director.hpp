// What the player is shown and hears as a whole: the camera's shot and the music.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/palette.hpp"

namespace bedwars {

/// A level's opening, with the hero and a few friends posed by his bed. `choice` is the level, and
/// then perhaps a hero's name and "crowned", with spaces between.
State menu_tableau(const std::string& choice);
Shot menu_shot(const State& tableau, float seconds, const Viewport& viewport);

/// How large a horde there is about the hero, and how thick the fight is, each 0..1.
float horde_share(const State& state);
float throng_about_hero(const State& state);
/// It draws back by `horde`, 0..1.
Shot match_shot(const State& state, const Viewport& viewport, float horde);

/// An index into `sounds()`, or -1 for silence.
int match_music(const State& state);

}  // namespace bedwars
