// Draws and voices the villain on his bicycle.
#pragma once

#include "games/dude/view/puppet.hpp"
#include "games/dude/view/shadows.hpp"

namespace dude {

class VillainFigure {
 public:
  VillainFigure(Effects& effects, const Shadows& shadows);

  void begin(const Villain& villain);
  void follow(const Seen& seen);
  void draw(const Canvas& canvas, const Seen& seen, int followed) const;

 private:
  Effects& effects_;
  const Shadows& shadows_;
  MeshId rider_;
  MeshId bicycle_;
  MeshId wheel_;
  MeshId lamplight_;
  Puppet villain_;
  /// Radians: the wheels' turn, the lean into a corner, and the front wheel's lift.
  Tween<float> rolled_;
  float lean_ = 0;
  float wheelie_ = 0;
};

}  // namespace dude
