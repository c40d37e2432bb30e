// The parts for each value of a look, made for the plain warrior at rest.
#pragma once

#include "games/tubbyverse/view/models/parts.hpp"

namespace tubbyverse::models::parts {

/// These follow the head, unless they name a bone.
Parts parts_of(Face face);
Parts parts_of(Ears ears);
Parts parts_of(Horns horns);
Parts parts_of(Markings markings);
Parts parts_of(Hat hat);
/// What a hat leaves in view, and what it would flatten.
Parts parts_of(Hair hair);
Parts crown_of(Hair hair);
/// The head itself, with its eyes, brows and mouth.
Parts head_parts();

/// One tail, growing from the origin.
Parts parts_of(Tail tail);
Parts parts_of(Wings wings);
/// These follow the chest, unless they name a bone.
Parts parts_of(Wear wear);

/// Held at the origin and pointing up, with its edge toward +x.
Parts parts_of(Weapon weapon);
/// Puts such a weapon in the right hand.
Mesh in_hand(Parts weapon, float detail = 1, float size = 1);

}  // namespace tubbyverse::models::parts
