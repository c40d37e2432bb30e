// A real-time client's inputs: one a tick, sent twenty times a second on a clock that leads.
#pragma once

#include "engine/net/client_clock.hpp"
#include "engine/net/snapshot_reader.hpp"

namespace net {

template <Online O>
class Uplink {
  using Input = typename O::Rules::Input;

 public:
  ClientClock clock;

  /// Call it after each snapshot.
  void follow(const SnapshotReader<O>& reader, Arrival arrival) {
    if (std::exchange(resting_, reader.is_resting())) clock.forget_sendings();
    if (arrival != Arrival::next) {
      clock = ClientClock(reader.tick());
      batch_ = {.scene = reader.scene()};
      seated_ = reader.seat().has_value();
    } else if (seated_) {
      clock.note_heard(reader.tick(), reader.heard());
    } else {
      clock.note_seen(reader.tick());
    }
  }

  /// Takes a tick of the clock for this input, and returns it.
  int add(const Input& input) {
    const int tick = clock.take_tick();
    const int count = static_cast<int>(batch_.inputs.size());
    const bool jumped = tick != batch_.first_tick + count;
    // The server is told of a jump of the clock too, since it may be a wrong one.
    if (jumped || (resting_ && !Batch<O>::is_idle(input))) speaks_until_ = tick + speaks_on;
    if (jumped || count == longest_batch) {
      batch_.inputs.clear();
      batch_.first_tick = tick;
    }
    if (seated_) batch_.inputs.push_back(input);
    return tick;
  }

  /// The frame that is due, or an empty one. A batch ends where the server's run of ticks does.
  std::string take_frame() {
    const int end = batch_.first_tick + static_cast<int>(batch_.inputs.size());
    if (end != clock.tick() || end / ticks_per_snapshot == batch_.first_tick / ticks_per_snapshot) {
      return {};
    }
    std::string frame;
    if (!resting_ || end <= speaks_until_) {
      frame = batch_.write();
      clock.note_sent();
    }
    batch_.inputs.clear();
    batch_.first_tick = end;
    return frame;
  }

 private:
  /// Ticks for which a scene that was woken is sent inputs, until it says that it is awake.
  static constexpr int speaks_on = sim::ticks(1);

  Batch<O> batch_;
  /// A scene at rest is sent no idle inputs.
  bool resting_ = false;
  int speaks_until_ = 0;
  bool seated_ = false;
};

}  // namespace net
