#include "games/dude/view/arenas/race/horizon.hpp"

#include "games/dude/view/arenas/race/models.hpp"

namespace dude {

void Horizon::begin(const Seen& seen) {
  // The ground follows the camera, and is wider than the fog lets it see.
  constexpr float ground_metres = 320;
  // The camera has room behind the start and beyond the finish.
  constexpr float end_room = 20;
  const auto& course = seen.get<Course>();
  theme_ = course.theme;
  ground_height_ = is_city(theme_) ? models::street_height : course.doom_height;
  const models::Landscape& landscape = models::landscape_of(theme_);
  if (!built_[theme_]) {
    const Mesh ground = models::field(ground_metres, 32, landscape.ground, landscape.ground);
    built_[theme_] = Built{add_prop(effects_.frame, ground, landscape.surface),
                           Scatter(effects_.frame, landscape.kinds)};
  }
  const float middle = course.finish_z / 2;
  built_[theme_]->scatter.place_round({0, ground_height_, middle}, {0, end_room - middle});
}

void Horizon::tick() {
  constexpr Burst ember{.mote = Mote::spark,
                        .color = 0xffd23f,
                        .other_color = 0xff5a1a,
                        .size = 0.13F,
                        .seconds = 2.6F,
                        .scatter = 15,
                        .speed = 0.8F,
                        .rise = 4,
                        .drag = 0.1F};
  if (theme_ != Theme::hell || effects_.clock % 3 != 0) return;
  effects_.particles.emit(ember, lift(flat(effects_.camera.focus()) - Vec2{0, 6}, ground_height_));
}

void Horizon::draw(const Canvas& canvas) const {
  if (!built_[theme_]) return;
  Frame& frame = canvas.frame;
  frame.sky = sky_of(models::landscape_of(theme_).air);
  frame.draw(built_[theme_]->ground, place(lift(flat(frame.camera.eye), ground_height_)));
  // Sharks gather round whoever falls in.
  const float above_ground = frame.subject.value_or(frame.camera.target).y - ground_height_;
  built_[theme_]->scatter.draw(canvas, smooth(progress(above_ground, 6, 1.5F)));
}

}  // namespace dude
