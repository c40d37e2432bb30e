#include "games/gladiator/view/timeline.hpp"

#include "games/gladiator/rules/build.hpp"
#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

/// He takes the blow before he answers it.
constexpr int riposte_delay = 10;

bool is_cut_of_his(const Event& event) {
  return event.what == EventKind::damaged && event.who != hero &&
         sim::is_among(event.blow, Blow::plain, Blow::timed, Blow::blocked);
}

}  // namespace

void Timeline::schedule(const Run& run, std::span<const Event> events) {
  const bool flurry = sim::any(events, is_cut_of_his) && !build_of(run).handling.pierces;
  int cuts = 0;
  // For each body, from the gladiator on: when it was last struck, and is free for more words.
  std::array<int, 1 + most_foes> struck{};
  std::array<int, 1 + most_foes> free{};
  const std::size_t first = waiting_.size();
  for (const Event& event : events) {
    const int body = event.who + 1;
    int ticks = 0;
    if (event.what == EventKind::damaged) {
      ticks = flurry && is_cut_of_his(event) ? number_gap * cuts++ : free[body];
      if (event.blow == Blow::riposte) ticks = std::max(ticks, riposte_delay);
      struck[body] = std::max(struck[body], ticks);
      free[body] = struck[body] + number_gap;
    } else if (sim::is_among(event.what, EventKind::slain, EventKind::new_phase)) {
      ticks = struck[body];
    } else if (event.what == EventKind::afflicted) {
      // Each cut of a flurry may add to one status, which is told once.
      std::span<Waiting> added = std::span(waiting_).subspan(first);
      Waiting* same = sim::find_if(added, [&](const Waiting& other) {
        return other.event.what == event.what && other.event.who == event.who &&
               other.event.status == event.status;
      });
      if (same != nullptr) {
        same->event.amount += event.amount;
        continue;
      }
    }
    waiting_.push_back({event, ticks});
  }
  for (Waiting& waiting : std::span(waiting_).subspan(first)) {
    const Event& event = waiting.event;
    if (sim::is_among(event.what, EventKind::afflicted, EventKind::broke, EventKind::healed)) {
      waiting.ticks = free[event.who + 1];
      free[event.who + 1] += number_gap;
    }
    // All is told before the next turn begins.
    waiting.ticks = std::min(waiting.ticks, recovery_ticks - 1);
  }
}

Events Timeline::advance(const Run& run, std::span<const Event> events) {
  if (!events.empty()) schedule(run, events);
  Events due;
  for (Waiting& waiting : waiting_) {
    waiting.ticks = is_over(run.scene) ? -1 : waiting.ticks - 1;
    if (waiting.ticks < 0) due.push_back(waiting.event);
  }
  std::erase_if(waiting_, [](const Waiting& waiting) { return waiting.ticks < 0; });
  return due;
}

}  // namespace gladiator
