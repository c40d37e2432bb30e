#include "apps/server/http/listener.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <stdexcept>

#include "apps/server/http/connection.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;

/// How long newcomers wait for busy connections to end, and how often they look.
constexpr auto longest_wait_for_room = 1500ms;
constexpr auto between_looks = 2ms;
/// Turned-away clients that may be reading their refusal at once.
constexpr int most_refusals = 32;
/// Left to itself the kernel would copy megabytes for each client that reads slowly.
constexpr int most_unsent = 131072;

std::string why_not(std::uint16_t port, const beast::error_code& error) {
  const std::string name = "port " + std::to_string(port);
  if (error == asio::error::address_in_use) {
    return name + " is already in use: stop the program that has it, or choose another with --port";
  }
  return "cannot listen on " + name + " (" + error.message() + "): choose another with --port";
}

beast::error_code listen_on(tcp::acceptor& acceptor, const tcp::endpoint& place) {
  try {
    acceptor.open(place.protocol());
    acceptor.set_option(tcp::acceptor::reuse_address(true));
    if (place.address().is_v6()) acceptor.set_option(asio::ip::v6_only(true));
    acceptor.bind(place);
    acceptor.listen();
    return {};
  } catch (const boost::system::system_error& error) {
    acceptor.close();
    return error.code();
  }
}

}  // namespace

class Listener::Acceptors {
 public:
  Acceptors(ListenOptions door, Service service)
      : shared{std::move(door)}, service_(std::move(service)) {
    using asio::ip::address_v4, asio::ip::address_v6;
    const address_v4 four = door_.lan ? address_v4::any() : address_v4::loopback();
    const address_v6 six = door_.lan ? address_v6::any() : address_v6::loopback();
    // A port that the system picked for IPv4 may be taken on IPv6.
    for (bool listening = false; !listening;) {
      four_.close();
      if (const auto error = listen_on(four_, {four, door_.port})) {
        throw std::runtime_error(why_not(door_.port, error));
      }
      port = four_.local_endpoint().port();
      const auto error = listen_on(six_, {six, port});
      listening = error != asio::error::address_in_use;
      if (!listening && door_.port != 0) throw std::runtime_error(why_not(port, error));
    }
    for (tcp::acceptor* acceptor : {&four_, &six_}) {
      if (acceptor->is_open()) asio::co_spawn(context, accept(*acceptor), asio::detached);
    }
  }

  void await_signal(const std::function<void(int)>& heed) {
    signals.async_wait([this, heed](const beast::error_code& error, int signal) {
      if (error) return;
      heed(signal);
      await_signal(heed);
    });
  }

 private:
  /// What leaves no room for another connection, if anything does.
  std::optional<Trouble> shortage() const {
    if (served_.size() >= door_.limits.connections) return Trouble::connections;
    if (served_.size() + Descriptor::count() >= door_.descriptors) return Trouble::open_files;
    return std::nullopt;
  }

  enum class Verdict : std::uint8_t { enter, wait, leave };

  Verdict make_room_for(const std::string& peer) {
    const Clock::time_point now = Clock::now();
    const auto short_of = shortage();
    shared.crowded = short_of.has_value();
    if (!short_of || served_.close_idle(now)) {
      if (short_of) report(*short_of, "closed an idle connection");
      patience_ends_.reset();
      return Verdict::enter;
    }
    // Once one newcomer has waited in vain, those behind it are answered at once.
    if (!patience_ends_) patience_ends_ = now + longest_wait_for_room;
    if (now < *patience_ends_) return Verdict::wait;
    const bool closed = served_.close_for(caller_of({peer}, {}).address) || served_.close_unused();
    report(*short_of, closed ? "closed one of the address that held most" : "refused a client");
    return closed ? Verdict::enter : Verdict::leave;
  }

  awaitable<void> accept(tcp::acceptor& acceptor) {
    asio::steady_timer pause(context);
    for (;;) {
      tcp::endpoint place;
      auto [error, socket] = co_await acceptor.async_accept(place, outcome);
      if (error) {
        report(Trouble::open_files, error.message());
        pause.expires_after(served_.close_idle(Clock::now()) ? 0ms : 50ms);
        co_await pause.async_wait(outcome);
        continue;
      }
      socket.set_option(tcp::no_delay(true), error);
      setsockopt(socket.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &most_unsent,
                 sizeof most_unsent);
      const std::string peer = place.address().to_string();
      Verdict verdict = make_room_for(peer);
      for (; verdict == Verdict::wait; verdict = make_room_for(peer)) {
        pause.expires_after(between_looks);
        co_await pause.async_wait(outcome);
      }
      const bool enters = verdict == Verdict::enter;
      if (!enters && refused_.size() >= most_refusals)
        refused_.close_idle(Clock::time_point::max());
      auto connection = std::make_unique<Connection>(std::move(socket), peer, shared,
                                                     enters ? served_ : refused_);
      asio::co_spawn(context, greet(std::move(connection), enters), asio::detached);
    }
  }

  awaitable<void> greet(std::unique_ptr<Connection> connection, bool enters) {
    if (enters) co_return co_await connection->converse(service_);
    Reply reply = plain_reply(Status::unavailable, "The server has too many connections.");
    reply.headers.emplace_back("Retry-After", "5");
    co_await connection->refuse(reply);
  }

  // The connections die with `context` and use these as they do, so these come first.
 public:
  ConnectionContext shared;

 private:
  const ListenOptions& door_ = shared.door;
  Service service_;
  Occupancy served_;
  Occupancy refused_;
  std::optional<Clock::time_point> patience_ends_;

 public:
  asio::io_context context{1};
  asio::signal_set signals{context};
  std::uint16_t port = 0;

 private:
  tcp::acceptor four_{context};
  tcp::acceptor six_{context};
};

void answer_safely(const Service& service, const Request& request, const Respond& respond) {
  try {
    service(request, respond);
  } catch (const std::exception& error) {
    report(Trouble::request_failed, error.what());
    respond(plain_reply(Status::internal_error, "The server failed to answer."));
  }
}

Listener::Listener(const ListenOptions& door, Service service)
    : acceptors_(std::make_unique<Acceptors>(door, std::move(service))) {}

Listener::~Listener() = default;

std::uint16_t Listener::port() const { return acceptors_->port; }

std::map<Status, std::int64_t> Listener::replies() const {
  std::map<Status, std::int64_t> counts;
  const auto& replies = acceptors_->shared.replies;
  for (std::size_t status = 0; status < replies.size(); ++status) {
    if (replies[status] > 0) counts[static_cast<Status>(status)] = replies[status];
  }
  return counts;
}

void Listener::on_signals(const std::function<void(int)>& heed) {
  acceptors_->signals.add(SIGINT);
  acceptors_->signals.add(SIGTERM);
  acceptors_->await_signal(heed);
}

void Listener::run() { acceptors_->context.run(); }

void Listener::stop() { acceptors_->context.stop(); }

}  // namespace server
