// One client of the crowd. The first of each party opens its room, and starts each match.
#pragma once

#include "apps/load/crowd.hpp"
#include "apps/server/http/rate_limiter.hpp"
#include "apps/server/http/socket.hpp"
#include "engine/net/messages.hpp"

namespace load {

using server::Clock;

struct Party {
  int size = 0;
  /// Empty until its room is open.
  std::string code;
  /// Why one of it failed. The others would wait for that one for ever.
  std::optional<std::string> failure;
};

/// Of the whole crowd.
struct Traffic {
  std::int64_t down_bytes = 0;
  std::int64_t up_bytes = 0;
  std::int64_t snapshots = 0;
  std::int64_t inputs = 0;
  std::vector<int> pings_ms;
};

class Player final : public server::Receiver {
 public:
  Player(const Plan& plan, int number, Party& party, bool hosts, Traffic& traffic,
         std::unique_ptr<server::Socket> socket);

  void advance(Clock::time_point now);
  void receive(std::string_view message, server::Framing framing) override;
  void lost() override;
  void fail(std::string why);
  void leave();

  bool has_played() const { return played_; }
  const std::optional<std::string>& failure() const { return failure_; }
  net::Corrections corrections() const { return driver_->corrections(); }

 private:
  void send(std::string_view message, server::Framing framing);
  void ask(const net::Ask& ask) { send(net::text_of(ask), server::Framing::text); }
  void follow(const net::RoomView& room);
  int stamp() const;

  const Plan& plan_;
  Party& party_;
  bool hosts_;
  Traffic& traffic_;
  std::unique_ptr<server::Socket> socket_;
  std::unique_ptr<net::Driver> driver_;
  Clock::time_point born_ = Clock::now();
  Clock::time_point advanced_ = born_;
  Clock::time_point next_ping_;
  bool welcomed_ = false;
  bool entering_ = false;
  bool played_ = false;
  std::optional<std::string> failure_;
};

}  // namespace load
