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

/// By his growth and by Long Blade.
float added_reach(const Hero& hero) {
  return tuning::heroes[HeroKind::swordsman].reach *
         (hero_size(hero) - 1 + times(hero.perks[Perk::long_blade], tuning::perks.long_blade));
}

int free_slots(const Hero& hero) {
  const int held = sim::count_if(hero.perks.rows, [](int rank) { return rank > 0; });
  return std::max(0, tuning::perk_slots - held);
}

}  // namespace

const Level& level_of(const Setup& setup) {
  return setup.mode == Mode::endless ? endless_level() : campaign_level(setup.level);
}

Biome biome_of(const Setup& setup) {
  if (setup.mode != Mode::endless) return level_of(setup).biome;
  return static_cast<Biome>((setup.seed - 1) % sim::count_of<Biome>);
}

Cunning cunning_of(const State& state) {
  if (state.setup.mode == Mode::nightmare) return airborne;
  if (!is_endless(state)) return level_of(state.setup).cunning;
  const int steps = state.wave / tuning::endless.waves_per_cunning;
  constexpr std::array ladder{blunt, flanking, evasive, airborne};
  return ladder[std::min<std::size_t>(steps, ladder.size() - 1)];
}

float toughness_of(const State& state) {
  if (is_endless(state)) {
    return 1 + times(state.wave, tuning::endless.toughness_per_wave) +
           times(state.wave * state.wave, tuning::endless.toughness_per_wave_squared);
  }
  const Level& level = level_of(state.setup);
  const auto& foes = tuning::foes;
  const float opening = state.setup.mode == Mode::nightmare
                            ? level.toughness * tuning::nightmare.factor + tuning::nightmare.more
                            : level.toughness;
  const float stages = level.quest == Quest::hold_out
                           ? times(state.clock, sim::tick_seconds) / times(foes.stage_seconds, 1)
                           : times(state.beds_captured, 1);
  return opening * (1 + stages * foes.growth);
}

float fury_of(const State& state) {
  if (is_endless(state)) return 1;
  const int par = level_of(state.setup).par_seconds * sim::ticks_per_second;
  return sim::square(
      1 + times(std::max(0, state.clock - par), tuning::foes.fury_per_minute / sim::ticks(60)));
}

float ferocity_of(const State& state) {
  return 1 + (std::sqrt(toughness_of(state) * fury_of(state)) - 1) * tuning::foes.damage_share;
}

float veteran_chance(const State& state) {
  const float planned = level_of(state.setup).veterans;
  if (state.setup.mode == Mode::nightmare) return planned + tuning::nightmare.veterans;
  return is_endless(state) ? std::min(0.5F, planned + times(state.wave, 0.02F)) : planned;
}

float marked_share(const State& state) {
  const auto& shares = tuning::marks.shares;
  if (state.setup.mode == Mode::nightmare) return shares.back();
  const int stage = is_endless(state) ? state.wave / 2 : state.setup.level - 1;
  return shares[std::min<std::size_t>(stage, shares.size() - 1)];
}

bool is_worth_a_reward(const Unit& foe) {
  return foe.kind != Kind::nipper || foe.id % tuning::nippers_a_reward == 0;
}

float hero_size(const Hero& hero) {
  return std::min(tuning::level_up.largest, 1 + times(hero.level - 1, tuning::level_up.growth));
}

float hero_reach(const Hero& hero) { return tuning::heroes[hero.kind].reach + added_reach(hero); }

float hero_damage(const State& state) {
  const float earned = times(state.hero.level - 1, tuning::level_up.damage);
  return tuning::hero.damage * (1 + gain(state, Upgrade::blade)) *
         (1 + gain(state.hero, Ware::damage) + earned);
}

float hero_max_health(const State& state) {
  return tuning::heroes[state.hero.kind].health + gain(state, Upgrade::armour) +
         gain(state.hero, Ware::health) + times(state.hero.level - 1, tuning::level_up.health);
}

float hero_speed(const State& state) {
  const bool striding = state.hero.swing_age > tuning::hero.stride_after;
  return tuning::heroes[state.hero.kind].speed *
         (1 + gain(state, Upgrade::boots) + times(striding, tuning::hero.stride));
}

int swing_period(const Hero& hero) {
  const float pace = 1 + times(hero.perks[Perk::quick_hands], tuning::perks.quick_hands);
  return static_cast<int>(static_cast<float>(tuning::heroes[hero.kind].period) / pace);
}

