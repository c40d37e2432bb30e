// Turns how a character moves and what it is doing into a pose that is loose and top-heavy.
#pragma once

#include "engine/scene/rig.hpp"
#include "games/dude/view/models/clips.hpp"
#include "games/dude/view/palette.hpp"

namespace dude {

/// `move` covers standing, running, jumping and landing. `stagger` is a push that did not floor
/// him, `reach` a bouncer's wind-up, `hurl` his throw, and `ride` the villain in the saddle.
PENTACADE_ENUM(Act, move, dive, shove, stagger, search, cower, flail, cheer, dance, sulk, wave,
               reach, hurl, ride);

/// One tick of a character.
struct Movement {
  Act act{};
  /// Metres a second: a run is 6.5, and a jump leaves the ground at 9.5.
  Vec3 velocity;
  float heading = 0;
  bool grounded = true;
  /// Wide eyes and an open mouth, 0..1.
  float fear = 0;
  /// Acted in place of the act's own.
  std::optional<clips::Clip> clip;
};

class Actor {
 public:
  /// `seed` keeps a crowd from blinking and dancing in step.
  explicit Actor(int seed = 0);

  void tick(const Movement& movement);
  /// In the model's own frame: the caller places and turns it.
  Pose pose(float blend) const;
  /// Whether a foot came down in the last tick.
  bool stepped() const { return stepped_; }

 private:
  /// Overshoots what it follows, and settles.
  struct Spring {
    float value = 0;
    float speed = 0;

    void follow(float wanted, float stiffness, float damping);
  };

  /// One clip's place in the mix. `weight` follows `pull`, so that it starts and stops gently.
  struct Track {
    float pull = 0;
    float weight = 0;
    float cycles = 0;
  };

  void advance_tracks(const Movement& movement);
  clips::Stance mixed_stance() const;
  void loosen(const Movement& movement);
  void emote(float fear);

  int seed_;
  int clock_ = 0;
  sim::Table<clips::Clip, Track> tracks_;
  clips::Stance before_{};
  clips::Stance now_{};
  Movement last_;
  /// Forward and sideways: the body leans, the head lags it, and what dangles lags most.
  std::array<Spring, 2> lean_;
  std::array<Spring, 2> lag_;
  std::array<Spring, 2> dangle_;
  Spring stretch_;
  float fear_ = 0;
  bool stepped_ = false;
};

/// The face of someone knocked flat.
void daze(Pose& pose);

}  // namespace dude
