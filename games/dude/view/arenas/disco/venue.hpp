// The disco: a mirror floor whose tiles fall, in a club full of light.
#pragma once

#include "engine/ragdoll/ragdolls.hpp"
#include "games/dude/view/arenas/disco/bouncers.hpp"
#include "games/dude/view/arenas/scatter.hpp"
#include "games/dude/view/arenas/venue.hpp"

namespace dude {

class DiscoVenue final : public Venue {
 public:
  DiscoVenue(Effects& effects, const Shadows& shadows);

  void begin(const Seen& seen) override;
  void follow(const Seen& seen, std::span<const Event> events) override;
  void tick() override;
  void draw(const Canvas& canvas, const Seen& seen, int followed) override;
  void draw_over(const Canvas& canvas, const Seen& seen, int followed) override;

 private:
  struct Tile {
    TileColor color{};
    bool solid = true;
    /// While it is falling.
    std::optional<ragdoll::Handle> block;
    float brightness = 1;
    /// From 0 to 1: how hard it trembles, and how far it has grown back.
    float dread = 0;
    Tween<float> growth{1, 1};
  };

  void follow_tile(const Seen& seen, int index);
  bool is_floor(Vec2 point) const;
  void draw_tiles(const Canvas& canvas) const;
  void draw_lights(const Canvas& canvas) const;
  void draw_stage(const Canvas& canvas, const Disco& disco) const;

  Effects& effects_;
  Bouncers bouncers_;
  ragdoll::World world_;
  std::array<Tile, tile_count> tiles_;
  Actor deejay_actor_;
  Scatter crowd_;
  sim::Table<TileColor, MeshId> tile_meshes_;
  MeshId hall_;
  MeshId rig_;
  MeshId plasma_;
  MeshId speaker_;
  MeshId ball_;
  MeshId deejay_;
  MeshId cell_;
  MeshId beam_;
  MeshId spot_;
};

}  // namespace dude
