#include "apps/server/node/invitation.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace server {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

Addressing at_home(bool lan, const std::string& public_url = "") {
  return {.port = 5505,
          .lan = lan,
          .interfaces = {{"docker0", "172.17.0.1"}, {"wlan0", "192.168.1.20"}},
          .public_url = public_url};
}

std::string code_in(const std::string& text) {
  const std::string rest = text.substr(text.find("█"));
  return rest.substr(0, rest.rfind("█"));
}

TEST(Invitation, WithoutLanNamesOnlyThisMachine) {
  const std::string text = invitation(at_home(false));
  EXPECT_THAT(text, StartsWith("Pentacade is open at http://127.0.0.1:5505/\n"));
  EXPECT_THAT(text, Not(HasSubstr("192.168")));
  EXPECT_THAT(text, Not(HasSubstr("█")));
}

TEST(Invitation, OnALanTheCodeHoldsTheRealNetworksAddress) {
  const std::string text = invitation(at_home(true));
  EXPECT_THAT(text, HasSubstr("open http://192.168.1.20:5505/\n  or http://172.17.0.1:5505/\n"));
  EXPECT_EQ(code_in(text), code_in(invitation(at_home(false, "http://192.168.1.20:5505/"))));
  // The top of a finder square, seven modules wide, after the margin.
  EXPECT_THAT(text, HasSubstr("\n████ ▄▄▄▄▄ █"));
}

TEST(Invitation, APublicUrlTakesTheCode) {
  const std::string text = invitation(at_home(true, "https://example.org/"));
  EXPECT_THAT(text, HasSubstr("open https://example.org/\n"));
  EXPECT_NE(code_in(text), code_in(invitation(at_home(true))));
}

TEST(Invitation, FriendsAreNeverSentToLoopback) {
  for (const char* url : {"http://localhost:5505/", "http://127.0.0.1/", "https://[::1]:8/"}) {
    EXPECT_EQ(addresses_of(at_home(true, url)).front().adapter, "wlan0") << url;
    EXPECT_TRUE(addresses_of(at_home(false, url)).empty()) << url;
  }
  EXPECT_EQ(addresses_of(at_home(false, "http://127.example.org/")).size(), 1U);
}

TEST(Invitation, OnALanHintsAtTheFirewall) {
  EXPECT_THAT(invitation(at_home(true)),
              HasSubstr("TCP port 5505 through this machine's firewall"));
}

TEST(Invitation, SaysWhenThereIsNoNetwork) {
  EXPECT_THAT(invitation({.port = 1, .lan = true}), HasSubstr("no network address"));
}

TEST(Invitation, APublicUrlMustBeAPlainWebAddress) {
  EXPECT_EQ(checked_public_url("HTTPS://example.org/arcade"), "HTTPS://example.org/arcade/");
  for (const char* url : {"", "example.org", "ftp://example.org", "http://", "http:///a",
                          "http://a b", "http://a/#b", "http://a\033"}) {
    EXPECT_THROW(checked_public_url(url), std::runtime_error) << url;
  }
  EXPECT_THROW(checked_public_url("http://" + std::string(200, 'a')), std::runtime_error);
}

}  // namespace
}  // namespace server
