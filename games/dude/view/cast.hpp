// Draws every player, with his shadow, his name and whatever he carries.
#pragma once

#include "games/dude/view/arenas/venue.hpp"
#include "games/dude/view/figure.hpp"
#include "games/dude/view/shadows.hpp"

namespace dude {

class Cast {
 public:
  Cast(Effects& effects, const Shadows& shadows);

  void begin(const Seen& seen, const Venue& venue);
  void follow(const Seen& seen, std::span<const Event> events);
  /// `followed` is marked, and the others are named. With none, there are no signs.
  void draw(const Canvas& canvas, const Seen& seen, std::optional<int> followed);

  Figure& figure(int seat) { return figures_[seat]; }
  const Figure& figure(int seat) const { return figures_[seat]; }
  int ragdolls() const;

 private:
  /// Whether he stands against the lens, or in front of a close-up.
  bool spoils_picture(const Canvas& canvas, const Seen& seen, int seat, int followed) const;
  void draw_outfit(const Kit& kit, bool own, const Style& style);
  void draw_body(const Canvas& canvas, const Seen& seen, int seat);
  void draw_signs(const Canvas& canvas, const Seen& seen, int seat, int followed);

  Effects& effects_;
  const Shadows& shadows_;
  const Venue* venue_ = nullptr;
  ragdoll::World world_;
  std::vector<Figure> figures_;
  /// Each is modelled when it is first worn.
  sim::Table<Outfit, std::optional<MeshId>> outfits_;
  sim::Table<Shoes, std::optional<MeshId>> shoes_;
  sim::Table<Prize, std::optional<MeshId>> extras_;
  /// The camera seat's outfit and shoes, which show through whoever stands in front of him.
  MeshId own_{};
  std::optional<std::tuple<Outfit, Shoes, std::optional<Prize>>> own_outfit_;
  /// Where signs already stand in this picture.
  std::vector<Vec2> signs_;
  MeshId bubble_;
  MeshId ring_;
  MeshId crown_;
  MeshId life_ring_;
};

}  // namespace dude
