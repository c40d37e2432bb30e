#include "apps/server/http/frames.hpp"

#include <gtest/gtest.h>

#include "engine/sim/random.hpp"

namespace server {
namespace {

using namespace std::string_literals;
using Heard = std::vector<std::pair<Opcode, std::string>>;

Heard heard_by(FrameReader& reader, std::string bytes) {
  Heard heard;
  reader.feed(bytes);
  while (const auto frame = reader.next()) heard.emplace_back(frame->opcode, frame->payload);
  return heard;
}

/// A client's frame with a mask of zeros.
std::string masked(unsigned char first, const std::string& payload) {
  return std::string{static_cast<char>(first), static_cast<char>(0x80 + payload.size())} +
         "\0\0\0\0"s + payload;
}

std::optional<CloseCode> fault_of(const std::string& bytes) {
  FrameReader reader(End::server, 100);
  heard_by(reader, bytes);
  return reader.fault();
}

TEST(Frames, AMaskIsTakenOffAndAServerPutsNoneOn) {
  FrameReader reader(End::server, 100);
  EXPECT_EQ(heard_by(reader, "\x81\x85\x01\x02\x03\x04`````"), (Heard{{Opcode::text, "abcda"}}));
  std::string bytes;
  append_frame(bytes, End::server, Opcode::binary, "hi");
  append_close(bytes, End::server, CloseCode::too_long);
  EXPECT_EQ(bytes, "\x82\x02hi\x88\x02\x03\xF1");
}

TEST(Frames, MessagesOfAnySizeArriveWholeHoweverTheBytesAreCut) {
  sim::Random random{1};
  for (const End writer : {End::server, End::client}) {
    Heard sent;
    std::string bytes;
    for (const int size : {0, 1, 125, 126, 127, 3, 65535, 65536, 2}) {
      std::string payload(size, '\0');
      for (char& byte : payload) byte = static_cast<char>(random.below(256));
      append_frame(bytes, writer, Opcode::binary, payload);
      sent.emplace_back(Opcode::binary, payload);
    }
    for (const int longest_read : {3, 200, 100'000}) {
      FrameReader reader(writer == End::server ? End::client : End::server, 65536);
      Heard heard;
      for (std::size_t at = 0, size = 0; at < bytes.size(); at += size) {
        size = 1 + random.below(at < 500 ? longest_read : longest_read + 5000);
        for (auto& message : heard_by(reader, bytes.substr(at, size))) heard.push_back(message);
      }
      EXPECT_TRUE(heard == sent);
    }
  }
}

TEST(Frames, FragmentsAreJoinedAroundAPing) {
  FrameReader reader(End::server, 5);
  const std::string bytes =
      masked(0x01, "ab") + masked(0x89, "?") + masked(0x00, "cd") + masked(0x80, "e");
  const Heard once{{Opcode::ping, "?"}, {Opcode::text, "abcde"}};
  EXPECT_EQ(heard_by(reader, bytes), once);
  EXPECT_EQ(heard_by(reader, bytes), once);
}

TEST(Frames, ALongMessageIsRefusedBeforeItHasCome) {
  EXPECT_EQ(fault_of(masked(0x82, std::string(100, 'a'))), std::nullopt);
  EXPECT_EQ(fault_of(masked(0x82, std::string(101, 'a')).substr(0, 6)), CloseCode::too_long);
  EXPECT_EQ(fault_of("\x82\xFF" + std::string(12, '\xFF')), CloseCode::too_long);
  EXPECT_EQ(fault_of(masked(0x02, std::string(60, 'a')) + masked(0x80, std::string(41, 'a'))),
            CloseCode::too_long);
}

TEST(Frames, WhatBreaksTheProtocolIsRefused) {
  std::string pings;
  for (int count = 0; count < 65; ++count) pings += masked(0x89, "");
  for (const std::string& bytes : {"\x81\x00"s, masked(0xC1, "squeezed"), masked(0x83, ""),
                                   masked(0x8B, ""), masked(0x80, "end"), masked(0x09, "half"),
                                   "\x89\xFE"s, masked(0x01, "a") + masked(0x81, "b"), pings}) {
    EXPECT_EQ(fault_of(bytes), CloseCode::malformed) << testing::PrintToString(bytes);
  }
}

}  // namespace
}  // namespace server
