// Draws the coins and gifts that the followed player has yet to take.
#pragma once

#include "games/dude/view/bursts.hpp"
#include "games/dude/view/models/trinkets.hpp"
#include "games/dude/view/shadows.hpp"

namespace dude {

class Loot {
 public:
  Loot(Frame& frame, const Shadows& shadows)
      : shadows_(shadows),
        coin_(frame.add_mesh(coin_model(), finish)),
        gift_(frame.add_mesh(gift_model(), finish)) {}

  void draw(const Canvas& canvas, const Seen& seen, int followed) const {
    for (const Pickup& pickup : seen.pickups) {
      const bool near = glm::distance(pickup.at, canvas.frame.camera.target) < 55;
      if (pickup.taken_by(followed) || !near || !canvas.lens.sees(pickup.at, 1)) continue;
      const float phase = canvas.seconds * 2.6F + pickup.at.x + pickup.at.z * 0.4F;
      const Vec3 at = pickup.at + up * (0.08F * sim::sin(phase));
      canvas.frame.draw(pickup.gift ? gift_ : coin_, place(at, yaw(phase), pickup.gift ? 1.2F : 1),
                        {.tint = rgb(booster_hues[pickup.gift.value_or(Booster{})])});
      shadows_.draw(canvas, seen, at, 0.3F);
    }
  }

 private:
  static constexpr Finish finish{
      .material = Material::glossy, .casts_shadow = false, .reflected = true};

  const Shadows& shadows_;
  MeshId coin_;
  MeshId gift_;
};

}  // namespace dude
