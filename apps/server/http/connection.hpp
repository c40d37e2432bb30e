// One HTTP client, from its first request until either side hangs up. Beast is slow to compile, so
// only listener.cpp includes this.
#pragma once

#include <atomic>
#include <boost/asio/as_tuple.hpp>
#include <boost/asio/dispatch.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/detail/hybi13.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <ctime>

#include "apps/server/http/listener.hpp"
#include "apps/server/http/mapped_files.hpp"
#include "apps/server/http/occupancy.hpp"

namespace server {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::awaitable;
using asio::ip::tcp;

/// Awaits an operation and gives its error as a value: clients hang up all the time.
inline constexpr auto outcome = asio::as_tuple(asio::use_awaitable);

/// What all of a listener's connections share.
struct ConnectionContext {
  ListenOptions door;
  /// The latest newcomer found no room, so connections end after each reply.
  bool crowded = false;
  MappedFiles files;
  /// By status.
  std::array<std::atomic<std::int64_t>, 600> replies{};
};

class Connection {
 public:
  /// It takes a seat among `fellows`.
  Connection(tcp::socket socket, std::string peer, ConnectionContext& context, Occupancy& fellows)
      : stream_(std::move(socket)),
        peer_(std::move(peer)),
        context_(context),
        limits_(context.door.limits),
        seat_(fellows, caller_of({peer_}, {}).address, Clock::now(), [this] { stream_.close(); }) {}

  awaitable<void> converse(const Service& service) {
    beast::flat_buffer buffer;
    // Chunk headers count towards no other limit.
    buffer.max_size(std::size_t{2} * limits_.header_bytes + limits_.body_bytes);
    for (bool open = true; open;) {
      http::request_parser<http::string_body> parser;
      parser.header_limit(limits_.header_bytes);
      parser.body_limit(limits_.body_bytes);
      stream_.expires_after(patience());
      const auto [error, size] = co_await http::async_read(stream_, buffer, parser, outcome);
      if (error) {
        if (error == beast::error::timeout && parser.got_some()) report(Trouble::patience_ms);
        if (const std::optional<Reply> reply = complaint(error)) co_await refuse(*reply);
        co_return;
      }
      seat_.work(Clock::now());
      const Message& message = parser.get();
      const Request request = plain_request(message);
      const Reply reply = co_await ask(service, request);
      if (reply.upgrade) co_return co_await switch_over(message, reply);
      const Manner manner{.version = message.version(),
                          .keep_alive = message.keep_alive() && !context_.crowded,
                          .head_only = message.method() == http::verb::head};
      const bool sent = co_await send(reply, manner);
      open = sent && manner.keep_alive;
      seat_.wait(Clock::now());
    }
    co_await hang_up();
  }

  awaitable<void> refuse(const Reply& reply) {
    const Manner last_word;
    co_await send(reply, last_word);
    co_await hang_up();
  }

 private:
  using Message = http::request<http::string_body>;

  struct Manner {
    unsigned version = 11;
    bool keep_alive = false;
    bool head_only = false;
  };

  /// The timer runs out if no reply comes.
  struct Awaited {
    asio::steady_timer timer;
    std::optional<Reply> reply;
  };

  std::chrono::milliseconds patience() const {
    return std::chrono::milliseconds(limits_.patience_ms);
  }

