#include "games/bedwars/rules/game.hpp"
#include "games/bedwars/rules/objective.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"

namespace bedwars {
namespace {

using sim::ticks;

/// How long after a warning appears each can act on it.
constexpr int novice_reaction = ticks(0.6);
constexpr int expert_reaction = ticks(0.25);

Choice order(const State& state, Ware ware) {
  return {static_cast<int>(ware), state.hero.wares[ware]};
}

template <class Accept>
const Unit* nearest_foe(const State& state, float range, Accept accept) {
  const Unit* nearest = nullptr;
  for (const Unit& unit : state.units) {
    const float gap = sim::distance(unit.at.position, state.hero.at.position);
    if (!is_foe(unit.kind) || gap > range || !accept(unit)) continue;
    nearest = &unit;
    range = gap;
  }
  return nearest;
}

bool has_noticed(const Strike& strike, int reaction) {
  return strike.fuse_length - strike.fuse >= reaction;
}

Input mash(Bot& bot, const State& state) {
  Input input;
  if (--bot.wait <= 0) {
    bot.wait = 5 + bot.random.below(ticks(0.7));
    bot.stick = bot.random.on_circle();
    input.buy = order(state, bot.random.pick<Ware>());
    input.pick = Choice{bot.random.below(3), state.offer_number};
  }
  input.move = bot.stick;
  return input;
}

/// He runs at the nearest thing, hears the alarm late and steps out of only some of the marks.
std::optional<Footing> novice_goal(Bot& bot, const State& state) {
  const Vec2 position = state.hero.at.position;
  for (const Strike& strike : state.strikes) {
    if (has_noticed(strike, novice_reaction) && strike.covers(position, 0) &&
        bot.random.chance(0.6F)) {
      return footing_at(state.terrain, position + bot.random.on_circle() * 4.0F, 0.5F);
    }
  }
  if (bot.random.chance(0.15F)) return std::nullopt;
  const Unit* raider = nearest_raider(state, 8);
  if (bot.alarmed > ticks(3) && raider != nullptr) return raider->at;
  if (const Unit* foe = nearest_foe(state, 4.5F, [](const Unit&) { return true; })) return foe->at;
  return next_conquest(state);
}

Input play_as_novice(Bot& bot, const State& state) {
  Input input;
  if (!state.offer.empty()) {
    if (bot.reading > ticks(2.5)) {
      input.pick =
          Choice{bot.random.below(static_cast<int>(state.offer.size())), state.offer_number};
    }
    return input;
  }
  if (--bot.wait <= 0) {
    bot.wait = ticks(0.35) + bot.random.below(ticks(0.4));
    bot.goal = novice_goal(bot, state);
    bot.stick = bot.random.in_disc(0.3F);
    if (bot.random.chance(0.3F)) {
      input.buy = order(state, bot.random.pick<Ware>());
    }
  }
  if (bot.goal && !sim::within(bot.goal->position, state.hero.at.position, 1)) {
    input.move = sim::direction(way_to(state.terrain, state.hero.at, *bot.goal) + bot.stick);
  }
  return input;
}

/// What he is heading for, and how far from it he would stand.
struct Aim {
  Footing at;
  float stand_off = 0;
};

Aim expert_aim(Bot& bot, const State& state) {
  const Hero& hero = state.hero;
  const float reach = hero_reach(hero);
  const Unit* raider = nearest_raider(state, 8);
  if (raider != nullptr && bot.alarmed > expert_reaction) return {raider->at, reach * 0.8F};

  const float health = hero.health / hero_max_health(state);
  bot.resting = health < (bot.resting ? 0.7F : 0.3F);
  for (const Bed& bed : state.beds) {
    if (bot.resting && !bed.stands() && bed.gift == Gift::healing) return {bed.at, 4};
  }
  const Unit* pest = nearest_foe(state, 7.5F, [](const Unit& unit) {
    return unit.kind == Kind::raider || unit.kind == Kind::archer;
  });
  if (pest != nullptr) return {pest->at, reach * 0.7F};

  const Footing conquest = next_conquest(state);
  const Vec2 way = way_to(state.terrain, hero.at, conquest);
  for (const Gate& gate : state.gates) {
    if (!gate.open || !sim::within(gate.centre, hero.at.position, 5) ||
        sim::dot(way, gate.centre - hero.at.position) < 0) {
      continue;
    }
    const bool right = recruits_at(state, gate.right) > recruits_at(state, gate.left);
    return {footing_at(state.terrain, door_position(gate, right), 0.5F), 0};
  }
  return {conquest, reach + 0.8F};
}

/// The harm that he expects from standing at `spot` a moment from now.
float danger_at(const State& state, Vec2 spot) {
  float danger = 0;
  for (const Strike& strike : state.strikes) {
    if (!has_noticed(strike, expert_reaction) || !strike.covers(spot, 0.5F)) continue;
    const float from_middle =
        sim::distance(spot, sim::nearest_on_segment(spot, strike.from, strike.to));
    danger += strike.damage * (1.5F + strike.radius - from_middle);
  }
  for (const Unit& foe : state.units) {
    if (!is_foe(foe.kind) || foe.kind == Kind::raider || !sim::within(foe.at.position, spot, 9)) {
      continue;
    }
    if (foe.kind == Kind::archer) {
      const bool aimed =
          foe.phase == Phase::windup && foe.timer < tuning::foes.aim_lock - expert_reaction;
      const Vec2 line =
          sim::nearest_on_segment(spot, foe.at.position, foe.aim * 2.0F - foe.at.position);
      if (aimed && sim::within(spot, line, 0.9F)) danger += foe.damage;
    } else if (sim::within(foe.at.position, spot, tuning::troops[foe.kind].radius + 1.6F)) {
      danger += foe.damage * (is_boss(foe.kind) || foe.kind == Kind::brute ? 0.1F : 0.5F);
    }
  }
  for (const Missile& arrow : state.missiles) {
    const Vec2 line =
        sim::nearest_on_segment(spot, arrow.position, arrow.position + arrow.velocity * 0.6F);
    if (arrow.kind == MissileKind::arrow && sim::within(spot, line, 0.9F)) danger += arrow.damage;
  }
  return danger * 100 / hero_max_health(state);
}

/// Tries standing still and twelve directions, and takes the best of progress against danger.
Vec2 expert_stick(Bot& bot, const State& state) {
  constexpr int directions = 12;
  const Aim aim = expert_aim(bot, state);
  const Footing& here = state.hero.at;
  const Vec2 way = way_to(state.terrain, here, aim.at);
  const bool close =
      sim::within(here.position, aim.at.position, aim.stand_off + 1.5F) && aim.stand_off > 0;
  Vec2 best;
  std::optional<float> best_merit;
  for (int option = 0; option <= directions; ++option) {
    const float turn = sim::tau * static_cast<float>(option) / directions;
    const Vec2 stick =
        option < directions ? sim::from_heading(sim::heading_of(way) + turn) : Vec2{};
    Footing spot{here.position + stick * 1.3F, here.island};
    confine(state.terrain, spot, tuning::hero.radius);
    const float overshoot = sim::distance(spot.position, aim.at.position) - aim.stand_off;
    const float progress = close ? -std::max(overshoot, overshoot * -0.3F)
                                 : sim::dot(spot.position - here.position, way);
    const float merit = progress * 2 - danger_at(state, spot.position);
    if (best_merit && merit <= *best_merit) continue;
    best = stick;
    best_merit = merit;
  }
  return best;
}

Choice expert_pick(const State& state) {
  constexpr std::array favourites{Perk::quick_hands, Perk::long_blade,   Perk::bed_turret,
                                  Perk::vampire,     Perk::fire_blade,   Perk::whirlwind,
                                  Perk::shockwave,   Perk::popcorn,      Perk::lightning,
                                  Perk::frost_blade, Perk::pillow_orbit, Perk::turncoat};
  const auto liked = std::find_first_of(favourites.begin(), favourites.end(), state.offer.begin(),
                                        state.offer.end());
  const auto card = std::find(state.offer.begin(), state.offer.end(), *liked);
  return {static_cast<int>(card - state.offer.begin()), state.offer_number};
}

Ware expert_ware(const State& state) {
  const auto& wares = state.hero.wares;
  if (state.hero.health < hero_max_health(state) * 0.55F &&
      wares[Ware::health] < tuning::top_ware_rank) {
    return Ware::health;
  }
  if (wares[Ware::damage] < std::min(wares[Ware::squad_power] + 2, tuning::top_ware_rank)) {
    return Ware::damage;
  }
  return wares[Ware::squad_speed] + 2 < wares[Ware::squad_power] ? Ware::squad_speed
                                                                 : Ware::squad_power;
}

Input play_as_expert(Bot& bot, const State& state) {
  Input input;
  if (!state.offer.empty()) {
    if (bot.reading > ticks(1)) input.pick = expert_pick(state);
    return input;
  }
  if (--bot.wait <= 0) {
    bot.wait = ticks(0.12) + bot.random.below(ticks(0.1));
    bot.stick = expert_stick(bot, state);
    input.buy = order(state, expert_ware(state));
  }
  input.move = bot.stick;
  return input;
}

}  // namespace

Bot Rules::bot(const Setup& setup, sim::Skill skill) {
  return {.skill = skill, .random = {~std::uint64_t{setup.seed}}};
}

Input Rules::think(Bot& bot, const Seen& seen) {
  bot.alarmed = seen.alarm > 0 ? bot.alarmed + 1 : 0;
  bot.reading = seen.offer.empty() ? 0 : bot.reading + 1;
  switch (bot.skill) {
    case sim::Skill::random: return mash(bot, seen);
    case sim::Skill::novice: return play_as_novice(bot, seen);
    case sim::Skill::expert:
    case sim::Skill::thumb: return play_as_expert(bot, seen);
    case sim::Skill::idle: break;
  }
  return {};
}

}  // namespace bedwars
