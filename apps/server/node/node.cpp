#include "apps/server/node/node.hpp"

#include <csignal>

#include "apps/server/http/log.hpp"
#include "apps/server/http/request_text.hpp"
#include "apps/server/http/site.hpp"
#include "apps/server/node/origins.hpp"
#include "apps/server/store/api.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;

constexpr auto tick_length = std::chrono::nanoseconds(1s) / sim::ticks_per_second;
constexpr auto idle_tick_length = 100ms;
/// A longer stall loses the rest of its time, so that it cannot snowball.
constexpr auto longest_catch_up = 500ms;
/// Clients that are being told that the server is full, beyond those that it has room for.
constexpr std::size_t most_turned_away = 256;

template <class Body>
Reply api_reply(Status status, const Body& body) {
  return json_reply(status, sim::to_text(sim::to_json(body)));
}

std::vector<KeptGame> kept_games(const std::vector<net::HostedGame>& games) {
  std::vector<KeptGame> kept;
  for (const net::HostedGame& game : games) {
    if (game.has_accounts) kept.push_back({game.info.id, game.second_id});
  }
  return kept;
}

Reply preflight() {
  return {.headers = {{"Access-Control-Allow-Methods", "GET, POST"},
                      {"Access-Control-Allow-Headers", "Authorization, Content-Type"},
                      {"Access-Control-Allow-Private-Network", "true"},
                      {"Access-Control-Max-Age", "7200"}}};
}

}  // namespace

Node::Node(NodeOptions options)
    : options_(std::move(options)),
      site_(site_routes(options_.site)),
      listener_(options_.door, [this](const Request& request,
                                      const Respond& respond) { answer(request, respond); }),
      switchboard_(options_.door.limits.message_bytes, options_.door.limits.backlog_bytes),
      store_(open_store(
          {.database = options_.database,
           .data_folder = options_.data_folder,
           .public_url = options_.public_url,
           .limits = options_.door.limits,
           .games = kept_games(options_.games),
           .post = [this](std::function<void()> job) { listener_.post(std::move(job)); }})),
      hall_({.games = options_.games,
             .version = options_.version,
             .limits = options_.door.limits,
             .addresses =
                 [this](const Caller& caller) {
                   return addresses_of(caller.local
                                           ? whereabouts()
                                           : Whereabouts{.public_url = options_.public_url});
                 }},
            store_->ledger(), store_->directory()) {
  const Limits& limits = options_.door.limits;
  allow_open_files(std::size_t{2} * limits.connections + limits.players + 2 * most_turned_away);
  listener_.on_signals([this](int signal) { heed(signal); });
  listener_.repeat([this] { return tick(); });
}

Whereabouts Node::whereabouts() const {
  const bool lan = options_.door.lan;
  return {listener_.port(), lan, lan ? network_interfaces() : std::vector<Interface>{},
          options_.public_url};
}

Clock::time_point Node::tick() {
  const Clock::time_point began = Clock::now();
  due_ = std::max(due_, began - longest_catch_up);
  switchboard_.poll(began + tick_length / 2);
  hall_.tick(began);
  // A socket takes its next message only once the last is known to have gone.
  switchboard_.poll(Clock::now() + tick_length / 4);
  const Clock::time_point ended = Clock::now();
  if (is_drained(ended)) listener_.stop();
  if (switchboard_.sockets() == 0 && hall_.matchmaker().is_empty()) {
    return due_ = ended + idle_tick_length;
  }
  lateness_.add(std::chrono::duration<double>(ended - due_).count());
  return due_ += tick_length;
}

bool Node::is_drained(Clock::time_point now) const {
  // After the last call, results get a moment to reach the disk.
  return stop_by_ && (hall_.may_stop() || now > *stop_by_ + 5s);
}

void Node::heed(int signal) {
  const bool at_once = signal != SIGTERM || stop_by_;
  const std::chrono::seconds grace(at_once ? 0 : options_.door.limits.drain_seconds);
  stop_by_ = std::min(stop_by_.value_or(Clock::time_point::max()), Clock::now() + grace);
  store_->directory().drain();
  hall_.matchmaker().drain(*stop_by_);
  if (!at_once && !hall_.may_stop()) {
    log_info("draining: running matches may end, for up to " + std::to_string(grace.count()) +
             " seconds; signal again to stop at once");
  }
}

void Node::answer(const Request& request, const Respond& respond) {
  const std::string path = path_of(request.target).value_or("");
  if (path == "/socket" || path.starts_with("/api/")) return answer_page(path, request, respond);
  const bool reads = request.method == "GET" || request.method == "HEAD";
  if (reads && path == "/healthz" && stop_by_) {
    return respond(plain_reply(Status::unavailable, "draining"));
  }
  if (!reads || path != "/metrics") return respond(site_(request));
  respond({.headers = {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"},
                       {"Cache-Control", "no-store"}},
           .text = metrics_text({hall_.players(), hall_.matchmaker().count_rooms(), hall_.tallies(),
                                 store_->figures(), lateness_, stop_by_.has_value()})});
}

/// No cookie stands for an account, so a page of any origin may read why it is refused.
void Node::answer_page(const std::string& path, const Request& request, const Respond& respond) {
  const Respond openly = [respond](Reply reply) {
    reply.headers.emplace_back("Access-Control-Allow-Origin", "*");
    reply.headers.emplace_back("Access-Control-Expose-Headers", "Retry-After");
    respond(std::move(reply));
  };
  if (request.method == "OPTIONS") return openly(preflight());
  std::vector<std::string> welcome = store_->directory().recent_nodes();
  welcome.insert(welcome.end(), options_.origins.begin(), options_.origins.end());
  welcome.push_back(options_.public_url);
  if (!is_welcome(request, welcome)) {
    return openly(api_reply(Status::forbidden,
                            Failure{"That server does not take players from this site. Its host "
                                    "can let them in with --allow-origin."}));
  }
  if (path == "/socket") return openly(upgrade(request));
  answer_api(path, request, openly);
}

Reply Node::upgrade(const Request& request) {
  if (!request.upgrades) {
    return plain_reply(Status::bad_request,
                       "This address takes WebSockets. A proxy must pass on the Upgrade header.");
  }
  if (switchboard_.sockets() >= options_.door.limits.players + most_turned_away) {
    return plain_reply(Status::unavailable, "The server has too many connections.");
  }
  return {.upgrade = [this, caller = request.caller](int descriptor, const std::string& bytes) {
    hall_.admit(switchboard_.adopt(descriptor, bytes), caller);
  }};
}

void Node::answer_api(const std::string& path, const Request& request, const Respond& respond) {
  constexpr std::string_view rooms = "/api/rooms/";
  if (request.method == "GET" && path == "/api/server") {
    return respond(
        api_reply(Status::ok, net::ServerInfo{options_.version, store_->directory().nodes(),
                                              hall_.players(), store_->identity()}));
  }
  if (request.method == "GET" && path.starts_with(rooms)) {
    return hall_.matchmaker().look_up(
        request.caller, path.substr(rooms.size()), [respond](const auto& found) {
          const auto* refusal = std::get_if<net::Refusal>(&found);
          if (refusal == nullptr)
            return respond(api_reply(Status::ok, std::get<net::RoomInfo>(found)));
          const bool missing = refusal->reason == net::Reason::no_room;
          respond(api_reply(missing ? Status::not_found : Status::too_many_requests,
                            Failure{refusal->message}));
        });
  }
  if (store_->answer(request, respond)) return;
  respond(api_reply(Status::not_found, Failure{"The server has no such call."}));
}

}  // namespace server
