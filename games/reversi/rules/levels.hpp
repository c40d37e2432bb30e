// Budgets of nodes for `sim`'s expert, a hint, and each move of a review.
#pragma once

#include <cstdint>

namespace reversi {

inline constexpr std::uint32_t expert_nodes = 50'000;
inline constexpr std::uint32_t hint_nodes = 1'500'000;
inline constexpr std::uint32_t review_nodes = 500'000;

}  // namespace reversi
