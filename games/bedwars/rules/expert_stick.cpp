// How the expert moves: he tries standing still and twelve directions, and takes the best of
// progress, a chance to attack, and danger.
#include "games/bedwars/rules/bots.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"
#include "games/bedwars/rules/ways.hpp"

namespace bedwars {
namespace {

constexpr float stride = 1.3F;

/// What he can see that might hurt him, as percentages of his full health.
class Dangers {
 public:
  Dangers(const Bot& bot, const State& state)
      : state_(state),
        dodges_(bot.leaning.without != Knack::dodging),
        percent_(100 * tuning::foes.jab_share / hero_max_health(state)) {
    for (const Unit& unit : state.units) {
      const float range = unit.kind == Kind::archer ? 9 : 4.5F;
      if (is_foe(unit.kind) && unit.kind != Kind::raider &&
          sim::within(unit.at.position, state.hero.at.position, range)) {
        foes_.push_back(&unit);
      }
    }
  }

  /// Of standing at `spot` a moment from now.
  float at(Vec2 spot) const {
    return from_jabs(spot) + (dodges_ ? from_marks(spot) + from_arrows(spot) : 0);
  }

  bool is_beset() const { return foes_.size() > 2; }

 private:
  float from_marks(Vec2 spot) const {
    const float blow = 100 * marked_share(state_);
    float danger = 0;
    for (const Strike& strike : state_.strikes) {
      if (strike.fuse_length - strike.fuse < expert_reaction || !strike.covers(spot, 0.6F))
        continue;
      const float urgency = strike.fuse < sim::ticks(0.9) ? 1 : 0.5F;
      danger += blow * urgency * (0.9F + strike.depth(spot));
    }
    for (const Bridge& bridge : state_.terrain.bridges) {
      if (!sim::is_among(bridge.fire, Fire::kindling, Fire::burning)) continue;
      const float half = sim::distance(bridge.from, bridge.to) / 2;
      if (bridge.carries(spot))
        danger += blow * (1 + half - sim::distance(spot, bridge.middle()) / 2);
    }
    return danger;
  }

  float from_arrows(Vec2 spot) const {
    const auto in_line = [&](Vec2 from, Vec2 to) {
      return sim::within(spot, sim::nearest_on_segment(spot, from, to), 0.9F);
    };
    float danger = 0;
    for (const Unit* foe : foes_) {
      const bool aimed = foe->kind == Kind::archer && foe->phase == Phase::windup &&
                         foe->timer < tuning::foes.aim_lock - expert_reaction;
      if (aimed && in_line(foe->at.position, foe->aim * 2.0F - foe->at.position)) {
        danger += foe->damage;
      }
    }
    for (const Missile& arrow : state_.missiles) {
      if (arrow.kind == MissileKind::arrow &&
          in_line(arrow.position, arrow.position + arrow.velocity * 0.6F)) {
        danger += arrow.damage;
      }
    }
    return danger * percent_;
  }

  /// A crowd wounds him no oftener than a few do, so its danger grows slowly with its size.
  float from_jabs(Vec2 spot) const {
    float sum = 0;
    float worst = 0;
    for (const Unit* foe : foes_) {
      const tuning::Troop& troop = tuning::troops[foe->kind];
      if (foe->kind == Kind::archer || marks_ground(foe->kind) ||
          !sim::within(foe->at.position, spot, troop.reach + 1)) {
        continue;
      }
      sum += foe->damage;
      worst = std::max(worst, foe->damage);
    }
    return 0.5F * std::sqrt(sum * worst) * percent_;
  }

  const State& state_;
  bool dodges_;
  float percent_;
  std::vector<const Unit*> foes_;
};

bool has_target(const State& state) {
  const Vec2 position = state.hero.at.position;
  const float reach = hero_reach(state.hero);
  return sim::any(state.units,
                  [&](const Unit& unit) {
                    return is_foe(unit.kind) && unit.phase != Phase::parachute &&
                           sim::within(unit.at.position, position,
                                       reach + tuning::troops[unit.kind].radius);
                  }) ||
         sim::any(state.beds, [&](const Bed& bed) {
           return bed.red && sim::within(bed.at.position, position, reach + tuning::beds.radius);
         });
}

}  // namespace

Vec2 expert_stick(const Bot& bot, const State& state, const Aim& aim) {
  constexpr int directions = 12;
  const Hero& hero = state.hero;
  const Dangers dangers(bot, state);
  const bool on_ice = is_on_ice(state.terrain, hero.at);
  // Where he would come to rest if he let go.
  Footing here{hero.at.position + hero.velocity * (on_ice ? 0.26F : 0.04F), hero.at.island};
  confine(state.terrain, here, tuning::hero.radius);
  const Vec2 to_go = aim.at.position - here.position;
  if (aim.stops && sim::length(to_go) < 2 && dangers.at(aim.at.position) == 0) {
    return sim::length(to_go) < 0.6F ? Vec2{} : to_go * 0.45F;
  }

  const Vec2 way = way_to(state.terrain, on_ice ? here : hero.at, aim.at);
  const bool close = aim.stand_off > 0 && sim::length(to_go) < aim.stand_off + 1.5F &&
                     (here.island == aim.at.island || sim::length(to_go) < 4);
  const tuning::Stance stance = tuning::heroes[hero.kind].stance;
  const bool fighting = stance != tuning::Stance::any && has_target(state);
  Vec2 best;
  std::optional<float> best_merit;
  for (int option = 0; option <= directions; ++option) {
    const float turn = sim::tau * static_cast<float>(option) / directions;
    const Vec2 stick = option > 0 ? sim::from_heading(sim::heading_of(way) + turn) : Vec2{};
    Footing spot{here.position + stick * stride, here.island};
    confine(state.terrain, spot, tuning::hero.radius);
    const Vec2 step = spot.position - here.position;
    const float overshoot = sim::distance(spot.position, aim.at.position) - aim.stand_off;
    float merit = 2 * (close           ? -std::max(overshoot, overshoot * -0.3F)
                       : way == Vec2{} ? -sim::length(step)
                                       : sim::dot(step, way));
    if (fighting && stance == tuning::Stance::still && option == 0) {
      merit += close || (!bot.defending && dangers.is_beset()) ? 3.5F : 1.5F;
    }
    if (fighting && stance == tuning::Stance::running) {
      merit += 2 * sim::length(step) + 0.6F * sim::dot(stick, bot.stick);
    }
    merit -= dangers.at(spot.position);
    if (best_merit && merit <= *best_merit) continue;
    best = stick;
    best_merit = merit;
  }
  return best;
}

}  // namespace bedwars
