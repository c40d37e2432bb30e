#include "apps/load/crowd.hpp"

#include <deque>
#include <stdexcept>

#include "apps/load/player.hpp"
#include "apps/server/http/socket_hub.hpp"
#include "apps/server/http/url.hpp"

namespace load {
namespace {

using namespace std::chrono_literals;

constexpr auto frame_length = std::chrono::nanoseconds(1s) / sim::ticks_per_second;
constexpr int arrivals_a_frame = 8;
constexpr auto longest_gathering = 30s;

server::Url destination_of(const std::string& text) {
  auto url = server::parse_url(text);
  if (!url || (url->scheme != "http" && url->scheme != "ws")) {
    throw std::runtime_error("--url must look like http://127.0.0.1:5505/, without TLS, not '" +
                             text + "'");
  }
  url->path += url->path.ends_with('/') ? "socket" : "/socket";
  return *url;
}

class Crowd {
 public:
  explicit Crowd(const Plan& plan) : plan_(plan), destination_(destination_of(plan.url)) {}

  Report run() {
    const auto is_settled = [](const Player& player) {
      return player.has_played() || player.failure();
    };
    const Clock::time_point patience = Clock::now() + longest_gathering + plan_.players * 5ms;
    while (std::ssize(players_) < plan_.players ||
           (Clock::now() < patience && !sim::every(players_, is_settled))) {
      run_frame();
    }
    for (Player& player : players_) {
      if (!player.has_played()) player.fail("The match never began.");
    }
    run_for(1s);
    traffic_ = {};
    const Clock::time_point began = Clock::now();
    run_for(std::chrono::seconds(plan_.seconds));
    const Report report = summed(std::chrono::duration<double>(Clock::now() - began).count());
    for (Player& player : players_) player.leave();
    for (const auto end = Clock::now() + 3s; hub_.sockets() > 0 && Clock::now() < end;) {
      hub_.run_until(Clock::now() + frame_length);
    }
    return report;
  }

 private:
  void arrive() {
    const int seats = plan_.game.seating(plan_.mode).seats;
    const int number = static_cast<int>(players_.size());
    const bool hosts = number % seats == 0;
    if (hosts) parties_.push_back({std::min(seats, plan_.players - number)});
    players_.emplace_back(plan_, number, parties_.back(), hosts, traffic_,
                          hub_.dial(destination_.host, destination_.port, destination_.path));
  }

  /// It waits on its sockets between frames, so the server pays for waking it, as for any client.
  void run_frame() {
    for (int count = 0; count < arrivals_a_frame && std::ssize(players_) < plan_.players; ++count) {
      arrive();
    }
    const Clock::time_point now = Clock::now();
    for (Player& player : players_) player.advance(now);
    due_ = std::max(due_ + frame_length, now);
    hub_.flush();
    hub_.poll(due_ + frame_length);
    hub_.run_until(due_);
  }

  void run_for(Clock::duration span) {
    const auto is_on = [](const Player& player) { return !player.failure(); };
    for (const auto end = Clock::now() + span; Clock::now() < end && sim::any(players_, is_on);) {
      run_frame();
    }
  }

  Report summed(double seconds) {
    const auto tenths = [](double value) { return std::round(value * 10) / 10; };
    const auto each = [&](std::int64_t total) {
      return total == 0 ? 0 : tenths(total / (seconds * plan_.players));
    };
    Report report{.players = plan_.players,
                  .rooms = static_cast<int>(parties_.size()),
                  .seconds = tenths(seconds),
                  .down_bytes_per_player_second = each(traffic_.down_bytes),
                  .up_bytes_per_player_second = each(traffic_.up_bytes),
                  .snapshots_per_player_second = each(traffic_.snapshots),
                  .inputs_per_player_second = each(traffic_.inputs)};
    std::vector<int>& pings = traffic_.pings_ms;
    std::sort(pings.begin(), pings.end());
    if (!pings.empty()) report.median_ping_ms = pings[pings.size() / 2];
    for (const Player& player : players_) {
      report.corrections.add(player.corrections());
      report.failed += player.failure() ? 1 : 0;
      if (!report.failure) report.failure = player.failure();
    }
    return report;
  }

  const Plan& plan_;
  server::Url destination_;
  server::SocketHub hub_{1U << 20U, 1U << 20U};
  Traffic traffic_;
  /// Players point at their party and sockets at their player, so neither may move.
  std::deque<Party> parties_;
  std::deque<Player> players_;
  Clock::time_point due_ = Clock::now();
};

}  // namespace

Report run_crowd(const Plan& plan) {
  server::make_room_for_clients(plan.players);
  return Crowd(plan).run();
}

}  // namespace load
