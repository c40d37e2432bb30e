// The parts of a step, for the rules' own files.
#pragma once

#include "games/dude/rules/figures.hpp"
#include "games/dude/rules/tuning.hpp"

namespace dude {

/// One tick's work in hand.
struct Play {
  State& state;
  Events& events;
  Seen& seen = state.seen;

  const tuning::LevelRow& level() const { return tuning::levels[seen.level]; }
  Player& player(int seat) const { return seen.players[seat]; }
  void tell(Happening what, int seat = -1, int detail = 0) const {
    events.push_back({what, seat, seat < 0 ? Vec3{} : player(seat).body.position, detail});
  }
  void tell_at(Happening what, Vec3 at, int detail = 0) const {
    events.push_back({what, -1, at, detail});
  }
};

// programme.cpp
void open_lobby(const Play& play);
void open_round(const Play& play);
void run_programme(const Play& play);

// players.cpp
void move_player(const Play& play, int seat, const Input& input);
void jostle(const Play& play);
void quake(const Play& play);

// fates.cpp
/// Takes a player out, or offers a lifeline. The last few that a round needs are rescued instead.
void put_out(const Play& play, int seat, Cause cause);
void get_through(const Play& play, int seat);
void answer_offer(const Play& play, int seat, const Input& input);
void judge_round(const Play& play);

// Each arena. `way_back` is where a lifeline brings one in, if it can yet.
void open_race(const Play& play);
void spread_fire(const Play& play);
void run_race(const Play& play);
Vec3 way_back_to_race(const Seen& seen, const Player& player);

void open_disco(const Play& play);
void run_disco(const Play& play);
/// As far as the next call, whose colour is a secret.
void foresee_disco(const Play& play);
void run_bouncers(const Play& play);
/// Their stalking and their wind-up, but no throw.
void foresee_bouncers(const Play& play);

void open_house(const Play& play);
void do_chores(const Play& play, int seat, const Input& input);
void run_house(const Play& play);
void run_villain(const Play& play);
/// He rides on, after his quarry or straight ahead, and catches nobody.
void foresee_villain(const Play& play);
Vec3 way_back_to_house(const Seen& seen);

}  // namespace dude
