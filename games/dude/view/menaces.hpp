// Draws and voices the disco's bouncers and the villain on his bicycle.
#pragma once

#include "games/dude/view/acting.hpp"
#include "games/dude/view/shadows.hpp"

namespace dude {

class Menaces {
 public:
  Menaces(Effects& effects, const Shadows& shadows) : effects_(effects), shadows_(shadows) {}

  void begin(const Seen& seen);
  void follow(const Seen& seen);
  void draw(const Canvas& canvas, const Seen& seen, int followed) const;

 private:
  struct Puppet {
    Actor actor;
    Tween<Vec3> feet;
    Tween<float> heading;

    void follow(Vec3 position, float facing, Act act, bool grounded);
  };

  struct Models {
    MeshId bouncer;
    MeshId villain;
    MeshId bicycle;
    MeshId wheel;
    MeshId grasp;
    MeshId lamplight;
  };

  void draw_bouncer(const Canvas& canvas, const Seen& seen, int index) const;
  void draw_villain(const Canvas& canvas, const Seen& seen, int followed) const;

  Effects& effects_;
  const Shadows& shadows_;
  std::optional<Models> models_;
  std::vector<Puppet> bouncers_;
  Puppet villain_;
  /// Radians: the wheels' turn, the lean into a corner, and the front wheel's lift.
  Tween<float> rolled_;
  float lean_ = 0;
  float wheelie_ = 0;
};

}  // namespace dude
