// Animates and draws the nippers. There may be hundreds, so they have no skeletons and no bars.
#pragma once

#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/fallen.hpp"
#include "games/bedwars/view/wardrobe.hpp"

namespace bedwars {

class Swarm {
 public:
  Swarm(Stage& stage, Wardrobe& wardrobe, Fallen& fallen)
      : stage_(stage), wardrobe_(wardrobe), fallen_(fallen) {}

  void begin(const State& state);
  void follow(const State& state, std::span<const Event> events);
  void tick();
  void draw(const Canvas& canvas) const;

  /// After all else: leaves out as many far nippers as the frame is over its ceiling by.
  void thin_out(Frame& frame) const;

  /// Whether a unit was a nipper when the state was last followed.
  bool holds(int id) const { return index_of(id).has_value(); }

 private:
  struct Nipper {
    int id = 0;
    Tween<Vec2> position;
    Vec2 front{0, 1};
    /// In hops.
    Tween<float> gait;
    /// From 1 under the shore to 0 on it.
    float climb = 0;
    bool biting = false;
    int since_hit = 1000;
  };

  std::optional<std::size_t> index_of(int id) const;
  Place place_of(const Nipper& nipper, float blend) const;
  void take_leave(const Nipper& nipper, const Event& event);

  Stage& stage_;
  Wardrobe& wardrobe_;
  Fallen& fallen_;
  /// In order of id, as the rules' units are.
  std::vector<Nipper> nippers_;
  /// Of those near the hero, who are drawn in full.
  Vec2 hero_;
  /// Ticks since they lost, after which they lie down.
  Stopwatch beaten_;
};

}  // namespace bedwars
