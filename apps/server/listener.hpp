// Accepts HTTP connections and hands their requests to the routes. Beast stays behind this header.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "apps/server/http.hpp"

namespace server {

struct Limits {
  /// The request line and the headers together.
  std::uint32_t header_bytes = 16384;
  std::uint32_t body_bytes = 4096;
  /// For a whole request to arrive, and for the client to take each piece of a reply.
  std::chrono::milliseconds patience = std::chrono::seconds(30);
  std::size_t connections = 1000;
};

struct Door {
  /// 0 picks a free one.
  std::uint16_t port = 0;
  /// Whether other machines may connect.
  bool lan = false;
  Limits limits;
};

class Listener {
 public:
  /// Listens at once. Throws std::runtime_error, with advice, if the port cannot be had.
  Listener(const Door& door, Routes routes);
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener();

  std::uint16_t port() const;

  /// From now on SIGINT and SIGTERM call `stop`.
  void stop_on_signals();

  /// Serves on the calling thread until stopped.
  void run();

  /// Safe from any thread.
  void stop();

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace server
