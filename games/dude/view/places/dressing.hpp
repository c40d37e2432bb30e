// What every place is dressed with: a sky, flat patches of colour, and props sown over a grid.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/dude/rules/state.hpp"
#include "games/dude/view/models/sowing.hpp"

namespace dude {

Sky sky_of(const models::Air& air);

/// The middle of a player, which scenery must never hide.
inline Vec3 subject_of(const Player& player) { return player.body.position + up * 0.9F; }

/// Nothing in a place casts a shadow.
MeshId add_prop(Frame& frame, Mesh mesh, Material material = Material::lambert,
                bool reflected = false);

/// Sown props round a box that is left clear. Each kind is one draw, or two if it flows.
class Scatter {
 public:
  Scatter(Frame& frame, std::span<const models::Sowing> sowings);

  /// The props' heights are measured from `centre`.
  void sow(Vec3 centre, Vec2 half);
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

  struct Crop {
    const models::Sowing* sowing = nullptr;
    MeshId mesh{};
    MeshId flow{};
    /// A ball that holds the mesh, about a point on its y axis.
    float middle = 0;
    float radius = 0;
    std::vector<Prop> props;
  };

  Place place_of(const models::Sowing& sowing, const Prop& prop, float seconds) const;

  std::vector<Crop> crops_;
  Vec3 centre_;
  Vec2 half_;
};

}  // namespace dude
