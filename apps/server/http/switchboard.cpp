#include "apps/server/http/switchboard.hpp"

#include <sys/resource.h>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>

namespace server {
namespace {

namespace asio = boost::asio;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using Fault = boost::system::error_code;

struct Terms {
  std::size_t longest_message = 0;
  std::size_t longest_backlog = 0;
  std::size_t lines = 0;
};

/// Lives for as long as its handle, or an operation of its own, does.
class Line : public std::enable_shared_from_this<Line> {
 public:
  Line(asio::io_context& context, Terms& terms)
      : stream_(context.get_executor()), farewell_(context), terms_(terms) {
    ++terms_.lines;
    stream_.read_message_max(terms.longest_message);
    stream_.auto_fragment(false);
    stream_.secure_prng(false);
    stream_.control_callback([this](websocket::frame_type, boost::beast::string_view) {
      if (++controls_ > most_controls) cut();
    });
  }
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;
  ~Line() { --terms_.lines; }

  void accept(int descriptor, const std::string& request) {
    Fault fault;
    stream_.next_layer().assign(tcp::v4(), descriptor, fault);
    // Left to itself the kernel would hold megabytes for a client that has stopped reading.
    stream_.next_layer().set_option(tcp::socket::send_buffer_size(kernel_backlog), fault);
    stream_.async_accept(asio::buffer(request), Opened{shared_from_this()});
  }

  void dial(const std::string& host, const std::string& port, const std::string& target) {
    Fault fault;
    const auto found = tcp::resolver(stream_.get_executor()).resolve(tcp::v4(), host, port, fault);
    const tcp::endpoint place = fault ? tcp::endpoint() : found.begin()->endpoint();
    const auto connected = [self = shared_from_this(), name = host + ':' + port,
                            target](Fault fault) {
      if (fault) return self->end();
      self->stream_.next_layer().set_option(tcp::no_delay(true), fault);
      self->stream_.async_handshake(name, target, Opened{self});
    };
    if (fault) return asio::post(stream_.get_executor(), [connected, fault] { connected(fault); });
    stream_.next_layer().async_connect(place, connected);
  }

  void listen(Receiver& receiver) { receiver_ = &receiver; }

  void send(std::string_view message, Framing framing) {
    backlog_ += message.size();
    if (backlog_ > terms_.longest_backlog) return cut();
    waiting_.push_back({std::string(message), framing});
    write();
  }

  void hang_up() {
    receiver_ = nullptr;
    leaving_ = true;
    if (!stream_.next_layer().is_open()) return;
    farewell_.expires_after(std::chrono::seconds(2));
    farewell_.async_wait([self = shared_from_this()](Fault) { self->cut(); });
    write();
  }

 private:
  /// Pings and pongs in a row.
  static constexpr int most_controls = 64;
  static constexpr int kernel_backlog = 32768;

  struct Message {
    std::string bytes;
    Framing framing{};
  };

  struct Opened {
    std::shared_ptr<Line> self;

    void operator()(Fault fault) const {
      if (fault) return self->end();
      self->busy_ = false;
      self->read();
      self->write();
    }
  };

  void read() {
    stream_.async_read(buffer_, [self = shared_from_this()](Fault fault, std::size_t size) {
      if (fault) return self->end();
      self->controls_ = 0;
      if (self->receiver_ != nullptr) {
        self->receiver_->receive({static_cast<const char*>(self->buffer_.data().data()), size},
                                 self->stream_.got_binary() ? Framing::binary : Framing::text);
      }
      self->buffer_.clear();
      self->read();
    });
  }

  void write() {
    if (busy_ || (waiting_.empty() && !leaving_)) return;
    busy_ = true;
    if (waiting_.empty()) {
      return stream_.async_close(websocket::close_code::normal,
                                 [self = shared_from_this()](Fault) { self->cut(); });
    }
    stream_.binary(waiting_.front().framing == Framing::binary);
    stream_.async_write(asio::buffer(waiting_.front().bytes),
                        [self = shared_from_this()](Fault fault, std::size_t size) {
                          if (fault) return self->cut();
                          self->backlog_ -= size;
                          self->waiting_.pop_front();
                          self->busy_ = false;
                          self->write();
                        });
  }

  /// Whatever is under way then fails, and that ends the line.
  void cut() {
    Fault fault;
    stream_.next_layer().close(fault);
    farewell_.cancel();
  }

  void end() {
    cut();
    if (receiver_ != nullptr) std::exchange(receiver_, nullptr)->lost();
  }

  /// With a concrete executor and no deflate, which is much less to compile and to run.
  websocket::stream<asio::basic_stream_socket<tcp, asio::io_context::executor_type>, false> stream_;
  asio::steady_timer farewell_;
  Terms& terms_;
  Receiver* receiver_ = nullptr;
  boost::beast::flat_buffer buffer_;
  std::deque<Message> waiting_;
  std::size_t backlog_ = 0;
  int controls_ = 0;
  /// With the handshake, a write or the close.
  bool busy_ = true;
  bool leaving_ = false;
};

class Handle final : public Socket {
 public:
  explicit Handle(std::shared_ptr<Line> line) : line_(std::move(line)) {}
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() override { line_->hang_up(); }

  void listen(Receiver& receiver) override { line_->listen(receiver); }
  void send(std::string_view message, Framing framing) override { line_->send(message, framing); }

 private:
  std::shared_ptr<Line> line_;
};

}  // namespace

struct Switchboard::Exchange {
  /// The lines die with `context` and use these as they do.
  Terms terms;
  asio::io_context context{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE};
  asio::executor_work_guard<asio::io_context::executor_type> work{context.get_executor()};
};

Switchboard::Switchboard(std::size_t longest_message, std::size_t longest_backlog)
    : exchange_(std::make_unique<Exchange>()) {
  exchange_->terms = {longest_message, longest_backlog};
}

Switchboard::~Switchboard() = default;

std::unique_ptr<Socket> Switchboard::adopt(int descriptor, const std::string& request) {
  auto line = std::make_shared<Line>(exchange_->context, exchange_->terms);
  line->accept(descriptor, request);
  return std::make_unique<Handle>(std::move(line));
}

std::unique_ptr<Socket> Switchboard::dial(const std::string& host, const std::string& port,
                                          const std::string& target) {
  auto line = std::make_shared<Line>(exchange_->context, exchange_->terms);
  line->dial(host, port, target);
  return std::make_unique<Handle>(std::move(line));
}

void Switchboard::poll(std::chrono::steady_clock::time_point deadline) {
  constexpr int between_looks = 64;
  for (int done = 1; exchange_->context.poll_one() > 0; ++done) {
    if (done % between_looks == 0 && std::chrono::steady_clock::now() > deadline) return;
  }
}

void Switchboard::run_until(std::chrono::steady_clock::time_point deadline) {
  exchange_->context.run_until(deadline);
}

std::size_t Switchboard::sockets() const { return exchange_->terms.lines; }

void allow_open_files(std::size_t count) {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = std::clamp<rlim_t>(count, files.rlim_cur, files.rlim_max);
  setrlimit(RLIMIT_NOFILE, &files);
}

}  // namespace server
