// What the rules ask of an arena. Each arena's folder defines its row, which `arenas.cpp` lists.
#pragma once

#include "games/dude/rules/bots.hpp"
#include "games/dude/rules/step.hpp"

namespace dude {

/// Stands in a row for a function that its arena has no use for.
template <class Result, class... Arguments>
Result nothing(Arguments... /*unused*/) {
  return Result();
}

template <class Part>
ArenaState blank() {
  return Part{};
}

/// Steadies the places that a client predicts, which jump a little with each snapshot.
class Smoother {
 public:
  /// `number` tells an arena's moving things apart.
  Vec3 follow(std::size_t number, Vec3 wanted);
  /// For one fast thing: it keeps up with `velocity`, and only its error fades.
  Vec3 glide(Vec3 wanted, Vec3 velocity, int tick);

 private:
  Vec3 glided_{};
  int glided_tick_ = never;
  std::vector<std::optional<Vec3>> last_;
};

/// In a `race` everyone may get through, and `survival` lasts until few enough are left. In the
/// others whoever falls comes back, and `progress` decides when the time is up: in `score` the best
/// get through, and in `teams` all who share the best. Only `survival` and `score` can end a show.
PENTACADE_ENUM(Contest, race, survival, score, teams);

struct ArenaRules {
  ArenaState (*blank_state)() = nullptr;
  /// Lays out the terrain, with a pen for the start, and sets any limit of time.
  void (*open)(const Tick&) = nullptr;
  /// Stands the players elsewhere than in the rows in which they have been lined up.
  void (*take_places)(const Tick&) = nothing;
  /// One tick after the players have moved, in every phase. It puts them out or gets them through.
  void (*run)(const Tick&) = nothing;
  /// What of `run` a client can know ahead of its server, in play. It decides nobody's status.
  void (*predict)(const Tick&) = nothing;
  /// Before a player moves. Tells whether he is held still.
  bool (*act)(const Tick&, int seat, const Input&) = nothing;
  /// A player's status has changed, so he stops whatever he was doing.
  void (*interrupt)(const Tick&, int seat) = nothing;
  /// Steers one who is through or out, or tells that he stays as he is.
  bool (*park)(const Seen&, Player&, Input&) = nothing;
  void (*hear_horn)(const Tick&, Vec2 from) = nothing;
  Input (*think)(Bot&, const Seen&) = nothing;

  Contest contest{};
  /// A show may draw it for this many players. The lobby and the podium are for none.
  int fewest = 0;
  int most = 0;
  /// Toward the goal, or one's score or one's team's, 0..1.
  float (*progress)(const Seen&, int seat) = nothing;
  /// Whoever falls below it is out.
  std::optional<float> (*doom_height)(const Seen&) = nothing;
  /// Where one who comes back is put, and whether that must wait.
  Vec3 (*respawn_point)(const Seen&, int seat) = nothing;
  bool (*delays_respawn)(const Seen&) = nothing;
  std::optional<Usable> (*usable)(const Seen&, int seat) = nothing;
  bool (*blocks_shove)(Vec2 from, Vec2 to) = nothing;

  /// On a client, places what moves in it, `share` of the way between two snapshots.
  void (*interpolate)(Seen& shown, const Seen& older, const Seen& newer, float share,
                      Smoother&) = nothing;
  /// Where a client of `pentacade load` can run in rings without falling.
  Vec2 (*safe_spot)(int seat) = nothing;
};

const ArenaRules& rules_of(Arena arena);

/// Stands those in play evenly round the origin, facing it, the first nearest to the camera.
void stand_in_ring(const Tick& now, float radius);

}  // namespace dude
