// A match whose rules run in this module.
#pragma once

#include "engine/cabinet/source.hpp"
#include "engine/sim/skipping.hpp"

namespace cabinet {

/// All that is needed to take a match up again.
template <class R>
struct LocalMatch {
  sim::Match<R> match;
  /// Absent in practice, and once a bot has played for the player.
  std::optional<std::string> token;
  PENTACADE_FIELDS(LocalMatch, match, token)
};

template <class R>
class LocalSource final : public Source<R>, public LocalMatch<R> {
 public:
  using LocalMatch<R>::match;

  explicit LocalSource(LocalMatch<R> local) : LocalMatch<R>(std::move(local)) {
    const int most = std::min(sim::most_local_seats, static_cast<int>(match.bots.size()));
    while (seats_ < most && !match.bots[seats_]) ++seats_;
  }

  int seats() const override { return seats_; }
  const typename R::Seen& seen(int seat) const override { return R::observe(shown().state, seat); }
  bool is_live() const override { return sim::PlaysOn<R> || !is_decided(); }

  bool is_decided() const override {
    for (int seat = 0; seat < seats_; ++seat) {
      if (!match.outcome(seat)) return false;
    }
    return true;
  }

  bool is_waiting() const override { return searching_seat().has_value(); }

  /// The first seat whose bot cannot go on until it is told the answer to a question.
  std::optional<int> searching_seat() const {
    if constexpr (sim::Searches<R>) {
      for (int seat = 0; seat < static_cast<int>(match.bots.size()) && !is_decided(); ++seat) {
        if (match.bots[seat] && R::question(*match.bots[seat], seen(seat))) return seat;
      }
    }
    return std::nullopt;
  }

  int advance(double seconds, Pace& pace) override { return pace.advance(seconds); }
  float blend(const Pace& pace) const override { return pace.blend(); }

  Stepped step(std::span<const typename R::Input> inputs) override {
    if (is_waiting()) return Stepped::nothing;
    if constexpr (sim::PlaysOn<R>) {
      if (!aftermath_ && is_decided()) aftermath_ = match;
    }
    sim::Match<R>& stepped = aftermath_ ? *aftermath_ : match;
    std::copy(inputs.begin(), inputs.end(), stepped.inputs.begin());
    stepped.step();
    sim::skip_ahead(stepped, skipped_a_step);
    return Stepped::follows;
  }

  std::span<const typename R::Event> events() const override { return shown().events; }

  void describe(sim::Json& state) const override {
    state["tick"] = match.tick;
    state["hash"] = match.hash();
    state["outcome"] = sim::to_json(match.outcome(0));
  }

 private:
  static constexpr int skipped_a_step = sim::ticks(2);

  const sim::Match<R>& shown() const { return aftermath_ ? *aftermath_ : match; }

  int seats_ = 1;
  /// A copy that goes on for the eye, while the match itself stays as it was decided.
  std::optional<sim::Match<R>> aftermath_;
};

}  // namespace cabinet
