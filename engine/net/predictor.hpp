// What a real-time client shows: its own character ahead of the server, by replaying the inputs
// that the latest snapshot has not seen, and the others a little behind, between two snapshots.
#pragma once

#include <glm/geometric.hpp>

#include "engine/net/corrections.hpp"
#include "engine/net/inputs.hpp"

namespace net {

template <Online O>
class Predictor {
  using R = typename O::Rules;
  using Seen = typename R::Seen;
  using Event = typename R::Event;

 public:
  /// With no word from the server, the picture goes on for this long and then stands.
  static constexpr int furthest_ticks = sim::ticks(1);

  /// `seen` is the server's at `tick`, and `now` the client's next tick. A `cut` starts afresh.
  /// The events that were predicted are taken out of `events`.
  void take(Seen seen, int tick, std::vector<Event>& events, int now, bool cut) {
    cut = cut || sim::any(events, O::is_cut);
    drop_echoes(events, tick);
    const sim::Vec3 expected = cut ? sim::Vec3{} : O::place(predicted_);
    const int expected_at = predicted_tick_;
    predicted_ = seen;
    predicted_tick_ = tick;
    if (std::exchange(resting_, false) && !cut) {
      // The others have stood still until just now.
      history_.erase(history_.begin(), history_.end() - 1);
      history_.back().tick = tick - ticks_per_snapshot;
      others_tick_ = static_cast<float>(history_.back().tick);
    }
    if (cut) history_.clear();
    if (history_.size() == remembered) history_.erase(history_.begin());
    history_.push_back({tick, std::move(seen)});

    std::vector<Event> already_shown;
    if (cut) {
      error_ = {};
      others_tick_ = tick;
      interpolator_ = {};
    } else {
      predict_until(std::min(expected_at, now), already_shown);
      if (predicted_tick_ == expected_at) correct(expected - O::place(predicted_));
    }
    predict_until(now, already_shown);
  }

  /// The latest snapshot holds, but for the clock, until the next one comes.
  void rest() { resting_ = true; }

  /// Runs `tick` on the player's input, and appends what is predicted to happen.
  void step(int tick, const typename R::Input& input, std::vector<Event>& events) {
    inputs_.put(tick, input);
    const std::size_t told = events.size();
    predict_until(tick + 1, events);
    for (std::size_t at = told; at < events.size(); ++at) awaited_.push_back({tick, events[at]});
    error_ *= error_kept;
    const auto latest = static_cast<float>(history_.back().tick);
    const float lag = latest - others_tick_ - others_lag;
    others_tick_ = std::clamp(others_tick_ + 1 + std::clamp(0.03F * lag, -0.2F, 0.5F),
                              static_cast<float>(history_.front().tick), latest);
  }

  void show(Seen& shown) {
    assert(!history_.empty());
    shown = predicted_;
    O::place(shown) += error_;
    auto newer = history_.begin();
    while (newer + 1 != history_.end() && newer->tick <= others_tick_) ++newer;
    const auto older = newer == history_.begin() ? newer : newer - 1;
    const float share = (others_tick_ - older->tick) / std::max(1, newer->tick - older->tick);
    interpolator_.blend(shown, older->seen, newer->seen, share);
  }

  const Corrections& corrections() const { return corrections_; }

 private:
  static constexpr std::size_t remembered = 12;
  /// The others are shown this many ticks behind the latest snapshot, which rides out jitter.
  static constexpr float others_lag = 5.5F;
  /// A correction fades by this share a tick, so that a third is left after 100 ms.
  static constexpr float error_kept = 0.83F;
  /// One that is larger is a new place, not an error.
  static constexpr float longest_fade_metres = 4;
  static constexpr int echo_ticks = 20;

  struct Snapshot {
    int tick = 0;
    Seen seen;
  };

  struct Awaited {
    int tick = 0;
    Event event;
  };

  void predict_until(int tick, std::vector<Event>& events) {
    const int end = resting_ ? tick : std::min(tick, history_.back().tick + furthest_ticks);
    for (; predicted_tick_ < end; ++predicted_tick_) {
      const auto* input = inputs_.find(predicted_tick_);
      O::predict(predicted_, input != nullptr ? *input : typename R::Input{}, events);
    }
  }

  void correct(sim::Vec3 miss) {
    if (O::is_alone(history_.back().seen)) corrections_.add(glm::length(miss));
    error_ += miss;
    if (glm::length(error_) > longest_fade_metres) error_ = {};
  }

  void drop_echoes(std::vector<Event>& events, int tick) {
    std::erase_if(awaited_, [&](const Awaited& one) { return one.tick < tick - echo_ticks; });
    std::erase_if(events, [&](const Event& event) {
      const auto found = std::find_if(awaited_.begin(), awaited_.end(), [&](const Awaited& one) {
        return one.tick < tick + echo_ticks && O::is_echo(one.event, event);
      });
      if (found == awaited_.end()) return false;
      awaited_.erase(found);
      return true;
    });
  }

  /// Oldest first.
  std::vector<Snapshot> history_;
  InputRing<typename R::Input> inputs_;
  Seen predicted_;
  int predicted_tick_ = 0;
  bool resting_ = false;
  /// Foreseen and shown, and yet to be told by the server.
  std::vector<Awaited> awaited_;
  /// From where the character is predicted to where it is shown.
  sim::Vec3 error_{};
  float others_tick_ = 0;
  typename O::Interpolator interpolator_;
  Corrections corrections_;
};

}  // namespace net
