// The order of a match: the queue, then each round's count, play and close, then a show's podium.

#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {
namespace {

void enter_phase(Seen& seen, Phase phase) {
  seen.phase = phase;
  seen.phase_tick = seen.tick;
}

void open_arena(const Tick& now, Arena arena) {
  Seen& seen = now.seen;
  seen.arena = arena;
  seen.time_limit = 0;
  seen.pickups.clear();
  seen.arena_state = rules_of(arena).blank_state();
  rules_of(arena).open(now);
  now.tell(EventKind::arena_opened);
}

/// Stands the players in rows within the pen, the first seat in the middle of the front row.
void line_up(Seen& seen) {
  constexpr int abreast = 6;
  assert(seen.terrain.pen);
  const Pen& pen = *seen.terrain.pen;
  const float spacing = std::min(2.4F, pen.half.x / 3.2F);
  int rank = 0;
  for (Player& player : seen.players) {
    if (player.status == Status::out) continue;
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
              .status = Status::playing,
              .coins = player.coins,
              .boosters_gained = player.boosters_gained,
              .lifeline_used = player.lifeline_used,
              .feats = player.feats};
  }
}

/// A show takes any that suits those who are left, and that it has not had.
Arena draw_arena(State& state) {
  const Seen& seen = state.seen;
  if (seen.mode == Mode::random)
    return state.layouts.pick(std::array{Arena::bridge, Arena::hell, Arena::horror, Arena::disco});
  if (seen.mode != Mode::show) return *sim::named<Arena>(sim::name_of(seen.mode));
  std::vector<Arena> open;
  for (const Arena arena : sim::all_of<Arena>) {
    const ArenaRules& rules = rules_of(arena);
    const bool crowns = sim::is_among(rules.contest, Contest::survival, Contest::score);
    const int left = contenders(seen);
    if (left >= rules.fewest && left <= rules.most && (crowns || !is_last_round(seen)) &&
        !sim::contains(state.programme, arena)) {
      open.push_back(arena);
    }
  }
  return open.empty() ? Arena::disco : state.layouts.pick(open);
}

Stakes stakes_in(const Seen& seen, Contest contest) {
  const int left = contenders(seen);
  if (contest == Contest::teams) return {(left + 1) / 2, 1};
  if (is_last_round(seen)) return contest == Contest::race ? Stakes{left, 0} : Stakes{1, 1};
  // Sixteen become ten, and then five.
  const int quota = seen.round == 0 ? left * 5 / 8 : (left + 1) / 2;
  return {quota, quota};
}

void fill_queue(const Tick& now) {
  const Seen& seen = now.seen;
  const int due = 1 + (seen.seats() - 1) * seen.phase_age() * 5 / (tuning::queue_ticks * 4);
  for (int seat = 0; seat < std::min(due, seen.seats()); ++seat) {
    Player& player = now.player(seat);
    if (player.status != Status::queueing) continue;
    player.status = Status::playing;
    player.body.position = lift(sim::from_heading(2.4F * seat) * 4.0F + Vec2{0, 3}, 5);
    now.tell(EventKind::joined, seat);
  }
}

}  // namespace

void open_queue(const Tick& now) {
  open_arena(now, Arena::lobby);
  enter_phase(now.seen, Phase::queue);
}

void open_round(const Tick& now) {
  Seen& seen = now.seen;
  const Arena arena = now.state.programme.emplace_back(draw_arena(now.state));
  seen.stakes = stakes_in(seen, rules_of(arena).contest);
  open_arena(now, arena);
  line_up(seen);
  rules_of(arena).take_places(now);
  enter_phase(seen, Phase::intro);
}

void run_programme(const Tick& now) {
  Seen& seen = now.seen;
  if (seen.phase == Phase::queue && !seen.online) {
    fill_queue(now);
    if (seen.phase_age() >= tuning::queue_ticks) open_round(now);
  } else if (seen.phase == Phase::intro && seen.phase_age() >= tuning::intro_ticks) {
    seen.terrain.pen.reset();
    enter_phase(seen, Phase::play);
    now.tell(EventKind::started);
  } else if (seen.phase == Phase::interlude && seen.phase_age() >= tuning::interlude_ticks) {
    if (is_last_round(seen)) {
      open_arena(now, Arena::podium);
      enter_phase(seen, Phase::over);
    } else {
      ++seen.round;
      open_round(now);
    }
  }
}

}  // namespace dude
