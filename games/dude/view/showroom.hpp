// The scene behind the menu: Mr. Dude shows off in the lobby while others jog round him.
#pragma once

#include "games/dude/view/cast.hpp"
#include "games/dude/view/messages.hpp"

namespace dude {

class Showroom {
 public:
  Showroom();

  void command(const Command& command, Effects& effects, Cast& cast);
  void tick(Cast& cast);

  const Seen& seen() const { return seen_; }
  Framing framing() const { return framing_; }

 private:
  /// No rules move it.
  Seen seen_;
  Framing framing_{};
  float turned_ = 0;
};

}  // namespace dude
