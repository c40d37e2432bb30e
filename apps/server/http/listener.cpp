#include "apps/server/http/listener.hpp"

#include <algorithm>
#include <array>
#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <csignal>
#include <ctime>
#include <optional>
#include <stdexcept>

#include "apps/server/http/log.hpp"

namespace server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::awaitable;
using asio::ip::tcp;
using namespace std::chrono_literals;

/// Awaits an operation and gives its error as a value: clients hang up all the time.
constexpr auto outcome = asio::as_tuple(asio::use_awaitable);

/// Turned-away clients that may be reading their refusal at once; any more are just dropped.
constexpr std::size_t most_refusals = 64;

/// Counts a connection for as long as it lives.
class Seat {
 public:
  explicit Seat(std::size_t& taken) : taken_(taken) { ++taken_; }
  Seat(const Seat&) = delete;
  Seat& operator=(const Seat&) = delete;
  ~Seat() { --taken_; }

 private:
  std::size_t& taken_;
};

struct Manner {
  unsigned version = 11;
  bool keep_alive = false;
  bool head_only = false;
};

std::string http_date() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::array<char, 40> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%a, %d %b %Y %H:%M:%S GMT",
                                     gmtime_r(&now, &parts))};
}

using Message = http::request<http::string_body>;

/// The request's line and headers again, for whoever takes the connection over.
std::string head_of(const Message& message) {
  std::string head = "GET " + std::string(message.target()) + " HTTP/1.1\r\n";
  for (const char* name :
       {"Host", "Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version"}) {
    head += name + (": " + std::string(message[name])) + "\r\n";
  }
  return head + "\r\n";
}

Request plain_request(const Message& message, const std::string& peer, const Proxies& proxies) {
  const auto list = [&](beast::string_view name) {
    std::string joined;
    for (auto [line, end] = message.equal_range(name); line != end; ++line) {
      joined += (joined.empty() ? "" : ",") + std::string(line->value());
    }
    return joined;
  };
  return {.method = message.method_string(),
          .target = message.target(),
          .accept_encoding = list("Accept-Encoding"),
          .if_none_match = list("If-None-Match"),
          .host = list("Host"),
          .origin = list("Origin"),
          .authorization = list("Authorization"),
          .body = message.body(),
          .upgrades =
              message.method() == http::verb::get && beast::iequals(list("Upgrade"), "websocket"),
          .caller = proxies.caller(peer, list("X-Forwarded-For"))};
}

/// One client, from its first request until either side hangs up.
class Connection {
 public:
  Connection(tcp::socket socket, const Door& door)
      : stream_(std::move(socket)), door_(door), limits_(door.limits) {}

  awaitable<void> converse(const Service& service) {
    beast::error_code unknown;
    const std::string peer = stream_.socket().remote_endpoint(unknown).address().to_string();
    beast::flat_buffer buffer;
    for (bool open = true; open;) {
      http::request_parser<http::string_body> parser;
      parser.header_limit(limits_.header_bytes);
      parser.body_limit(limits_.body_bytes);
      // Chunk headers count towards neither limit, so the buffer needs its own.
      buffer.max_size(std::size_t{2} * limits_.header_bytes + limits_.body_bytes);
      stream_.expires_after(patience());
      const auto [error, size] = co_await http::async_read(stream_, buffer, parser, outcome);
      if (error) {
        if (const std::optional<Reply> reply = complaint(error)) co_await refuse(*reply);
        co_return;
      }
      const Manner manner{.version = parser.get().version(),
                          .keep_alive = parser.get().keep_alive(),
                          .head_only = parser.get().method() == http::verb::head};
      const Request request = plain_request(parser.get(), peer, door_.proxies);
      const Reply reply = co_await ask(service, request);
      if (reply.upgrade) {
        reply.upgrade(stream_.release_socket().release(), head_of(parser.get()));
        co_return;
      }
      const bool sent = co_await send(reply, manner);
      open = sent && manner.keep_alive;
    }
    co_await hang_up();
  }

  awaitable<void> refuse(const Reply& reply) {
    const Manner last_word;
    co_await send(reply, last_word);
    co_await hang_up();
  }

 private:
  /// The timer runs out if no reply comes.
  struct Awaited {
    asio::steady_timer timer;
    std::optional<Reply> reply;
  };

  std::chrono::milliseconds patience() const {
    return std::chrono::milliseconds(limits_.patience_ms);
  }

  awaitable<Reply> ask(const Service& service, const Request& request) {
    const auto awaited = std::make_shared<Awaited>(Awaited{{stream_.get_executor(), patience()}});
    const Respond respond = [weak = std::weak_ptr(awaited)](Reply reply) {
      const auto still = weak.lock();
      if (!still) return;
      still->reply = std::move(reply);
      still->timer.cancel();
    };
    try {
      service(request, respond);
    } catch (const std::exception& error) {
      log_warning(std::string("a request failed: ") + error.what());
      respond(plain_reply(Status::internal_error, "The server failed to answer."));
    }
    if (!awaited->reply) co_await awaited->timer.async_wait(outcome);
    if (!awaited->reply)
      respond(plain_reply(Status::unavailable, "The server is too busy to answer."));
    co_return std::move(*awaited->reply);
  }

  /// Nothing when the client has gone, or gone quiet.
  std::optional<Reply> complaint(const beast::error_code& error) const {
    if (error == http::error::header_limit) {
      return plain_reply(Status::headers_too_large, "A request's headers may hold at most " +
                                                        std::to_string(limits_.header_bytes) +
                                                        " bytes.");
    }
    if (error == http::error::body_limit || error == http::error::buffer_overflow) {
      return plain_reply(
          Status::body_too_large,
          "A request's body may hold at most " + std::to_string(limits_.body_bytes) + " bytes.");
    }
    const beast::error_code ended = http::error::end_of_stream;
    if (error == ended || error.category() != ended.category()) return std::nullopt;
    return plain_reply(Status::bad_request, "The request is malformed: " + error.message() + ".");
  }

