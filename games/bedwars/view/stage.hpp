// What every part of the scene draws with.
#pragma once

#include "games/bedwars/view/decals.hpp"
#include "games/bedwars/view/models/tokens.hpp"

namespace bedwars {

class Stage {
 public:
  explicit Stage(Effects& effects)
      : effects(effects),
        floor(effects.frame, relief, 2),
        alerts(effects.frame, relief, 10),
        tokens_(effects.frame.add_mesh(all_tokens(), shadowless())) {}

  Effects& effects;
  Relief relief;
  /// Drawn under every effect, and over them all.
  Decals floor;
  Decals alerts;
  /// How thick the fight about the hero is, 0..1. What he need not react to gives way to it.
  float throng = 0;
  /// How far the camera has drawn back for a horde, 0..1.
  float horde = 0;

  void begin(const Terrain& terrain) {
    relief.begin(terrain);
    floor.begin();
    alerts.begin();
  }

  /// It faces the camera, and is about `size` across.
  void draw_token(const Canvas& canvas, Token token, Vec3 at, float size,
                  Color tint = Color{1}) const {
    if (size <= 0 || !canvas.lens.sees(at, size)) return;
    std::array<Place, sim::count_of<Token>> bones;
    bones.fill(place({}, {}, 1e-4F));
    bones[static_cast<std::size_t>(token)] = {};
    canvas.frame.draw(tokens_, canvas.lens.billboard(at, size),
                      {.tint = tint, .pose = canvas.frame.add_pose(bones)});
  }

 private:
  MeshId tokens_;
};

}  // namespace bedwars
