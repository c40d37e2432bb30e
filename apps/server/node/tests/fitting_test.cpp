#include "apps/server/node/fitting.hpp"

#include <gtest/gtest.h>

namespace server {
namespace {

TEST(FittedLimits, AmpleDescriptorsChangeNoLimit) {
  const Limits limits;
  const Limits fitted = fit(limits, static_cast<int>(descriptors_wanted(limits))).limits;
  EXPECT_EQ(fitted.players, limits.players);
  EXPECT_EQ(fitted.players_per_address, limits.players_per_address);
}

TEST(FittedLimits, FewLeaveSomeForPagesAndForAnotherAddress) {
  for (const int descriptors : {16, 160, 928, 4000, 5000}) {
    const auto [limits, most_leaving] = fit({}, descriptors);
    EXPECT_LT(limits.players + most_leaving, descriptors * 0.85);
    EXPECT_LT(limits.players_per_address, limits.players);
  }
  EXPECT_GT(fit({}, 928).limits.players_per_address, 400);
  EXPECT_THROW(fit({}, 3), std::runtime_error);
}

}  // namespace
}  // namespace server
