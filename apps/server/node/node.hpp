// One running server: the site on the listener's thread, and the rooms and the store on the loop's.
#pragma once

#include <atomic>

#include "apps/server/http/listener.hpp"
#include "apps/server/http/loop.hpp"
#include "apps/server/http/socket_hub.hpp"
#include "apps/server/node/fitting.hpp"
#include "apps/server/node/invitation.hpp"
#include "apps/server/node/metrics.hpp"

namespace server {

struct NodeOptions {
  ListenOptions door;
  std::filesystem::path site;
  std::string public_url;
  std::vector<std::string> origins;
  /// Who may read /metrics, besides this machine.
  AddressSet scrapers;
  std::string database;
  std::filesystem::path data_folder;
  std::vector<net::HostedGame> games;
  std::string version;
};

class Node {
 public:
  /// Listens and heeds signals at once. Throws std::runtime_error with the cause if it cannot.
  explicit Node(NodeOptions options);

  /// As they are now: a laptop's adapters come and go.
  Addressing whereabouts() const;
  std::string database() const { return store_->place(); }

  /// Serves until SIGINT, or until the matches that were on at SIGTERM have ended.
  void run();

 private:
  /// On the listener's thread. All the others are on the loop's.
  void answer(const Request& request, const Respond& respond);
  Reply read_metrics(const Caller& caller);
  void answer_page(const std::string& path, const Request& request, const Respond& respond);
  void answer_api(const std::string& path, const Request& request, const Respond& respond);
  Reply upgrade(const Request& request);
  std::optional<Clock::time_point> tick();
  bool is_short_of_files() const { return fitting_.limits.players < options_.door.limits.players; }
  void heed(int signal);
  bool is_drained(Clock::time_point now) const;

  /// Each of these uses those before it.
  int descriptors_;
  FittedLimits fitting_;
  NodeOptions options_;
  Routes site_;
  Listener listener_;
  Loop loop_;
  SocketHub hub_;
  std::unique_ptr<Store> store_;
  Hall hall_;

  Clock::time_point due_ = Clock::now();
  Clock::time_point log_due_;
  Lateness lateness_;
  std::atomic<bool> draining_ = false;
  /// Set by SIGTERM.
  std::optional<Clock::time_point> stop_by_;
};

}  // namespace server
