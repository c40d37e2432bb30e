// Accepts HTTP connections and hands on their requests. Beast stays behind this header.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <memory>

#include "apps/server/http/limits.hpp"
#include "apps/server/http/proxies.hpp"
#include "apps/server/http/trouble.hpp"

namespace server {

struct ListenOptions {
  /// 0 picks a free one.
  std::uint16_t port = 0;
  /// Whether other machines may connect.
  bool lan = false;
  /// The public reaches it through this machine, so what comes from there may be anyone's.
  bool fronted = false;
  Limits limits;
  AddressSet proxies;
  /// How many HTTP connections and WebSockets together the process has descriptors for.
  int descriptors = std::numeric_limits<int>::max();
};

/// It is called on the listener's thread.
using Service = std::function<void(const Request&, const Respond&)>;

/// A service that throws costs that one request.
void answer_safely(const Service& service, const Request& request, const Respond& respond);

class Listener {
 public:
  /// Listens at once, on IPv6 too where the machine has it. Throws std::runtime_error, with advice,
  /// if the port cannot be had.
  Listener(const ListenOptions& door, Service service);
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  /// Every `Respond` must have ended first.
  ~Listener();

  std::uint16_t port() const;

  /// How many of each have been sent. Safe from any thread.
  std::map<Status, std::int64_t> replies() const;

  /// From now on each SIGINT and SIGTERM is passed to `heed`, on the listener's thread.
  void on_signals(const std::function<void(int)>& heed);

  /// Serves on the calling thread until stopped.
  void run();
  /// Safe from any thread.
  void stop();

 private:
  class Acceptors;
  std::unique_ptr<Acceptors> acceptors_;
};

}  // namespace server
