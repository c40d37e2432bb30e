// Draws and voices the disco's bouncers.
#pragma once

#include "games/dude/view/puppet.hpp"
#include "games/dude/view/shadows.hpp"

namespace dude {

class Bouncers {
 public:
  Bouncers(Effects& effects, const Shadows& shadows);

  void begin(const Disco& disco);
  void follow(const Seen& seen);
  void draw(const Canvas& canvas, const Seen& seen, int index) const;

 private:
  Effects& effects_;
  const Shadows& shadows_;
  MeshId bouncer_;
  MeshId grasp_;
  std::vector<Puppet> bouncers_;
};

}  // namespace dude
