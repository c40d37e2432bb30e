// The order of a match: the queue, then each round's count, play and close, then a show's podium.

#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {
namespace {

void enter_phase(Seen& seen, Phase phase) {
  seen.phase = phase;
  seen.phase_tick = seen.tick;
}

void open_arena(const Play& play, Arena arena) {
  Seen& seen = play.seen;
  seen.arena = arena;
  seen.time_limit = 0;
  seen.pickups.clear();
  seen.arena_state = rules_of(arena).blank_state();
  rules_of(arena).open(play);
  play.tell(Happening::arena_opened);
}

/// Stands the players in rows within the pen, the first seat in the middle of the front row.
void line_up(Seen& seen) {
  constexpr int abreast = 6;
  assert(seen.terrain.pen);
  const Pen& pen = *seen.terrain.pen;
  const float spacing = std::min(2.4F, pen.half.x / 3.2F);
  int rank = 0;
  for (Player& player : seen.players) {
    if (player.fate == Fate::out) continue;
    if (player.bot && seen.round > 0) player.kit.lifelines = 0;
    const int file = rank % abreast;
    const int row = rank++ / abreast;
    const int steps = (file + 1) / 2 * (file % 2 == 0 ? -1 : 1);
    const Vec2 offset{(steps - 0.5F) * spacing, row * 1.7F - std::min(pen.half.y - 1, 2.0F)};
    player = {.name = player.name,
              .bot = player.bot,
              .away = player.away,
              .trim = player.trim,
              .kit = player.kit,
              .body = {.position = lift(pen.centre + offset)},
              .fate = Fate::playing,
              .coins = player.coins,
              .boosters_gained = player.boosters_gained,
              .lifeline_used = player.lifeline_used};
  }
}

void fill_queue(const Play& play) {
  const Seen& seen = play.seen;
  const int due = 1 + (seen.seats() - 1) * seen.phase_age() * 5 / (tuning::queue_ticks * 4);
  for (int seat = 0; seat < std::min(due, seen.seats()); ++seat) {
    Player& player = play.player(seat);
    if (player.fate != Fate::queueing) continue;
    player.fate = Fate::playing;
    player.body.position = lift(sim::from_heading(2.4F * seat) * 4.0F + Vec2{0, 3}, 5);
    play.tell(Happening::joined, seat);
  }
}

}  // namespace

void open_queue(const Play& play) {
  open_arena(play, Arena::lobby);
  enter_phase(play.seen, Phase::queue);
}

void open_round(const Play& play) {
  Seen& seen = play.seen;
  open_arena(play, play.state.programme[seen.round]);
  line_up(seen);
  enter_phase(seen, Phase::intro);
}

void run_programme(const Play& play) {
  Seen& seen = play.seen;
  if (seen.phase == Phase::queue && !seen.online) {
    fill_queue(play);
    if (seen.phase_age() >= tuning::queue_ticks) open_round(play);
  } else if (seen.phase == Phase::intro && seen.phase_age() >= tuning::intro_ticks) {
    seen.terrain.pen.reset();
    enter_phase(seen, Phase::play);
    play.tell(Happening::started);
  } else if (seen.phase == Phase::interlude && seen.phase_age() >= tuning::interlude_ticks) {
    if (is_last_round(seen)) {
      open_arena(play, Arena::podium);
      enter_phase(seen, Phase::over);
    } else {
      ++seen.round;
      open_round(play);
    }
  }
}

}  // namespace dude
