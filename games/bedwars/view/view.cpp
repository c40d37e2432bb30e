#include "games/bedwars/view/view.hpp"

#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/sound/sounds.hpp"
#include "games/bedwars/view/bursts.hpp"
#include "games/bedwars/view/director.hpp"
#include "games/bedwars/view/marks.hpp"
#include "games/bedwars/view/probe.hpp"

namespace bedwars {

void View::begin(const State& seen) {
  effects_.clear();
  stage_.begin(seen.terrain);
  stage_.throng = throng_about_hero(seen);
  stage_.horde = horde_share(seen);
  fallen_.begin(seen.terrain);
  heavens_.begin(seen);
  scenery_.begin(seen);
  landmarks_.begin(seen);
  defences_.begin(seen);
  crowd_.begin(seen);
  swarm_.begin(seen);
  hero_.begin(seen);
  missiles_.begin();
  reactions_.begin();
  hud_.begin(seen);
  wanted_shot_ = match_shot(seen, effects_.frame.viewport, stage_.horde);
  effects_.camera.cut_to(wanted_shot_);
  framed_for_ = effects_.frame.viewport;
  celebrating_ = false;
  controls_ = {};
  tableau_.reset();
}

void View::backdrop(const std::string& choice) {
  State tableau = menu_tableau(choice);
  begin(tableau);
  tableau_ = std::move(tableau);
}

void View::command(int /*seat*/, const Command& command) { controls_.tap(command); }

std::optional<sim::Result<sim::Json>> View::call(std::string_view name,
                                                 const sim::Json& /*arguments*/,
                                                 std::string_view /*attached*/) const {
  if (name != "recipes") return std::nullopt;
  return sim::to_json(hud_.recipes());
}

Input View::controls(int /*seat*/, const cabinet::Devices& devices, const State& seen) {
  return controls_.read(devices, seen);
}

void View::follow(const State& seen, std::span<const Event> events, cabinet::Pace& pace) {
  stage_.throng += std::clamp(throng_about_hero(seen) - stage_.throng, -0.012F, 0.04F);
  stage_.horde += std::clamp(horde_share(seen) - stage_.horde, -0.002F, 0.012F);
  reactions_.follow(seen, events, pace);
  heavens_.follow(seen);
  scenery_.follow(seen);
  landmarks_.follow(seen, events);
  defences_.follow(seen, events);
  crowd_.follow(seen, events);
  swarm_.follow(seen, events);
  hero_.follow(seen, events);
  missiles_.follow(events);
  spells_.follow(seen, events);
  hud_.follow(seen, events);
  wanted_shot_ = match_shot(seen, effects_.frame.viewport, stage_.horde);
  celebrating_ = seen.ending == Ending::victory;
}

void View::animate() {
  effects_.tick();
  effects_.camera.follow(wanted_shot_, 0.16F);
  fallen_.tick();
  heavens_.tick();
  scenery_.tick();
  landmarks_.tick();
  defences_.tick();
  crowd_.tick();
  swarm_.tick();
  hero_.tick();
  missiles_.tick();
  hud_.tick();
  if (tableau_ && effects_.clock % sim::ticks(4) == sim::ticks(2.5)) hero_.flourish();
  if (celebrating_ && effects_.clock % 3 == 0) {
    effects_.particles.emit(effects_.clock % 2 == 0 ? bursts::confetti : bursts::cool_confetti,
                            effects_.camera.focus() + up * 5.0F);
  }
}

void View::draw(const State* seen, float blend) {
  const State& state = seen != nullptr ? *seen : *tableau_;
  Frame& frame = effects_.frame;
  if (seen == nullptr) {
    const float seconds = (static_cast<float>(effects_.clock) + blend) * sim::tick_seconds;
    effects_.camera.cut_to(wanted_shot_ = menu_shot(state, seconds, frame.viewport));
  } else if (std::exchange(framed_for_, frame.viewport) != frame.viewport) {
    effects_.camera.cut_to(wanted_shot_ = match_shot(state, frame.viewport, stage_.horde));
  }
  frame.music = seen != nullptr ? match_music(state) : static_cast<int>(Sound::lullaby);

  const Canvas canvas = effects_.begin_picture(blend);
  const bool in_match = seen != nullptr;
  const float lag = state.offer.empty() && state.ending == Ending::none ? 1 - blend : 0;
  heavens_.draw(canvas);
  scenery_.draw(canvas, state, heavens_.ground_shade(), lag);
  landmarks_.draw(canvas, state, in_match && state.ending == Ending::none);
  defences_.draw(canvas, state, in_match);
  if (in_match) guides_.draw(canvas, state);
  swarm_.draw(canvas);
  fallen_.draw(canvas);
  spells_.draw(canvas, state, lag);
  missiles_.draw(canvas, state, lag);
  hero_.draw(canvas, in_match);
  draw_marks(stage_, state, lag);
  crowd_.draw(canvas);
  swarm_.thin_out(frame);
  if (!in_match) return frame.marks.clear();
  hero_.draw_signs(canvas);
  guides_.draw_pointers(canvas, state);
}

Probe View::probe(const State& seen) const { return probe_of(seen, fallen_.count()); }

}  // namespace bedwars
