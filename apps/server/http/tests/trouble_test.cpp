#include "apps/server/http/trouble.hpp"

#include <gmock/gmock.h>

#include "apps/server/http/limits.hpp"

namespace server {
namespace {

class Troubled : public testing::Test {
 protected:
  std::vector<std::string> lines;
  TroubleLog log{[this](std::string_view line) { lines.emplace_back(line); }};
  Clock::time_point now;
};

TEST_F(Troubled, TheFirstIsLoggedAtOnceAndTheRestInOneLineAMinuteLater) {
  for (int count = 0; count < 40; ++count) log.add(Trouble::rooms, "", now);
  log.flush(now + std::chrono::seconds(59));
  ASSERT_EQ(lines.size(), 1U);
  EXPECT_THAT(lines[0], testing::EndsWith("raise --limit rooms=N"));
  log.flush(now + std::chrono::minutes(1));
  log.flush(now + std::chrono::minutes(9));
  ASSERT_EQ(lines.size(), 2U);
  EXPECT_THAT(lines[1], testing::HasSubstr("39 times"));
  EXPECT_EQ(log.counts()[Trouble::rooms], 40);
}

TEST_F(Troubled, EveryLimitThatALineNamesExists) {
  constexpr std::string_view flag = "--limit ";
  for (const Trouble trouble : sim::all_of<Trouble>) log.add(trouble, "", now);
  ASSERT_EQ(lines.size(), sim::all_of<Trouble>.size());
  for (const std::string& line : lines) {
    const std::size_t at = line.find(flag);
    if (at == std::string::npos) continue;
    const std::string setting = line.substr(at + flag.size());
    Limits limits;
    EXPECT_NO_THROW(set_limit(limits, setting.substr(0, setting.find('=')) + "=1")) << line;
  }
}

}  // namespace
}  // namespace server
