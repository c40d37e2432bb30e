#include "games/dude/rules/game.hpp"
#include "games/dude/rules/play.hpp"

namespace dude {
namespace {

std::vector<Arena> draw_programme(Mode mode, sim::Random& random) {
  std::array arenas{Arena::bridge, Arena::hell, Arena::horror, Arena::disco};
  if (mode == Mode::random) return {arenas[random.below(4)]};
  if (mode != Mode::show) return {*sim::named<Arena>(sim::name_of(mode))};
  // A race thins the crowd, and only the disco leaves one winner.
  if (random.chance(0.5F)) std::swap(arenas[0], arenas[1]);
  return {arenas[0], arenas[1 + random.below(2)], Arena::disco};
}

}  // namespace

State Rules::start(const Setup& setup) {
  State state{.seen = {.mode = setup.mode, .level = setup.level},
              .site = setup.site,
              .quake = setup.quake,
              .layouts = {setup.seed},
              .secrets = {setup.secret}};
  state.programme = draw_programme(setup.mode, state.layouts);
  for (const Entrant& entrant : setup.entrants) {
    state.seen.players.push_back({.name = entrant.name, .bot = entrant.bot, .kit = entrant.kit});
  }
  Events unheard;
  (setup.lobby ? open_lobby : open_round)({state, unheard});
  return state;
}

void Rules::step(State& state, std::span<const Input> inputs, Events& events) {
  const Play play{state, events};
  Seen& seen = state.seen;
  for (int seat = 0; seat < seen.seats(); ++seat) move_player(play, seat, inputs[seat]);
  jostle(play);
  if (state.quake) quake(play);
  ++seen.tick;
  if (seen.arena == Arena::disco) run_disco(play);
  if (seen.phase == Phase::play) {
    if (is_race(seen.arena)) run_race(play);
    if (seen.arena == Arena::horror) run_house(play);
    judge_round(play);
  }
  run_programme(play);
}

}  // namespace dude
