#include "games/dude/view/flair.hpp"

#include "games/dude/rules/sidelines.hpp"
#include "games/dude/sound/sounds.hpp"
#include "games/dude/view/bursts.hpp"
#include "games/dude/view/models/prizes.hpp"

namespace dude {

void show_cheer(Effects& effects, Cast& cast, const Seen& seen, const Event& event) {
  constexpr float seconds = 2;
  constexpr float earshot = 20;
  if (event.what != EventKind::cheered || event.seat < 0) return;
  const auto fan = seat_with_trim(seen, event.detail);
  Figure& figure = cast.figure(event.seat);
  if (!fan || !figure.shown()) return;
  const Vec3 middle = figure.middle(1);
  const auto emote = seen.players[*fan].kit.looks.emote;
  const bool emoting = fan == event.seat && emote;
  if (emoting) {
    figure.gesture(Act::cheer, sim::ticks(seconds), clip_of(emote));
  } else {
    effects.particles.emit(bursts::popper, middle + up, {}, 0.6F);
  }
  const std::string words = emoting               ? std::string(cry_of(*emote))
                            : seen.is_local(*fan) ? "Go, go, go!"
                                                  : seen.players[*fan].name + ": Go!";
  effects.floaters.add(words, middle + up * 1.7F, rgb(hue::yellow), 0.5F, seconds, 0.5F);
  if (glm::distance(middle, effects.camera.focus()) < earshot) {
    effects.speaker.play(emoting ? Sound::join : Sound::confetti, {.volume = 0.7F});
  }
}

}  // namespace dude
