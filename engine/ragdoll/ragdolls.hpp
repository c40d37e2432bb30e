// Limp bodies, thrown and tumbled by Bullet. They are for the eye alone: Bullet's results differ
// between platforms, so nothing here may reach the rules.
#pragma once

#include <memory>
#include <optional>

#include "engine/scene/rig.hpp"

namespace ragdoll {

using scene::Vec3;

/// A capsule of the body at rest, hung from its parent at `from`.
struct Part {
  /// Listed before its children; -1 for the trunk.
  int parent = -1;
  /// The bone that gives it its starting pose, and every bone that it then carries.
  int bone = 0;
  scene::BoneMask carries = 0;
  Vec3 from;
  Vec3 to;
  float radius = 0;
  float kilograms = 1;
  /// How far it may swing from rest, in radians.
  float swing = 1;
};

struct Throw {
  /// Where the model stood, and its pose there. The placement's scale must be the same all round.
  scene::Place place;
  scene::Skin skin;
  Vec3 velocity;
  /// Radians a second about each axis.
  Vec3 spin;
};

/// Where the rules have a body, for a ragdoll to follow.
struct Lead {
  /// Of the trunk's middle.
  Vec3 position;
  /// The height of the ground under it, if there is any.
  std::optional<float> floor;
  /// Keeps the trunk turning at this many radians a second about each axis.
  std::optional<Vec3> spin;
};

/// A loose box, such as a falling tile.
struct Block {
  Vec3 size;
  Vec3 position;
  Vec3 velocity;
  Vec3 spin;
};

enum class Handle : int {};

/// Ragdolls meet the ground and pass through each other. Blocks meet only other blocks.
class World {
 public:
  World();
  ~World();
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  /// Level ground at y = 0. A strip has round ends.
  void add_disc(scene::Vec2 centre, float radius);
  void add_strip(scene::Vec2 from, scene::Vec2 to, float half_width);
  /// Removes the ground and every ragdoll and block.
  void clear();

  Handle add(std::span<const Part> parts, const Throw& thrown);
  Handle add_block(const Block& block);
  /// Draws a ragdoll's trunk along for the next tick. From then on its ground is the lead's alone.
  void lead(Handle handle, const Lead& lead);
  void remove(Handle handle);
  void tick();

  /// In the world, `blend` of the way through the last tick.
  scene::Skin skin(Handle handle, float blend) const;
  Vec3 position(Handle handle) const;
  /// Of a block's middle.
  scene::Place place(Handle handle, float blend) const;

 private:
  struct Bullet;
  std::unique_ptr<Bullet> bullet_;
};

}  // namespace ragdoll
