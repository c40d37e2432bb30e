// Where skeletons end: each of their bones becomes a body of its own, and tumbles.
#pragma once

#include "games/gladiator/view/figure.hpp"

namespace gladiator {

class BonePile {
 public:
  /// Breaks the figure up as it stands, and hides it. Its mesh must stay until `sweep`.
  void shatter(Figure& figure, float force, sim::Random& random);
  /// Takes away one figure's bones, if they are here.
  void sweep(const Figure& figure);
  void tick();
  void draw(const scene::Canvas& canvas) const;
  int loose_bones() const;

 private:
  struct Bone {
    ragdoll::Handle body{};
    scene::BoneMask carries = 0;
  };

  struct Heap {
    const Figure* figure = nullptr;
    std::vector<Bone> bones;
    int age = 0;
  };

  ragdoll::World world_;
  std::vector<Heap> heaps_;
};

}  // namespace gladiator
