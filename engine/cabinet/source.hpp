// Where a view's ticks come from: rules that run here, or a server.
#pragma once

#include "engine/cabinet/pace.hpp"
#include "engine/sim/json.hpp"
#include "engine/sim/rules.hpp"

namespace cabinet {

/// What a view must do after a tick. It `restarts` when too much has happened to follow.
enum class Stepped : std::uint8_t { nothing, follows, restarts };

template <class R>
class Source {
 public:
  virtual ~Source() = default;

  /// How many people play at this screen. They have the first seats.
  virtual int seats() const = 0;
  virtual const typename R::Seen& seen(int seat) const = 0;
  /// Whether a tick takes inputs.
  virtual bool is_live() const = 0;
  /// Whether every seat here has its outcome, by rules that run here.
  virtual bool is_decided() const = 0;
  /// Whether the next tick must come from elsewhere: a bot's search, or a server's clock.
  virtual bool is_waiting() const = 0;

  /// Lets real time pass, and returns how many ticks are due. A source may ignore the view's
  /// `pace`.
  virtual int advance(double seconds, Pace& pace) = 0;
  virtual float blend(const Pace& pace) const = 0;
  /// Takes one input for each of `seats`.
  virtual Stepped step(std::span<const typename R::Input> inputs) = 0;
  /// Those of the last step.
  virtual std::span<const typename R::Event> events() const = 0;

  /// The binary frame that is due to a server, or an empty one.
  virtual std::string take_outgoing() { return {}; }
  /// Adds what it knows to the debug handle's `state()`.
  virtual void describe(sim::Json& state) const = 0;
};

}  // namespace cabinet