  awaitable<bool> send(const Reply& reply, Manner manner) {
    if (reply.file.empty()) co_return co_await write<http::string_body>(reply, reply.text, manner);
    http::file_body::value_type file;
    beast::error_code error;
    file.open(reply.file.c_str(), beast::file_mode::scan, error);
    if (!error) co_return co_await write<http::file_body>(reply, std::move(file), manner);
    const Reply failure =
        plain_reply(Status::internal_error, "The file cannot be read: " + error.message() + ".");
    co_return co_await write<http::string_body>(failure, failure.text, manner);
  }

  template <typename Body>
  awaitable<bool> write(const Reply& reply, typename Body::value_type body, Manner manner) {
    http::response<Body> message(static_cast<http::status>(reply.status), manner.version,
                                 std::move(body));
    for (const auto& [name, value] : reply.headers) message.set(name, value);
    message.set(http::field::date, http_date());
    message.set("X-Content-Type-Options", "nosniff");
    message.keep_alive(manner.keep_alive);
    if (reply.status != Status::not_modified) message.content_length(Body::size(message.body()));

    http::response_serializer<Body> serializer(message);
    serializer.split(manner.head_only);
    while (!(manner.head_only ? serializer.is_header_done() : serializer.is_done())) {
      stream_.expires_after(patience());
      const auto [error, size] = co_await http::async_write_some(stream_, serializer, outcome);
      if (error) co_return false;
    }
    co_return true;
  }

  /// Closing with input unread would reset the connection, and the client could lose the reply.
  awaitable<void> hang_up() {
    beast::error_code error;
    stream_.socket().shutdown(tcp::socket::shutdown_send, error);
    stream_.expires_after(1s);
    std::array<char, 4096> unwanted{};
    while (!error) {
      error = std::get<0>(co_await stream_.async_read_some(asio::buffer(unwanted), outcome));
    }
  }

  beast::tcp_stream stream_;
  const Door& door_;
  const Limits& limits_;
};

std::string why_not(std::uint16_t port, const beast::error_code& error) {
  const std::string name = "port " + std::to_string(port);
  if (error == asio::error::address_in_use) {
    return name + " is already in use: stop the program that has it, or choose another with --port";
  }
  return "cannot listen on " + name + " (" + error.message() + "): choose another with --port";
}

}  // namespace

class Listener::Loop {
 public:
  Loop(const Door& door, Service service) : door_(door), service_(std::move(service)) {
    const auto address = door.lan ? asio::ip::address_v4::any() : asio::ip::address_v4::loopback();
    try {
      acceptor = tcp::acceptor(context, tcp::endpoint(address, door.port));
    } catch (const boost::system::system_error& error) {
      throw std::runtime_error(why_not(door.port, error.code()));
    }
    asio::co_spawn(context, accept(), asio::detached);
  }

  void await_signal(const std::function<void(int)>& heed) {
    signals.async_wait([this, heed](const beast::error_code& error, int signal) {
      if (error) return;
      heed(signal);
      await_signal(heed);
    });
  }

  void repeat(std::function<Time()> job) {
    beat.expires_at(job());
    beat.async_wait([this, job = std::move(job)](const beast::error_code& error) mutable {
      if (!error) repeat(std::move(job));
    });
  }

 private:
  awaitable<void> accept() {
    asio::steady_timer pause(context);
    for (;;) {
      auto [error, socket] = co_await acceptor.async_accept(outcome);
      if (error) {
        // Most likely out of descriptors, which only time cures.
        pause.expires_after(100ms);
        co_await pause.async_wait(outcome);
        continue;
      }
      socket.set_option(tcp::no_delay(true), error);
      asio::co_spawn(context, greet(std::move(socket)), asio::detached);
    }
  }

  awaitable<void> greet(tcp::socket socket) {
    Connection connection(std::move(socket), door_);
    if (std::cmp_less(served_, door_.limits.connections)) {
      const Seat seat(served_);
      co_await connection.converse(service_);
    } else if (refused_ < most_refusals) {
      const Seat seat(refused_);
      Reply reply = plain_reply(Status::unavailable, "The server has too many connections.");
      reply.headers.emplace_back("Retry-After", "5");
      co_await connection.refuse(reply);
    }
  }

  // The connections die with `context` and use these as they do, so these come first.
  Door door_;
  Service service_;
  std::size_t served_ = 0;
  std::size_t refused_ = 0;

 public:
  asio::io_context context{1};
  tcp::acceptor acceptor{context};
  asio::signal_set signals{context};
  asio::steady_timer beat{context};
};

Listener::Listener(const Door& door, Service service)
    : loop_(std::make_unique<Loop>(door, std::move(service))) {}

Listener::~Listener() = default;

std::uint16_t Listener::port() const { return loop_->acceptor.local_endpoint().port(); }

void Listener::on_signals(const std::function<void(int)>& heed) {
  loop_->signals.add(SIGINT);
  loop_->signals.add(SIGTERM);
  loop_->await_signal(heed);
}

void Listener::repeat(std::function<Time()> job) { loop_->repeat(std::move(job)); }

void Listener::post(std::function<void()> job) { asio::post(loop_->context, std::move(job)); }

void Listener::run() { loop_->context.run(); }

void Listener::stop() { loop_->context.stop(); }

}  // namespace server
