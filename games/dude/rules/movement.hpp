// The one function that moves a body. It reads nothing but its arguments and changes nothing but
// the body, so a bot can rehearse with it and a client can predict with it.
#pragma once

#include "games/dude/rules/kinds.hpp"
#include "games/dude/rules/terrain.hpp"

namespace dude {

/// Each button is a press, true for the one tick in which it went down.
struct Input {
  /// On the ground, in the world's axes.
  Vec2 move;
  bool jump = false;
  bool dive = false;
  bool shove = false;
  /// Does whatever `usable` names.
  bool use = false;
  std::optional<Booster> booster;
  /// The answer to the offer of a lifeline.
  std::optional<bool> lifeline;
  /// Each names a player by his `trim`. To cheer oneself is to show one's emote.
  std::optional<int> cheer;
  std::optional<int> back;
  /// Asks for the result of a round that has only bots left in it.
  bool skip = false;
  PENTACADE_FIELDS(Input, move, jump, dive, shove, use, booster, lifeline, cheer, back, skip)
};

/// A `floored` body is a ragdoll to the eye, and to the rules a point that slides.
PENTACADE_ENUM(Stance, upright, diving, floored);

struct Body {
  /// Between the feet.
  Vec3 position;
  Vec3 velocity;
  /// The speed of what it last stood on, which stays with it through a jump.
  Vec2 carry;
  float heading = sim::pi;
  Stance stance{};
  /// The slab under it, or -1 in the air.
  int footing = -1;
  bool hopped = false;
  /// Ticks left: on the ground before it is up again; in which it may still jump after an edge;
  /// for which a press of jump is kept; of weak steering after a push; of safety from hits.
  int down = 0;
  int coyote = 0;
  int jump_wish = 0;
  int stagger = 0;
  int grace = 0;
  /// Ticks left of each booster.
  Boosters boosts;

  bool grounded() const { return footing >= 0; }
  PENTACADE_FIELDS(Body, position, velocity, carry, heading, stance, footing, hopped, down, coyote,
                   jump_wish, stagger, grace, boosts)
};

/// What befell a body in one tick.
struct MoveResult {
  bool jumped = false;
  bool dived = false;
  bool bounced = false;
  /// The speed at which it met the ground, or 0.
  float landing = 0;
  bool floored = false;
  std::optional<HazardKind> struck_by;
};

/// Moves `body` from `tick` to the next.
MoveResult move(Body& body, const Input& input, const Kit& kit, const Terrain& terrain, int tick);

/// Both tell whether the body took it: a bubble shrugs off either.
bool knock_down(Body& body, const Kit& kit, Vec3 velocity);
bool push(Body& body, const Kit& kit, Vec2 velocity);

/// Slides an upright cylinder out of whatever is too high to step on. Tells how fast it hit.
float keep_out(Vec3& position, Vec3& velocity, float radius, const Terrain& terrain, int tick);

}  // namespace dude
