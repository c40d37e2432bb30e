// A real-time client's inputs: one a tick, sent twenty times a second on a clock that leads.
#pragma once

#include "engine/net/lead.hpp"
#include "engine/net/mirror.hpp"

namespace net {

template <Online O>
class Uplink {
  using Input = typename O::Rules::Input;

 public:
  Lead lead;

  /// Call it after each snapshot.
  void follow(const Mirror<O>& mirror, Arrival arrival) {
    if (arrival != Arrival::next) {
      lead = Lead(mirror.tick());
      batch_ = {.scene = mirror.scene()};
      seated_ = mirror.seat().has_value();
    } else if (seated_) {
      lead.note_heard(mirror.tick(), mirror.heard());
    } else {
      lead.note_seen(mirror.tick());
    }
  }

  /// Takes a tick of the clock for this input, and returns it.
  int add(const Input& input) {
    const int tick = lead.take_tick();
    const int count = static_cast<int>(batch_.inputs.size());
    if (tick != batch_.first_tick + count || count == longest_batch) {
      batch_.inputs.clear();
      batch_.first_tick = tick;
    }
    if (seated_) batch_.inputs.push_back(input);
    return tick;
  }

  /// The frame that is due, or an empty one. A batch ends where the server's run of ticks does.
  std::string take_frame() {
    const int end = batch_.first_tick + static_cast<int>(batch_.inputs.size());
    if (end != lead.tick() || end / ticks_per_snapshot == batch_.first_tick / ticks_per_snapshot) {
      return {};
    }
    std::string frame = batch_.write();
    batch_.inputs.clear();
    batch_.first_tick = end;
    lead.note_sent();
    return frame;
  }

 private:
  Batch<O> batch_;
  bool seated_ = false;
};

}  // namespace net
