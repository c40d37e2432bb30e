// Plots, and the towers, walls and barracks that the hero builds by standing on them.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

using tuning::defence;

constexpr float wall_half_thickness = 0.3F;

int index_of(const State& state, const Plot& plot) {
  return static_cast<int>(&plot - state.plots.data());
}

float strength_of(const State& state, const Plot& plot) {
  return static_cast<float>(plot.tier) * toughness_of(state);
}

void build(Battle& battle, Plot& plot) {
  State& state = battle.state;
  const Hero& hero = state.hero;
  if (!is_on_plot(hero, plot)) {
    plot.dwell = 0;
    return;
  }
  const auto price = plot_price(state, plot);
  if (!price || *price > state.gold || sim::length(hero.velocity) > defence.stillness ||
      is_fighting(state)) {
    plot.dwell = std::min(plot.dwell, 0);
    return;
  }
  if (++plot.dwell < defence.dwell) return;
  state.gold -= *price;
  state.gold_built += *price;
  ++plot.tier;
  plot.health = 1;
  plot.dwell = -defence.pause;
  plot.timer = 0;
  for (Bed& bed : state.beds) {
    if (bed.at.island == hero.at.island && !bed.red) mend(bed, defence.mending);
  }
  battle.events.push_back({.what = EventKind::built,
                           .at = plot.site,
                           .amount = static_cast<float>(*price),
                           .subject = index_of(state, plot)});
}

void man_tower(Battle& battle, Plot& tower) {
  constexpr int looks_again = 6;
  const Unit* foe = battle.nearest_foe(tower.site, defence.tower_range);
  tower.timer = foe != nullptr ? defence.tower_period : looks_again;
  if (foe == nullptr) return;
  loose_dart(battle, tower.site, defence.tower_damage * strength_of(battle.state, tower),
             foe->at.position, foe->velocity);
}

void man_barracks(Battle& battle, Plot& barracks) {
  const State& state = battle.state;
  barracks.timer = defence.sentry_period;
  const int posted = sim::count_if(state.units, [&](const Unit& unit) {
    return unit.duty == Duty::sentry && unit.post == barracks.bed;
  });
  for (int sent = posted; sent < defence.sentries * barracks.tier; ++sent) {
    Unit& sentry = add_friend(battle, Kind::blue_sword, barracks.site + barracks.facing * 1.3F,
                              defence.sentry_strength * toughness_of(state));
    sentry.duty = Duty::sentry;
    sentry.post = barracks.bed;
  }
}

}  // namespace

std::optional<float> gap_to_wall(const Plot& wall, Vec2 point) {
  const Vec2 offset = point - wall.site;
  const float out = sim::dot(offset, wall.facing);
  const float across = sim::dot(offset, sim::perpendicular(wall.facing));
  if (wall.tier == 0 || std::abs(out) > 3 || std::abs(across) > wall.half_width + 0.5F) {
    return std::nullopt;
  }
  return out - wall_half_thickness;
}

void hit_wall(Battle& battle, Plot& wall, float damage, Unit* by) {
  State& state = battle.state;
  if (wall.tier == 0) return;
  if (by != nullptr) {
    hit_unit(battle, *by,
             {defence.wall_spikes * strength_of(state, wall), wall.site, 0, Source::building});
  }
  damage *= tuning::beds.blow_share;
  wall.health -=
      damage / (defence.wall_health * static_cast<float>(wall.tier) * ferocity_of(state));
  const bool broken = wall.health <= 0;
  if (broken) wall.tier = 0;
  battle.events.push_back({.what = broken ? EventKind::wall_broken : EventKind::wall_hit,
                           .at = wall.site,
                           .amount = damage,
                           .subject = index_of(state, wall)});
}

void run_buildings(Battle& battle) {
  for (Plot& plot : battle.state.plots) {
    build(battle, plot);
    if (plot.tier == 0) continue;
    if (plot.kind == Building::wall) {
      plot.health = std::min(1.0F, plot.health + defence.wall_mending * sim::tick_seconds);
    } else if (--plot.timer <= 0) {
      (plot.kind == Building::tower ? man_tower : man_barracks)(battle, plot);
    }
  }
}

}  // namespace bedwars
