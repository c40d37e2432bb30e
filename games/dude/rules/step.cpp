#include "games/dude/rules/arenas/arenas.hpp"
#include "games/dude/rules/game.hpp"

namespace dude {
namespace {

/// He is about to be put out, and his body will stay where it is.
bool has_fallen(const Seen& seen, const Player& player) {
  if (player.fate != Fate::playing || seen.phase != Phase::play) return false;
  const auto doom_height = rules_of(seen.arena).doom_height(seen);
  return doom_height && player.body.position.y < *doom_height;
}

}  // namespace

State Rules::start(const Setup& setup) {
  assert(!setup.entrants.empty() && setup.entrants.size() <= most_seats);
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
  (setup.lobby ? open_queue : open_round)({state, unheard});
  return state;
}

void Rules::step(State& state, std::span<const Input> inputs, Events& events) {
  const Play play{state, events};
  Seen& seen = state.seen;
  assert(inputs.size() == seen.players.size());
  for (int seat = 0; seat < seen.seats(); ++seat) {
    if (play.player(seat).fate == Fate::offered) answer_offer(play, seat, inputs[seat]);
    move_player(play, seat, inputs[seat]);
  }
  jostle(play);
  if (state.quake) quake(play);
  ++seen.tick;
  rules_of(seen.arena).run(play);
  if (seen.phase == Phase::play) judge_round(play);
  run_programme(play);
}

void foresee(Seen& seen, const Input& input, Events& events) {
  State state{.seen = std::move(seen)};
  Events happened;
  const Play play{state, happened, true};
  if (!play.seen.onlooking && !has_fallen(play.seen, play.player(0))) move_player(play, 0, input);
  ++play.seen.tick;
  if (play.seen.phase == Phase::play) rules_of(play.seen.arena).predict(play);
  if (play.seen.phase == Phase::intro) run_programme(play);
  // The others are shown as they were, so what he does to them is for the server to tell.
  for (const Event& event : happened) {
    if (event.seat <= 0) events.push_back(event);
  }
  seen = std::move(state.seen);
}

}  // namespace dude
