#include "engine/scene/signs.hpp"

namespace scene {

void draw_bar(Frame& frame, const Lens& lens, Vec3 over, float width, const Gauge& gauge,
              Color color) {
  if (!lens.sees(over, width)) return;
  const float scale = lens.pixels_per_metre(over);
  frame.marks.push_back({.shape = static_cast<float>(MarkShape::bar),
                         .at = lens.project(over),
                         .size = {width * scale, std::max(3.0F, (0.05F + width * 0.075F) * scale)},
                         .color = color,
                         .fill = gauge.fill,
                         .trail = gauge.trail});
}

void draw_words(Frame& frame, const Lens& lens, Vec3 at, std::string_view words, float size,
                Color color, float alpha) {
  if (!lens.sees(at, size * 3)) return;
  frame.add_label(words, {.at = lens.project(at),
                          .size = size * lens.pixels_per_metre(at),
                          .color = color,
                          .alpha = alpha});
}

void draw_pointer(Frame& frame, const Lens& lens, const Pointer& pointer) {
  if (lens.sees(pointer.target, -0.5F)) return;
  const Vec2 middle = lens.screen() * 0.5F;
  const Vec2 way = sim::direction(lens.project(pointer.target) - middle);
  const Vec2 reach = middle * Vec2{0.62F, way.y < 0 ? 0.48F : 0.52F};
  const Vec2 at = middle + way / std::max(1e-6F, sim::length(way / reach));
  const float size = pointer.size * std::clamp(std::min(middle.x, middle.y) / 240, 0.9F, 1.8F);
  frame.marks.push_back({.shape = static_cast<float>(MarkShape::arrow),
                         .at = at,
                         .size = {size, size},
                         .angle = sim::atan2(way.y, way.x),
                         .color = pointer.color});
  if (pointer.caption.empty()) return;
  // Beside the arrow: behind it, the words would seem to name whatever the player is fighting.
  const Vec2 beside = std::abs(way.y) > std::abs(way.x) ? Vec2{way.x > 0 ? 1 : -1, 0} : Vec2{0, 1};
  frame.add_label(pointer.caption, {.at = at + beside * Vec2{size * 1.75F, size * 0.85F},
                                    .size = size * 0.55F,
                                    .color = sunlit(pointer.color, 2)});
}

void Floaters::add(std::string words, Vec3 at, Color color, float size, float seconds,
                   float reach) {
  if (live_.size() == most) live_.erase(live_.begin());
  const Vec3 travel{random_.between(-0.6F, 0.6F), random_.between(1.0F, 1.6F), 0};
  live_.push_back({std::move(words), at, travel * reach, color, size, seconds});
}

void Floaters::tick(const Lens& lens) {
  for (Floater& floater : live_) floater.age += sim::tick_seconds;
  std::erase_if(live_, [](const Floater& floater) { return floater.age >= floater.seconds; });
  make_way(lens);
}

void Floaters::make_way(const Lens& lens) {
  // The page sets the type, so this is the display font's mean letter, in ems.
  constexpr Vec2 letter{0.56F, 0.9F};
  constexpr float share_a_tick = 0.4F;
  struct Box {
    Vec2 middle;
    Vec2 half;
  };
  std::array<Box, most> boxes;
  const Place facing = lens.billboard({}, 1);
  for (std::size_t index = live_.size(); index-- > 0;) {
    Floater& floater = live_[index];
    const Vec3 at = floater.place(floater.age / floater.seconds);
    const float scale = lens.pixels_per_metre(at);
    // With a letter's room to spare, or "3" beside "9" would read as one number.
    const Vec2 ems = letter * Vec2{static_cast<float>(floater.words.size() + 1), 1};
    const Box& box = boxes[index] = {lens.project(at), ems * (floater.size * scale / 2)};
    // The older gives way, by the shorter road, so that the newest stays by what it tells of.
    Vec2 push{};
    for (std::size_t newer = index + 1; newer < live_.size(); ++newer) {
      const Vec2 gap = box.middle - boxes[newer].middle;
      const Vec2 overlap = box.half + boxes[newer].half - glm::abs(gap);
      if (overlap.x <= 0 || overlap.y <= 0) continue;
      const int axis = overlap.x < overlap.y ? 0 : 1;
      push[axis] += gap[axis] > 0 ? overlap[axis] : -overlap[axis];
    }
    push = sim::limit(push, 2 * box.half.y) * (share_a_tick / scale);
    floater.stepped = facing.x * push.x - facing.y * push.y;
    floater.at += floater.stepped;
  }
}

void Floaters::draw(Frame& frame, const Lens& lens, float blend) const {
  for (const Floater& floater : live_) {
    const float age = std::max(0.0F, floater.age - (1 - blend) * sim::tick_seconds);
    const float life = age / floater.seconds;
    draw_words(frame, lens, floater.place(life) - floater.stepped * (1 - blend), floater.words,
               floater.size * mix(1.35F, 1.0F, progress(age, 0, 0.12F)), floater.color,
               progress(life, 1, 0.75F));
  }
}

}  // namespace scene
