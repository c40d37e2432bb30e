// Carries WebSockets. They move only when it is called: inputs are of no use before the next tick,
// and waking for each would cost more than all the rules do.
#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "apps/server/http/descriptors.hpp"
#include "apps/server/http/socket.hpp"

namespace server {

/// Its sockets must end before it does.
class SocketHub {
 public:
  /// Past either, a socket is lost.
  SocketHub(std::size_t longest_message, std::size_t longest_backlog);
  SocketHub(const SocketHub&) = delete;
  SocketHub& operator=(const SocketHub&) = delete;
  ~SocketHub();

  /// Takes over a connection that has been told that it is a WebSocket.
  std::unique_ptr<Socket> adopt(Descriptor descriptor);
  /// Blocks until the connection is made. If it cannot be, the socket is lost.
  std::unique_ptr<Socket> dial(const std::string& host, const std::string& port,
                               const std::string& target);

  /// Delivers what has come, and stops early at `deadline` so that no client can hold up the rest.
  void poll(std::chrono::steady_clock::time_point deadline);
  /// Delivers things as they come.
  void run_until(std::chrono::steady_clock::time_point deadline);
  /// Sends what waits, in one write for each socket.
  void flush();

  /// With those that are still hanging up.
  std::size_t sockets() const;

 private:
  struct Exchange;
  class Line;
  class Handle;
  std::unique_ptr<Exchange> exchange_;
};

}  // namespace server
