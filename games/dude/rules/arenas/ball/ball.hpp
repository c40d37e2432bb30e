// Two teams and a huge, light ball on a walled pitch that runs along x. The ball moves nobody, so
// a client's own player is never wrong for a kick that it has not yet heard of.
#pragma once

#include "games/dude/rules/arenas/part.hpp"

namespace dude {

/// The Stars defend the goal at -x, and the Hearts that at +x.
PENTACADE_ENUM(Team, stars, hearts);

namespace ball_round {
inline constexpr int round_ticks = sim::ticks(90);
inline constexpr int golden_ticks = sim::ticks(30);
/// From a goal until the next ball drops.
inline constexpr int cheer_ticks = sim::ticks(2.2);

inline constexpr float half_length = 17;
inline constexpr float half_width = 10;
inline constexpr float half_mouth = 4.4F;
inline constexpr float net_depth = 4;

inline constexpr float ball_radius = 1.5F;
inline constexpr float drop_height = 9;
inline constexpr float ball_gravity = 13;
inline constexpr float fastest_ball = 15;
/// The share of its speed that it keeps from a bounce, and that it loses in a second.
inline constexpr float bounce = 0.6F;
inline constexpr float drag = 0.65F;
inline constexpr float drag_on_ice = 0.3F;
/// A shove kicks it from within this far of its middle.
inline constexpr float kick_reach = 2.7F;
inline constexpr float kick_speed = 12;
inline constexpr float kick_rise = 4.5F;

constexpr Team other(Team team) { return team == Team::stars ? Team::hearts : Team::stars; }
/// The sign of x at the goal that a team attacks.
constexpr float attack_of(Team team) { return team == Team::stars ? 1 : -1; }
}  // namespace ball_round

struct Pitch : ArenaPart {
  /// The ball's middle.
  Vec3 ball{0, ball_round::drop_height, 0};
  Vec3 velocity;
  /// Ticks until the next ball, after a goal.
  int cheer = 0;
  /// Time ran out level, and the next goal wins.
  bool golden = false;
  sim::Table<Team, int> goals;
  /// Half the width of the goal that each defends. A team that is a player short has a narrower.
  sim::Table<Team, float> mouths;
  std::array<Team, most_seats> teams{};
  /// These two are the server's, and order the winners: who touched it last, and each seat's merit.
  sim::Table<Team, int> last_touch;
  std::array<int, most_seats> merits{};
  /// The ticks that a client has run ahead of the snapshot in which the others stand.
  int guessed = 0;

  bool can_kick(Vec3 feet) const {
    return cheer == 0 && sim::within(flat(ball), flat(feet), ball_round::kick_reach) &&
           ball.y - feet.y < 3.2F;
  }
  static void list_shared(auto& codec, auto& self) {
    codec.rounded(128, self.ball, self.velocity, self.mouths);
    codec(self.cheer, self.golden, self.goals, self.teams);
  }
  static void swap_with_first(auto& self, int seat) { std::swap(self.teams[0], self.teams[seat]); }
  PENTACADE_FIELDS(Pitch, ball, velocity, cheer, golden, goals, mouths, teams, last_touch, merits,
                   guessed)
};

}  // namespace dude
