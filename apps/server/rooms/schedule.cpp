#include "apps/server/rooms/schedule.hpp"

namespace server {
namespace {

/// A room that dozes still has seats and places to time out.
constexpr int doze_ticks = sim::ticks(1);
/// Rooms that move together find the code and the kernel's tables in the processor's cache. This
/// many full ones take a few milliseconds.
constexpr std::size_t rooms_worth_a_turn = 24;

}  // namespace

void Schedule::add(Hosted& room) {
  const auto fullness = [](const auto& turn) {
    return std::max(turn.size(), rooms_worth_a_turn - 1);
  };
  const auto* turn = sim::least_by(turns_, fullness);
  room.next_tick = tick_;
  while (&turn_at(room.next_tick) != turn) ++room.next_tick;
  room.place = turn->size();
  turn_at(room.next_tick).push_back({&room});
}

void Schedule::remove(Hosted& room) {
  load_ = load_ - room.counted;
  std::vector<Slot>& turn = turn_at(room.next_tick);
  turn.back().room->place = room.place;
  turn[room.place] = turn.back();
  turn.pop_back();
}

void Schedule::rouse(Room& room, Clock::time_point now) {
  auto& hosted = static_cast<Hosted&>(room);
  if (!std::exchange(hosted.dozing, false)) return;
  turn_at(hosted.next_tick)[hosted.place].dozes_until = 0;
  int missed = 0;
  for (; hosted.next_tick < tick_; hosted.next_tick += net::ticks_per_snapshot) ++missed;
  room.pass(missed, now);
}

void Schedule::recount(Room& room) {
  const Load load = room.load();
  load_ = load_ + load - std::exchange(static_cast<Hosted&>(room).counted, load);
}

/// What comes may move its sender to another room, so the list is made first.
void Schedule::fetch_inputs() {
  steering_.clear();
  for (const Slot& slot : turn_at(tick_)) {
    if (slot.dozes_until == 0) slot.room->list_steering(steering_);
  }
  // All these have left the cache since the last turn. Asked for together, they come together.
  for (const Visitor* visitor : steering_) {
    __builtin_prefetch(visitor->socket.get());
    __builtin_prefetch(&visitor->heard_at);
  }
  for (const Visitor* visitor : steering_) {
    if (visitor->socket) visitor->socket->fetch();
  }
}

void Schedule::tick(Clock::time_point now, const std::function<bool(Hosted&)>& move) {
  fetch_inputs();
  std::vector<Slot>& turn = turn_at(tick_);
  // From the back, since the last takes the place of one that is removed.
  for (std::size_t place = turn.size(); place-- > 0;) {
    if (turn[place].dozes_until > tick_) continue;
    Hosted& room = *turn[place].room;
    rouse(room, now);
    room.next_tick += net::ticks_per_snapshot;
    if (!move(room)) continue;
    recount(room);
    room.dozing = room.may_doze();
    if (room.dozing) turn[place].dozes_until = tick_ + doze_ticks;
  }
  ++tick_;
}

}  // namespace server
