#include "games/gladiator/view/models/kit.hpp"

namespace gladiator::models {

Character foe(Kind kind, int phase) {
  switch (kind) {
    case Kind::wolf:
    case Kind::orc:
    case Kind::troll:
    case Kind::knight: return kit::made(kit::brute_recipe(kind, phase));
    case Kind::skeleton:
    case Kind::wraith:
    case Kind::bone_king: return kit::made(kit::undead_recipe(kind, phase));
    default: return kit::made(kit::goblin_recipe(kind, phase));
  }
}

}  // namespace gladiator::models
