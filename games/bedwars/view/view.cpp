#include "games/bedwars/view/view.hpp"

#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/sound/sounds.hpp"
#include "games/bedwars/view/bursts.hpp"
#include "games/bedwars/view/director.hpp"
#include "games/bedwars/view/probe.hpp"

namespace bedwars {

void View::begin(const State& seen) {
  effects_.clear();
  fallen_.begin(seen.terrain);
  scenery_.begin(seen);
  landmarks_.begin(seen);
  crowd_.begin(seen);
  hero_.begin(seen);
  hazards_.begin();
  reactions_.begin();
  hud_.begin(seen);
  wanted_shot_ = match_shot(seen, effects_.frame.viewport);
  effects_.camera.cut_to(wanted_shot_);
  framed_for_ = effects_.frame.viewport;
  celebrating_ = false;
  controls_ = {};
  tableau_.reset();
}

void View::backdrop(const std::string& level) {
  State tableau = menu_tableau(level);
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
  scenery_.follow(seen);
  landmarks_.follow(seen, events);
  crowd_.follow(seen, events);
  hero_.follow(seen, events);
  hazards_.follow(events);
  reactions_.follow(seen, events, pace);
  hud_.follow(seen, events);
  wanted_shot_ = match_shot(seen, effects_.frame.viewport);
  celebrating_ = seen.ending == Ending::victory;
}

void View::animate() {
  effects_.tick();
  effects_.camera.follow(wanted_shot_, 0.16F);
  fallen_.tick();
  scenery_.tick();
  landmarks_.tick();
  crowd_.tick();
  hero_.tick();
  hazards_.tick();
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
    effects_.camera.cut_to(wanted_shot_ = match_shot(state, frame.viewport));
  }
  frame.music = seen != nullptr ? match_music(state) : static_cast<int>(Sound::lullaby);

  const Canvas canvas = effects_.begin_picture(blend);
  scenery_.draw(canvas);
  landmarks_.draw(canvas, state, seen != nullptr);
  crowd_.draw(canvas);
  fallen_.draw(canvas);
  hazards_.draw(canvas, state);
  hero_.draw(canvas, seen != nullptr);
  if (seen == nullptr) return frame.marks.clear();
  draw_pointers(canvas, state);
}

Probe View::probe(const State& seen) const { return probe_of(seen, fallen_.count()); }

}  // namespace bedwars
