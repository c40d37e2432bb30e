// Which rooms move at each tick. A room has every third, and far fewer while nothing happens in it.
#pragma once

#include "apps/server/rooms/room.hpp"

namespace server {

/// Every room of a node is one of these.
struct Hosted : Room {
  using Room::Room;

  bool listed_as_queue = false;
  /// Its index among those of its turn.
  std::size_t place = 0;
  /// The first of its turns that it has not had.
  std::int64_t next_tick = 0;
  bool dozing = false;
  /// Its part of the schedule's.
  Load counted;
};

class Schedule {
 public:
  void add(Hosted& room);
  void remove(Hosted& room);

  /// Call it before anything but time changes a room.
  void rouse(Room& room, Clock::time_point now);
  /// Call it after a change that the next newcomer must reckon with.
  void recount(Room& room);
  Load load() const { return load_; }

  /// Fetches the inputs of the rooms whose turn it is, and has `move` advance each. That tells
  /// whether the room is still there.
  void tick(Clock::time_point now, const std::function<bool(Hosted&)>& move);

 private:
  /// These lie side by side, so a room that dozes costs next to nothing to pass over.
  struct Slot {
    Hosted* room = nullptr;
    std::int64_t dozes_until = 0;
  };

  std::vector<Slot>& turn_at(std::int64_t tick) { return turns_[tick % turns_.size()]; }
  void fetch_inputs();

  std::array<std::vector<Slot>, net::ticks_per_snapshot> turns_;
  /// The one that is on, or else the next.
  std::int64_t tick_ = 0;
  Load load_;
  /// Kept for its memory.
  std::vector<Visitor*> steering_;
};

}  // namespace server
