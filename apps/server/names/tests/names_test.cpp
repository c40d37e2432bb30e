#include "apps/server/names/names.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "engine/sim/json.hpp"

namespace server {
namespace {

/// The page is held to the same table, by web/online/names.test.ts.
TEST(Names, KeepSixteenVisibleCharactersAndNothingElse) {
  std::ostringstream text;
  text << std::ifstream(PENTACADE_SOURCE "/apps/server/names/tests/typed.json").rdbuf();
  const sim::Json table = sim::parse_json(text.str());
  ASSERT_GT(table.size(), 1U);
  for (const sim::Json& row : table) {
    EXPECT_EQ(clean_name(row[0].get<std::string>()), row[1].get<std::string>()) << row[0].dump();
  }
}

TEST(Names, AreValidTextWhateverBytesCome) { EXPECT_EQ(clean_name("A\xff\xc3l\xe2\x80"), "A l"); }

}  // namespace
}  // namespace server
