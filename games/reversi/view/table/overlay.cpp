#include "games/reversi/view/table/overlay.hpp"

#include "engine/scene/shapes.hpp"
#include "games/reversi/view/table/measures.hpp"
#include "games/reversi/view/table/slab.hpp"

namespace reversi::table {

using namespace scene;

namespace {

constexpr int flash_ticks = 16;
constexpr float shock_ticks = 36;
constexpr std::uint32_t advice_green = 0x12a150;
constexpr std::uint32_t flip_pink = 0xf5478f;
constexpr std::uint32_t played_slate = 0x566a85;

/// One part of how a role is shown. A `tile` is dyed, by the share that `alpha` gives.
struct Marking {
  Role role{};
  Sign sign{};
  std::uint32_t color = 0;
  float alpha = 1;
  float size = 1;
};

constexpr Marking markings[] = {
    {Role::yellow_legal, Sign::ghost, 0xffdd1f, 0.75F, 0.5F},
    {Role::yellow_legal, Sign::hoop, deep_color_of(Side::yellow), 0.9F, 0.52F},
    {Role::blue_legal, Sign::ghost, color_of(Side::blue), 0.5F, 0.5F},
    {Role::blue_legal, Sign::hoop, deep_color_of(Side::blue), 0.7F, 0.52F},
    {Role::yellow_preview, Sign::ghost, 0xffdd1f, 0.95F},
    {Role::yellow_preview, Sign::collar, deep_color_of(Side::yellow), 1, 0.9F},
    {Role::blue_preview, Sign::ghost, color_of(Side::blue), 0.8F},
    {Role::blue_preview, Sign::collar, deep_color_of(Side::blue), 1, 0.9F},
    {Role::flip, Sign::collar, flip_pink},
    {Role::other_flip, Sign::dashes, flip_pink},
    {Role::last, Sign::tile, 0xffd5a8},
    {Role::last, Sign::frame, 0xf29a4e},
    {Role::played, Sign::tile, 0xb8c4d6},
    {Role::played, Sign::frame, played_slate},
    {Role::played, Sign::dashes, played_slate, 1, 0.7F},
    {Role::erred, Sign::tile, 0xffb8b8},
    {Role::erred, Sign::frame, alarm_red},
    {Role::erred, Sign::cross, alarm_red},
    {Role::advice, Sign::tile, 0xa5f0b8},
    {Role::advice, Sign::frame, advice_green},
    {Role::advice, Sign::tick, advice_green},
    {Role::advised_flip, Sign::collar, advice_green},
    {Role::pointed_to, Sign::arrow, 0x0b7a3b},
    {Role::cursor, Sign::brackets, 0x8e24aa},
    {Role::refused, Sign::tile, 0xff5a5a},
    {Role::refused, Sign::cross, 0xb71c2c, 1, 0.9F},
};

constexpr Contour frame_contours[] = {{.inset = 0.015F, .height = 0.01F, .corner_radius = 0.09F},
                                      {.inset = 0.06F, .height = 0.01F, .corner_radius = 0.05F}};

Mesh& all_tinted(Mesh& mesh) {
  return mesh.each([](Vertex& vertex) { vertex.tinted = 1; });
}

/// A flat line with round ends.
Mesh pen_stroke(Vec2 from, Vec2 to, float radius, float height) {
  Mesh line = tube({{lift(from), radius}, {lift(to), radius}}, 8);
  return all_tinted(line).scale({1, 0.2F, 1}).move(up * height);
}

/// A bubble: dense at its edge, and pale where the light strikes it.
Mesh ghost_mesh() {
  Mesh ghost = halo({{0, 0.55F}, {0.2F, 0.62F}, {0.31F, 0.8F}, {marble_radius, 1}}, 20);
  ghost.each([](Vertex& vertex) {
    const float from_light = glm::distance(vertex.position, Vec3{-0.1F, 0, -0.12F});
    vertex.color = mix(Color{1}, Color{0.8F, 0.6F, 0.6F}, progress(from_light, 0.25F, 0.55F));
  });
  Mesh gleam = halo({{0, 1}, {0.055F, 1}, {0.075F, 0}}, 10)
                   .transform(place({-0.14F, 0, -0.18F}, yaw(0.65F), {1.9F, 1, 0.9F}));
  return ghost.add(gleam.each([](Vertex& vertex) { vertex.tinted = 0; })).move(up * 0.03F);
}

Mesh sign_mesh(Sign sign) {
  constexpr float over_tiles = 0.04F;
  switch (sign) {
    case Sign::tile: return tile_mesh();
    case Sign::ghost: return ghost_mesh();
    case Sign::hoop: return halo({{0.36F, 1}, {0.42F, 1}}, 24).move(up * 0.03F);
    case Sign::collar: return halo({{0.415F, 1}, {0.485F, 1}}).move(up * over_tiles);
    case Sign::dashes:
      return halo({{0.44F, 1}, {0.495F, 1}}, 3, 0.56F).move(up * over_tiles).around(8);
    case Sign::frame: return rounded_square(0.5F, frame_contours, 3);
    case Sign::brackets:
      return pen_stroke({0.47F, 0.47F}, {0.22F, 0.47F}, 0.05F, over_tiles).mirror().around(4);
    case Sign::cross: return pen_stroke({-0.19F, -0.19F}, {0.19F, 0.19F}, 0.06F, 0.06F).mirror();
    case Sign::tick:
      return pen_stroke({-0.21F, 0.02F}, {-0.07F, 0.17F}, 0.06F, 0.06F)
          .add(pen_stroke({-0.07F, 0.17F}, {0.21F, -0.16F}, 0.06F, 0.06F));
    case Sign::shock:
      return halo({{0.8F, 0}, {0.96F, 0.35F}, {0.985F, 1}, {1, 0}}, 72).move(up * 0.005F);
    case Sign::arrow: break;
  }
  Mesh head = sheet(symmetric({{0.17F, -0.08F}, {0, 0.16F}})).turn(pitch(pi / 2));
  Mesh edge = Mesh(head).scale(1.5F);
  return edge.add(all_tinted(head)).move({0, 0, -0.45F});
}

}  // namespace

Overlay::Overlay(Frame& frame) {
  for (int index = 0; index <= static_cast<int>(Sign::shock); ++index) {
    const auto sign = static_cast<Sign>(index);

    const Material material = sign == Sign::tile ? Material::lambert : Material::veil;
    meshes_[sign] = frame.add_mesh(sign_mesh(sign), shadowless(material, index));
  }
}

void Overlay::mark(const Markers& markers) {
  const bool is_yellow = markers.side == Side::yellow;
  const Bits preview = only(markers.preview.square);
  const Bits advice = only(markers.advice.square);
  const Bits played = only(markers.played.square) & ~advice;
  const Bits refused = marked_[Role::refused];
  marked_ = {};
  marked_[is_yellow ? Role::yellow_legal : Role::blue_legal] =
      markers.legal & ~(preview | advice | played);
  marked_[is_yellow ? Role::yellow_preview : Role::blue_preview] = preview;
  marked_[Role::flip] = markers.preview.flips;
  marked_[Role::other_flip] = markers.other_flips & ~markers.preview.flips;
  marked_[Role::last] = only(markers.last);
  marked_[markers.erred ? Role::erred : Role::played] = played;
  marked_[Role::advice] = advice;
  marked_[Role::cursor] = only(markers.cursor);
  marked_[Role::refused] = refused;
  if (advice == 0) return;
  marked_[Role::advised_flip] = markers.advice.flips & ~markers.preview.flips;
  for (Bits flips = markers.advice.flips; flips != 0;) {
    const Square flip = pop(flips);
    const Vec2 way = flat(middle_of(flip) - middle_of(markers.advice.square));
    if (sim::length(way) > 1.7F) continue;
    marked_[Role::pointed_to] |= bit(flip);
    headings_[flip] = sim::heading_of(way);
  }
}

void Overlay::flash(Square square) {
  marked_[Role::refused] = only(square);
  flash_.start();
}

void Overlay::shock(std::uint32_t color) {
  shock_color_ = color;
  shock_.start();
}

void Overlay::tick() {
  shock_.tick();
  flash_.tick();
  if (flash_.is_at(flash_ticks)) marked_[Role::refused] = 0;
  for (int index = 0; index <= static_cast<int>(Role::refused); ++index) {
    const auto role = static_cast<Role>(index);
    for (Square square = 0; square < square_count; ++square) {
      const bool holds = has(marked_[role], square);
      fades_[role][square].tick(holds, holds ? 0.2F : 0.14F);
    }
  }
}

void Overlay::draw(Frame& frame, float blend, Vec3 shift) const {
  if (const float spread = shock_.share(blend, 0, shock_ticks); spread < 1) {
    frame.draw(meshes_[Sign::shock], place(shift, {}, 0.5F + 7 * spread),
               {.tint = rgb(shock_color_), .alpha = 1 - spread * spread});
  }
  const Vec3 before_marble =
      marble_rest + unit(frame.camera.eye - frame.camera.target) * (marble_radius + 0.05F);
  for (Square square = 0; square < square_count; ++square) {
    const Vec3 at = middle_of(square) + shift;
    Color dye{1};
    for (const Marking& marking : markings) {
      const float shown = fades_[marking.role][square].at(blend);
      if (shown == 0) continue;
      const Color color = rgb(marking.color);
      if (marking.sign == Sign::tile) {
        dye = mix(dye, color / rgb(board_color), shown * marking.alpha);
        continue;
      }
      const Place spot = marking.sign == Sign::arrow
                             ? place(at + before_marble, yaw(headings_[square]))
                             : place(at, {}, board_stretch);
      frame.draw(meshes_[marking.sign], spot * place({}, {}, marking.size * mix(0.7F, 1.0F, shown)),
                 {.tint = color, .alpha = marking.alpha * shown});
    }
    frame.draw(meshes_[Sign::tile], place(at, {}, board_stretch), {.tint = dye});
  }
}

}  // namespace reversi::table
