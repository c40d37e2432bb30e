// Carries WebSockets. They move only while it is polled: inputs are of no use before the next tick,
// and waking for each would cost more than all the rules do.
#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "apps/server/http/socket.hpp"

namespace server {

class Switchboard {
 public:
  /// Past either, a socket is lost.
  Switchboard(std::size_t longest_message, std::size_t longest_backlog);
  Switchboard(const Switchboard&) = delete;
  Switchboard& operator=(const Switchboard&) = delete;
  ~Switchboard();

  /// Takes over a connection whose `request` asked for a WebSocket.
  std::unique_ptr<Socket> adopt(int descriptor, const std::string& request);
  std::unique_ptr<Socket> dial(const std::string& host, const std::string& port,
                               const std::string& target);

  /// Does what is ready, and stops early at `deadline` so that no client can hold up the rest.
  void poll(std::chrono::steady_clock::time_point deadline);
  /// Does things as they become ready.
  void run_until(std::chrono::steady_clock::time_point deadline);

  /// With those that are still hanging up.
  std::size_t sockets() const;

 private:
  struct Exchange;
  std::unique_ptr<Exchange> exchange_;
};

/// A connection holds a socket and at times a file, and the usual allowance is 1,024 in all.
void allow_open_files(std::size_t count);

}  // namespace server
