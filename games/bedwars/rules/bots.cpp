#include "games/bedwars/rules/game.hpp"
#include "games/bedwars/rules/objective.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/ways.hpp"

namespace bedwars {
namespace {

using sim::ticks;

/// How long after a warning appears he can act on it.
constexpr int novice_reaction = ticks(0.6);

Choice order(const State& state, Ware ware) {
  return {static_cast<int>(ware), state.hero.wares[ware]};
}

Input mash(Bot& bot, const State& state) {
  bot.wait = 5 + bot.random.below(ticks(0.7));
  bot.stick = bot.random.on_circle();
  Input input{.buy = order(state, bot.random.pick<Ware>())};
  input.pick = Choice{bot.random.below(3), state.offer_number};
  return input;
}

/// He runs at the nearest thing, hears the alarm late, steps out of only some of the marks, and
/// builds on what he happens to be near.
std::optional<Footing> novice_goal(Bot& bot, const State& state) {
  const Vec2 position = state.hero.at.position;
  for (const Strike& strike : state.strikes) {
    if (strike.fuse_length - strike.fuse >= novice_reaction && strike.covers(position, 0) &&
        bot.random.chance(0.6F)) {
      return footing_at(state.terrain, position + bot.random.on_circle() * 4.0F, 0.5F);
    }
  }
  if (bot.random.chance(0.15F)) return std::nullopt;
  const Unit* raider = nearest_raider(state, 8);
  if (bot.alarmed > ticks(3) && raider != nullptr) return raider->at;
  const Unit* foe = sim::least_by(state.units, [&](const Unit& unit) {
    return std::pair(!is_foe(unit.kind), sim::length_squared(unit.at.position - position));
  });
  if (foe != nullptr && is_foe(foe->kind) && sim::within(foe->at.position, position, 4.5F)) {
    return foe->at;
  }
  const Plot* plot = sim::find_if(state.plots, [&](const Plot& one) {
    return plot_price(state, one).value_or(state.gold + 1) <= state.gold &&
           sim::within(one.pad, position, 6);
  });
  return plot != nullptr ? Footing{plot->pad, state.hero.at.island} : next_conquest(state);
}

/// He decides every half second or so, and steers more often than that.
Input play_as_novice(Bot& bot, const State& state) {
  bot.wait = ticks(0.1);
  Input input;
  if (!state.offer.empty()) {
    const int card = bot.random.below(static_cast<int>(state.offer.size()));
    if (bot.reading > ticks(2.5)) input.pick = Choice{card, state.offer_number};
    return input;
  }
  if (bot.random.chance(0.18F)) {
    bot.goal = novice_goal(bot, state);
    if (bot.random.chance(0.3F)) input.buy = order(state, bot.random.pick<Ware>());
  }
  bot.stick = {};
  if (bot.goal && !sim::within(bot.goal->position, state.hero.at.position, 0.9F)) {
    bot.stick = way_to(state.terrain, state.hero.at, *bot.goal);
  }
  if (bot.stick != Vec2{}) bot.stick = sim::direction(bot.stick + bot.random.in_disc(0.3F));
  return input;
}

Input play_as_expert(Bot& bot, const State& state) {
  bot.wait = ticks(0.12) + bot.random.below(ticks(0.1));
  if (!state.offer.empty()) return bot.reading > ticks(1) ? expert_answer(bot, state) : Input{};
  bot.stick = expert_stick(bot, state, expert_aim(bot, state));
  const auto ware = expert_ware(bot, state);
  return {.buy = ware ? std::optional(order(state, *ware)) : std::nullopt};
}

Input look(Bot& bot, const State& state) {
  if (state.home().alarm == 0) bot.alarmed = 0;
  if (std::exchange(bot.offer_read, state.offer_number) != state.offer_number) bot.reading = 0;
  switch (bot.skill) {
    case sim::Skill::random: return mash(bot, state);
    case sim::Skill::novice: return play_as_novice(bot, state);
    case sim::Skill::expert:
    case sim::Skill::thumb: return play_as_expert(bot, state);
    case sim::Skill::idle: break;
  }
  return {};
}

}  // namespace

Bot Rules::bot(const Setup& setup, sim::Skill skill) {
  return {.skill = skill, .leaning = setup.leaning, .random = {~std::uint64_t{setup.seed}}};
}

Input Rules::think(Bot& bot, const Seen& seen) {
  ++bot.alarmed;
  ++bot.reading;
  Input input = --bot.wait <= 0 ? look(bot, seen) : Input{};
  input.move = bot.stick;
  return input;
}

}  // namespace bedwars
