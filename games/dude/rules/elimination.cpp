// Who is out, who comes back and who gets through, and when that closes the round.
#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {
namespace {

void meet_fate(const Play& play, int seat, Fate fate) {
  Player& player = play.player(seat);
  assert(player.fate != Fate::out);
  if (fate == Fate::out) player.place = contenders(play.seen);
  if (fate == Fate::through) player.place = count_with(play.seen, Fate::through) + 1;
  player.fate = fate;
  player.fate_tick = play.seen.tick;
  player.fate_round = play.seen.round;
  rules_of(play.seen.arena).interrupt(play, seat);
}

void bring_back(const Play& play, int seat) {
  const Seen& seen = play.seen;
  Player& player = play.player(seat);
  const Vec3 at = rules_of(seen.arena).respawn_point(seen, seat);
  player.body = {.position = at + Vec3{0, 2.5F, 0}};
  player.body.boosts[Booster::bubble] = tuning::lifeline_bubble_ticks;
  meet_fate(play, seat, Fate::playing);
  play.tell(Happening::came_back, seat);
}

/// Those still in the running, the furthest behind first.
std::vector<int> stragglers(const Seen& seen) {
  std::vector<int> seats;
  for (int seat = 0; seat < seen.seats(); ++seat) {
    const Fate fate = seen.players[seat].fate;
    if (fate != Fate::out && fate != Fate::through) seats.push_back(seat);
  }
  const auto merit = [&](int seat) {
    return seen.players[seat].fate == Fate::offered ? -1 : progress_of(seen, seat);
  };
  std::stable_sort(seats.begin(), seats.end(), [&](int a, int b) { return merit(a) < merit(b); });
  return seats;
}

/// Nobody who has qualified is kept waiting for long.
void hurry_the_bots(Seen& seen) {
  bool waiting = false;
  for (const Player& player : seen.players) {
    if (player.bot || player.fate == Fate::out) continue;
    if (player.fate != Fate::through) return;
    waiting = true;
  }
  if (!waiting || is_last_round(seen)) return;
  seen.time_limit = std::min(seen.time_limit, seen.phase_age() + tuning::last_orders_ticks);
}

void close_round(const Play& play, Cause cause) {
  Seen& seen = play.seen;
  std::vector<int> left = stragglers(seen);
  for (; !left.empty() && contenders(seen) > stakes_of(seen).least; left.erase(left.begin())) {
    Player& player = play.player(left.front());
    const bool fresh = player.fate != Fate::offered && player.fate != Fate::returning;
    if (fresh) player.cause = cause;
    meet_fate(play, left.front(), Fate::out);
    if (fresh) play.tell(Happening::put_out, left.front());
  }
  for (; !left.empty(); left.pop_back()) {
    const Player& player = play.player(left.back());
    if (player.fate != Fate::playing || player.body.position.y < -0.5F)
      bring_back(play, left.back());
    get_through(play, left.back());
  }
  seen.phase = seen.mode == Mode::show ? Phase::interlude : Phase::over;
  seen.phase_tick = seen.tick;
  play.tell(Happening::round_closed);
}

}  // namespace

void put_out(const Play& play, int seat, Cause cause) {
  assert(!play.predicting && play.player(seat).fate == Fate::playing);
  const Seen& seen = play.seen;
  Player& player = play.player(seat);
  if (contenders(seen) - count_with(seen, Fate::offered) <= stakes_of(seen).least) {
    return meet_fate(play, seat, Fate::returning);
  }
  player.cause = cause;
  player.body.stance = Stance::floored;
  player.body.boosts = {};
  const bool offered = player.kit.lifelines > 0 && !player.lifeline_used;
  meet_fate(play, seat, offered ? Fate::offered : Fate::out);
  play.tell(Happening::put_out, seat);
}

void get_through(const Play& play, int seat) {
  assert(!play.predicting);
  meet_fate(play, seat, Fate::through);
  play.tell(Happening::got_through, seat);
}

void answer_offer(const Play& play, int seat, const Input& input) {
  assert(play.player(seat).fate == Fate::offered);
  Player& player = play.player(seat);
  const int age = play.seen.tick - player.fate_tick;
  if (age < tuning::offer_guard_ticks) return;
  // A stand-in spends nothing of its player's, who may yet be back in time to answer.
  if (!player.away && input.lifeline.value_or(input.use)) {
    --player.kit.lifelines;
    player.lifeline_used = true;
    meet_fate(play, seat, Fate::returning);
  } else if (input.lifeline || age >= tuning::offer_ticks) {
    meet_fate(play, seat, Fate::out);
  }
}

void judge_round(const Play& play) {
  Seen& seen = play.seen;
  hurry_the_bots(seen);
  const bool way_is_open = !rules_of(seen.arena).delays_respawn(seen);
  for (int seat = 0; seat < seen.seats(); ++seat) {
    if (play.player(seat).fate == Fate::returning && way_is_open) bring_back(play, seat);
  }
  const tuning::ShowRow stakes = stakes_of(seen);
  const int through = count_with(seen, Fate::through);
  if (through >= stakes.quota || through == contenders(seen) || contenders(seen) <= stakes.least) {
    close_round(play, Cause::outrun);
  } else if (seen.time_limit > 0 && seen.phase_age() >= seen.time_limit) {
    close_round(play, Cause::time);
  }
}

}  // namespace dude
