// Clients with no view, for loading a server and for measuring prediction.
#pragma once

#include "engine/net/replica.hpp"
#include "engine/net/simulation.hpp"

namespace net {

/// Decodes every snapshot and sends an input for every tick, but predicts nothing and looks about
/// only now and then, so that one core can drive over a thousand.
template <Online O>
class Wanderer final : public Driver {
 public:
  bool receive(std::string_view frame) override {
    const Arrival arrival = reader_.take(frame);
    if (arrival == Arrival::malformed) return false;
    uplink_.follow(reader_, arrival);
    return (arrival == Arrival::next && ++snapshots_ % looks_every != 0) || reader_.show(seen_);
  }

  std::string advance(double seconds) override {
    if (!reader_.seat()) return {};
    for (int due = uplink_.clock.advance(seconds); due > 0; --due) {
      uplink_.add(O::wander(seen_, *reader_.seat(), uplink_.clock.tick()));
    }
    return uplink_.take_frame();
  }

  Corrections corrections() const override { return {}; }

 private:
  static constexpr int looks_every = 8;

  SnapshotReader<O> reader_;
  Uplink<O> uplink_;
  typename O::Rules::Seen seen_;
  int snapshots_ = 0;
};

/// Predicts as a page does, and a bot plays on what the page would show.
template <Online O>
class BotDriver final : public Driver {
  using R = typename O::Rules;

 public:
  BotDriver(sim::Skill skill, std::uint32_t seed) : bot_(R::bot({.seed = seed}, skill)) {}

  bool receive(std::string_view frame) override {
    const Corrections so_far = replica_.corrections();
    const Arrival arrival = replica_.receive(frame);
    if (arrival == Arrival::new_scene || arrival == Arrival::resumed) earlier_.add(so_far);
    return arrival != Arrival::malformed;
  }

  std::string advance(double seconds) override {
    if (!replica_.seat()) return {};
    for (int due = replica_.advance(seconds); due > 0; --due) {
      replica_.step(R::think(bot_, replica_.seen()));
    }
    return replica_.take_frame();
  }

  Corrections corrections() const override {
    Corrections all = earlier_;
    all.add(replica_.corrections());
    return all;
  }

 private:
  Replica<O> replica_;
  typename R::Bot bot_;
  Corrections earlier_;
};

}  // namespace net
