#include "engine/net/client_clock.hpp"

#include <algorithm>

#include "engine/sim/math.hpp"

namespace net {
namespace {

/// All in ticks.
constexpr double first_guess = 6;
constexpr double margin = 0.5;
/// A stall raises the lead by no more than this at a time, and one further off is jumped to.
constexpr double longest_step = 8;
constexpr double longest_slew = 24;
/// Shares of real time.
constexpr double hurry = 0.1;
constexpr double dawdle = 0.04;

}  // namespace

ClientClock::ClientClock(int server_tick) { jump_to(server_tick + first_guess); }

void ClientClock::jump_to(double offset) {
  offset_ = wanted_ = std::max(offset, -now_);
  const int tick = static_cast<int>(now_ + offset_);
  if (tick < tick_) sendings_ = {};
  tick_ = tick;
}

int ClientClock::advance(double seconds) {
  const double ticks = seconds > 0 ? std::min(seconds, 3600.0) * sim::ticks_per_second : 0;
  now_ += ticks;
  offset_ += std::clamp(wanted_ - offset_, -dawdle * ticks, hurry * ticks);
  const int reached = static_cast<int>(now_ + offset_ + 1e-6);
  tick_ = std::max(tick_, reached - longest_run);
  return reached - tick_;
}

float ClientClock::blend() const {
  return std::clamp(static_cast<float>(now_ + offset_ - tick_), 0.F, 1.F);
}

void ClientClock::note_sent() { sendings_[sent_++ % memory] = {tick_, now_}; }

void ClientClock::note_need(double offset) {
  const bool first = needed_ == 0;
  needs_[needed_++ % memory] = first ? offset : std::min(offset, offset_ + longest_step);
  wanted_ = *std::max_element(needs_.begin(), needs_.begin() + std::min(needed_, memory)) + margin;
  if (first ? wanted_ > offset_ : offset_ - wanted_ > longest_slew) jump_to(wanted_);
}

void ClientClock::note_heard(int server_tick, int heard) {
  for (const Sending& sending : sendings_) {
    // Had the clock shown the server's tick when that left, it would have been just in time.
    if (sending.before == heard && heard >= 0) note_need(server_tick - sending.at);
  }
  // Snapshots come between frames, so only a clock that is behind by more than one is lost.
  if (server_tick - tick_ > longest_run) *this = ClientClock(server_tick);
}

void ClientClock::note_seen(int server_tick) {
  note_need(server_tick - now_);
  if (server_tick - tick_ > longest_run) *this = ClientClock(server_tick);
}

}  // namespace net
