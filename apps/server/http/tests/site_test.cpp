#include <gmock/gmock.h>
#include <sys/stat.h>

#include "apps/server/http/tests/client.hpp"

namespace server {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::HasSubstr;
using Site = Served;

TEST_F(Site, AFolderAnswersWithItsPage) {
  write("more/index.html", "more");
  EXPECT_EQ(get("/").body, "hub");
  EXPECT_EQ(get("/?debug=manual").body, "hub");
  EXPECT_EQ(get("http://test/more/").body, "more");
  Answer moved = get("/more?debug=a/b");
  EXPECT_EQ(moved.status, 301);
  EXPECT_EQ(moved.headers["Location"], "./more/?debug=a/b");
}

TEST_F(Site, HealthIsNeverCached) {
  Answer answer = get("/healthz");
  EXPECT_EQ(answer.status, 200);
  EXPECT_EQ(answer.body, "ok\n");
  EXPECT_EQ(answer.headers["Cache-Control"], "no-store");
}

TEST_F(Site, EachFileHasItsType) {
  const std::map<std::string, std::string> types{
      {"a.wasm", "application/wasm"},
      {"a.js", "text/javascript; charset=utf-8"},
      {"a.css", "text/css; charset=utf-8"},
      {"a.woff2", "font/woff2"},
      {"a.WEBP", "image/webp"},
      {"a.webmanifest", "application/manifest+json"},
      {"a", "application/octet-stream"},
  };
  for (const auto& [name, type] : types) {
    write(name, "");
    EXPECT_EQ(get('/' + name).headers["Content-Type"], type);
  }
}

TEST_F(Site, NamesArePercentDecoded) {
  write("é 100%+.txt", "found");
  EXPECT_EQ(get("/%C3%a9%20100%25+.txt").body, "found");
}

TEST_F(Site, TheClientsFavouriteCodingIsSent) {
  write("a.wasm", "plain");
  write("a.wasm.br", "br");
  write("a.wasm.gz", "gzip");
  const std::map<std::string, std::string> sent_for{
      {"gzip, deflate, br", "br"},
      {"gzip, deflate", "gzip"},
      {"BR ; Q=0.4 , GZip;q=0.5", "gzip"},
      {"br;q=0, *", "gzip"},
      {"deflate\r\nAccept-Encoding: br", "br"},
      {"br;q=0, gzip;q=0.000", "plain"},
      {"br;q=0.5, identity", "plain"},
      {"brotli, ;, br;q=nan", "plain"},
      {"", "plain"},
  };
  for (const auto& [accepted, sent] : sent_for) {
    Answer answer = get("/a.wasm", "Accept-Encoding: " + accepted);
    EXPECT_EQ(answer.body, sent) << accepted;
    EXPECT_EQ(answer.headers["Content-Encoding"], sent == "plain" ? "" : sent);
    EXPECT_EQ(answer.headers["Content-Type"], "application/wasm");
    EXPECT_EQ(answer.headers["Vary"], "Accept-Encoding");
  }
}

TEST_F(Site, AnEditedFileBeatsItsOldCompressedCopy) {
  write("index.html.br", "old");
  fs::last_write_time(site / "index.html.br", fs::last_write_time(site / "index.html") - 1h);
  EXPECT_EQ(get("/", "Accept-Encoding: br, gzip").body, "hub");
}

TEST_F(Site, OnlyHashedAssetsAreKeptForEver) {
  write("assets/index-B_x3-k9Q.js", "");
  EXPECT_THAT(get("/assets/index-B_x3-k9Q.js").headers["Cache-Control"], HasSubstr("immutable"));
  for (const std::string name : {"index.html", "assets/logo.png", "index-B_x3-k9Q.js"}) {
    write(name, "");
    EXPECT_EQ(get('/' + name).headers["Cache-Control"], "no-cache") << name;
  }
  EXPECT_EQ(get("/assets/gone-B_x3-k9Q.js").headers["Cache-Control"], "no-store");
}

TEST_F(Site, AnUnchangedFileIsNotSentTwiceButARebuiltOneIs) {
  const std::string etag = get("/").headers["ETag"];
  Client client(port());
  Answer again = client.ask("GET", "/", "If-None-Match: \"other\", W/" + etag);
  EXPECT_EQ(again.status, 304);
  EXPECT_EQ(again.headers["ETag"], etag);

  fs::remove_all(site);
  EXPECT_EQ(client.ask("GET", "/").status, 404);
  write("index.html", "new hub");
  EXPECT_EQ(client.ask("GET", "/", "If-None-Match: " + etag).body, "new hub");
}

TEST_F(Site, EachCodingHasItsOwnTag) {
  write("index.html.br", "buh");
  fs::last_write_time(site / "index.html.br", fs::last_write_time(site / "index.html"));
  EXPECT_NE(get("/").headers["ETag"], get("/", "Accept-Encoding: br").headers["ETag"]);
}

TEST_F(Site, HeadGivesTheLengthAndNoBody) {
  Client client(port());
  EXPECT_EQ(client.ask("HEAD", "/").headers["Content-Length"], "3");
  EXPECT_EQ(client.ask("HEAD", "/nothing").status, 404);
  EXPECT_EQ(client.ask("GET", "/").body, "hub");
}

TEST_F(Site, OtherMethodsAreRefused) {
  for (const char* method : {"POST", "PUT", "DELETE", "BREW"}) {
    Answer answer = Client(port()).ask(method, "/");
    EXPECT_EQ(answer.status, 405);
    EXPECT_EQ(answer.headers["Allow"], "GET, HEAD");
  }
}

TEST_F(Site, NoPathLeadsOutside) {
  write("../private.txt", "private");
  write("assets/a.js", "");
  for (const char* target :
       {"/../private.txt", "/assets/../../private.txt", "/%2e%2E/private.txt", "/..%2fprivate.txt",
        "/..%5Cprivate.txt", "/..\\private.txt", "/index.html%00.js", "/%0d%0a", "/%", "/%2",
        "/%zz", "../private.txt"}) {
    EXPECT_EQ(get(target).status, 400) << target;
  }
  EXPECT_EQ(get("/%252e%252e/private.txt").status, 404);
  EXPECT_EQ(get('/' + (home / "private.txt").string()).status, 404);
  EXPECT_EQ(get('/' + std::string(5000, 'a')).status, 404);
}

TEST_F(Site, LinksAreFollowedOnlyWithinTheSite) {
  write("../site-private/index.html", "private");
  fs::create_symlink("../site-private/index.html", site / "out.html");
  fs::create_symlink("../site-private/index.html", site / "index.html.br");
  fs::create_directory_symlink("../site-private", site / "out");
  fs::create_symlink("round", site / "round");
  fs::create_symlink("index.html", site / "in.html");
  for (const char* target : {"/out.html", "/out", "/out/", "/out/index.html", "/round"}) {
    EXPECT_EQ(get(target).status, 404) << target;
  }
  EXPECT_EQ(get("/", "Accept-Encoding: br").body, "hub");
  EXPECT_EQ(get("/in.html").body, "hub");
}

TEST_F(Site, HiddenFilesPipesAndBareFoldersAreNotServed) {
  write(".git/config", "private");
  write("assets/a.js", "");
  ASSERT_EQ(mkfifo((site / "pipe").c_str(), 0600), 0);
  for (const char* target : {"/.git/config", "/pipe", "/assets", "/assets/", "/index.html/"}) {
    EXPECT_EQ(get(target).status, 404) << target;
  }
}

TEST_F(Site, AMissingOneIsNamed) {
  EXPECT_THAT([&] { site_routes(home / "nowhere"); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("nowhere")));
}

}  // namespace
}  // namespace server
