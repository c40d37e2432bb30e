#include "games/gladiator/view/choreography.hpp"

#include "games/gladiator/rules/combat.hpp"

namespace gladiator {
namespace {

using models::Missile;

/// Where `striker` stands to hit someone of that girth at `at`. `side` is -1 for its left.
Vec3 striking_place(const Figure& striker, Vec3 at, float girth, float side) {
  const float gap = striker.character().reach * striker.scale() + girth * 0.9F;
  return at + Vec3{side * gap, 0, 0.1F};
}

void stage_deed(const State& state, Cast& cast, Lunge lunge) {
  const Run& run = state.run;
  if (run.deed == Deed::defend) return;
  if (run.deed == Deed::heal) {
    lunge.motion = Motion::drink;
    lunge.hold = 12;
  } else {
    const Figure& foe = cast[run.mark];
    lunge.motion = run.deed == Deed::heavy ? Motion::heavy : Motion::strike;
    lunge.from = striking_place(cast[hero], foe.home(), foe.character().girth, -1);
    // In front of the foe on the mark before.
    if (run.mark > 0) lunge.from->z = 1.2F;
  }
  cast[hero].sally(lunge);
}

void stage_shot(const State& state, Overlays& overlays, Lunge& lunge) {
  const Move move = state.run.fight.foes[state.run.mark].move;
  Throw thrown{.from = state.run.mark, .to = hero, .flight = 16, .arc = 0.4F};
  if (move == Move::shoot || move == Move::volley) thrown.missile = Missile::arrow;
  if (move == Move::doom) thrown.missile = Missile::skull;
  if (move == Move::boulder) {
    thrown.missile = Missile::boulder;
    thrown.arc = 1.2F;
  }
  const bool is_spell = !thrown.missile || move == Move::doom;
  lunge.motion = is_spell ? Motion::cast : Motion::shoot;
  lunge.contact -= thrown.flight;
  lunge.hold = 0;
  thrown.delay = lunge.contact - lunge.age;
  for (int hit = 0; hit < facts_of(move).hits && thrown.delay >= 0; ++hit) {
    overlays.launch(thrown);
    thrown.arc += 0.45F;
    thrown.flight += 2;
  }
}

void stage_reply(const State& state, Cast& cast, Overlays& overlays, Lunge lunge) {
  const Run& run = state.run;
  const Foe& foe = run.fight.foes[run.mark];
  const MoveFacts& move = facts_of(foe.move);
  Figure& figure = cast[run.mark];
  if (move.reach == Reach::none) {
    const bool shouts = move.warns || foe.move == Move::howl || foe.move == Move::summon;
    lunge.motion = shouts ? Motion::roar : Motion::cast;
    // It draws its bow as it stands.
    if (foe.move == Move::aim) return;
  } else if (foe.move == Move::blast) {
    lunge.motion = Motion::roar;
    lunge.from = striking_place(figure, cast[hero].home(), 0.5F, 1);
  } else if (move.reach == Reach::shot) {
    stage_shot(state, overlays, lunge);
  } else {
    const Vec3 aim = reaches(run.fight, foe) ? cast[hero].home() : spot_at(run, cell_centres[near_cell].x);
    lunge.motion = move.share >= great_blow - 40 ? Motion::heavy : Motion::strike;
    lunge.from = striking_place(figure, aim, cast[hero].character().girth, 1);
  }
  figure.sally(lunge);
}

}  // namespace

void choreograph(const State& state, Cast& cast, Overlays& overlays) {
  const Run& run = state.run;
  if (run.landed || (run.scene != Phase::deed && run.scene != Phase::reply)) return;
  const int grace = grace_of(state);
  const Lunge lunge{.contact = impact_of(run) - grace, .hold = grace, .age = state.since};
  if (run.scene == Phase::deed) {
    stage_deed(state, cast, lunge);
  } else {
    stage_reply(state, cast, overlays, lunge);
  }
}

}  // namespace gladiator
