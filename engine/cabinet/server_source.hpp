// A match that a server runs, as its replica here has it.
#pragma once

#include "engine/cabinet/source.hpp"
#include "engine/net/replica.hpp"

namespace cabinet {

template <net::Online O, class R = typename O::Rules>
class ServerSource final : public Source<R> {
 public:
  net::Replica<O> replica;

  int seats() const override { return 1; }
  const typename R::Seen& seen(int /*seat*/) const override { return replica.seen(); }
  bool is_live() const override { return true; }
  bool is_decided() const override { return false; }
  bool is_waiting() const override { return true; }

  /// Hit-stop and slow motion would fall behind the server.
  int advance(double seconds, Pace& /*pace*/) override { return replica.advance(seconds); }
  float blend(const Pace& /*pace*/) const override { return replica.blend(); }

  Stepped step(std::span<const typename R::Input> inputs) override {
    return replica.step(inputs[0]) ? Stepped::follows : Stepped::restarts;
  }

  std::span<const typename R::Event> events() const override { return replica.events(); }
  std::string take_outgoing() override { return replica.take_frame(); }

  void describe(sim::Json& state) const override {
    state["tick"] = replica.tick();
    state["corrections"] = sim::to_json(replica.corrections());
  }
};

}  // namespace cabinet
