// The server's loop. It accepts HTTP connections and hands on their requests; Beast stays behind
// this header.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>

#include "apps/server/http/limits.hpp"
#include "apps/server/http/proxies.hpp"

namespace server {

struct Door {
  /// 0 picks a free one.
  std::uint16_t port = 0;
  /// Whether other machines may connect.
  bool lan = false;
  Limits limits;
  Proxies proxies;
};

/// A reply with `upgrade` set gives the connection away.
using Service = std::function<void(const Request&, const Respond&)>;

class Listener {
 public:
  using Time = std::chrono::steady_clock::time_point;

  /// Listens at once. Throws std::runtime_error, with advice, if the port cannot be had.
  Listener(const Door& door, Service service);
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener();

  std::uint16_t port() const;

  /// From now on each SIGINT and SIGTERM is passed to `heed`.
  void on_signals(const std::function<void(int)>& heed);
  /// Runs `job` at once, and again at whatever time it returns.
  void repeat(std::function<Time()> job);

  /// Serves on the calling thread until stopped.
  void run();

  /// These two are safe from any thread.
  void post(std::function<void()> job);
  void stop();

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace server
