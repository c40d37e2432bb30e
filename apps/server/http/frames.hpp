// WebSocket frames (RFC 6455, without extensions) to and from bytes. It touches no socket.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace server {

enum class Opcode : std::uint8_t { more = 0, text = 1, binary = 2, close = 8, ping = 9, pong = 10 };

/// A client masks its frames, and a server must not.
enum class End : std::uint8_t { server, client };

/// Why a connection is closed.
enum class CloseCode : std::uint16_t { normal = 1000, malformed = 1002, too_long = 1009 };

void append_frame(std::string& bytes, End writer, Opcode opcode, std::string_view payload);
void append_close(std::string& bytes, End writer, CloseCode code);

/// A whole message, or a control frame.
struct Frame {
  Opcode opcode{};
  std::string_view payload;
};

/// Text is not checked to be UTF-8: the reader of its JSON does that.
class FrameReader {
 public:
  FrameReader(End reader, std::size_t longest_message)
      : masked_(reader == End::server), longest_(longest_message) {}

  /// Unmasks `bytes` in place, and uses them until `next` has given nothing.
  void feed(std::span<char> bytes);
  /// The frame lasts until the next call. Nothing comes once there is a fault.
  std::optional<Frame> next();
  std::optional<CloseCode> fault() const { return fault_; }

 private:
  /// Control frames and empty fragments in a row. No other limit counts them.
  static constexpr int most_fillers = 64;

  struct Piece {
    Frame frame;
    bool last = false;
  };

  std::optional<Piece> next_piece();
  std::nullopt_t fail(CloseCode code);

  bool masked_;
  /// That of the message whose fragments are coming, or else `more`.
  Opcode begun_ = Opcode::more;
  std::optional<CloseCode> fault_;
  int fillers_ = 0;
  std::size_t longest_;
  std::span<char> rest_;
  /// A frame that was cut by the end of a read.
  std::string carried_;
  std::string fragments_;
};

}  // namespace server
