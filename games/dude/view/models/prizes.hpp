// What each prize looks like on a character: a thing that is worn, or a clip that is acted.
#pragma once

#include "games/dude/view/models/body.hpp"
#include "games/dude/view/models/clips.hpp"

namespace dude {

/// Drawn with an outfit's pose. An emote or a dance has an empty one.
Mesh extra_model(Prize prize);
std::optional<clips::Clip> clip_of(std::optional<Prize> prize);
/// What he shouts with an emote.
std::string_view cry_of(Prize prize);

}  // namespace dude
