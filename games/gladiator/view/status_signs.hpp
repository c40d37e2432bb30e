// Each status, on whoever bears it: drops of blood, flames, stars or a net, a split shield, and
// sinking arrows.
#pragma once

#include "games/gladiator/view/cast.hpp"

namespace gladiator {

class StatusSigns {
 public:
  StatusSigns(scene::Effects& effects, const Cast& cast);

  /// Keeps the fires burning.
  void follow(const Fight& fight) const;
  void draw(const scene::Canvas& canvas, const Fight& fight) const;

 private:
  void draw_sign(const scene::Canvas& canvas, int who, Status status) const;

  scene::Effects& effects_;
  const Cast& cast_;
  scene::MeshId drop_;
  scene::MeshId star_;
  scene::MeshId split_shield_;
  scene::MeshId chevron_;
  scene::MeshId net_;
};

}  // namespace gladiator
