// The parts of a step, for the rules' own files.
#pragma once

#include "games/dude/rules/queries.hpp"
#include "games/dude/rules/tuning.hpp"

namespace dude {

/// One tick's work in hand.
struct Play {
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
  void tell(Happening what, int seat = -1, int detail = 0) const {
    events.push_back({what, seat, seat < 0 ? Vec3{} : player(seat).body.position, detail});
  }
  void tell_at(Happening what, Vec3 at, int detail = 0) const {
    events.push_back({what, -1, at, detail});
  }
};

// rounds.cpp
void open_queue(const Play& play);
void open_round(const Play& play);
void run_programme(const Play& play);

// players.cpp
void move_player(const Play& play, int seat, const Input& input);
void jostle(const Play& play);
void quake(const Play& play);

// elimination.cpp
/// Takes a player out, or offers a lifeline. The last few that a round needs are rescued instead.
void put_out(const Play& play, int seat, Cause cause);
void get_through(const Play& play, int seat);
void answer_offer(const Play& play, int seat, const Input& input);
void judge_round(const Play& play);

}  // namespace dude
