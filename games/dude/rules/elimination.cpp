// Who is out, who comes back and who gets through, and when that closes the round.
#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {
namespace {

void set_status(const Tick& now, int seat, Status status) {
  Player& player = now.player(seat);
  assert(player.status != Status::out);
  if (status == Status::out) player.place = contenders(now.seen);
  if (status == Status::through) player.place = count_with(now.seen, Status::through) + 1;
  player.status = status;
  player.status_tick = now.seen.tick;
  player.status_round = now.seen.round;
  rules_of(now.seen.arena).interrupt(now, seat);
}

void bring_back(const Tick& now, int seat) {
  const Seen& seen = now.seen;
  Player& player = now.player(seat);
  const Vec3 at = rules_of(seen.arena).respawn_point(seen, seat);
  player.body = {.position = at + Vec3{0, 2.5F, 0}};
  player.body.boosts[Booster::bubble] = tuning::lifeline_bubble_ticks;
  set_status(now, seat, Status::playing);
  now.tell(EventKind::came_back, seat);
}

/// Those still in the running, the furthest behind first.
std::vector<int> stragglers(const Seen& seen) {
  Ranking ranking;
  for (int seat = 0; seat < seen.seats(); ++seat) {
    const Status status = seen.players[seat].status;
    if (status == Status::out || status == Status::through) continue;
    ranking.emplace(status == Status::offered ? -1 : progress_of(seen, seat), seat);
  }
  std::vector<int> seats;
  for (const auto& [merit, seat] : ranking) seats.push_back(seat);
  return seats;
}

/// Nobody who has qualified is kept waiting for long.
void hurry_the_bots(Seen& seen) {
  bool waiting = false;
  for (const Player& player : seen.players) {
    if (player.bot || player.status == Status::out) continue;
    if (player.status != Status::through) return;
    waiting = true;
  }
  if (!waiting || is_last_round(seen)) return;
  seen.time_limit = std::min(seen.time_limit, seen.phase_age() + tuning::last_orders_ticks);
}

void close_round(const Tick& now, Cause cause) {
  Seen& seen = now.seen;
  std::vector<int> left = stragglers(seen);
  const bool teams = rules_of(seen.arena).contest == Contest::teams;
  const auto is_beaten = [&](int seat) {
    return teams ? progress_of(seen, seat) < progress_of(seen, left.back())
                 : contenders(seen) > seen.stakes.least;
  };
  for (; !left.empty() && is_beaten(left.front()); left.erase(left.begin())) {
    Player& player = now.player(left.front());
    const bool fresh = player.status != Status::offered && player.status != Status::returning;
    if (fresh) player.cause = cause;
    set_status(now, left.front(), Status::out);
    if (fresh) now.tell(EventKind::put_out, left.front());
  }
  for (; !left.empty(); left.pop_back()) {
    const Player& player = now.player(left.back());
    if (player.status != Status::playing || player.body.position.y < -0.5F)
      bring_back(now, left.back());
    get_through(now, left.back());
  }
  seen.phase = seen.mode == Mode::show ? Phase::interlude : Phase::over;
  seen.phase_tick = seen.tick;
  now.tell(EventKind::round_closed);
}

/// Whether what has befallen a player only sends him back.
bool is_forgiven(const Seen& seen, Cause cause) {
  if (seen.mode == Mode::show && seen.round == 0 && seen.phase_age() < tuning::show_mercy_ticks)
    return true;
  const Contest contest = rules_of(seen.arena).contest;
  if (contest == Contest::race)
    return seen.checkpoints && sim::is_among(cause, Cause::fall, Cause::water, Cause::lava);
  return contest != Contest::survival;
}

}  // namespace

void put_out(const Tick& now, int seat, Cause cause) {
  assert(!now.predicting && now.player(seat).status == Status::playing);
  const Seen& seen = now.seen;
  Player& player = now.player(seat);
  if (is_forgiven(seen, cause) ||
      contenders(seen) - count_with(seen, Status::offered) <= seen.stakes.least) {
    return set_status(now, seat, Status::returning);
  }
  player.cause = cause;
  player.body.stance = Stance::floored;
  player.body.boosts = {};
  const bool offered = player.kit.lifelines > 0 && !player.lifeline_used;
  set_status(now, seat, offered ? Status::offered : Status::out);
  now.tell(EventKind::put_out, seat);
}

void get_through(const Tick& now, int seat) {
  assert(!now.predicting);
  set_status(now, seat, Status::through);
  now.tell(EventKind::got_through, seat);
}

void answer_offer(const Tick& now, int seat, const Input& input) {
  assert(now.player(seat).status == Status::offered);
  Player& player = now.player(seat);
  const int age = now.seen.tick - player.status_tick;
  if (age < tuning::offer_guard_ticks) return;
  // A stand-in spends nothing of its player's, who may yet be back in time to answer.
  if (!player.away && input.lifeline.value_or(input.use)) {
    --player.kit.lifelines;
    player.lifeline_used = true;
    set_status(now, seat, Status::returning);
  } else if (input.lifeline || age >= tuning::offer_ticks) {
    set_status(now, seat, Status::out);
  }
}

void judge_round(const Tick& now) {
  Seen& seen = now.seen;
  hurry_the_bots(seen);
  const bool way_is_open = !rules_of(seen.arena).delays_respawn(seen);
  for (int seat = 0; seat < seen.seats(); ++seat) {
    if (now.player(seat).status == Status::returning && way_is_open) bring_back(now, seat);
  }
  const Stakes stakes = seen.stakes;
  const int through = count_with(seen, Status::through);
  if (through >= stakes.quota || through == contenders(seen) || contenders(seen) <= stakes.least) {
    close_round(now, Cause::outrun);
  } else if (seen.time_limit > 0 && seen.phase_age() >= seen.time_limit) {
    const bool scored = rules_of(seen.arena).contest != Contest::race;
    close_round(now, scored ? Cause::outscored : Cause::time);
  }
}

}  // namespace dude
