// A server's end and a page's end of a scene, joined by a wire that delays, on a stepped clock.
#pragma once

#include <gtest/gtest.h>

#include <deque>
#include <glm/geometric.hpp>

#include "engine/net/authority.hpp"
#include "engine/net/drivers.hpp"
#include "games/dude/online/online.hpp"

namespace dude {

using Server = net::Authority<Online>;
using Replica = net::Replica<Online>;

/// One way of a connection. It keeps the order, as TCP does.
struct Pipe {
  float delay_ms = 0;
  float jitter_ms = 0;
  sim::Random random{1};
  std::deque<std::pair<float, std::string>> flying;

  void put(int tick, std::string frame) {
    if (frame.empty()) return;
    const float ms = delay_ms + random.between(-jitter_ms, jitter_ms);
    flying.emplace_back(tick + ms * sim::ticks_per_second / 1000, std::move(frame));
  }

  template <class Take>
  void deliver(int tick, Take take) {
    for (; !flying.empty() && flying.front().first <= tick; flying.pop_front()) {
      take(flying.front().second);
    }
  }
};

inline Setup booked(const std::string& mode, int people, int bots, std::uint32_t seed = 1,
                    std::uint64_t secret = 1) {
  net::Booking booking{
      .request = {mode, "normal", seed, {{"kits", "own"}}}, .secret = secret, .bots = bots};
  for (int seat = 0; seat < people; ++seat) booking.people.push_back({"P" + std::to_string(seat)});
  return Online::setup(booking);
}

/// 150 ms there and back, give or take 30.
struct Link {
  Server server;
  std::optional<int> seat;
  Pipe up{75, 15};
  Pipe down{75, 15, {2}};
  bool following = false;
  int now = 0;
  std::size_t bytes_down = 0;
  std::size_t bytes_up = 0;

  Link(const Setup& setup, std::optional<int> seat) : server(setup, 5, setup.lobby), seat(seat) {}

  const Seen& truth() const { return server.match().state.seen; }

  /// `receive` takes a frame, and `advance` gives one.
  template <class Receive, class Advance>
  void tick(Receive receive, Advance advance) {
    up.deliver(++now,
               [&](const std::string& frame) { EXPECT_TRUE(server.take_inputs(seat, frame)); });
    if (now % net::ticks_per_snapshot == 0) {
      server.run(now);
      std::string frame;
      server.write_snapshot(seat, !std::exchange(following, true), frame);
      bytes_down += frame.size();
      down.put(now, frame);
    }
    down.deliver(now, receive);
    const std::string inputs = advance();
    bytes_up += inputs.size();
    up.put(now, inputs);
  }

  void run(net::Driver& driver, int ticks) {
    for (; ticks > 0; --ticks) {
      tick([&](const std::string& frame) { EXPECT_TRUE(driver.receive(frame)); },
           [&] { return driver.advance(sim::tick_seconds); });
    }
  }
};

/// A client whose inputs the test gives.
struct Performer {
  Link link;
  Replica replica;
  bool begun = false;
  Events heard;

  explicit Performer(const Setup& setup, int seat = 0) : link(setup, seat) {
    run(tuning::intro_ticks + 30);
  }

  const Body& body() const { return replica.seen().players[0].body; }

  /// Presses count for the first tick.
  void run(int ticks, Input input = {}) {
    const auto advance = [&] {
      for (int due = begun ? replica.advance(sim::tick_seconds) : 0; due > 0; --due, --ticks) {
        replica.step(std::exchange(input, Online::held(input)));
        heard.insert(heard.end(), replica.events().begin(), replica.events().end());
      }
      return replica.take_frame();
    };
    const auto receive = [&](const std::string& frame) {
      begun = replica.receive(frame) != net::Arrival::malformed;
      EXPECT_TRUE(begun);
    };
    while (ticks > 0) link.tick(receive, advance);
  }

  int count(EventKind what, int seat) const {
    return std::count_if(heard.begin(), heard.end(), [&](const Event& event) {
      return event.what == what && event.seat == seat;
    });
  }
};

}  // namespace dude
