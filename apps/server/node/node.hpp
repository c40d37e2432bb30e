// One running server: the site, the rooms and the store on one loop.
#pragma once

#include "apps/server/http/listener.hpp"
#include "apps/server/http/switchboard.hpp"
#include "apps/server/node/invitation.hpp"
#include "apps/server/node/metrics.hpp"

namespace server {

struct NodeOptions {
  Door door;
  std::filesystem::path site;
  std::string public_url;
  std::vector<std::string> origins;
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
  Whereabouts whereabouts() const;
  std::string database() const { return store_->place(); }

  /// Serves until SIGINT, or until the matches that were on at SIGTERM have ended.
  void run() { listener_.run(); }

 private:
  void answer(const Request& request, const Respond& respond);
  void answer_page(const std::string& path, const Request& request, const Respond& respond);
  void answer_api(const std::string& path, const Request& request, const Respond& respond);
  Reply upgrade(const Request& request);
  Clock::time_point tick();
  void heed(int signal);
  bool is_drained(Clock::time_point now) const;

  /// Each of these uses those before it.
  NodeOptions options_;
  Routes site_;
  Listener listener_;
  Switchboard switchboard_;
  std::unique_ptr<Store> store_;
  Hall hall_;

  Clock::time_point due_ = Clock::now();
  Lateness lateness_;
  /// Set by SIGTERM.
  std::optional<Clock::time_point> stop_by_;
};

}  // namespace server
