// A client's end of a scene. It takes the server's frames, and gives a view what `sim::Match` gives
// it offline: something seen and some events, tick by tick, with the client in the first seat.
#pragma once

#include <variant>

#include "engine/net/predictor.hpp"
#include "engine/net/uplink.hpp"

namespace net {

template <Online O>
class Replica {
  using R = typename O::Rules;
  using Event = typename R::Event;

 public:
  /// After anything but `Arrival::next` a view must begin again, with `seen`.
  Arrival receive(std::string_view frame) {
    Arrival arrival = reader_.take(frame);
    typename R::Seen latest{};
    if (arrival == Arrival::malformed || !reader_.show(latest)) return Arrival::malformed;
    std::vector<Event> events = reader_.events();
    O::turn_to(latest, reader_.seat());
    for (Event& event : events) O::turn_to(event, latest, reader_.seat());
    // Nothing ticks in a hidden tab, and what it has missed is better not shown all at once.
    if (++unseen_ > most_unseen && arrival == Arrival::next) lapsed_ = true;
    if (arrival != Arrival::next || lapsed_) told_.clear();

    if constexpr (Predicts<O>) {
      uplink_.follow(reader_, arrival);
      if (arrival != Arrival::next) predictor_.emplace();
      predictor_->take(std::move(latest), reader_.tick(), events, uplink_.clock.tick(),
                       arrival != Arrival::next || lapsed_);
      if (reader_.is_resting()) predictor_->rest();
      if (arrival != Arrival::next) predictor_->show(seen_);
    } else {
      (arrival == Arrival::next ? latest_.emplace() : seen_) = std::move(latest);
      if (arrival != Arrival::next) latest_.reset();
    }
    if (!lapsed_) told_.insert(told_.end(), events.begin(), events.end());
    return arrival;
  }

  /// Lets time pass, and returns how often `step` is due.
  int advance(double seconds) { return uplink_.clock.advance(seconds); }
  float blend() const { return uplink_.clock.blend(); }

  /// Tells whether the view can follow the tick. If not it must begin again.
  bool step(const typename R::Input& wanted) {
    const auto input = Batch<O>::rounded(wanted);
    events_ = std::exchange(told_, {});
    unseen_ = 0;
    if constexpr (Predicts<O>) {
      predictor_->step(uplink_.add(input), input, events_);
      predictor_->show(seen_);
    } else {
      uplink_.clock.take_tick();
      if (latest_) seen_ = *std::exchange(latest_, std::nullopt);
      if (!Batch<O>::is_idle(input)) move_ = Batch<O>{reader_.scene(), 0, {input}}.write();
    }
    return !std::exchange(lapsed_, false);
  }

  /// The frame that is due to the server, or an empty one.
  std::string take_frame() { return Predicts<O> ? uplink_.take_frame() : std::exchange(move_, {}); }

  const typename R::Seen& seen() const { return seen_; }
  /// Those of the last step.
  std::span<const Event> events() const { return events_; }
  /// As the server numbers them.
  std::optional<int> seat() const { return reader_.seat(); }
  int tick() const { return uplink_.clock.tick(); }

  Corrections corrections() const {
    if constexpr (Predicts<O>) return predictor_ ? predictor_->corrections() : Corrections{};
    return {};
  }

 private:
  static constexpr int most_unseen = 40;

  SnapshotReader<O> reader_;
  Uplink<O> uplink_;
  typename R::Seen seen_;
  std::vector<Event> events_;
  /// What the server has told since the last step, and in how many snapshots.
  std::vector<Event> told_;
  int unseen_ = 0;
  bool lapsed_ = false;

  /// In real time.
  std::optional<std::conditional_t<Predicts<O>, Predictor<O>, std::monostate>> predictor_;
  /// By turns: what the next step will show, and the player's move.
  std::optional<typename R::Seen> latest_;
  std::string move_;
};

}  // namespace net
