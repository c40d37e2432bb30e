#include "games/tubbyverse/rules/trial.hpp"

#include "games/tubbyverse/rules/moves.hpp"

namespace tubbyverse {
namespace {

template <class E>
E any_but(sim::Random& random, std::optional<E> barred = {}) {
  for (;;) {
    const E drawn = sim::all_of<E>[random.below(sim::count_of<E>)];
    if (drawn != barred) return drawn;
  }
}

void arm(Entrant& entrant, Family family) {
  if (entrant.family != family) entrant.look.weapon = families[family].weapon;
  entrant.family = family;
}

}  // namespace

void set_styles(Setup& setup, const Trial& trial) {
  sim::Random random{setup.seed * 31ULL + 0x571E};
  for (Entrant& entrant : setup.entrants) {
    if (!trial.dealt) break;
    arm(entrant, any_but(random, trial.family));
    entrant.shape = entrant.finisher_shape = any_but(random, trial.shape);
    entrant.element = any_but<Element>(random);
    entrant.look.build = any_but<Build>(random);
  }
  Entrant& first = setup.entrants[0];
  if (trial.family) arm(first, *trial.family);
  if (trial.shape) first.shape = first.finisher_shape = *trial.shape;
}

}  // namespace tubbyverse