bool is_in_stance(const Hero& hero) {
  const tuning::Stance stance = tuning::heroes[hero.kind].stance;
  if (stance == tuning::Stance::still) return hero.still >= tuning::hero.settling;
  return stance == tuning::Stance::any ||
         (hero.still == 0 && sim::length(hero.velocity) > tuning::hero.running_speed);
}

bool is_whirling(const Hero& hero) {
  const int rank = hero.perks[Perk::whirlwind];
  return rank > 0 && hero.swings % (tuning::perks.whirl_every - rank) == 0;
}

float banner_radius(const Hero& hero) {
  return (tuning::hero.banner_radius + added_reach(hero) / 2) *
         (is_whirling(hero) ? tuning::perks.whirl_reach : 1);
}

int bolt_pierces(const Hero& hero) {
  return tuning::hero.arrow_pierces + 2 * hero.perks[Perk::long_blade];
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

bool has_evolved(const Hero& hero, Evolution weapon) {
  return sim::every(tuning::evolutions[weapon].pair,
                    [&](Perk perk) { return hero.perks[perk] == tuning::top_perk_rank; });
}

bool has_room_for(const Hero& hero, Perk perk) {
  return hero.perks[perk] > 0 || free_slots(hero) > 0;
}

std::optional<int> picks_short_of(const Hero& hero, Evolution weapon) {
  int picks = 0;
  int slots = 0;
  for (const Perk perk : tuning::evolutions[weapon].pair) {
    picks += tuning::top_perk_rank - hero.perks[perk];
    slots += hero.perks[perk] == 0;
  }
  return slots <= free_slots(hero) ? std::optional(picks) : std::nullopt;
}

float spell_radius(Evolution weapon, float age) {
  const tuning::EvolutionRow& row = tuning::evolutions[weapon];
  return row.radius * (row.flight == tuning::Flight::spreads ? age / times(row.life, 1) : 1);
}

float squad_strength(const State& state) {
  const Hero& hero = state.hero;
  return (1 + gain(state, Upgrade::drill)) * tuning::heroes[hero.kind].squad_strength *
         (1 + gain(hero, Ware::squad_power)) *
         (1 + times(hero.perks[Perk::turncoat], tuning::perks.turncoat_strength));
}

float squad_pace(const Hero& hero) { return 1 + gain(hero, Ware::squad_speed); }

bool is_in_squad(const Unit& unit) { return !is_foe(unit.kind) && unit.duty != Duty::sentry; }

int squad_size(const State& state) { return sim::count_if(state.units, is_in_squad); }

int foe_count(const State& state) {
  return sim::count_if(state.units, [](const Unit& unit) { return is_foe(unit.kind); });
}

int red_beds(const State& state) {
  return sim::count_if(state.beds, [](const Bed& bed) { return bed.red; });
}

const Unit* find_boss(const State& state) {
  return sim::find_if(state.units, [](const Unit& unit) { return is_boss(unit.kind); });
}

int recruits_at(const State& state, const Door& door) {
  const int squad = squad_size(state);
  // Alone, he counts as one, so that no door gives nothing.
  const int joining = std::max(squad, 1) * (door.times - 1) + door.plus +
                      static_cast<int>(gain(state, Upgrade::banner));
  const int alike = sim::count_if(
      state.units, [&](const Unit& unit) { return is_in_squad(unit) && unit.kind == door.kind; });
  return std::min(joining, tuning::squad.most - alike);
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

bool is_on_plot(const Hero& hero, const Plot& plot) {
  const float touching = tuning::defence.foundation_radius + tuning::hero.radius + 0.3F;
  return sim::within(hero.at.position, plot.pad, tuning::defence.pad_radius) ||
         (plot.kind != Building::wall && sim::within(hero.at.position, plot.site, touching));
}

bool is_fighting(const State& state) {
  const Hero& hero = state.hero;
  return hero.swing_age <= swing_period(hero) || sim::any(state.units, [&](const Unit& unit) {
           return is_foe(unit.kind) &&
                  sim::within(unit.at.position, hero.at.position, tuning::defence.peace);
         });
}

std::optional<int> plot_price(const State& state, const Plot& plot) {
  if (state.beds[plot.bed].red || plot.tier == tuning::top_tier) return std::nullopt;
  return tuning::buildings[plot.kind].prices[plot.tier];
}

}  // namespace bedwars
