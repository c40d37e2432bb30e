// A hall on a stepped clock, with the real games, and clients that a test speaks for.
#pragma once

#include <gtest/gtest.h>

#include "apps/server/rooms/hall.hpp"
#include "games/hosted.hpp"

namespace server {

/// The second hosted game is played by turns, by two.
inline constexpr int board_game = 1;

/// Answers at the next tick, as a lone node's store does, unless the test says otherwise.
struct Backing final : Ledger, Directory {
  std::vector<std::function<void()>> due;
  std::vector<Reward> rewards;
  std::optional<Elsewhere> elsewhere;
  std::set<std::string> listed;

  /// "Al" and "Al's phone" are tokens of one account.
  void identify(const std::string& token, std::function<void(std::string)> done) override {
    due.emplace_back([token, done] { done(token.substr(0, token.find('\''))); });
  }
  void award(Reward reward, std::function<void(net::Keeping)> told) override {
    rewards.push_back(std::move(reward));
    due.emplace_back([told] { told(net::Keeping::stored); });
  }
  void claim(Listing listing, Found done) override {
    if (!elsewhere) listed.insert(listing.code);
    find(listing.code, done);
  }
  void find(const std::string& /*code*/, Found done) override {
    due.emplace_back([done, found = elsewhere] { done(found); });
  }
  void close_queue(const std::string& /*code*/) override {}
  void release(const std::string& code) override { listed.erase(code); }
  std::vector<std::string> nodes() const override { return {}; }
  std::vector<std::string> recent_nodes() const override { return {}; }
  void drain() override {}
};

/// What a client has been told, and its way to speak.
struct Client {
  Receiver* receiver = nullptr;
  bool connected = true;
  bool chatty = true;
  int nudges = 0;
  std::optional<net::RoomView> room;
  std::optional<net::Reason> refused;
  std::vector<net::Tell> told;
  std::vector<std::string> frames;
  /// Sends inputs for it, in a game that needs them.
  std::unique_ptr<net::Driver> driver;

  void say(std::string_view message, Framing framing = Framing::text) const {
    if (connected) receiver->receive(message, framing);
  }
  void ask(const net::Ask& ask) const { say(net::text_of(ask)); }
  void drop() const { receiver->lost(); }
  const net::MemberView& member(int index) const { return room->members.at(index); }
  bool hosts() const { return room->host == room->you; }
};

class Plug final : public Socket {
 public:
  explicit Plug(Client& client) : client_(client) {}
  Plug(const Plug&) = delete;
  Plug& operator=(const Plug&) = delete;
  ~Plug() override { client_.connected = false; }

  void listen(Receiver& receiver) override { client_.receiver = &receiver; }

  void fetch() override {}

  void send(std::string_view message, Framing framing) override {
    if (framing == Framing::binary) {
      client_.frames.emplace_back(message);
      EXPECT_TRUE(!client_.driver || client_.driver->receive(message));
      return;
    }
    const net::Tell tell = *sim::from_json<net::Tell>(sim::Json::parse(message));
    if (tell.room) client_.room = tell.room;
    if (tell.refusal) client_.refused = tell.refusal->reason;
    client_.nudges += tell.nudge ? 1 : 0;
    if (!tell.pong && !tell.nudge) client_.told.push_back(tell);
  }

 private:
  Client& client_;
};

class Lodge : public testing::Test {
 protected:
  Hall& hall() {
    if (!hall_) {
      const auto nowhere = [](const Caller&) { return std::vector<net::Address>{}; };
      hall_.emplace(HallTerms{games_, "v1", limits, nowhere}, backing, backing).tick(now);
    }
    return *hall_;
  }

  void run(double seconds) {
    for (int left = sim::ticks(seconds); left > 0; --left) {
      now += std::chrono::microseconds(16'667);
      for (const auto& job : std::exchange(backing.due, {})) job();
      for (Client& client : clients_) {
        if (!client.chatty) continue;
        if (left % 300 == 1) client.ask({.ping = 0});
        const std::string frame = client.driver ? client.driver->advance(sim::tick_seconds) : "";
        if (!frame.empty()) client.say(frame, Framing::binary);
      }
      hall().tick(now);
    }
  }

  Client& connect(const std::string& address = "192.0.2.1") {
    Client& client = clients_.emplace_back();
    hall().admit(std::make_unique<Plug>(client), {address});
    return client;
  }

  /// Its token is its name.
  Client& arrive(const std::string& name, const net::Ask& ask, int game = 0) {
    return arrive({.name = name, .token = name}, ask, game);
  }

  /// It asks once it is welcome, and has its answer on return.
  Client& arrive(net::Hello hello, const net::Ask& ask, int game = 0) {
    Client& client = connect();
    if (games_[game].open_driver) client.driver = games_[game].open_driver(std::nullopt, 0);
    hello.version = "v1";
    hello.game = games_[game].info.id;
    client.ask({.hello = hello});
    run(sim::tick_seconds);
    have(client, ask);
    return client;
  }

  Client& host(const std::string& mode = "bridge") {
    return arrive("Host", {.create = net::Choice{mode}});
  }

  Client& join(const std::string& name, const Client& host, int game = 0) {
    return arrive(name, {.join = net::Join{host.room->code}}, game);
  }

  Client& come_back(const std::string& name, const Client& earlier, int game = 0) {
    return arrive(name, {.join = net::Join{earlier.room->code, earlier.room->ticket}}, game);
  }

  void have(const Client& client, const net::Ask& ask) {
    client.ask(ask);
    run(0.2);
  }

  Limits limits;
  Backing backing;
  Clock::time_point now{std::chrono::hours(1)};

 private:
  std::vector<net::HostedGame> games_ = games::hosted();
  std::list<Client> clients_;
  std::optional<Hall> hall_;
};

}  // namespace server
