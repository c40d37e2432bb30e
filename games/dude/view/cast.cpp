#include "games/dude/view/cast.hpp"

#include "games/dude/view/arenas/arenas.hpp"
#include "games/dude/view/models/outfits.hpp"
#include "games/dude/view/models/prizes.hpp"
#include "games/dude/view/models/trinkets.hpp"

namespace dude {
namespace {

constexpr Finish character_finish{.casts_shadow = false, .reflected = true};
constexpr std::array<std::uint32_t, 7> trims{hue::red,    hue::cyan, hue::yellow, hue::violet,
                                             hue::orange, hue::lime, hue::pink};
constexpr float named_within = 9;
constexpr int life_ring_ticks = sim::ticks(1.4);

Mesh soap_bubble() {
  return ball(1, 16).each([](Vertex& vertex) {
    vertex.color = mix(rgb(hue::cyan), rgb(hue::pink), 0.5F + 0.5F * noise(vertex.position * 1.6F));
    vertex.alpha = 0.13F + 0.3F * progress(vertex.position.y, 0.6F, 1);
  });
}

}  // namespace

Cast::Cast(Effects& effects, const Shadows& shadows) : effects_(effects), shadows_(shadows) {
  Frame& frame = effects.frame;
  const Finish shiny{.material = Material::glossy, .casts_shadow = false};
  bubble_ = frame.add_mesh(soap_bubble(), shadowless(Material::veil, 7));
  ring_ = frame.add_mesh(halo({{0.5F, 0}, {0.55F, 1}, {0.66F, 1}, {0.7F, 0}}, 24),
                         shadowless(Material::veil, 4));
  own_ = frame.add_mesh({}, {.casts_shadow = false, .shows_through = true, .reflected = true});
  crown_ = frame.add_mesh(crown_model(), shiny);
  life_ring_ = frame.add_mesh(life_ring_model(), shiny);
}

void Cast::begin(const Seen& seen, const Venue& venue) {
  venue_ = &venue;
  world_.clear();
  figures_.clear();
  for (int seat = 0; seat < seen.seats(); ++seat) figures_.emplace_back(seen, seat);
}

void Cast::follow(const Seen& seen, std::span<const Event> events) {
  for (const Event& event : events) {
    if (event.what == EventKind::floored || event.what == EventKind::pushed)
      figure(event.seat).flash();
  }
  for (Figure& figure : figures_) figure.follow(seen, effects_, world_);
  world_.tick();
  for (Figure& figure : figures_) figure.settle(world_);
}

int Cast::ragdolls() const {
  return sim::count_if(figures_, [](const Figure& figure) { return figure.limp(); });
}

void Cast::draw_outfit(const Kit& kit, bool own, const Style& style) {
  Frame& frame = effects_.frame;
  if (own) {
    const std::tuple worn{kit.outfit, kit.shoes, kit.looks.extra};
    if (own_outfit_ != worn) {
      Mesh mesh = outfit_model(kit.outfit).add(shoes_model(kit.shoes));
      if (kit.looks.extra) mesh.add(extra_model(*kit.looks.extra));
      frame.replace_mesh(own_, mesh);
    }
    own_outfit_ = worn;
    return frame.draw(own_, {}, style);
  }
  std::optional<MeshId>& outfit = outfits_[kit.outfit];
  std::optional<MeshId>& shoes = shoes_[kit.shoes];
  if (!outfit) outfit = frame.add_mesh(outfit_model(kit.outfit), character_finish);
  if (!shoes) shoes = frame.add_mesh(shoes_model(kit.shoes), character_finish);
  frame.draw(*outfit, {}, style);
  frame.draw(*shoes, {}, style);
  if (!kit.looks.extra) return;
  std::optional<MeshId>& extra = extras_[*kit.looks.extra];
  if (!extra) extra = frame.add_mesh(extra_model(*kit.looks.extra), character_finish);
  frame.draw(*extra, {}, style);
}

void Cast::draw_body(const Canvas& canvas, const Seen& seen, int seat) {
  Frame& frame = canvas.frame;
  const Player& player = seen.players[seat];
  const Figure& shown = figure(seat);

  const Skin skin = shown.skin_at(world_, canvas.blend);
  const Style style{.tint = rgb(trims[player.trim % trims.size()]),
                    .flash = 0.7F * shown.flash_level(),
                    .pose = frame.add_pose(skin.used())};
  draw_outfit(player.kit,
              seat == camera_seat && seen.is_local(seat) && player.status == Status::playing,
              style);

  const Vec3 middle = shown.middle(canvas.blend);
  if (const int left = player.body.boosts[Booster::bubble]; left > 0) {
    const float wobble = 0.05F * sim::sin(canvas.seconds * 7);
    const float size = 1.2F * mix(0.75F, 1.0F, progress(left, 0, 45));
    frame.draw(bubble_, place(middle + up * 0.15F, yaw(canvas.seconds),
                              Vec3{1 + wobble, 1 - wobble, 1 + wobble} * size));
    if (player.lifeline_used && seen.tick - player.status_tick < life_ring_ticks) {
      frame.draw(life_ring_, skin.bones[bone::hips] * place(body::hips + up * 0.1F));
    }
  }
  venue_->dress(canvas, seen, seat, skin.bones[bone::head] * place(body::crown),
                skin.bones[bone::hips] * place(body::hips));
  if (const auto carried = venue_->carried(seen, seat);
      carried && player.status == Status::playing) {
    frame.draw(*carried, place(middle + up * (1.65F + 0.08F * sim::sin(canvas.seconds * 4)),
                               yaw(canvas.seconds * 3), 0.9F));
  }
  if (seen.is_ceremony() && player.place == 1) {
    // It comes down from the sky.
    const float height = 5 * (1 - ease_out(progress(seen.phase_age() + canvas.blend, 30, 130)));
    frame.draw(crown_,
               place(up * height) * skin.bones[bone::head] * place(body::crown - up * 0.06F));
  }
}

void Cast::draw_signs(const Canvas& canvas, const Seen& seen, int seat, int followed) {
  const Player& player = seen.players[seat];
  const Vec3 middle = figure(seat).middle(canvas.blend);
  const Vec3 over = middle + up * 1.5F;
  if (seen.is_ceremony()) {
    if (player.place > 3) return;
    return draw_words(canvas.frame, canvas.lens, over + up * (player.place == 1 ? 0.8F : 0.2F),
                      player.name, 0.34F, rgb(player.place == 1 ? hue::yellow : hue::white));
  }
  if (player.status != Status::playing || venue_->carried(seen, seat)) return;
  if (seat == followed) {
    const float size = std::clamp(0.36F * canvas.lens.pixels_per_metre(over), 13.0F, 34.0F);
    canvas.frame.marks.push_back(
        {.shape = static_cast<float>(MarkShape::arrow),
         .at = canvas.lens.project(over + up * (0.05F * sim::sin(canvas.seconds * 5))),
         .size = {size, size},
         .angle = pi / 2,
         .color = rgb(hue::yellow)});
    return;
  }
  // Names would bury a big crowd, and hide the floor's colours.
  const bool crowded = contenders(seen) > 8 || view_of(seen.arena).hides_names;
  // Online, one wants to find one's friends among the bots.
  const bool sought = seen.online && !player.bot;
  if (crowded && seen.phase == Phase::play && !sought) return;
  const float reach = sought && seen.phase != Phase::play ? 3 * named_within : named_within;
  const float distance = glm::distance(middle, figure(followed).middle(canvas.blend));
  float alpha =
      crowded && !sought ? progress(distance, 4.5F, 3.5F) : progress(distance, reach, reach - 2);
  if (alpha == 0 || !canvas.lens.sees(over, 0)) return;
  const Vec2 at = canvas.lens.project(over - up * 0.1F);
  const float size = std::clamp(canvas.lens.screen().y * 0.026F, 11.0F, 20.0F);
  // A name fades as it nears another, or the followed player.
  for (const Vec2& sign : signs_)
    alpha *= progress(sim::length((sign - at) / Vec2{size * 5, size * 2}), 0.8F, 1.2F);
  if (alpha == 0) return;
  signs_.push_back(at);
  canvas.frame.add_label(player.name, {.at = at,
                                       .size = size,
                                       .color = rgb(sought ? hue::yellow : hue::white),
                                       .alpha = alpha * 0.9F});
}

bool Cast::spoils_picture(const Canvas& canvas, const Seen& seen, int seat, int followed) const {
  const Vec3 eye = canvas.frame.camera.eye;
  const Vec3 middle = figure(seat).middle(canvas.blend);
  if (glm::distance(middle, eye) < 2.6F) return true;
  if (middle.y > figure(followed).middle(canvas.blend).y + view_of(seen.arena).headroom)
    return true;
  if (seen.players[followed].status == Status::playing || seen.is_ceremony()) return false;
  const Vec3 subject = figure(followed).middle(canvas.blend);
  const Vec2 nearest = sim::nearest_on_segment(flat(middle), flat(subject), flat(eye));
  return nearest != flat(subject) && sim::within(nearest, flat(middle), 0.9F) &&
         std::abs(middle.y - subject.y) < 2;
}

void Cast::draw(const Canvas& canvas, const Seen& seen, std::optional<int> followed) {
  signs_.clear();
  for (const float height : {0.0F, 0.7F, 1.5F}) {
    signs_.push_back(canvas.lens.project(
        figure(followed.value_or(camera_seat)).middle(canvas.blend) + up * height));
  }
  for (int seat = 0; seat < seen.seats(); ++seat) {
    const Figure& shown = figure(seat);
    const Vec3 middle = shown.middle(canvas.blend);
    if (!shown.shown() || !canvas.lens.sees(middle, 2.5F)) continue;
    if (followed && seat != followed && spoils_picture(canvas, seen, seat, *followed)) continue;
    draw_body(canvas, seen, seat);
    const Vec3 feet = shown.limp() ? middle - up * 0.2F : shown.feet(canvas.blend);
    const auto spot = shadows_.draw(canvas, seen, feet, shown.limp() ? 0.85F : 0.62F);
    if (!followed) continue;
    if (spot && seat == followed && seen.players[seat].status == Status::playing) {
      canvas.frame.draw(ring_, *spot, {.tint = rgb(hue::white), .alpha = 0.9F});
    }
    draw_signs(canvas, seen, seat, *followed);
  }
}

}  // namespace dude
