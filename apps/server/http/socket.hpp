// One WebSocket, as those who talk over it know it.
#pragma once

#include <cstdint>
#include <string_view>

namespace server {

enum class Framing : std::uint8_t { text, binary };

/// Of the calls to its socket, only `fetch` calls it.
class Receiver {
 public:
  virtual void receive(std::string_view message, Framing framing) = 0;
  /// The other end has gone, sent too large a message, or left too much unread.
  virtual void lost() = 0;

 protected:
  ~Receiver() = default;
};

/// Its end sends what is waiting, and then hangs up. The receiver hears no more.
class Socket {
 public:
  virtual ~Socket() = default;

  virtual void listen(Receiver& receiver) = 0;
  virtual void send(std::string_view message, Framing framing) = 0;
  /// Delivers what has come. While this is called ten times a second or more, nothing comes
  /// otherwise, which spares the system from watching a socket that always has news.
  virtual void fetch() = 0;
};

}  // namespace server
