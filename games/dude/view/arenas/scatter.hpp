// What every place is dressed with: a sky, flat patches of colour, and props scattered over a grid.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/dude/rules/state.hpp"
#include "games/dude/view/arenas/scenery.hpp"

namespace dude {

Sky sky_of(const models::Atmosphere& air);

/// The middle of a player, which scenery must never hide.
inline Vec3 subject_of(const Player& player) { return player.body.position + up * 0.9F; }

/// Nothing in a place casts a shadow.
MeshId add_prop(Frame& frame, Mesh mesh, Material material = Material::lambert,
                bool reflected = false);

/// Props scattered round a box that is left clear. Each kind is one draw, or two if it flows.
class Scatter {
 public:
  Scatter(Frame& frame, std::span<const models::PropKind> kinds);

  /// The props' heights are measured from `centre`.
  void place_round(Vec3 centre, Vec2 half);
  /// With a `lure` of 1, the prowlers near the frame's subject circle it.
  void draw(const Canvas& canvas, float lure = 0) const;

 private:
  struct Prop {
    Vec3 at;
    float heading = 0;
    float size = 1;
    float phase = 0;
    Color tint;
  };

  struct Group {
    const models::PropKind* kind = nullptr;
    MeshId mesh{};
    MeshId flow{};
    /// A ball that holds the mesh, about a point on its y axis.
    float middle = 0;
    float radius = 0;
    std::vector<Prop> props;
  };

  Place place_of(const models::PropKind& kind, const Prop& prop, float seconds) const;

  std::vector<Group> groups_;
  Vec3 centre_;
  Vec2 half_;
};

/// The sky, the ground and the props round an arena that is the same each time.
class Surroundings {
 public:
  Surroundings(Frame& frame, const models::Locale& locale);
  void draw(const Canvas& canvas, const Player& followed) const;

 private:
  Sky sky_;
  MeshId ground_;
  Scatter props_;
};

/// Frosts a floor while the twist is ice. Its mesh must take the tint.
inline Style floor_style(const Seen& seen) {
  if (seen.terrain.twist != Twist::ice) return {};
  return {.tint = {0.85F, 0.95F, 1.4F}, .flash = 0.34F};
}

}  // namespace dude
