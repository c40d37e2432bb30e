#include "games/dude/rules/sidelines.hpp"

#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {
namespace {

constexpr int fewest_to_back = 3;
/// Of a final race's length, or of any other final's time.
constexpr float backing_closes = 0.75F;

bool is_anybodys(const Seen& seen) {
  if (seen.phase == Phase::over || contenders(seen) < fewest_to_back) return false;
  if (!is_last_round(seen) || seen.phase == Phase::intro) return true;
  if (count_with(seen, Status::through) > 0) return false;
  if (rules_of(seen.arena).contest != Contest::race) {
    return seen.time_limit == 0 || seen.phase_age() < backing_closes * seen.time_limit;
  }
  for (int seat = 0; seat < seen.seats(); ++seat) {
    const bool running = seen.players[seat].status != Status::out;
    if (running && progress_of(seen, seat) > backing_closes) return false;
  }
  return true;
}

void cheer_for(const Tick& now, int seat, int cheered) {
  Player& fan = now.player(seat);
  const bool able = cheered == seat ? fan.kit.looks.emote && fan.status != Status::out
                                    : sim::is_among(fan.status, Status::out, Status::through);
  if (!able || now.seen.tick < fan.cheers_at) return;
  fan.cheers_at = now.seen.tick + cheer_rest_ticks;
  now.tell(EventKind::cheered, cheered, fan.trim);
}

}  // namespace

std::optional<int> seat_with_trim(const Seen& seen, int trim) {
  for (int seat = 0; seat < seen.seats(); ++seat) {
    if (seen.players[seat].trim == trim) return seat;
  }
  return std::nullopt;
}

std::optional<int> final_place(const Seen& seen, int seat) {
  if (!outcome_of(seen, seat)) return std::nullopt;
  return seen.players[seat].place;
}

bool can_skip(const Seen& seen) {
  if (sim::is_among(seen.phase, Phase::queue, Phase::over)) return false;
  return !sim::any(seen.players, [&](const Player& player) {
    const bool waits = player.status == Status::through && seen.phase == Phase::play;
    return !player.bot && player.status != Status::out && !waits;
  });
}

bool can_back(const Seen& seen, int seat, int backed) {
  const Player& fan = seen.players[seat];
  return fan.status == Status::out && !fan.backing && seen.players[backed].status != Status::out &&
         is_anybodys(seen);
}

int backing_prize(const Seen& seen, int seat) {
  const int earned = seen.players[seat].status_tick / sim::ticks(rewards::seconds_a_backed_coin);
  return std::clamp(earned, 1, rewards::most_for_backing);
}

std::optional<bool> backed_the_winner(const Seen& seen, int seat) {
  const auto& backing = seen.players[seat].backing;
  const auto backed = backing ? seat_with_trim(seen, backing->trim) : std::nullopt;
  if (!backed) return std::nullopt;
  if (const auto place = final_place(seen, *backed)) return place == 1;
  const bool taken = is_last_round(seen) && count_with(seen, Status::through) > 0;
  return taken ? std::optional(false) : std::nullopt;
}

void act_from_sidelines(const Tick& now, int seat, const Input& input) {
  const Seen& seen = now.seen;
  if (input.skip && can_skip(seen)) now.state.skipping = true;
  if (const auto cheered = input.cheer ? seat_with_trim(seen, *input.cheer) : std::nullopt) {
    cheer_for(now, seat, *cheered);
  }
  const auto backed = input.back ? seat_with_trim(seen, *input.back) : std::nullopt;
  if (backed && can_back(seen, seat, *backed)) {
    now.player(seat).backing = Backing{*input.back, now.state.number};
  }
}

void count_feats(const Tick& now, std::size_t first) {
  if (now.seen.phase != Phase::play) return;
  for (const Event& event : std::span(now.events).subspan(first)) {
    if (event.seat < 0) continue;
    Feats& feats = now.player(event.seat).feats;
    if (event.what == EventKind::jumped) ++feats.jumps;
    if (event.what == EventKind::dived) ++feats.dives;
    if (event.what == EventKind::floored) ++feats.floorings;
    if (event.what == EventKind::boosted) ++feats.boosts;
  }
}

}  // namespace dude
