#include "apps/server/http/url.hpp"

#include <gtest/gtest.h>

namespace server {
namespace {

TEST(Url, ATargetGivesItsDecodedPathAsBrowsersAndProxiesWriteIt) {
  EXPECT_EQ(path_of("/a%20b/c+d?x=|{}%zz"), "/a b/c+d");
  EXPECT_EQ(path_of("/[1]|é/"), "/[1]|é/");
  EXPECT_EQ(path_of("//twice"), "//twice");
  EXPECT_EQ(path_of("HTTP://example.org:80/a?b"), "/a");
  EXPECT_EQ(path_of("http://example.org"), "/");
}

TEST(Url, ATargetThatCouldLeaveTheSiteIsRefused) {
  for (const char* target : {"", "*", "a/b", "file:/etc", "/..", "/a/%2e%2E/b", "/./a", "/a%2Fb",
                             "/a\\b", "/a%5cb", "/a%00", "/a\n", "/a%", "/a%zz"}) {
    EXPECT_EQ(path_of(target), std::nullopt) << target;
  }
}

TEST(Url, AHostMayBeAnAddressOrANameInAnyScript) {
  EXPECT_EQ(parse_url("http://[::1]:8/").value().host, "::1");
  EXPECT_EQ(parse_url("http://10.0.0.1.example.org:8/").value().host, "10.0.0.1.example.org");
  EXPECT_EQ(parse_url("HTTPS://Example.org").value().port, "443");
  EXPECT_EQ(parse_url("https://bücher.example/spiele/ü").value().host, "bücher.example");
}

TEST(Url, OnlyTheHostTellsWhetherItIsOnesOwnMachine) {
  for (const char* url : {"http://LOCALHOST:5505/", "http://a.localhost", "http://127.9.0.1",
                          "http://[::1]:80", "http://0.0.0.0"}) {
    EXPECT_TRUE(is_loopback_url(url)) << url;
  }
  for (const char* url :
       {"", "null", "http://127.0.0.1.example", "http://127.0.0.1x", "http://[::1].example",
        "http://localhost:80x", "http://localhost.example", "http://localhost:1@example.org",
        "http://example.org?.localhost"}) {
    EXPECT_FALSE(is_loopback_url(url)) << url;
  }
}

}  // namespace
}  // namespace server
