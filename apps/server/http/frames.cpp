#include "apps/server/http/frames.hpp"

#include <random>
#include <utility>

namespace server {
namespace {

/// In a frame's first byte, and in its second.
constexpr unsigned last_bit = 0x80;
constexpr unsigned mask_bit = 0x80;
/// A length of this or the next value says that the real one follows, in two bytes or eight.
constexpr std::size_t longer_length = 126;
constexpr std::size_t mask_size = 4;

void append_big_endian(std::string& bytes, std::uint64_t value, int size) {
  for (int shift = 8 * (size - 1); shift >= 0; shift -= 8) {
    bytes += static_cast<char>(value >> shift);
  }
}

void apply_mask(const char* mask, std::span<char> payload) {
  for (std::size_t at = 0; at < payload.size(); ++at) {
    payload[at] = static_cast<char>(payload[at] ^ mask[at % mask_size]);
  }
}

bool is_control(Opcode opcode) { return opcode >= Opcode::close; }

}  // namespace

void append_frame(std::string& bytes, End writer, Opcode opcode, std::string_view payload) {
  const std::size_t size = payload.size();
  const int extra = size < longer_length ? 0 : size <= 0xFFFF ? 2 : 8;
  const std::size_t length = extra == 0 ? size : extra == 2 ? longer_length : longer_length + 1;
  bytes += static_cast<char>(last_bit | static_cast<unsigned>(opcode));
  bytes += static_cast<char>((writer == End::client ? mask_bit : 0) | length);
  append_big_endian(bytes, size, extra);
  if (writer == End::server) {
    bytes += payload;
    return;
  }
  // A mask keeps a hostile page from choosing the bytes on the wire, and our client runs no page.
  thread_local std::minstd_rand masks(std::random_device{}());
  append_big_endian(bytes, masks(), mask_size);
  bytes += payload;
  apply_mask(&bytes[bytes.size() - size - mask_size], std::span(bytes).last(size));
}

void append_close(std::string& bytes, End writer, CloseCode code) {
  std::string payload;
  append_big_endian(payload, static_cast<std::uint16_t>(code), 2);
  append_frame(bytes, writer, Opcode::close, payload);
}

void FrameReader::feed(std::span<char> bytes) {
  rest_ = carried_.empty() ? bytes : std::span(carried_.append(bytes.data(), bytes.size()));
}

std::nullopt_t FrameReader::fail(CloseCode code) {
  fault_ = code;
  rest_ = {};
  return std::nullopt;
}

std::optional<FrameReader::Piece> FrameReader::next_piece() {
  if (fault_ || rest_.size() < 2) return std::nullopt;
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(rest_[at]); };
  const bool last = (byte(0) & last_bit) != 0;
  // The reserved bits stay in it, and so make it unknown.
  const auto opcode = static_cast<Opcode>(byte(0) & ~last_bit);
  std::uint64_t size = byte(1) & ~mask_bit;
  const bool fits = is_control(opcode) ? opcode <= Opcode::pong && last && size < longer_length
                    : begun_ == Opcode::more ? opcode == Opcode::text || opcode == Opcode::binary
                                             : opcode == Opcode::more;
  if (!fits || ((byte(1) & mask_bit) != 0) != masked_) return fail(CloseCode::malformed);

  const std::size_t extra = size < longer_length ? 0 : size == longer_length ? 2 : 8;
  const std::size_t head = 2 + extra + (masked_ ? mask_size : 0);
  if (rest_.size() < head) return std::nullopt;
  if (extra > 0) size = 0;
  for (std::size_t at = 2; at < 2 + extra; ++at) size = size << 8U | byte(at);
  const std::size_t so_far = begun_ == Opcode::more ? 0 : fragments_.size();
  if (!is_control(opcode) && size > longest_ - so_far) return fail(CloseCode::too_long);
  if (rest_.size() - head < size) return std::nullopt;

  const std::span<char> payload = rest_.subspan(head, size);
  if (masked_) apply_mask(&rest_[head - mask_size], payload);
  rest_ = rest_.subspan(head + size);
  fillers_ = is_control(opcode) || (size == 0 && !last) ? fillers_ + 1 : 0;
  if (fillers_ > most_fillers) return fail(CloseCode::malformed);
  return Piece{{opcode, {payload.data(), payload.size()}}, last};
}

std::optional<Frame> FrameReader::next() {
  while (const auto piece = next_piece()) {
    const auto& [frame, last] = *piece;
    if (last && frame.opcode != Opcode::more) return frame;
    if (frame.opcode != Opcode::more) {
      begun_ = frame.opcode;
      fragments_.clear();
    }
    fragments_ += frame.payload;
    if (last) return Frame{std::exchange(begun_, Opcode::more), fragments_};
  }
  if (!rest_.empty() || !carried_.empty()) carried_ = std::string(rest_.begin(), rest_.end());
  rest_ = {};
  return std::nullopt;
}

}  // namespace server
