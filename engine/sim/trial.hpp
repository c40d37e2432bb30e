// Plays whole matches without graphics, with a bot in the player's seat, and counts the results.
#pragma once

#include "engine/sim/match.hpp"
#include "engine/sim/math.hpp"

namespace sim {

inline constexpr int longest_match_ticks = ticks(60 * 60);

struct Tally {
  int matches = 0;
  int wins = 0;
  int draws = 0;
  int losses = 0;
  int unfinished = 0;
  double mean_seconds = 0;
  /// Zero when no match was won.
  double mean_win_seconds = 0;
  /// Of the last match's final state.
  std::string hash;
  PENTACADE_FIELDS(Tally, matches, wins, draws, losses, unfinished, mean_seconds, mean_win_seconds,
                   hash)
};

template <Rules R>
Match<R> play_out(const typename R::Setup& setup, Skill skill) {
  auto match = Match<R>::begin(setup);
  match.seat_bot(0, skill);
  while (!match.outcome(0) && match.tick < longest_match_ticks) match.step();
  return match;
}

/// Plays `matches` matches, with seeds counting up from the request's.
template <Rules R>
Result<Tally> run_trial(const Request& first, int matches, Skill skill) {
  auto request = complete(first, R::info());
  if (!request) return request.error();
  Tally tally{.matches = matches};
  double win_seconds = 0;
  for (int played = 0; played < matches; ++played, ++request->seed) {
    const auto setup = R::practice(*request);
    if (!setup) return setup.error();
    const auto match = play_out<R>(*setup, skill);
    const auto outcome = match.outcome(0);
    const double seconds = static_cast<double>(match.tick) / ticks_per_second;
    tally.wins += outcome == Outcome::win;
    tally.draws += outcome == Outcome::draw;
    tally.losses += outcome == Outcome::loss;
    tally.unfinished += !outcome;
    tally.mean_seconds += seconds / matches;
    if (outcome == Outcome::win) win_seconds += seconds;
    if (played + 1 == matches) tally.hash = match.hash();
  }
  if (tally.wins > 0) tally.mean_win_seconds = win_seconds / tally.wins;
  return tally;
}

}  // namespace sim
