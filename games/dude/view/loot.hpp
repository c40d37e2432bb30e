// Draws the coins and gifts that the followed player has yet to take.
#pragma once

#include "games/dude/view/arenas/arenas.hpp"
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

  void begin() { flights_.clear(); }

  void follow(std::span<const Event> events, int followed) {
    for (Flight& flight : flights_) ++flight.age;
    std::erase_if(flights_, [](const Flight& flight) { return flight.age >= flight_ticks; });
    for (const Event& event : events) {
      if (event.what == EventKind::coin && event.seat == followed) flights_.push_back({event.at});
    }
  }

  /// `taker` is the followed player's middle.
  void draw(const Canvas& canvas, const Seen& seen, int followed, Vec3 taker) const {
    for (const Flight& flight : flights_) {
      const float share = (static_cast<float>(flight.age) + canvas.blend) / flight_ticks;
      const Vec3 at = mix(flight.from, taker, share * share) + up * (1.1F * hump(share));
      canvas.frame.draw(coin_, place(at, yaw(share * 9), 1 - 0.6F * share));
    }
    if (sim::is_among(seen.phase, Phase::interlude, Phase::over)) return;
    for (const Pickup& pickup : seen.pickups) {
      const bool near = glm::distance(pickup.at, canvas.frame.camera.target) < 55;
      const bool overhead = pickup.at.y > taker.y + view_of(seen.arena).headroom;
      if (pickup.taken_by(followed) || overhead || !near || !canvas.lens.sees(pickup.at, 1))
        continue;
      const float phase = canvas.seconds * 2.6F + pickup.at.x + pickup.at.z * 0.4F;
      const Vec3 at = pickup.at + up * (0.08F * sim::sin(phase));
      canvas.frame.draw(pickup.gift ? gift_ : coin_, place(at, yaw(phase), pickup.gift ? 1.2F : 1),
                        {.tint = rgb(booster_hues[pickup.gift.value_or(Booster{})])});
      shadows_.draw(canvas, seen, at, 0.3F);
    }
  }

 private:
  /// A coin on its way to whoever took it.
  struct Flight {
    Vec3 from;
    int age = 0;
  };

  static constexpr int flight_ticks = 16;
  static constexpr Finish finish{.material = Material::glossy, .casts_shadow = false};

  const Shadows& shadows_;
  MeshId coin_;
  MeshId gift_;
  std::vector<Flight> flights_;
};

}  // namespace dude
