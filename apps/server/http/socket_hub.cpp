#include "apps/server/http/socket_hub.hpp"

#include <sys/socket.h>

#include <boost/asio/connect.hpp>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/posix/basic_stream_descriptor.hpp>
#include <list>

#include "apps/server/http/frames.hpp"
#include "apps/server/http/trouble.hpp"

namespace server {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using namespace std::chrono_literals;
using Fault = boost::system::error_code;

constexpr auto between_rounds = 100ms;
/// How long the other end may take to read the last words and hang up.
constexpr auto longest_farewell = 2s;
/// Left to itself the kernel would hold megabytes for a client that has stopped reading.
constexpr int kernel_backlog = 32768;

bool would_block() { return errno == EAGAIN || errno == EINTR; }

}  // namespace

struct SocketHub::Exchange {
  /// Watches the lines that nobody fetches, ends those whose time is up, and frees the ended.
  void make_round(Clock::time_point now);

  std::size_t longest_message = 0;
  std::size_t longest_backlog = 0;
  asio::io_context context{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE};
  asio::executor_work_guard<asio::io_context::executor_type> work{context.get_executor()};
  std::list<Line> lines;
  /// Those with something to send, or with a read to follow up. The spare is kept for its memory.
  std::vector<Line*> due;
  std::vector<Line*> spare;
  Clock::time_point next_round;
  /// All lines read into this, and keep only the end of a frame that was cut.
  std::array<char, 16384> incoming{};
};

class SocketHub::Line {
 public:
  Line(Exchange& exchange, Descriptor descriptor, End end)
      : exchange_(exchange),
        descriptor_(std::move(descriptor)),
        end_(end),
        greeted_(end == End::server),
        reader_(end, exchange.longest_message),
        watch_(exchange.context.get_executor()) {
    make_due();
  }
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;
  ~Line() { unwatch(); }

  void listen(Receiver& receiver) { receiver_ = &receiver; }

  /// For a client, whose frames wait until the server has agreed.
  void request(const std::string& request) {
    if (::send(descriptor_.number(), request.data(), request.size(), MSG_NOSIGNAL) < 0) cut();
  }

  void send(Opcode opcode, std::string_view payload) {
    if (closing_by_ || !descriptor_.is_open()) return;
    append_frame(unsent_, end_, opcode, payload);
    make_due();
    if (unsent_.size() > exchange_.longest_backlog) write();
    if (unsent_.size() <= exchange_.longest_backlog) return;
    report(Trouble::backlog_bytes);
    cut();
  }

  void fetch() {
    fetched_ = true;
    __builtin_prefetch(unsent_.data());
    if (std::exchange(watched_, false)) unwatch();
    read();
  }

  void hang_up() {
    receiver_ = nullptr;
    abandoned_ = true;
    close(CloseCode::normal);
  }

  /// What waits for the end of a tick. A line is read once in each, however much it holds.
  void follow_up() {
    is_due_ = false;
    if (greeted_ && !unsent_.empty()) write();
    if (!descriptor_.is_open()) return lose();
    if (watched_ && waits_ == 0) await();
    if (greeted_ && !unsent_.empty()) make_due();
  }

  /// Tells whether nothing needs the line any more.
  bool tend(Clock::time_point now) {
    if (closing_by_ && now > *closing_by_ && descriptor_.is_open()) cut();
    if (!std::exchange(fetched_, false) && !std::exchange(watched_, true)) make_due();
    return abandoned_ && !descriptor_.is_open() && !is_due_ && waits_ == 0;
  }

 private:
  void make_due() {
    if (!std::exchange(is_due_, true)) exchange_.due.push_back(this);
  }

  void await() {
    Fault fault;
    if (!watch_.is_open()) watch_.assign(descriptor_.number(), fault);
    ++waits_;
    watch_.async_wait(Watch::wait_read, [this](Fault fault) {
      --waits_;
      make_due();
      if (fault == asio::error::operation_aborted) return;
      if (fault) return cut();
      read();
    });
  }

  /// The descriptor is not the watch's to close.
  void unwatch() {
    if (watch_.is_open()) watch_.release();
  }

  void read() {
    if (!descriptor_.is_open()) return;
    auto& incoming = exchange_.incoming;
    const ssize_t size = recv(descriptor_.number(), incoming.data(), incoming.size(), MSG_DONTWAIT);
    if (size < 0 && would_block()) return;
    if (size <= 0) return cut();
    const std::span<char> bytes(incoming.data(), size);
    if (!greeted_) return take_greeting({bytes.data(), bytes.size()});
    if (closing_by_) return;
    reader_.feed(bytes);
    while (const auto frame = reader_.next()) take(*frame);
    if (const auto fault = reader_.fault()) {
      report(fault == CloseCode::too_long ? Trouble::message_bytes : Trouble::bad_message);
      close(*fault);
      lose();
    }
  }

  void take(const Frame& frame) {
    if (receiver_ == nullptr) return;
    if (frame.opcode == Opcode::binary) return receiver_->receive(frame.payload, Framing::binary);
    if (frame.opcode == Opcode::text) return receiver_->receive(frame.payload, Framing::text);
    if (frame.opcode == Opcode::ping) return send(Opcode::pong, frame.payload);
    if (frame.opcode != Opcode::close) return;
    close(CloseCode::normal);
    lose();
  }

