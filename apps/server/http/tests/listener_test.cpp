#include <gmock/gmock.h>

#include <csignal>

#include "apps/server/http/tests/client.hpp"

namespace server {
namespace {

using testing::HasSubstr;
using Listening = Served;

TEST_F(Listening, RequestsSentTogetherAreAnsweredInOrder) {
  Client client(port());
  client.say("GET / HTTP/1.1\r\n\r\nGET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n");
  EXPECT_EQ(client.hear().body, "hub");
  EXPECT_EQ(client.hear().body, "ok\n");
  EXPECT_EQ(client.hear().status, 0);
}

TEST_F(Listening, AStalledDownloadHoldsUpNobodyAndArrivesWhole) {
  std::string big;
  for (int i = 0; big.size() < 12'000'000; ++i) big += std::to_string(i);
  write("big.wasm", big);
  Client slow(port());
  slow.say("GET /big.wasm HTTP/1.1\r\n\r\n");
  Client(port()).say("GET /big.wasm HTTP/1.1\r\n\r\n");
  EXPECT_EQ(get("/").body, "hub");
  EXPECT_TRUE(slow.hear().body == big);
}

TEST_F(Listening, NonsenseIsRefused) {
  Client client(port());
  client.say("\x16\x03\x01 not HTTP\r\n\r\n");
  EXPECT_EQ(client.hear().status, 400);
  EXPECT_EQ(client.hear().status, 0);
}

TEST_F(Listening, OversizedHeadersAreRefusedWithTheLimit) {
  EXPECT_EQ(get("/", "Cookie: " + std::string(16'000, 'a')).status, 200);
  const Answer answer = get("/", "Cookie: " + std::string(100'000, 'a'));
  EXPECT_EQ(answer.status, 431);
  EXPECT_THAT(answer.body, HasSubstr("16384"));
}

TEST_F(Listening, AnOversizedBodyIsRefusedBeforeItIsSent) {
  EXPECT_EQ(get("/", "Content-Length: 65537").status, 413);
  EXPECT_EQ(get("/", "Transfer-Encoding: chunked\r\n\r\nFFFFF").status, 413);
}

TEST_F(Listening, AChunkHeaderCannotGrowWithoutEnd) {
  Client client(port());
  client.say("GET / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1;" + std::string(200'000, 'a'));
  EXPECT_EQ(client.hear().status, 413);
}

TEST_F(Listening, AClientThatFallsSilentIsDropped) {
  start({.patience_ms = 20}, site_routes(site));
  Client client(port());
  client.say("GET / HT");
  EXPECT_EQ(client.hear().status, 0);
}

TEST_F(Listening, AnIdleConnectionMakesWayForANewOne) {
  start({.connections = 1}, site_routes(site));
  Client idle(port());
  EXPECT_EQ(idle.ask("GET", "/").status, 200);
  EXPECT_EQ(get("/").status, 200);
  EXPECT_EQ(idle.hear().status, 0);
}

TEST_F(Listening, AServerThatStaysFullOfBusyConnectionsSaysSo) {
  write("big.wasm", std::string(30'000'000, 'a'));
  start({.connections = 1}, site_routes(site));
  Client busy(port());
  busy.say("GET /big.wasm HTTP/1.1\r\n\r\n");
  EXPECT_EQ(busy.hear(false).status, 200);
  const Answer answer = get("/");
  EXPECT_EQ(answer.status, 503);
  EXPECT_TRUE(answer.headers.contains("Retry-After"));
}

TEST_F(Listening, AFileThatShrinksCostsOneDownload) {
  write("big.wasm", std::string(30'000'000, 'a'));
  Client reader(port());
  reader.say("GET /big.wasm HTTP/1.1\r\n\r\n");
  EXPECT_EQ(reader.hear(false).status, 200);
  write("big.wasm", "");
  EXPECT_LT(reader.take(30'000'000).size(), 30'000'000U);
  EXPECT_EQ(get("/big.wasm").status, 200);
}

TEST_F(Listening, AFailingRouteCostsOneRequest) {
  start({}, [&](const Request& request) {
    if (request.target == "/throw") throw std::runtime_error("on purpose");
    return Reply{.file = site / request.target.substr(1)};
  });
  Client client(port());
  EXPECT_EQ(client.ask("GET", "/throw").status, 500);
  EXPECT_EQ(client.ask("GET", "/vanished").status, 500);
  EXPECT_EQ(client.ask("GET", "/index.html").body, "hub");
}

TEST_F(Listening, ABusyPortIsNamedWithAWayOut) {
  const std::string message = "port " + std::to_string(port()) + " is already in use";
  EXPECT_THAT([&] { const Listener second({.port = port()}, serving(site_routes(site))); },
              testing::ThrowsMessage<std::runtime_error>(
                  testing::AllOf(HasSubstr(message), HasSubstr("--port"))));
}

TEST(Proxies, OnlyATrustedOneIsBelievedAndOnlyAboutItsOwnClient) {
  AddressSet proxies;
  const auto address_of = [&](const char* peer, const char* forwarded_for) {
    return caller_of({peer, forwarded_for}, proxies).address;
  };
  EXPECT_EQ(address_of("127.0.0.1", "192.0.2.1"), "127.0.0.1");
  EXPECT_EQ(address_of("fe80::7%eth0", ""), "fe80::/64");
  proxies.add("127.0.0.1", "");
  proxies.add("10.0.0.0/8", "");
  EXPECT_EQ(address_of("127.0.0.1", "198.51.100.9, 192.0.2.1:4711,10.1.2.3"), "192.0.2.1");
  EXPECT_EQ(address_of("::1", "192.0.2.1"), "192.0.2.1");
  EXPECT_EQ(address_of("11.0.0.1", "192.0.2.1"), "11.0.0.1");
  EXPECT_EQ(address_of("10.0.0.1", "[2001:db8::5]:1"), "2001:db8::/64");
  EXPECT_EQ(address_of("10.0.0.1", "unknown"), "10.0.0.1");
  EXPECT_THROW(proxies.add("10.0.0.0/33", ""), std::runtime_error);
}

TEST(Proxies, NothingThatMayHaveComeThroughOneIsTheHost) {
  AddressSet proxies;
  const auto is_host = [&](const ForwardingChain& trail) {
    return caller_of(trail, proxies).local;
  };
  EXPECT_TRUE(is_host({"127.0.0.1", "", "localhost:5505"}));
  EXPECT_TRUE(is_host({"::1", "", "[::1]:5505"}));
  EXPECT_FALSE(is_host({"127.0.0.1", "192.0.2.1", "localhost"}));
  EXPECT_FALSE(is_host({"127.0.0.1", "", "localhost", true}));
  EXPECT_FALSE(is_host({"127.0.0.1", "", "127.0.0.1.example.org"}));
  proxies.add("127.0.0.1", "");
  EXPECT_FALSE(is_host({"127.0.0.1", "", "localhost"}));
  EXPECT_FALSE(is_host({"::1", "", "localhost"}));
  EXPECT_FALSE(is_host({"127.0.0.1", "127.0.0.1", "localhost"}));
}

#ifdef __linux__
// On Linux 127.0.0.2 is this machine too, but reaches only a server that listens everywhere.
TEST_F(Listening, OtherAddressesAreOpenOnlyOnALan) {
  EXPECT_FALSE(Client(port(), "127.0.0.2").connected());
  const Listener open({.lan = true}, serving(site_routes(site)));
  EXPECT_TRUE(Client(open.port(), "127.0.0.2").connected());
}
#endif

TEST_F(Listening, ASignalStopsItWithClientsConnectedAndFreesThePort) {
  ListenOptions door;
  for (const int signal : {SIGINT, SIGTERM}) {
    Listener stoppable(door, serving(site_routes(site)));
    door.port = stoppable.port();
    stoppable.on_signals([&](int) { stoppable.stop(); });
    std::thread running([&] { stoppable.run(); });
    Client client(door.port);
    EXPECT_EQ(client.ask("GET", "/").status, 200);
    EXPECT_EQ(std::raise(signal), 0);
    running.join();
  }
}

}  // namespace
}  // namespace server
