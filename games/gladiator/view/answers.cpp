#include "games/gladiator/view/answers.hpp"

#include <utility>

namespace gladiator {
namespace {

/// Taps on one button that are closer together than this are a single burst.
constexpr int burst_ticks = sim::ticks(0.4);

}  // namespace

Command Answers::take(const State& state, int clock) {
  if (answered_ != state.run.scene) {
    answered_.reset();
    waiting_.reset();
  }
  const bool asking = is_asking(state);
  if (const auto tap = std::exchange(tapped_, std::nullopt)) {
    Command words = *tap;
    words.decision.reset();
    if (!asking && answered_ && !tap->buy) {
      waiting_ = words;
    } else if (!asking || (sim::archive(words) == dropped_ && clock < burst_ends_)) {
      dropped_ = sim::archive(words);
      burst_ends_ = clock + burst_ticks;
    } else {
      answered_ = state.run.scene;
      return *tap;
    }
  }
  return asking ? std::exchange(waiting_, std::nullopt).value_or(Command{}) : Command{};
}

}  // namespace gladiator
