// What the server and the pages that call it agree on.
#include "apps/server/node/origins.hpp"
#include "apps/server/store/api.hpp"
#include "engine/cabinet/tests/generated.hpp"
#include "engine/cabinet/tests/typescript.hpp"

namespace server {
namespace {

bool welcomes(const std::string& origin, const std::vector<std::string>& listed = {}) {
  return is_welcome({.host = "Arcade.example:5505", .origin = origin}, listed);
}

TEST(Origins, TheServersOwnPagesAndOtherProgramsAreWelcome) {
  EXPECT_TRUE(welcomes("http://arcade.example:5505"));
  EXPECT_TRUE(welcomes("https://arcade.example:5505"));
  EXPECT_TRUE(welcomes(""));
  EXPECT_FALSE(welcomes("http://arcade.example"));
  EXPECT_FALSE(welcomes("null", {""}));
}

TEST(Origins, AListedOneMayBeGivenAsAnyOfItsUrls) {
  const std::vector<std::string> listed{"HTTPS://Games.example:443/arcade/?a#b"};
  EXPECT_TRUE(welcomes("https://games.example", listed));
  EXPECT_FALSE(welcomes("http://games.example", listed));
  EXPECT_FALSE(welcomes("https://games.example.org", listed));
  EXPECT_TRUE(welcomes("null", {"*"}));
  EXPECT_THROW(checked_origin("games.example"), std::runtime_error);
}

TEST(Generated, ThePageKnowsTheAccountsCalls) {
  cabinet::TypeScript file;
  file.types<Failure, NewAccount, AccountInfo, Named, Sync, Synced, LinkCode, Coded, Leaderboard>();
  cabinet::expect_generated("web/online/api.gen.ts", file.text());
}

}  // namespace
}  // namespace server
