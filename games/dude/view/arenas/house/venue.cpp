#include "games/dude/view/arenas/house/venue.hpp"

#include "games/dude/rules/queries.hpp"
#include "games/dude/sound/sounds.hpp"
#include "games/dude/view/arenas/house/furnishings.hpp"
#include "games/dude/view/models/trinkets.hpp"

namespace dude {
namespace {

constexpr int long_gap_ticks = 20;

/// Whether a wall stands on the camera's side of the subject, near enough to hide what matters.
bool is_in_the_way(const Footprint& wall, Vec2 subject, Vec2 eye) {
  constexpr float least_facing = 0.3F;
  constexpr float least_clearance = 0.9F;
  const Vec2 toward_eye = sim::direction(eye - subject);
  const int across = wall.half.x > wall.half.y ? 1 : 0;
  const float ahead = (wall.centre - subject)[across] * toward_eye[across];
  if (ahead > 0 && std::abs(toward_eye[across]) > least_facing) return true;
  return Footprint{wall.centre, wall.half + least_clearance}.crossed_by(subject + toward_eye * 2.0F,
                                                                        eye) ||
         wall.crossed_by(subject, eye);
}

}  // namespace

void HouseVenue::Travel::tick(float step) {
  value.settle();
  value.now += std::clamp(wanted - value.now, -step, step);
}

HouseVenue::HouseVenue(Effects& effects, const Shadows& shadows)
    : effects_(effects),
      villain_(effects, shadows),
      key_(add_prop(effects.frame, key_model(), Material::glossy)),
      graveyard_(effects.frame, models::mansion::graveyard()),
      leaf_(add_prop(effects.frame, models::mansion::front_door_leaf(), Material::cutaway)),
      shutter_(add_prop(effects.frame, models::mansion::panic_shutter(), Material::cutaway)),
      bar_(add_prop(effects.frame, models::mansion::panic_bar())),
      padlock_(add_prop(effects.frame, models::mansion::padlock())),
      moon_(add_prop(effects.frame, models::mansion::moon())),
      eyes_(add_prop(effects.frame, models::mansion::peeping_eyes())),
      glow_(add_prop(effects.frame, models::pool(1, models::trim, 1), Material::glow)),
      glint_(add_prop(effects.frame,
                      models::shape(models::star({1, 1, 0}, {}, models::trim).sides(4)),
                      Material::glow)),
      mist_(add_prop(effects.frame, models::pool(1, 0x9c9cf0, 0.13F), Material::veil)) {
  // The path from the front door is left clear.
  graveyard_.place_round({0, 0, 3}, house_half + Vec2{1, 4});
  for (auto& job : models::mansion::jobs(built_)) jobs_.push_back(std::move(job));
  const auto hand_over = [&](MeshId& id, Mesh& mesh, Material material = Material::lambert) {
    jobs_.emplace_back([&, material] { id = add_prop(effects.frame, std::move(mesh), material); });
  };
  hand_over(floors_, built_.floors);
  hand_over(walls_, built_.walls);
  hand_over(furniture_, built_.furniture, Material::cutaway);
  hand_over(grounds_, built_.grounds);
}

void HouseVenue::begin(const Seen& seen) {
  villain_.begin(seen.get<House>().villain);
  sunk_.assign(house_walls().size(), {});
  fittings_.assign(house_furniture().size(), {});
  front_door_ = {};
  front_door_ticks_ = battered_ticks_ = 0;
  shut_.wanted = seen.get<House>().barred > 0 ? 1 : 0;
  shut_.value.cut_to(shut_.wanted);
  undrawn_ticks_ = long_gap_ticks;
}

void HouseVenue::react(const Event& event) {
  constexpr Burst dust{.mote = Mote::puff,
                       .count = 6,
                       .color = 0x8f88b0,
                       .size = 0.28F,
                       .scatter = 1.2F,
                       .speed = 2,
                       .rise = 1.5F};
  Speaker& speaker = effects_.speaker;
  switch (event.what) {
    case EventKind::hid:
    case EventKind::unhid:
      fittings_[event.detail].ajar = sim::ticks(0.3);
      return speaker.play_at(Sound::creak, event.at, {.volume = 0.7F, .pitch = 1.25F});
    case EventKind::door_battered: battered_ticks_ = sim::ticks(0.3); [[fallthrough]];
    case EventKind::door_barred:
      effects_.particles.emit(dust, lift(panic_door, 0.4F));
      return speaker.play_at(Sound::bang, event.at);
    case EventKind::door_opened: return speaker.play_at(Sound::creak, event.at, {.pitch = 0.8F});
    case EventKind::villain_entered:
      effects_.particles.emit(dust, lift(front_door, 0.4F));
      [[fallthrough]];
    case EventKind::got_through:
      front_door_ticks_ = sim::ticks(1.2);
      return speaker.play_at(Sound::creak, lift(front_door));
    default: break;
  }
}

void HouseVenue::follow(const Seen& seen, std::span<const Event> events) {
  shut_.wanted = seen.get<House>().barred > 0 ? 1 : 0;
  for (const Guest& guest : seen.get<House>().guests) {
    if (guest.task == Task::searching) fittings_[guest.furniture].rattle = 4;
  }
  for (const Event& event : events) react(event);
  villain_.follow(seen);
}

void HouseVenue::tick() {
  const auto count_down = [](int& ticks) { return ticks = std::max(0, ticks - 1); };
  for (Travel& wall : sunk_) wall.tick(0.08F);
  for (Fitting& fitting : fittings_) {
    fitting.open.tick(0.1F);
    count_down(fitting.rattle);
    count_down(fitting.ajar);
  }
  count_down(battered_ticks_);
  front_door_.wanted = count_down(front_door_ticks_) > 0 ? 1 : 0;
  front_door_.tick(0.09F);
  shut_.tick(0.12F);
  ++undrawn_ticks_;
}

void HouseVenue::aim(Travel& travel, bool open) const {
  travel.wanted = open ? 1 : 0;
  if (undrawn_ticks_ >= long_gap_ticks) travel.value.cut_to(travel.wanted);
}

void HouseVenue::draw_walls(const Canvas& canvas, Vec2 subject) {
  constexpr float stub_height = 0.3F;
  Frame& frame = canvas.frame;
  const float pose = frame.add_pose({});
  for (std::size_t index = 0; index < sunk_.size(); ++index) {
    Travel& sunk = sunk_[index];
    aim(sunk, is_in_the_way(house_walls()[index], subject, flat(frame.camera.eye)));
    frame.bones.push_back({.origin = up * ((stub_height - wall_height) * sunk.at(canvas.blend))});
  }
  frame.draw(walls_, {}, {.pose = pose});
}

void HouseVenue::draw_furniture(const Canvas& canvas, const Guest& guest) {
  Frame& frame = canvas.frame;
  const float pose = frame.add_pose({});
  for (int index = 0; index < static_cast<int>(fittings_.size()); ++index) {
    const Furniture& piece = house_furniture()[index];
    const models::Furnished& item = models::furnished(piece.kind);
    Fitting& fitting = fittings_[index];
    const bool searched = piece.is_searched() && guest.has_searched(index);
    aim(fitting.open, searched || fitting.ajar > 0);
    const float shake = sim::sin(canvas.seconds * 26) * ratio(fitting.rattle, 4);
    const float open = fitting.open.at(canvas.blend);
    const float swing = std::max(open, 0.25F * std::abs(shake));
    const Place at_rest = models::mansion::place_of(piece);
    const Place carcass = at_rest * place({}, roll(shake * 0.025F));
    const Place lid = place(item.hinge + Vec3{0, 0, item.pull * swing},
                            yaw(item.open_yaw * swing) * pitch(item.open_pitch * swing));
    frame.add_pose(
        std::array{carcass, carcass * lid * place(-item.hinge), at_rest * place({}, {}, open)});
  }
  frame.draw(furniture_, {}, {.pose = pose});
}

void HouseVenue::draw_signs(const Canvas& canvas, const Seen& seen, const Guest& guest) const {
  Frame& frame = canvas.frame;
  for (int index = 0; index < static_cast<int>(fittings_.size()); ++index) {
    const Furniture& piece = house_furniture()[index];
    const Vec3 size = size_of(piece.kind);
    const float pulse = sim::sin(canvas.seconds * 3 + static_cast<float>(index));
    const auto mark_floor = [&](std::uint32_t color, float alpha) {
      frame.draw(glow_, place(lift(piece.approach(), 0.07F), {}, 1 + 0.08F * pulse),
                 {.tint = rgb(color), .alpha = alpha});
    };
    if (piece.is_hiding_place()) mark_floor(hue::mint, 0.25F);
    if (!piece.is_searched() || guest.has_key) continue;
    if (guest.felt_warm(index)) mark_floor(0xff5a1a, 0.5F);
    if (guest.has_searched(index)) continue;
    const Vec3 at = lift(piece.at + piece.front() * (size.z / 2 + 0.25F),
                         std::min(size.y, 1.7F) + 0.4F + 0.08F * pulse);
    frame.draw(glint_, canvas.lens.billboard(at, 0.85F + 0.2F * pulse, canvas.seconds),
               {.tint = rgb(hue::white)});
    frame.draw(glow_, canvas.lens.billboard(at, 0.6F) * place({}, pitch(pi / 2)),
               {.tint = rgb(hue::cyan), .alpha = 0.35F});
  }
  for (int seat = 0; seat < seen.seats(); ++seat) {
    if (!seen.players[seat].hidden) continue;
    const Furniture& piece = house_furniture()[seen.get<House>().guests[seat].furniture];
    const Vec3 chink{0.04F * sim::sin(canvas.seconds * 2), 1.75F,
                     size_of(piece.kind).z / 2 + 0.09F};
    frame.draw(eyes_, models::mansion::place_of(piece) * place(chink, {}, 1.4F));
  }
  for (const models::mansion::Lamp& lamp : built_.lamps) {
    if (!lamp.flame) continue;
    const float flicker = 0.75F + 0.12F * noise(lamp.at + up * (canvas.seconds * 2));
    frame.draw(glow_, canvas.lens.billboard(lamp.at, flicker) * place({}, pitch(pi / 2)),
               {.tint = rgb(hue::orange), .alpha = 0.25F});
  }
}

void HouseVenue::draw_mist(const Canvas& canvas) const {
  constexpr int banks = 22;
  constexpr float radius = 3.4F;
  for (int bank = 0; bank < banks; ++bank) {
    const Vec3 time{bank * 3.7F, canvas.seconds * 0.03F, 0};
    const Vec3 at = lift(Vec2{noise(time, 1), noise(time, 2)} * house_half * 1.7F, 0.3F);
    if (canvas.lens.sees(at, radius))
      canvas.frame.draw(mist_, place(at, yaw(time.x), {radius, 1, radius * 0.6F}));
  }
}

void HouseVenue::draw_doors(const Canvas& canvas, const Guest& guest) const {
  Frame& frame = canvas.frame;
  const float open = front_door_.at(canvas.blend);
  const float pulse = sim::sin(canvas.seconds * 4);
  const Vec3 jamb{doorway_width / 2, 0, 0};
  frame.draw(leaf_, place(lift(front_door) - jamb, yaw(-1.7F * open)));
  frame.draw(leaf_, place(lift(front_door) + jamb, yaw(pi + 1.7F * open)));
  if (open < 1) {
    const float size = (1 - open) * (guest.has_key ? 1.25F + 0.12F * pulse : 1);
    frame.draw(padlock_, place(lift(front_door, 1.3F), {}, size));
  }
  frame.draw(glow_, place(lift(front_door - Vec2{0, 1.2F}, 0.07F), {}, 1.9F),
             {.tint = rgb(hue::gold), .alpha = guest.has_key ? 0.55F + 0.15F * pulse : 0.12F});

  // The shutter rises out of the floor, and the bar drops across it.
  const float shut = shut_.at(canvas.blend);
  const float jolt = sim::sin(canvas.seconds * 40) * 0.006F * static_cast<float>(battered_ticks_);
  frame.draw(shutter_, place(lift(panic_door + Vec2{0, jolt}, (shut - 1) * 2.8F)));
  if (shut > 0) frame.draw(bar_, place(lift(panic_door, (1 - shut) * 2), pitch(jolt), shut));
  frame.draw(glow_, place(lift(panic_door, 0.08F), {}, 2.6F),
             {.tint = mix(rgb(hue::green), rgb(hue::red), shut), .alpha = 0.2F});
}

void HouseVenue::draw(const Canvas& canvas, const Seen& seen, int followed) {
  Frame& frame = canvas.frame;
  const Player& player = seen.players[followed];
  const Guest& guest = seen.get<House>().guests[followed];
  frame.sky = sky_of(models::mansion::air);
  // A camera that has drawn back to show the whole house takes the fog with it.
  const float distance = glm::distance(frame.camera.eye, frame.camera.target);
  frame.sky.fog_start += std::max(0.0F, distance - 12);
  frame.sky.fog_end += std::max(0.0F, distance - 12);
  frame.subject = subject_of(player);
  frame.draw(floors_, {});
  frame.draw(grounds_, {});
  // It keeps its distance from the eye, and so seems far off although it is this side of the fog.
  frame.draw(moon_, place(frame.camera.eye + Vec3{-4, 1.9F, -17}));
  draw_walls(canvas, flat(player.body.position));
  draw_furniture(canvas, guest);
  draw_signs(canvas, seen, guest);
  draw_doors(canvas, guest);
  const float near_refuge = progress(sim::distance(flat(player.body.position), panic_door), 11, 8);
  draw_words(frame, canvas.lens, lift(panic_door, wall_height), "PANIC ROOM", 0.45F, rgb(hue::mint),
             near_refuge);
  draw_mist(canvas);
  graveyard_.draw(canvas);
  undrawn_ticks_ = 0;
}

void HouseVenue::draw_over(const Canvas& canvas, const Seen& seen, int followed) {
  villain_.draw(canvas, seen, followed);
  if (!seen.is_local(followed) || !is_about(seen.players[followed]) || !carried(seen, followed))
    return;
  draw_pointer(canvas.frame, canvas.lens,
               {.target = lift(front_door, 1), .color = rgb(hue::yellow), .caption = "Door"});
}

}  // namespace dude
