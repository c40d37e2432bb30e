#include <gtest/gtest.h>

#include "engine/net/client_clock.hpp"
#include "engine/net/codes.hpp"
#include "engine/net/delta_row.hpp"
#include "engine/net/messages.hpp"
#include "engine/sim/random.hpp"

namespace net {
namespace {

std::string finished(BitWriter& out) {
  std::string bytes;
  out.finish(bytes);
  return bytes;
}

TEST(Bits, EveryWordComesBackAsItWent) {
  const Words words{0, 1, 2, 6, 7, 255, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFE, 0xFFFFFFFF};
  BitWriter out;
  for (const Word word : words) {
    out.count(word);
    out.flag(true);
    out.difference(word);
  }
  const std::string bytes = finished(out);
  BitReader in(bytes);
  for (const Word word : words) {
    EXPECT_EQ(in.count(), word);
    EXPECT_TRUE(in.flag());
    EXPECT_EQ(in.difference(), word);
  }
  EXPECT_TRUE(in.read_all());
}

TEST(Bits, ANumberWithNoEndFails) {
  for (const std::string& bytes : {std::string(), std::string(64, '\0'), std::string("\0\1", 2)}) {
    BitReader in(bytes);
    EXPECT_EQ(in.count(), 0U);
    EXPECT_TRUE(in.failed());
  }
}

PENTACADE_ENUM(Hat, none, beanie);

struct Walker {
  std::string name;
  sim::Vec2 at;
  std::optional<Hat> hat;
  std::uint64_t seen = 0;
  PENTACADE_FIELDS(Walker, name, at, hat, seen)
};

Words recorded(const Walker& walker) {
  Words words;
  Encoder(words).rounded(10, walker);
  return words;
}

TEST(Codec, RoundsFloatsAndKeepsAllElse) {
  const Words words = recorded({"Zoë", {1.26F, -NAN}, Hat::beanie, ~std::uint64_t{5}});
  Walker played;
  Decoder codec(words);
  codec.rounded(10, played);
  EXPECT_TRUE(codec.decoded_all());
  EXPECT_EQ(played.name, "Zoë");
  EXPECT_EQ(played.at, sim::Vec2(1.3F, 0));
  EXPECT_EQ(played.hat, Hat::beanie);
  EXPECT_EQ(played.seen, ~std::uint64_t{5});
}

TEST(Codec, RefusesAnUnknownEnumAndAnEndlessList) {
  for (const auto& [place, word] : {std::pair{4, 2U}, std::pair{0, 0xFFFFFFFFU}}) {
    Words words = recorded({});
    words[place] = word;
    Walker played;
    Decoder codec(words);
    codec(played);
    EXPECT_FALSE(codec.decoded_all());
  }
}

TEST(DeltaRow, AReaderThatJoinsAtAnyTimeKeepsInStep) {
  sim::Random random{7};
  DeltaRow writer;
  DeltaRow early;
  DeltaRow late;
  Words words(50);
  BitWriter out;
  for (int snapshot = 0; snapshot < 2000; ++snapshot) {
    if (random.chance(0.02F)) words.resize(random.below(90));
    for (std::size_t index = 0; index < words.size(); index += 1 + random.below(20)) {
      words[index] += random.chance(0.1F) ? random.next() : random.below(3) - 1;
    }
    writer.write_change(words, out);
    const std::string change = finished(out);
    writer.write_whole(out);
    const std::string whole = finished(out);
    BitReader first(change);
    BitReader second(snapshot % 7 == 0 ? whole : change);
    early.read(first);
    late.read(second);
    ASSERT_TRUE(first.read_all() && second.read_all());
    ASSERT_EQ(early.words(), words);
    ASSERT_EQ(late.words(), words);
  }
}

TEST(DeltaRow, SteadyMovementCostsOneByte) {
  DeltaRow track;
  BitWriter out;
  for (Word snapshot = 0; snapshot < 6; ++snapshot) {
    track.write_change(Words(3000, 100 * snapshot), out);
    const std::size_t size = finished(out).size();
    EXPECT_TRUE(snapshot < 3 || size == 1) << size;
  }
}

/// The least that inputs were ahead of the server in the last five of twenty seconds, in ticks.
int slack_over(int ticks_each_way, int ticks_a_frame) {
  ClientClock clock(-ticks_each_way + 100);
  std::vector<int> sent_before(1300, -1);
  int slack = 1000;
  for (int now = 0; now < 1200; ++now) {
    sent_before[now] = now > 0 ? sent_before[now - 1] : -1;
    if (now % ticks_a_frame == 0) {
      for (int due = clock.advance(ticks_a_frame / 60.0); due > 0; --due) clock.take_tick();
      if (clock.tick() / 3 != sent_before[now] / 3) {
        clock.note_sent();
        sent_before[now] = clock.tick();
      }
    }
    const int server_tick = 100 + now - ticks_each_way;
    if (server_tick % 3 != 0 || now < 2 * ticks_each_way) continue;
    const int heard = sent_before[now - 2 * ticks_each_way];
    clock.note_heard(server_tick, heard);
    if (now > 900) slack = std::min(slack, heard - server_tick);
  }
  return slack;
}

TEST(ClientClock, InputsComeJustInTimeOverAnyDelayAndFrameRate) {
  for (const int delay : {1, 5, 15}) {
    for (const int frame : {1, 2, 12}) {
      EXPECT_GE(slack_over(delay, frame), 0) << delay << " " << frame;
      EXPECT_LE(slack_over(delay, frame), 3) << delay << " " << frame;
    }
  }
}

TEST(Codes, ReadAsPeopleTypeThem) {
  for (const char* typed : {"BK7QX", " bk7qx\n", "BK-7 QX.", "ＢＫ７ｑｘ", "\u200ebk\u20137qx"}) {
    EXPECT_EQ(clean_code(typed), "BK7QX") << typed;
  }
}

TEST(Asks, AFaultIsNamed) {
  EXPECT_EQ(read_ask(R"({"join": {"code": "B"}, "later": 1})")->join->code, "B");
  EXPECT_EQ(read_ask("{").error().message, "The message is not JSON.");
  EXPECT_EQ(read_ask(R"({"remove": "x"})").error().message,
            "The message is malformed: remove must be a number.");
  EXPECT_EQ(read_ask(std::string(999, '[')).error().message, "The message is nested too deeply.");
}

TEST(Messages, APagesPingIsAnsweredWithoutBeingParsed) {
  EXPECT_EQ(pong_for(text_of(Ask{.ping = 1234})), text_of(Tell{.pong = 1234}));
  for (const char* other :
       {R"({"ping":})", R"({"ping":1,"leave":true})", R"({"ping":99999999999})"}) {
    EXPECT_EQ(pong_for(other), std::nullopt) << other;
  }
}

}  // namespace
}  // namespace net
