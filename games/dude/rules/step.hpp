// The parts of a step, for the rules' own files.
#pragma once

#include <set>

#include "games/dude/rules/queries.hpp"
#include "games/dude/rules/tuning.hpp"

namespace dude {

/// Seats in order of a figure, the least first, and by seat where those are equal.
using Ranking = std::set<std::pair<float, int>>;

/// One tick's work in hand.
struct Tick {
  State& state;
  Events& events;
  /// A client is running ahead of its server, and knows no secret.
  bool predicting = false;
  Seen& seen = state.seen;

  const tuning::LevelRow& level() const { return tuning::levels[seen.level]; }
  Player& player(int seat) const {
    assert(seat >= 0 && seat < seen.seats());
    return seen.players[seat];
  }
  void tell(EventKind what, int seat = -1, int detail = 0) const {
    events.push_back({what, seat, seat < 0 ? Vec3{} : player(seat).body.position, detail});
  }
  void tell_at(EventKind what, Vec3 at, int detail = 0) const {
    events.push_back({what, -1, at, detail});
  }
};

// rounds.cpp
void open_queue(const Tick& now);
void open_round(const Tick& now);
void run_programme(const Tick& now);

// players.cpp
void move_player(const Tick& now, int seat, const Input& input);
void jostle(const Tick& now);
void quake(const Tick& now);

// sidelines.cpp
/// Cheers, backs a winner or skips.
void act_from_sidelines(const Tick& now, int seat, const Input& input);
/// Counts this tick's events, from `first` on, toward goals.
void count_feats(const Tick& now, std::size_t first);

// elimination.cpp
/// Takes a player out, or offers a lifeline. The last few that a round needs are rescued instead.
void put_out(const Tick& now, int seat, Cause cause);
void get_through(const Tick& now, int seat);
void answer_offer(const Tick& now, int seat, const Input& input);
void judge_round(const Tick& now);

}  // namespace dude
