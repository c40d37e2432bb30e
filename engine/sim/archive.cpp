#include "engine/sim/archive.hpp"

namespace sim {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr std::size_t hash_length = 16;

}  // namespace

void ArchiveWriter::append(const void* from, std::size_t size) {
  const auto* first = static_cast<const std::uint8_t*>(from);
  bytes.insert(bytes.end(), first, first + size);
}

std::string hash_bytes(std::span<const std::uint8_t> bytes) {
  std::uint64_t sum = 0xCBF29CE484222325ULL;
  for (const std::uint8_t byte : bytes) sum = (sum ^ byte) * 0x100000001B3ULL;
  std::string text(hash_length, '0');
  for (auto digit = text.rbegin(); digit != text.rend(); ++digit, sum >>= 4U) {
    *digit = hex_digits[sum & 15U];
  }
  return text;
}

std::string seal(const Bytes& bytes) {
  std::string text = hash_bytes(bytes);
  for (const unsigned byte : bytes) {
    text += hex_digits[byte >> 4U];
    text += hex_digits[byte & 15U];
  }
  return text;
}

Result<Bytes> unseal(std::string_view text) {
  const Error damaged{"The snapshot is damaged."};
  if (text.size() % 2 != 0) return damaged;
  Bytes bytes;
  for (std::size_t at = hash_length; at < text.size(); at += 2) {
    const auto high = hex_digits.find(text[at]);
    const auto low = hex_digits.find(text[at + 1]);
    if (high == std::string_view::npos || low == std::string_view::npos) return damaged;
    bytes.push_back(static_cast<std::uint8_t>(high * 16 + low));
  }
  if (hash_bytes(bytes) != text.substr(0, hash_length)) return damaged;
  return bytes;
}

}  // namespace sim
