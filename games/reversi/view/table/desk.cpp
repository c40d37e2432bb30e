#include "games/reversi/view/table/desk.hpp"

#include "engine/scene/shapes.hpp"
#include "games/reversi/view/table/measures.hpp"
#include "games/reversi/view/table/slab.hpp"

namespace reversi::table {

using namespace scene;

namespace {

/// The desk fades into the backdrop, so it has no edge to find.
constexpr std::uint32_t dusk_color = 0x112338;
constexpr std::uint32_t lamplit_color = 0x2b7385;
constexpr float lamp_reach = 19;
constexpr float plank_width = 2.4F;
constexpr int rows_a_plank = 12;

/// Where a prop stands on a wide screen, and on a tall one.
struct Setting {
  Prop prop{};
  Vec2 wide;
  Vec2 tall;
  float heading = 0;
  std::uint32_t color = 0xffffff;
};

constexpr Setting settings[] = {
    {Prop::bowl, {-6.4F, 2.9F}, {-3.5F, 6.6F}},
    {Prop::spares, {-6.4F, 2.9F}, {-3.5F, 6.6F}, 0, 0xffd21f},
    {Prop::bowl, {6.4F, -3.2F}, {3.5F, -6.4F}},
    {Prop::spares, {6.4F, -3.2F}, {3.5F, -6.4F}, 2, color_of(Side::blue)},
    {Prop::plant, {-7, -3.7F}, {-3.8F, -7.2F}},
    {Prop::mug, {6.3F, 3.1F}, {3.7F, 7.2F}, -0.6F},
    {Prop::headphones, {9.2F, -0.1F}, {0.4F, -9.7F}, 0.35F},
    {Prop::cassette, {-7.7F, -0.4F}, {-0.4F, 9.3F}, 0.3F},
    {Prop::notebook, {-10.6F, 3.2F}, {-6.8F, 0.4F}, -0.25F},
};

/// From 1 under the lamp to 0 beyond its reach.
float lamplight(Vec2 at) {
  return sim::square(smooth(progress(sim::length(at - Vec2{-1, -1}), lamp_reach, 0)));
}

/// Stained planks, whose grain and joints are in the vertices' colours.
Mesh planks_mesh() {
  constexpr int columns = 25;
  constexpr int planks = 17;
  const Color dusk = rgb(dusk_color);
  const Color lamplit = rgb(lamplit_color);
  Mesh mesh;
  for (int plank = 0; plank < planks; ++plank) {
    for (int row = 0; row <= rows_a_plank; ++row) {
      const float across = row == 0 ? 0 : mix(0.015F, 0.985F, ratio(row - 1, rows_a_plank - 1));
      const float z = (planks / 2.0F - static_cast<float>(plank) - across) * plank_width;
      for (int column = 0; column < columns; ++column) {
        const float x = mix(-20.0F, 20.0F, ratio(column, columns - 1));
        const float grain = noise({x * 0.16F, z * 4.5F, 0}, plank) * 0.13F +
                            noise({x * 0.05F, 0, 0}, plank + 50) * 0.16F;
        const Color wood = lamplit * (row == 0 ? 0.35F : 1 + grain);
        mesh.vertices.push_back(
            {.position = {x, desk_level, z}, .color = mix(dusk, wood, lamplight({x, z}))});
      }
    }
  }
  return mesh.stitch(0, columns, false);
}

/// The soft darkness where the board meets the desk.
Mesh shade_mesh() {
  constexpr Contour contours[] = {{.inset = -0.9F, .corner_radius = 1.3F},
                                  {.inset = -0.35F, .corner_radius = 0.75F},
                                  {.inset = 0.1F, .corner_radius = 0.3F}};
  constexpr float alphas[] = {0, 0.2F, 0.7F};
  Mesh mesh = rounded_square(board_reach, contours, 5).move({0.05F, desk_level + 0.01F, 0.1F});
  for (std::size_t at = 0; at < mesh.vertices.size(); ++at) {
    mesh.vertices[at].alpha = alphas[at * 3 / mesh.vertices.size()];
  }
  return mesh;
}

/// Together, sky and sun light a level surface in exactly its own colour.
Sky dusk_sky() {
  const Color dusk = rgb(dusk_color);
  const Color ambient{0.47F, 0.53F, 0.63F};
  const Vec3 toward_sun = unit({-0.36F, 0.88F, -0.26F});
  // The stage gives a tenth more of the sky's light to what faces up.
  return {.top = dusk,
          .middle = dusk,
          .bottom = dusk,
          .fog_start = 200,
          .fog_end = 240,
          .toward_sun = toward_sun,
          .sunlight = (1.0F - ambient * 1.1F) / toward_sun.y,
          .ambient = ambient,
          .shadow_reach = 13,
          .ground = {0.6F, 0.7F, 0.8F}};
}

}  // namespace

Desk::Desk(Frame& frame)
    : top_(frame.add_mesh(planks_mesh(), shadowless())),
      shade_(frame.add_mesh(shade_mesh(), shadowless(Material::veil))) {
  for (int index = 0; index <= static_cast<int>(Prop::notebook); ++index) {
    const auto prop = static_cast<Prop>(index);
    props_[prop] = frame.add_mesh(
        prop_mesh(prop), {.material = prop == Prop::spares ? Material::glass : Material::lambert});
  }
}

void Desk::draw(Frame& frame) const {
  frame.sky = dusk_sky();
  frame.draw(top_, {});
  frame.draw(shade_, place({}, {}, board_stretch), {.tint = rgb(0x061222)});
  const bool is_wide = frame.viewport.width > frame.viewport.height;
  for (const Setting& setting : settings) {
    const Vec2 at = is_wide ? setting.wide : setting.tall;
    const Color light = mix(Color{0.16F, 0.2F, 0.3F}, Color{0.95F, 0.85F, 0.8F}, lamplight(at));
    frame.draw(props_[setting.prop], place(lift(at, desk_level), yaw(setting.heading)),
               {.tint = rgb(setting.color) * light});
  }
}

}  // namespace reversi::table
