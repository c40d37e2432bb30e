#include "apps/server/node/node.hpp"

#include <csignal>
#include <thread>

#include "apps/server/http/log.hpp"
#include "apps/server/http/site.hpp"
#include "apps/server/http/url.hpp"
#include "apps/server/node/origins.hpp"
#include "apps/server/store/api.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;

constexpr auto tick_length = std::chrono::nanoseconds(1s) / sim::ticks_per_second;
constexpr auto idle_tick_length = 100ms;
/// A longer stall loses the rest of its time, so that it cannot snowball.
constexpr auto longest_catch_up = 500ms;
/// A player can see a tick that is this late.
constexpr auto visibly_late = 100ms;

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

bool reads(const Request& request) { return request.method == "GET" || request.method == "HEAD"; }

ListenOptions door_of(const NodeOptions& options, int descriptors) {
  ListenOptions door = options.door;
  door.descriptors = descriptors;
  door.fronted = !door.lan && !options.public_url.empty() && !is_loopback_url(options.public_url);
  return door;
}

Reply preflight() {
  return {.headers = {{"Access-Control-Allow-Methods", "GET, POST"},
                      {"Access-Control-Allow-Headers", "Authorization, Content-Type"},
                      {"Access-Control-Allow-Private-Network", "true"},
                      {"Access-Control-Max-Age", "7200"}}};
}

/// A proxy that is set up wrongly still works, so only the log would tell its host.
void report_proxy(const Request& request) {
  if (request.caller.way == Way::untrusted) report(Trouble::unknown_proxy);
  // The host's own calls may look like a proxy's, but come from no page of another address.
  if (request.caller.way == Way::unnamed && !request.origin.empty() &&
      !is_loopback_url(request.origin)) {
    report(Trouble::unnamed_client);
  }
}

}  // namespace

Node::Node(NodeOptions options)
    : descriptors_(make_room_for_clients(descriptors_wanted(options.door.limits))),
      fitting_(fit(options.door.limits, descriptors_)),
      options_(std::move(options)),
      site_(site_routes(options_.site)),
      listener_(
          door_of(options_, descriptors_),
          [this](const Request& request, const Respond& respond) { answer(request, respond); }),
      hub_(options_.door.limits.message_bytes, options_.door.limits.backlog_bytes),
      store_(
          open_store({.database = options_.database,
                      .data_folder = options_.data_folder,
                      .public_url = options_.public_url,
                      .limits = options_.door.limits,
                      .games = kept_games(options_.games),
                      .post = [this](std::function<void()> job) { loop_.post(std::move(job)); }})),
      hall_({.games = options_.games,
             .version = options_.version,
             .limits = fitting_.limits,
             .addresses =
                 [this](const Caller& caller) {
                   return addresses_of(caller.local
                                           ? whereabouts()
                                           : Addressing{.public_url = options_.public_url});
                 },
             .when_full = is_short_of_files() ? Trouble::open_files : Trouble::players},
            store_->ledger(), store_->directory()) {
  if (is_short_of_files()) {
    log_warning("the limit on open files leaves room for " +
                std::to_string(fitting_.limits.players) +
                " players. For more, raise it: ulimit -Hn, or LimitNOFILE under systemd");
  }
  listener_.on_signals([this](int signal) { loop_.post([this, signal] { heed(signal); }); });
}

void Node::run() {
  const std::jthread door([this](const std::stop_token& stop) {
    const std::stop_callback close(stop, [this] { listener_.stop(); });
    listener_.run();
  });
  loop_.run([this] { return tick(); }, [this] { hub_.flush(); });
}

Addressing Node::whereabouts() const {
  const bool lan = options_.door.lan;
  return {listener_.port(), lan, lan ? network_interfaces() : std::vector<Interface>{},
          options_.public_url};
}

std::optional<Clock::time_point> Node::tick() {
  const Clock::time_point began = Clock::now();
  due_ = std::max(due_, began - longest_catch_up);
  hub_.poll(began + tick_length / 2);
  const Clock::time_point polled = Clock::now();
  hall_.tick(began);
  hub_.flush();
  const Clock::time_point ended = Clock::now();
  if (is_drained(ended)) return std::nullopt;
  if (ended >= log_due_) {
    log_due_ = ended + 1s;
    trouble_log().flush(ended);
  }
  Matchmaker& rooms = hall_.matchmaker();
  const std::chrono::duration<double> late = ended - due_;
  const std::chrono::duration<double> spent = ended - polled;
  rooms.note_cost({.lateness = late / tick_length, .rooms = spent / tick_length});
  if (hub_.sockets() == 0 && rooms.is_empty()) return due_ = ended + idle_tick_length;
  lateness_.add(late.count());
  if (late > visibly_late && rooms.active_seats() > 0) {
    report(Trouble::late_ticks, std::to_string(static_cast<int>(late / 1ms)) + " ms");
  }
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
  draining_ = true;
  store_->directory().drain();
  hall_.matchmaker().drain(*stop_by_);
  if (!at_once && !hall_.may_stop()) {
    log_info("draining: running matches may end, for up to " + std::to_string(grace.count()) +
             " seconds; signal again to stop at once");
  }
}

