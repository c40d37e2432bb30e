// Puffs, sparks, chips, rings, fire and smoke, from a pool of fixed size.
#pragma once

#include "engine/scene/camera.hpp"
#include "engine/sim/random.hpp"

namespace scene {

/// A `ring` spreads on the ground, a `flash` is soft added light, and a `leaf` flutters.
/// A `flame` is a tongue with a pale core, and `smoke` swells as it thins.
PENTACADE_ENUM(Mote, puff, spark, chip, leaf, ring, flash, flame, smoke);

/// One kind of burst. Speeds are metres a second.
struct Burst {
  Mote mote{};
  int count = 1;
  /// sRGB; each particle takes a colour between the two.
  std::uint32_t color = 0xffffff;
  std::uint32_t other_color = color;
  float size = 0.2F;
  float seconds = 0.5F;
  /// They start within this distance of the burst's centre, and fly outward and upward.
  float scatter = 0;
  float speed = 0;
  float rise = 0;
  float gravity = 0;
  /// The share of its speed that a particle loses in a second, roughly.
  float drag = 3;
};

class Particles {
 public:
  /// When the pool is full, new particles take the place of others.
  static constexpr std::size_t most = 420;

  explicit Particles(Frame& frame);

  /// `drift` is added to every particle's velocity; `scale` multiplies sizes and speeds.
  void emit(const Burst& burst, Vec3 at, Vec3 drift = {}, float scale = 1);
  void tick();
  void draw(Frame& frame, const Lens& lens, float blend) const;
  void clear() { live_.clear(); }
  std::size_t count() const { return live_.size(); }

 private:
  struct Particle {
    Mote mote{};
    Vec3 position;
    Vec3 velocity;
    Color color;
    float size = 0;
    float age = 0;
    float seconds = 0;
    float gravity = 0;
    float drag = 0;
    float spin = 0;
  };

  sim::Table<Mote, MeshId> meshes_;
  std::vector<Particle> live_;
  sim::Random random_;
};

}  // namespace scene
