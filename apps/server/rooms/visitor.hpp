// One connected client.
#pragma once

#include <memory>

#include "apps/server/http/http.hpp"
#include "apps/server/http/rate_limiter.hpp"
#include "apps/server/http/socket.hpp"
#include "engine/net/messages.hpp"
#include "engine/net/simulation.hpp"

namespace server {

class Room;

/// Counted since the server began.
struct Tallies {
  std::int64_t messages_in = 0;
  std::int64_t messages_out = 0;
  std::int64_t bytes_out = 0;
  std::int64_t matches = 0;
  sim::Table<net::Reason, std::int64_t> refusals;
};

/// Who a client is, whichever tab or device it comes from. Any part may be empty.
struct Identity {
  std::string token;
  /// The token's, if the database could tell.
  std::string account;
  std::string device;

  bool is(const Identity& other) const {
    const auto same = [](const std::string& a, const std::string& b) {
      return !a.empty() && a == b;
    };
    return same(device, other.device) || same(account, other.account) || same(token, other.token);
  }
};

struct Visitor : std::enable_shared_from_this<Visitor> {
  explicit Visitor(Tallies& tallies) : tallies(tallies) {}

  void send(std::string_view message, Framing framing) const {
    if (!socket) return;
    ++tallies.messages_out;
    tallies.bytes_out += static_cast<std::int64_t>(message.size());
    socket->send(message, framing);
  }

  void tell(const net::Tell& tell) const { send(net::text_of(tell), Framing::text); }

  void refuse(net::Reason reason, std::string message) const {
    ++tallies.refusals[reason];
    tell({.refusal = net::Refusal{reason, std::move(message)}});
  }

  /// Refuses and hangs up.
  void dismiss(net::Reason reason, std::string message) {
    refuse(reason, std::move(message));
    socket.reset();
  }

  Tallies& tallies;
  /// Null once the client is gone, until the hall clears it away.
  std::unique_ptr<Socket> socket;
  Bucket messages;
  Clock::time_point heard_at;
  /// Since it was last heard.
  bool nudged = false;

  /// Null until its hello.
  const net::HostedGame* game = nullptr;
  Room* room = nullptr;

  // Each message needs the fields above, which therefore lie together.
  Caller caller;
  net::Person person;
  Identity identity;
  /// Counts its requests for a room, so that the answer to one that it has dropped is ignored.
  int inquiry = 0;
};

}  // namespace server