  static std::string http_date() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    std::array<char, 40> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%a, %d %b %Y %H:%M:%S GMT",
                                       gmtime_r(&now, &parts))};
  }

  Request plain_request(const Message& message) const {
    constexpr std::size_t key_size = 24;
    const auto list = [&](beast::string_view name) {
      std::string joined;
      for (auto [line, end] = message.equal_range(name); line != end; ++line) {
        joined += (joined.empty() ? "" : ",") + std::string(line->value());
      }
      return joined;
    };
    // Told nothing, nginx speaks HTTP/1.0. Told of WebSockets, it often says "upgrade" every time.
    const bool like_nginx =
        message.version() < 11 ||
        (beast::iequals(list("Connection"), "upgrade") && message.count("Upgrade") == 0);
    ForwardingChain trail{.peer = peer_,
                          .forwarded_for = list("X-Forwarded-For"),
                          .host = list("Host"),
                          .doubtful = context_.door.fronted || like_nginx,
                          .origin = list("Origin")};
    for (const char* name :
         {"Forwarded", "Via", "X-Real-IP", "X-Forwarded-Host", "X-Forwarded-Proto"}) {
      trail.relayed = trail.relayed || message.count(name) > 0;
    }
    return {.method = message.method_string(),
            .target = message.target(),
            .accept_encoding = list("Accept-Encoding"),
            .if_none_match = list("If-None-Match"),
            .host = trail.host,
            .origin = trail.origin,
            .authorization = list("Authorization"),
            .body = message.body(),
            .upgrades = beast::websocket::is_upgrade(message) &&
                        message[http::field::sec_websocket_version] == "13" &&
                        message[http::field::sec_websocket_key].size() == key_size,
            .caller = caller_of(trail, context_.door.proxies)};
  }

  awaitable<Reply> ask(const Service& service, const Request& request) {
    const auto awaited = std::make_shared<Awaited>(Awaited{{stream_.get_executor(), patience()}});
    const Respond respond = [weak = std::weak_ptr(awaited),
                             executor = stream_.get_executor()](Reply reply) {
      asio::dispatch(executor, [weak, reply = std::move(reply)]() mutable {
        const auto still = weak.lock();
        if (!still) return;
        still->reply = std::move(reply);
        still->timer.cancel();
      });
    };
    answer_safely(service, request, respond);
    if (!awaited->reply) co_await awaited->timer.async_wait(outcome);
    if (awaited->reply) co_return std::move(*awaited->reply);
    report(Trouble::patience_ms, "the server itself was too slow");
    co_return plain_reply(Status::unavailable, "The server is too busy to answer.");
  }

  /// Nothing when the client has gone, or gone quiet.
  std::optional<Reply> complaint(const beast::error_code& error) const {
    if (error == http::error::header_limit) {
      report(Trouble::header_bytes);
      return plain_reply(Status::headers_too_large, "A request's headers may hold at most " +
                                                        std::to_string(limits_.header_bytes) +
                                                        " bytes.");
    }
    if (error == http::error::body_limit || error == http::error::buffer_overflow) {
      report(Trouble::body_bytes);
      return plain_reply(
          Status::body_too_large,
          "A request's body may hold at most " + std::to_string(limits_.body_bytes) + " bytes.");
    }
    const beast::error_code ended = http::error::end_of_stream;
    if (error == ended || error.category() != ended.category()) return std::nullopt;
    report(Trouble::bad_request, error.message());
    return plain_reply(Status::bad_request, "The request is malformed: " + error.message() + ".");
  }

  awaitable<void> switch_over(const Message& message, const Reply& reply) {
    beast::websocket::detail::sec_ws_accept_type proof;
    beast::websocket::detail::make_sec_ws_accept(proof, message[http::field::sec_websocket_key]);
    const Reply agreement{.status = Status::switching,
                          .headers = {{"Upgrade", "websocket"},
                                      {"Connection", "Upgrade"},
                                      {"Sec-WebSocket-Accept", {proof.data(), proof.size()}}}};
    const Manner lasting{.keep_alive = true};
    const bool sent = co_await send(agreement, lasting);
    if (sent) reply.upgrade(Descriptor(stream_.release_socket().release()));
  }

  awaitable<bool> send(const Reply& reply, Manner manner) {
    if (reply.file.empty()) co_return co_await write(reply, reply.text, manner);
    std::error_code fault;
    const auto file = context_.files.open(reply.file, fault);
    if (file) co_return co_await write(reply, *file, manner);
    report(Trouble::request_failed, fault.message());
    const Reply failure =
        plain_reply(Status::internal_error, "The file cannot be read: " + fault.message() + ".");
    co_return co_await write(failure, failure.text, manner);
  }

  awaitable<bool> write(const Reply& reply, std::string_view body, Manner manner) {
    ++context_.replies.at(static_cast<std::size_t>(reply.status));
    using Body = http::span_body<const char>;
    http::response<Body> message(static_cast<http::status>(reply.status), manner.version,
                                 Body::value_type(body.data(), body.size()));
    for (const auto& [name, value] : reply.headers) message.set(name, value);
    message.set(http::field::date, http_date());
    message.set("X-Content-Type-Options", "nosniff");
    message.keep_alive(manner.keep_alive);
    if (reply.status != Status::not_modified && reply.status != Status::switching) {
      message.content_length(body.size());
    }

    http::response_serializer<Body> serializer(message);
    serializer.split(manner.head_only);
    while (!(manner.head_only ? serializer.is_header_done() : serializer.is_done())) {
      stream_.expires_after(patience());
      seat_.work(Clock::now());
      const auto [error, size] = co_await http::async_write_some(stream_, serializer, outcome);
      if (error == beast::error::timeout) report(Trouble::patience_ms);
      if (error) co_return false;
    }
    co_return true;
  }

  /// Closing with input unread would reset the connection, and the client could lose the reply.
  awaitable<void> hang_up() {
    beast::error_code error;
    stream_.socket().shutdown(tcp::socket::shutdown_send, error);
    stream_.expires_after(std::chrono::seconds(1));
    seat_.wait(Clock::now());
    std::array<char, 4096> unwanted{};
    while (!error) {
      error = std::get<0>(co_await stream_.async_read_some(asio::buffer(unwanted), outcome));
    }
  }

  beast::tcp_stream stream_;
  std::string peer_;
  ConnectionContext& context_;
  const Limits& limits_;
  Occupancy::Seat seat_;
};

}  // namespace server
