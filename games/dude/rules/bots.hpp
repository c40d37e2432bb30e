// Bots see only what a player sees, and press the same buttons.
#pragma once

#include "engine/sim/rules.hpp"
#include "games/dude/rules/state.hpp"

namespace dude {

/// What makes one bot play unlike another. All but `reaction` and `pace` are within 0..1.
struct Personality {
  /// Ticks from seeing a thing to acting on it.
  int reaction = 0;
  /// How often it sets off without looking, and how far its timing and choices stray.
  float haste = 0;
  float sloppiness = 0;
  /// How much it likes to shove, and to go after coins.
  float malice = 0;
  float greed = 0;
  /// How far it pushes the stick.
  float pace = 1;
  PENTACADE_FIELDS(Personality, reaction, haste, sloppiness, malice, greed, pace)
};

/// How a runner takes one stretch of a course.
struct RunStyle {
  /// From -1 to 1, across each waypoint's leeway.
  float lane = 0;
  float pace = 1;
  /// How far ahead it looks for an edge, in metres, and for a hazard to jump, in ticks.
  float edge_look = 0.45F;
  int hazard_look = 13;
  /// How far from its mark it aims, in metres.
  Vec2 drift;
  /// It takes a false plank for a sound one; it leaps without seeing where it will land.
  bool fooled = false;
  bool blind = false;
  /// At a fork.
  Way way = Way::safe;
  PENTACADE_FIELDS(RunStyle, lane, pace, edge_look, hazard_look, drift, fooled, blind, way)
};

/// What a bot has in mind. It is forgotten at each new round, and on coming back.
struct Intent {
  int since = never;
  /// Ticks before it next acts or thinks again.
  int wait = 0;
  /// The waypoint, tile or furniture that it is making for.
  int mark = -1;
  Vec2 goal;
  RunStyle style;
  /// It has judged the moment right, and goes once `wait` is up.
  bool decided = false;
  /// The last call that it answered, or the ticks for which it has been in danger or at rest.
  int count = 0;
  /// Ticks for which it has meant to run and got nowhere.
  int stalled = 0;
  bool fleeing = false;
  PENTACADE_FIELDS(Intent, since, wait, mark, goal, style, decided, count, stalled, fleeing)
};

struct Bot {
  int seat = 0;
  /// `idle` and `random` ignore the temper.
  sim::Skill skill{};
  Personality personality;
  sim::Random random;
  Intent intent;
  PENTACADE_FIELDS(Bot, seat, skill, personality, random, intent)
};

/// Seats this many bots, each with a name and a costume.
void add_rivals(Setup& setup, int count);
Bot rival(const Setup& setup, int seat);
/// A bot for the first seat.
Bot stand_in(const Setup& setup, sim::Skill skill);

Input think(Bot& bot, const Seen& seen);

/// The stick that runs to `goal` and stops there.
inline Vec2 arrive(const Body& body, Vec2 goal, float pace) {
  return sim::limit((goal - flat(body.position)) * 1.6F - flat(body.velocity) * 0.05F, pace);
}

}  // namespace dude
