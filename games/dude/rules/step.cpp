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

/// He is about to be put out, and his body will stay where it is.
bool has_fallen(const Seen& seen, const Player& player) {
  if (player.fate != Fate::playing || seen.phase != Phase::play) return false;
  const float height = player.body.position.y;
  if (is_race(seen.arena)) return height < seen.course.doom_height;
  return seen.arena == Arena::disco && height < disco_doom_height;
}

}  // namespace

State Rules::start(const Setup& setup) {
  State state{.seen = {.mode = setup.mode, .level = setup.level, .online = setup.online},
              .site = setup.site,
              .quake = setup.quake,
              .layouts = {setup.seed},
              .secrets = {setup.secret}};
  state.programme = draw_programme(setup.mode, state.layouts);
  for (const Entrant& entrant : setup.entrants) {
    state.seen.players.push_back(
        {.name = entrant.name, .bot = entrant.bot, .trim = state.seen.seats(), .kit = entrant.kit});
  }
  Events unheard;
  (setup.lobby ? open_lobby : open_round)({state, unheard});
  return state;
}

void Rules::step(State& state, std::span<const Input> inputs, Events& events) {
  const Play play{state, events};
  Seen& seen = state.seen;
  for (int seat = 0; seat < seen.seats(); ++seat) {
    if (play.player(seat).fate == Fate::offered) answer_offer(play, seat, inputs[seat]);
    move_player(play, seat, inputs[seat]);
  }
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

void foresee(Seen& seen, const Input& input, Events& events) {
  State state{.seen = std::move(seen)};
  Events happened;
  const Play play{state, happened};
  Player& player = play.player(0);
  // What a search finds is a secret, so it stays a tick short of its end.
  player.chore_ticks = std::min(player.chore_ticks, chore_length(player) - 2);
  if (!play.seen.onlooking && !has_fallen(play.seen, player)) move_player(play, 0, input);
  ++play.seen.tick;
  if (play.seen.phase == Phase::play) {
    if (play.seen.arena == Arena::disco) foresee_disco(play);
    foresee_bouncers(play);
    foresee_villain(play);
    spread_fire(play);
  }
  if (play.seen.phase == Phase::intro) run_programme(play);
  // The others are shown as they were, so what he does to them is for the server to tell.
  for (const Event& event : happened) {
    if (event.seat <= 0) events.push_back(event);
  }
  seen = std::move(state.seen);
}

}  // namespace dude
