#include "games/dude/rules/arenas/arenas.hpp"
#include "games/dude/rules/game.hpp"
#include "games/dude/rules/sidelines.hpp"

namespace dude {
namespace {

/// He is about to be put out, and his body will stay where it is.
bool has_fallen(const Seen& seen, const Player& player) {
  if (player.status != Status::playing || seen.phase != Phase::play) return false;
  const auto doom_height = rules_of(seen.arena).doom_height(seen);
  return doom_height && player.body.position.y < *doom_height;
}

}  // namespace

State Rules::start(const Setup& setup) {
  assert(!setup.entrants.empty() && setup.entrants.size() <= most_seats);
  State state{.seen = {.mode = setup.mode,
                       .level = setup.level,
                       .online = setup.online,
                       .checkpoints = setup.checkpoints || setup.mode == Mode::show},
              .site = setup.site,
              .quake = setup.quake,
              .layouts = {setup.seed},
              .secrets = {setup.secret},
              .number = sim::Random{~setup.seed}.below(1 << 30)};
  for (const Entrant& entrant : setup.entrants) {
    state.seen.players.push_back(
        {.name = entrant.name, .bot = entrant.bot, .trim = state.seen.seats(), .kit = entrant.kit});
  }
  Events unheard;
  (setup.lobby ? open_queue : open_round)({state, unheard});
  return state;
}

void Rules::step(State& state, std::span<const Input> inputs, Events& events) {
  const Tick now{state, events};
  Seen& seen = state.seen;
  assert(inputs.size() == seen.players.size());
  const std::size_t first_event = events.size();
  for (int seat = 0; seat < seen.seats(); ++seat) {
    if (now.player(seat).status == Status::offered) answer_offer(now, seat, inputs[seat]);
    move_player(now, seat, inputs[seat]);
    act_from_sidelines(now, seat, inputs[seat]);
  }
  jostle(now);
  if (state.quake) quake(now);
  ++seen.tick;
  rules_of(seen.arena).run(now);
  count_feats(now, first_event);
  if (seen.phase == Phase::play) judge_round(now);
  run_programme(now);
  state.skipping = state.skipping && can_skip(seen);
}

void predict(Seen& seen, const Input& input, Events& events) {
  State state{.seen = std::move(seen)};
  Events happened;
  const Tick now{state, happened, true};
  if (!now.seen.onlooking && !has_fallen(now.seen, now.player(0))) move_player(now, 0, input);
  ++now.seen.tick;
  if (now.seen.phase == Phase::play) rules_of(now.seen.arena).predict(now);
  if (now.seen.phase == Phase::intro) run_programme(now);
  // The others are shown as they were, so what he does to them is for the server to tell.
  for (const Event& event : happened) {
    if (event.seat <= 0) events.push_back(event);
  }
  seen = std::move(state.seen);
}

}  // namespace dude