void Node::answer(const Request& request, const Respond& respond) {
  const auto on_loop = [&](Service service) {
    loop_.post([service = std::move(service), request, respond] {
      answer_safely(service, request, respond);
    });
  };
  const std::string path = path_of(request.target).value_or("");
  if (path == "/socket" || path.starts_with("/api/")) {
    return on_loop([this, path](auto&... call) { answer_page(path, call...); });
  }
  if (reads(request) && path == "/metrics") {
    return on_loop([this](auto& asked, auto& reply) { reply(read_metrics(asked.caller)); });
  }
  if (reads(request) && path == "/healthz" && draining_) {
    return respond(plain_reply(Status::unavailable, "draining"));
  }
  respond(site_(request));
}

Reply Node::read_metrics(const Caller& caller) {
  const bool admitted =
      caller.way != Way::untrusted && options_.scrapers.contains(caller.whole_address);
  if (!caller.local && !admitted) {
    report(Trouble::metrics);
    return plain_reply(
        Status::forbidden,
        "Only the server's own machine may read this, and not where that may be a proxy's address. "
        "Its host can let a scraper in with --allow-metrics.");
  }
  const Matchmaker& rooms = hall_.matchmaker();
  return {.headers = {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"},
                      {"Cache-Control", "no-store"}},
          .text = metrics_text({.players = hall_.players(),
                                .rooms = rooms.count_rooms(),
                                .tallies = hall_.tallies(),
                                .troubles = trouble_log().counts(),
                                .replies = listener_.replies(),
                                .store = store_->figures(),
                                .lateness = lateness_,
                                .busy = rooms.busy(),
                                .draining = draining_})};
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
    report(Trouble::origin, origin_of(request.origin));
    return openly(api_reply(Status::forbidden,
                            Failure{"That server does not take players from this site. Its host "
                                    "can let them in with --allow-origin."}));
  }
  report_proxy(request);
  if (path == "/socket") return openly(upgrade(request));
  answer_api(path, request, openly);
}

Reply Node::upgrade(const Request& request) {
  if (!request.upgrades) {
    report(Trouble::no_upgrade);
    return plain_reply(Status::bad_request,
                       "This address takes WebSockets. A proxy must pass on the Upgrade header.");
  }
  if (Descriptor::count() >= fitting_.limits.players + fitting_.most_leaving) {
    report(is_short_of_files() ? Trouble::open_files : Trouble::players);
    return plain_reply(Status::unavailable, "The server has too many connections.");
  }
  return {.upgrade = [this, caller = request.caller](Descriptor descriptor) {
    loop_.post([this, caller, given = std::make_shared<Descriptor>(std::move(descriptor))] {
      hall_.admit(hub_.adopt(std::move(*given)), caller);
    });
  }};
}

void Node::answer_api(const std::string& path, const Request& request, const Respond& respond) {
  constexpr std::string_view rooms = "/api/rooms/";
  if (reads(request) && path == "/api/server") {
    return respond(
        api_reply(Status::ok, net::ServerInfo{options_.version, store_->directory().nodes(),
                                              hall_.players(), store_->identity()}));
  }
  if (reads(request) && path.starts_with(rooms)) {
    return hall_.matchmaker().look_up(
        request.caller, path.substr(rooms.size()), [respond](const auto& found) {
          const auto* refusal = std::get_if<net::Refusal>(&found);
          if (refusal == nullptr)
            return respond(api_reply(Status::ok, std::get<net::RoomInfo>(found)));
          const bool missing = refusal->reason == net::Reason::no_room;
          Reply reply = api_reply(missing ? Status::not_found : Status::too_many_requests,
                                  Failure{refusal->message});
          if (!missing) reply.headers.emplace_back("Retry-After", "60");
          respond(std::move(reply));
        });
  }
  if (store_->answer(request, respond)) return;
  respond(api_reply(Status::not_found, Failure{"The server has no such call."}));
}

}  // namespace server
