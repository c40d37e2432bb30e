#include "games/tubbyverse/view/view.hpp"

#include "games/tubbyverse/sound/sounds.hpp"
#include "games/tubbyverse/view/commentary.hpp"
#include "games/tubbyverse/view/director.hpp"
#include "games/tubbyverse/view/reactions.hpp"

namespace tubbyverse {
namespace {

/// How many times as fast CPUs fight once no person is left.
constexpr double watching_rate = 2.2;
constexpr int counted_seconds = 10;

bool is_finishing(const State& state) {
  for (int seat = 0; seat < state.seats(); ++seat) {
    const Fighter& fighter = state.fighters[seat];
    if (is_doing(fighter, Attack::finisher) &&
        fighter.since < move_of(state, seat).wind_up + wave_ticks) {
      return true;
    }
  }
  return false;
}

}  // namespace

void View::begin(const State& state) {
  effects_.clear();
  showroom_.reset();
  sparring_.reset();
  framed_for_.reset();
  tapped_ = {};
  dusk_.cut_to(0);
  hud_.begin(state);
  cast_.begin(state);
  strokes_.begin();
  marks_.begin(state);
}

void View::backdrop(const std::string& /*level*/) {
  Showroom showroom;
  begin(showroom.state());
  showroom_ = std::move(showroom);
}

void View::exhibit(const Exhibit& exhibit) {
  Showroom showroom = std::move(*showroom_);
  const bool changes_place = sparring_ || exhibit.arena != showroom.state().setup.arena;
  showroom.show(exhibit);
  if (changes_place) {
    begin(showroom.state());
  } else {
    cast_.begin(showroom.state(), true);
  }
  showroom_ = std::move(showroom);
  // The menu's first exhibit is not worth a camera move, and a stopped clock would make none.
  if (effects_.clock < 20) framed_for_.reset();
}

void View::command(int seat, const Command& command) {
  for (const Hint hint : command.learnt) hud_.learn(seat, hint);
  if (!showroom_) {
    if (command.spawn) tapped_[seat].spawn = command.spawn;
    if (command.line) tapped_[seat].line = command.line;
    return;
  }
  if (command.exhibit) exhibit(*command.exhibit);
  if (command.demonstrate) showroom_->demonstrate(*command.demonstrate);
  if (!command.spar) return;
  Sparring sparring(*command.spar);
  begin(sparring.state());
  showroom_.emplace();
  sparring_ = std::move(sparring);
}

std::optional<sim::Result<sim::Json>> View::call(std::string_view name, const sim::Json& arguments,
                                                 std::string_view attached) {
  if (name == "moves") {
    const auto character = sim::from_json<Character>(arguments);
    if (!character) return character.error();
    return sim::to_json(moves_of(*character));
  }
  if (name != "spar") return cast_.assets().call(name, arguments, attached);
  const auto devices = sim::from_json<SparringDevices>(arguments);
  if (!devices) return devices.error();
  if (!sparring_) return sim::Json();
  sparring_->steer(*devices);
  return sim::to_json(sparring_->panel());
}

Input View::controls(int seat, const cabinet::Devices& devices, const State& state) {
  Input input = input_of(devices);
  input.spawn = std::exchange(tapped_[seat].spawn, std::nullopt);
  input.line = std::exchange(tapped_[seat].line, std::nullopt);
  if (devices.was_pressed(static_cast<int>(Button::spawn))) input.spawn = nobody;
  if (state.phase == Phase::story && (input.strike || input.dash)) input.line = state.line + 1;
  return input;
}

void View::show(const State& state, std::span<const Event> events, cabinet::Pace& pace) {
  cast_.follow(state, events);
  auras_.follow(state);
  strokes_.follow(state, events);
  missiles_.follow(state);
  marks_.follow(state, events);
  pickups_.follow(state);
  for (const Event& event : events) {
    react(effects_, state, event, pace);
    if (event.what == EventKind::hit_wall) surroundings_.jolt(event.index);
  }
  for (int seat = 0; seat < people_in(state.setup); ++seat) {
    if (cast_.figure(seat).stepped()) effects_.speaker.play(Sound::footstep);
  }
  dusk_.settle();
  dusk_.now = scene::mix(dusk_.now, is_finishing(state) ? 1.0F : 0.0F, 0.09F);
}

void View::keep_time(const State& state, cabinet::Pace& pace) {
  if (is_watched(state)) pace.slow(0.1, watching_rate);
  const int left = fight_ticks - state.clock;
  if (state.phase == Phase::fight && left <= sim::ticks(counted_seconds) &&
      left % sim::ticks_per_second == 0) {
    effects_.speaker.play(Sound::clock, {.variety = 0});
  }
  if (hud_.over() == knockout_ticks) {
    effects_.speaker.play(result_of(state).cheers ? Sound::victory : Sound::defeat, {.variety = 0});
  }
}

scene::Shot View::wanted_shot(const State* state) const {
  const scene::Viewport& viewport = effects_.frame.viewport;
  return state != nullptr ? shot_of(*state, hud_.over(), viewport) : showroom_->shot(viewport);
}

void View::follow(const State& state, std::span<const Event> events, cabinet::Pace& pace) {
  hud_.follow(state, events);
  show(state, events, pace);
  keep_time(state, pace);
  const bool on_knockout = hud_.over() > 0 && hud_.over() < knockout_ticks;
  effects_.camera.follow(wanted_shot(&state), on_knockout ? 0.06F : 0.22F);
}

void View::animate() {
  if (sparring_ && !sparring_->tick()) return;
  effects_.tick();
  surroundings_.tick();
  if (sparring_) {
    show(sparring_->state(), sparring_->events(), sparring_->pace());
    return effects_.camera.follow(wanted_shot(&sparring_->state()), 0.22F);
  }
  if (!showroom_) return;
  showroom_->tick();
  cabinet::Pace unheeded;
  show(showroom_->state(), showroom_->events(), unheeded);
  effects_.camera.follow(wanted_shot(nullptr), 0.12F);
}

void View::draw(const State* state, float blend) {
  if (sparring_) state = &sparring_->state();
  if (sparring_ && sparring_->held_up()) blend = 1;
  const State& shown = state != nullptr ? *state : showroom_->state();
  scene::Frame& frame = effects_.frame;
  if (std::exchange(framed_for_, frame.viewport) != frame.viewport) {
    effects_.camera.cut_to(wanted_shot(state));
  }
  const bool fighting = state != nullptr && shown.phase == Phase::fight;
  const bool in_finale = shown.phase == Phase::over && hud_.over() < finale_ticks + sim::ticks(1.5);
  frame.music = in_finale ? -1 : static_cast<int>(fighting ? Sound::battle : Sound::teahouse);
  cast_.fit(shown);
  const scene::Canvas canvas = effects_.begin_picture(blend);
  surroundings_.draw(canvas, shown.setup.arena, dusk_.at(blend));
  cast_.draw(canvas);
  warnings_.draw(canvas, shown);
  auras_.draw(canvas, shown);
  strokes_.draw(canvas, shown);
  missiles_.draw(canvas, shown);
  if (state != nullptr) marks_.draw(canvas, shown);
  pickups_.draw(canvas, shown);
}

Probe View::probe(const State& state) const {
  Probe probe{.waves = static_cast<int>(state.waves.size())};
  for (int seat = 0; seat < state.seats(); ++seat) {
    const Fighter& fighter = state.fighters[seat];
    const Figure& figure = cast_.figure(seat);
    const auto attack =
        fighter.doing == Doing::attacking ? std::optional(fighter.move.attack) : std::nullopt;
    probe.fighters.push_back({state.setup.entrants[seat].name, fighter.position.x,
                              fighter.position.y, fighter.health, fighter.energy,
                              state.team_of(seat), fighter.doing, attack, figure.body(),
                              figure.has_crest(), figure.limp()});
  }
  for (const Pickup& pickup : state.pickups) {
    probe.pickups.push_back(
        {state.setup.loot[pickup.loot].name, pickup.position.x, pickup.position.y});
  }
  return probe;
}

}  // namespace tubbyverse