  void take_greeting(std::string_view bytes) {
    constexpr std::string_view blank_line = "\r\n\r\n";
    greeting_ += bytes;
    const std::size_t end = greeting_.find(blank_line);
    if (end == std::string::npos && greeting_.size() < exchange_.longest_message) return;
    if (end == std::string::npos || !greeting_.starts_with("HTTP/1.1 101")) return cut();
    greeted_ = true;
    reader_.feed(std::span(greeting_).subspan(end + blank_line.size()));
    while (const auto frame = reader_.next()) take(*frame);
  }

  void write() {
    const ssize_t size =
        ::send(descriptor_.number(), unsent_.data(), unsent_.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (size < 0 && !would_block()) return cut();
    unsent_.erase(0, std::max<ssize_t>(size, 0));
    // Closing with input unread would reset the connection, and the last words could be lost.
    if (closing_by_ && unsent_.empty()) shutdown(descriptor_.number(), SHUT_WR);
  }

  void close(CloseCode code) {
    if (closing_by_ || !descriptor_.is_open()) return;
    append_close(unsent_, end_, code);
    closing_by_ = Clock::now() + longest_farewell;
    watched_ = true;
    make_due();
  }

  /// The receiver hears of it later, since this may be within its own call.
  void cut() {
    unwatch();
    descriptor_ = Descriptor();
    unsent_ = std::string();
    make_due();
  }

  void lose() {
    if (receiver_ != nullptr) std::exchange(receiver_, nullptr)->lost();
  }

  using Watch = asio::posix::basic_stream_descriptor<asio::io_context::executor_type>;

  Exchange& exchange_;
  Receiver* receiver_ = nullptr;
  Descriptor descriptor_;
  End end_;
  /// The handshake is over.
  bool greeted_;
  bool is_due_ = false;
  /// Since the last round.
  bool fetched_ = false;
  bool watched_ = true;
  bool abandoned_ = false;
  /// Handlers that are yet to run, and which need the line until they have.
  int waits_ = 0;
  std::string unsent_;
  std::optional<Clock::time_point> closing_by_;
  FrameReader reader_;
  Watch watch_;
  std::string greeting_;
};

void SocketHub::Exchange::make_round(Clock::time_point now) {
  next_round = now + between_rounds;
  lines.remove_if([now](Line& line) { return line.tend(now); });
}

class SocketHub::Handle final : public Socket {
 public:
  explicit Handle(Line& line) : line_(line) {}
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() override { line_.hang_up(); }

  void listen(Receiver& receiver) override { line_.listen(receiver); }
  void send(std::string_view message, Framing framing) override {
    line_.send(framing == Framing::binary ? Opcode::binary : Opcode::text, message);
  }
  void fetch() override { line_.fetch(); }

 private:
  Line& line_;
};

SocketHub::SocketHub(std::size_t longest_message, std::size_t longest_backlog)
    : exchange_(std::make_unique<Exchange>(longest_message, longest_backlog)) {}

SocketHub::~SocketHub() = default;

std::unique_ptr<Socket> SocketHub::adopt(Descriptor descriptor) {
  setsockopt(descriptor.number(), SOL_SOCKET, SO_SNDBUF, &kernel_backlog, sizeof kernel_backlog);
  return std::make_unique<Handle>(
      exchange_->lines.emplace_back(*exchange_, std::move(descriptor), End::server));
}

std::unique_ptr<Socket> SocketHub::dial(const std::string& host, const std::string& port,
                                        const std::string& target) {
  Fault fault;
  tcp::socket socket(exchange_->context);
  asio::connect(socket, tcp::resolver(exchange_->context).resolve(host, port, fault), fault);
  if (!fault) socket.set_option(tcp::no_delay(true), fault);
  Line& line = exchange_->lines.emplace_back(*exchange_, Descriptor(fault ? -1 : socket.release()),
                                             End::client);
  const std::string name = host.find(':') == std::string::npos ? host : '[' + host + ']';
  line.request("GET " + target + " HTTP/1.1\r\nHost: " + name + ':' + port +
               "\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13"
               "\r\nSec-WebSocket-Key: UGVudGFjYWRlJ3MgbG9hZA==\r\n\r\n");
  return std::make_unique<Handle>(line);
}

void SocketHub::poll(Clock::time_point deadline) {
  constexpr int between_looks = 64;
  for (int done = 1; exchange_->context.poll_one() > 0; ++done) {
    if (done % between_looks == 0 && Clock::now() > deadline) return;
  }
}

void SocketHub::run_until(Clock::time_point deadline) {
  for (flush(); exchange_->context.run_one_until(deadline) > 0;) flush();
}

void SocketHub::flush() {
  if (const auto now = Clock::now(); now >= exchange_->next_round) exchange_->make_round(now);
  exchange_->due.swap(exchange_->spare);
  for (Line* line : exchange_->spare) line->follow_up();
  exchange_->spare.clear();
}

std::size_t SocketHub::sockets() const { return exchange_->lines.size(); }

}  // namespace server
