#include "games/gladiator/view/choreography.hpp"

#include "games/gladiator/rules/combat.hpp"
#include "games/gladiator/view/bursts.hpp"

namespace gladiator {
namespace {

using models::Missile;

/// What a move that is not dealt by hand sends through the air.
struct Projectile {
  Move move{};
  std::optional<Missile> missile;
  const scene::Burst* trail = nullptr;
  float arc = 0.4F;
  /// One flies to each cell that is marked.
  bool scatters = false;
};

/// The first row stands for any other move.
constexpr std::array projectiles{
    Projectile{.move = Move::hex, .trail = &bursts::witchery, .scatters = true},
    Projectile{.move = Move::shoot, .missile = Missile::arrow, .scatters = true},
    Projectile{.move = Move::volley, .missile = Missile::arrow, .arc = 0.8F, .scatters = true},
    Projectile{.move = Move::hook, .missile = Missile::hook, .arc = 0.25F},
    Projectile{.move = Move::net, .missile = Missile::net, .arc = 1.1F},
    Projectile{
        .move = Move::firepot, .missile = Missile::firepot, .trail = &bursts::flame, .arc = 1.4F},
    Projectile{.move = Move::boulder, .missile = Missile::boulder, .arc = 1.2F},
    Projectile{.move = Move::doom, .missile = Missile::skull, .trail = &bursts::witchery},
    Projectile{.move = Move::wail, .arc = 0},
    Projectile{.move = Move::pyre, .trail = &bursts::comet, .arc = 1.8F, .scatters = true},
};

/// Whoever stands on a cell.
std::optional<int> body_on(const Fight& fight, int cell) {
  if (cell == fight.cell) return hero;
  if (cell < front_cell || !fight.foes[mark_at(fight, cell)].alive()) return std::nullopt;
  return mark_at(fight, cell);
}

/// Of the cells that a foe marks: his, or else one with a friend on it, or else the nearest to it.
int cell_struck(const Fight& fight, const Foe& foe) {
  if (covers(foe.aim, fight.cell)) return fight.cell;
  const auto rank = [&](int cell) {
    return std::pair(!body_on(fight, cell), std::abs(cell - foe.cell));
  };
  std::optional<int> best;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (covers(foe.aim, cell) && (!best || rank(cell) < rank(*best))) best = cell;
  }
  return best.value_or(foe.cell - 1);
}

/// The chest of whoever is there, or the bare ground.
Vec3 point_on(const Run& run, const Cast& cast, int cell) {
  const std::optional<int> body = body_on(run.fight, cell);
  if (!body) return spot_at(run, cell_centres[cell].x) + scene::up * 0.15F;
  return cast[*body].home() + scene::up * (cast[*body].height() * 0.55F);
}

/// Where `who` stands to hit a cell: at arm's length from it, and in front of anyone in the way.
Vec3 striking_place(const Run& run, const Cast& cast, int who, int cell, float reach) {
  const std::optional<int> struck = body_on(run.fight, cell);
  const float gap = reach + (struck ? cast[*struck].character().girth * 0.9F : 0.2F);
  Vec3 at = spot_at(run, cell_centres[cell].x, cell_centres[cell].y + 0.1F);
  at.x += who == hero ? -gap : gap;
  for (int other = 0; other < cell_count; ++other) {
    const std::optional<int> body = body_on(run.fight, other);
    const bool bystander = body && body != who && other != cell;
    if (bystander && std::abs(cast[*body].home().x - at.x) < 1.2F) at.z = 1.3F;
  }
  return at;
}

float reach_of(const Figure& figure) { return figure.character().reach * figure.scale(); }

void stage_deed(const Run& run, Cast& cast, Overlays& overlays, Lunge lunge) {
  if (run.deed == Deed::defend) return;
  if (run.deed == Deed::heal) {
    lunge.motion = Motion::drink;
    lunge.hold = 12;
    cast[hero].sally(lunge);
    return;
  }
  const Build build = build_of(run);
  const bool heavy = run.deed == Deed::heavy;
  const int cell = run.fight.foes[run.mark].cell;
  lunge.motion = !heavy                          ? Motion::strike
                 : build.handling.heavy_hits > 1 ? Motion::flurry
                                                 : Motion::heavy;
  lunge.from = striking_place(run, cast, hero, cell, reach_of(cast[hero]));
  cast[hero].sally(lunge);
  const int behind = next_foe(run.fight, cell);
  if (!heavy || !build.handling.pierces || behind < 0) return;
  overlays.launch({.trail = &bursts::streak,
                   .to = point_on(run, cast, run.fight.foes[behind].cell) + Vec3{0.8F, 0, 1},
                   .delay = lunge.contact - lunge.age - 1,
                   .flight = 5});
}

void stage_shot(const Run& run, const Cast& cast, Overlays& overlays, Lunge& lunge) {
  constexpr int flight = 16;
  const Foe& foe = run.fight.foes[run.mark];
  const Projectile* row =
      sim::find_if(projectiles, [&](const Projectile& one) { return one.move == foe.move; });
  const Projectile& shot = row != nullptr ? *row : projectiles.front();
  const bool is_spell = !shot.missile || foe.move == Move::doom;
  lunge.motion = foe.move == Move::wail ? Motion::roar : is_spell ? Motion::cast : Motion::shoot;
  lunge.contact -= flight;
  lunge.hold = 0;
  if (lunge.age > lunge.contact) return;
  const int struck = cell_struck(run.fight, foe);
  for (int cell = 0; cell < cell_count; ++cell) {
    if (cell != struck && !(shot.scatters && covers(foe.aim, cell))) continue;
    for (int hit = 0; hit < facts_of(foe.move).hits; ++hit) {
      overlays.launch({.missile = shot.missile,
                       .trail = shot.trail,
                       .from = run.mark,
                       .to = point_on(run, cast, cell),
                       .delay = lunge.contact - lunge.age,
                       .flight = flight + 2 * hit,
                       .arc = shot.arc + 0.45F * static_cast<float>(hit),
                       .is_cry = foe.move == Move::wail});
    }
  }
}

void stage_blow(const Run& run, const Cast& cast, Lunge& lunge) {
  const Foe& foe = run.fight.foes[run.mark];
  const float reach = reach_of(cast[run.mark]);
  const bool bodily = sim::is_among(foe.move, Move::kick, Move::bash);
  lunge.motion = facts_of(foe.move).share >= great_blow - 40 ? Motion::heavy : Motion::strike;
  if (bodily) lunge.motion = foe.move == Move::kick ? Motion::kick : Motion::barge;
  if (foe.move == Move::charge) lunge.rush = 0;
  if (foe.move == Move::pounce) lunge.rush = 1.5F;
  // A charge runs to the end of its marks, through whoever is in the way.
  const bool runs_through = foe.move == Move::charge && !reaches(run.fight, foe);
  int cell = cell_struck(run.fight, foe);
  while (runs_through && cell > far_cell && covers(foe.aim, cell - 1)) --cell;
  lunge.from = striking_place(run, cast, run.mark, cell, reach * (bodily ? 0.55F : 1));
}

void stage_reply(const Run& run, Cast& cast, Overlays& overlays, Lunge lunge) {
  const Foe& foe = run.fight.foes[run.mark];
  const MoveFacts& move = facts_of(foe.move);
  // It draws its bow, or keeps its shield up, as it stands.
  if (foe.move == Move::aim || foe.move == Move::guard) return;
  if (move.reach == Reach::none || foe.move == Move::blast) {
    const bool casts = sim::is_among(foe.move, Move::mend, Move::regrow);
    lunge.motion = casts ? Motion::cast : Motion::roar;
  } else if (move.reach == Reach::shot) {
    stage_shot(run, cast, overlays, lunge);
  } else {
    stage_blow(run, cast, lunge);
  }
  cast[run.mark].sally(lunge);
}

}  // namespace

void choreograph(const State& state, Cast& cast, Overlays& overlays) {
  const Run& run = state.run;
  if (run.landed || (run.scene != Phase::deed && run.scene != Phase::reply)) return;
  const int grace = grace_of(state);
  const Lunge lunge{.contact = impact_of(run) - grace, .hold = grace, .age = state.since};
  (run.scene == Phase::deed ? stage_deed : stage_reply)(run, cast, overlays, lunge);
}

}  // namespace gladiator
