// Something that a player gains and spends, such as gold, as the fold of a save counts it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

namespace sim {

/// Two devices may spend the same gold. Both keep what they bought, and the merged save is then
/// short. A waiver is a stored entry that writes the shortfall off, so that the next gain counts
/// in full. It holds the total written off so far and the greatest stands, so devices that each
/// waive the same shortfall waive it once.
class Stock {
 public:
  void add(std::int64_t amount) { sum_ += amount; }
  void waive(int total) { waived_ = std::max(waived_, total); }

  int held() const { return static_cast<int>(std::clamp<std::int64_t>(sum_ + waived_, 0, most)); }

  /// The total for a new waiver, if the stock is short.
  std::optional<int> waiver_due() const {
    const auto total = static_cast<int>(std::clamp<std::int64_t>(-sum_, 0, most));
    return total > waived_ ? std::optional(total) : std::nullopt;
  }

 private:
  static constexpr std::int64_t most = 999'999'999;

  std::int64_t sum_ = 0;
  int waived_ = 0;
};

}  // namespace sim
