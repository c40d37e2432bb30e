#include "engine/audio/wav.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace audio {
namespace {

constexpr std::uint32_t bytes_per_sample = 2;
constexpr std::uint32_t integer_pcm = 1;

void put_16(std::string& bytes, std::uint32_t value) {
  bytes.push_back(static_cast<char>(value & 0xFFU));
  bytes.push_back(static_cast<char>((value >> 8U) & 0xFFU));
}

void put_32(std::string& bytes, std::uint32_t value) {
  put_16(bytes, value);
  put_16(bytes, value >> 16U);
}

}  // namespace

std::string wav_bytes(const Clip& clip) {
  constexpr std::uint32_t format_size = 16;
  constexpr std::uint32_t header_size = 44;
  const auto data_size = static_cast<std::uint32_t>(clip.samples.size()) * bytes_per_sample;
  const std::uint32_t frame_size = clip.channels * bytes_per_sample;

  std::string bytes = "RIFF";
  bytes.reserve(header_size + data_size);
  put_32(bytes, header_size - 8 + data_size);
  bytes += "WAVEfmt ";
  put_32(bytes, format_size);
  put_16(bytes, integer_pcm);
  put_16(bytes, clip.channels);
  put_32(bytes, clip.rate);
  put_32(bytes, clip.rate * frame_size);
  put_16(bytes, frame_size);
  put_16(bytes, 8 * bytes_per_sample);
  bytes += "data";
  put_32(bytes, data_size);
  for (const float sample : clip.samples) {
    const long level = std::lround(std::clamp(sample, -1.0F, 1.0F) * 32767);
    put_16(bytes, static_cast<std::uint32_t>(level));
  }
  return bytes;
}

}  // namespace audio
