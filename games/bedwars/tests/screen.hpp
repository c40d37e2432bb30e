// A match laid out by hand, with the frames that the view makes of it.
#pragma once

#include "field.hpp"
#include "games/bedwars/sound/sounds.hpp"
#include "games/bedwars/view/view.hpp"

namespace bedwars {

/// A level with its guards and raids taken away, watched through the view.
struct Screen : Field {
  Frame frame{.viewport = {844, 390}};
  View view{frame};
  cabinet::Pace pace;

  explicit Screen(const bedwars::Setup& setup = {}) {
    state = Rules::start(setup);
    state.units.clear();
    state.wave_timer = never;
    state.hero.at.position = {0, 3};
  }

  void begin() { view.begin(state); }

  void play(int length, const cabinet::Devices& devices = {}) {
    for (; length > 0; --length) {
      view.animate();
      events.clear();
      run(1, view.controls(0, devices, state));
      view.follow(state, events, pace);
    }
    draw();
  }

  void draw() {
    frame.clear_picture();
    view.draw(&state, 1);
  }

  /// How many times since this was last asked.
  int heard(Sound sound) {
    return std::erase_if(frame.cues,
                         [&](const Cue& cue) { return cue.sound == static_cast<int>(sound); });
  }

  bool reads(std::string_view words) const {
    return std::any_of(frame.labels.begin(), frame.labels.end(), [&](const Label& label) {
      return frame.text.substr(label.start, label.length) == words;
    });
  }

  std::vector<Mark> marks(MarkShape shape) const {
    std::vector<Mark> found = frame.marks;
    std::erase_if(found, [&](const Mark& mark) { return mark.shape != static_cast<float>(shape); });
    return found;
  }
};

}  // namespace bedwars
