#include "games/gladiator/view/models/kit.hpp"

namespace gladiator::models {
namespace {

kit::Recipe recipe_of(Kind kind, int phase) {
  switch (kind) {
    case Kind::boar: return kit::boar_recipe();
    case Kind::pale_queen: return kit::pale_queen_recipe(phase);
    case Kind::wolf:
    case Kind::pack_mother:
    case Kind::warlord:
    case Kind::orc:
    case Kind::troll:
    case Kind::knight: return kit::brute_recipe(kind, phase);
    case Kind::skeleton:
    case Kind::wraith:
    case Kind::bone_king: return kit::undead_recipe(kind, phase);
    default: return kit::goblin_recipe(kind, phase);
  }
}

}  // namespace

Character foe(Kind kind, int phase, Fate fate) { return kit::made(recipe_of(kind, phase), fate); }

}  // namespace gladiator::models
