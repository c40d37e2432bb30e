#include "games/bedwars/rules/queries.hpp"

#include "games/bedwars/rules/tuning.hpp"

namespace bedwars {
namespace {

float times(int count, float each) { return static_cast<float>(count) * each; }

float gain(const Hero& hero, Ware ware) {
  return times(hero.wares[ware], tuning::wares[ware].gain);
}

float gain(const State& state, Upgrade upgrade) {
  return times(state.setup.upgrades[upgrade], tuning::upgrades[upgrade].gain);
}

bool is_endless(const State& state) { return state.setup.mode == Mode::endless; }

}  // namespace

const Level& level_of(const Setup& setup) {
  return setup.mode == Mode::endless ? endless_level() : campaign_level(setup.level);
}

Biome biome_of(const Setup& setup) {
  if (setup.mode == Mode::campaign) return level_of(setup).biome;
  return static_cast<Biome>((setup.seed - 1) % sim::count_of<Biome>);
}

Cunning cunning_of(const State& state) {
  if (!is_endless(state)) return level_of(state.setup).cunning;
  const int steps = state.wave / tuning::endless.waves_per_cunning;
  constexpr std::array ladder{blunt, flanking, evasive, airborne};
  return ladder[std::min<std::size_t>(steps, ladder.size() - 1)];
}

float toughness_of(const State& state) {
  const auto beds = static_cast<float>(std::max<std::size_t>(1, state.beds.size()));
  return toughness_of(state, static_cast<float>(state.beds_captured) / beds);
}

float toughness_of(const State& state, float progress) {
  if (is_endless(state)) {
    return 1 + times(state.wave, tuning::endless.toughness_per_wave) +
           times(state.wave * state.wave, tuning::endless.toughness_per_wave_squared);
  }
  const Level& level = level_of(state.setup);
  const int overtime = std::max(0, state.clock - level.par_seconds * sim::ticks_per_second);
  const auto& foes = tuning::foes;
  const float share = foes.opening_share + (foes.closing_share - foes.opening_share) * progress;
  return (1 + (level.toughness - 1) * share) *
         (1 + times(overtime, tuning::foes.fury_per_minute / sim::ticks(60)));
}

float veteran_chance(const State& state) {
  const float planned = level_of(state.setup).veterans;
  return is_endless(state) ? std::min(0.6F, planned + times(state.wave, 0.02F)) : planned;
}

float hero_size(const Hero& hero) {
  return std::min(tuning::level_up.largest, 1 + times(hero.level - 1, tuning::level_up.growth));
}

float hero_reach(const Hero& hero) {
  return tuning::hero.reach *
         (hero_size(hero) + times(hero.perks[Perk::long_blade], tuning::perks.long_blade));
}

float hero_damage(const State& state) {
  const float earned = times(state.hero.level - 1, tuning::level_up.damage);
  return tuning::hero.damage * (1 + gain(state, Upgrade::blade)) *
         (1 + gain(state.hero, Ware::damage) + earned);
}

float hero_max_health(const State& state) {
  return tuning::hero.health + gain(state, Upgrade::armour) + gain(state.hero, Ware::health) +
         times(state.hero.level - 1, tuning::level_up.health);
}

float hero_speed(const State& state) {
  const bool striding = state.hero.swing_age > tuning::hero.stride_after;
  return tuning::hero.speed *
         (1 + gain(state, Upgrade::boots) + times(striding, tuning::hero.stride));
}

int swing_period(const Hero& hero) {
  const float pace = 1 + times(hero.perks[Perk::quick_hands], tuning::perks.quick_hands);
  return static_cast<int>(static_cast<float>(tuning::hero.swing_period) / pace);
}

bool is_whirling(const Hero& hero) {
  const int rank = hero.perks[Perk::whirlwind];
  return rank > 0 && hero.swings % (tuning::perks.whirl_every - rank) == 0;
}

int xp_needed(const Hero& hero) {
  return tuning::level_up.first_xp + (hero.level - 1) * tuning::level_up.more_xp_each;
}

int pillow_count(const Hero& hero) {
  const int rank = hero.perks[Perk::pillow_orbit];
  return rank > 0 ? rank + 1 : 0;
}

Vec2 pillow_offset(const Hero& hero, int pillow, float clock) {
  const float angle = clock * sim::tick_seconds * tuning::perks.orbit_speed +
                      times(pillow, sim::tau) / static_cast<float>(pillow_count(hero));
  return sim::from_heading(angle) * (tuning::perks.orbit_radius * hero_size(hero));
}

float squad_strength(const State& state) {
  return (1 + gain(state, Upgrade::drill)) * (1 + gain(state.hero, Ware::squad_power));
}

float squad_pace(const Hero& hero) { return 1 + gain(hero, Ware::squad_speed); }

int squad_size(const State& state) {
  return sim::count_if(state.units, [](const Unit& unit) { return !is_foe(unit.kind); });
}

int foe_count(const State& state) {
  return static_cast<int>(state.units.size()) - squad_size(state);
}

int beds_standing(const State& state) {
  return sim::count_if(state.beds, [](const Bed& bed) { return bed.stands(); });
}

const Unit* find_boss(const State& state) {
  return sim::find_if(state.units, [](const Unit& unit) { return is_boss(unit.kind); });
}

int recruits_at(const State& state, const Door& door) {
  const int squad = squad_size(state);
  // Alone, he counts as one, so that no door gives nothing.
  const int joining = std::max(squad, 1) * (door.times - 1) + door.plus +
                      static_cast<int>(gain(state, Upgrade::banner));
  return std::min(joining, tuning::squad.most - squad);
}

Vec2 door_position(const Gate& gate, bool right) {
  return gate.centre +
         sim::perpendicular(gate.forward) * (bridge_half_width * (right ? 0.5F : -0.5F));
}

int ware_price(const Hero& hero, Ware ware) {
  return tuning::wares[ware].first_price + hero.wares[ware] * tuning::wares[ware].price_step;
}

bool can_buy(const State& state, Ware ware) {
  return state.ending == Ending::none && state.offer.empty() &&
         state.hero.wares[ware] < tuning::top_ware_rank &&
         state.gold >= ware_price(state.hero, ware);
}

Stars stars_of(const State& state) {
  if (state.ending != Ending::victory) return {};
  return {.won = true,
          .bed_kept = state.home.health >= state.home.max_health * tuning::rewards.bed_star_share,
          .in_time = state.clock / sim::ticks_per_second <= level_of(state.setup).par_seconds};
}

int score_of(const State& state) {
  const auto& rewards = tuning::rewards;
  return state.foes_defeated * rewards.score_per_foe + state.beds_captured * rewards.score_per_bed +
         state.bosses_defeated * rewards.score_per_boss +
         (is_endless(state) ? state.wave * rewards.score_per_wave : 0);
}

int gold_carried_home(const State& state) {
  const auto& rewards = tuning::rewards;
  if (state.ending != Ending::victory) {
    return static_cast<int>(times(state.gold_collected, rewards.lost_share));
  }
  return static_cast<int>(times(state.gold_collected, rewards.won_share)) + rewards.bounty +
         state.setup.level * rewards.bounty_per_level;
}

}  // namespace bedwars
