#include <gmock/gmock.h>

#include "engine/cabinet/boundary.hpp"
#include "engine/cabinet/messages.hpp"
#include "engine/cabinet/pace.hpp"
#include "engine/cabinet/tests/generated.hpp"
#include "engine/cabinet/tests/typescript.hpp"
#include "engine/net/messages.hpp"

namespace cabinet {
namespace {

int ticks_in(Pace& pace, int frames, int hertz) {
  int ticks = 0;
  for (int frame = 0; frame < frames; ++frame) ticks += pace.advance(1.0 / hertz);
  return ticks;
}

TEST(Pace, GivesSixtyTicksASecondAtAnyRefreshRate) {
  for (const int hertz : {24, 30, 60, 75, 90, 120, 144, 240}) {
    Pace pace;
    EXPECT_EQ(ticks_in(pace, hertz * 100, hertz), 6000) << hertz << " Hz";
  }
}

TEST(Pace, BlendsThePictureByTheTimeLeftOver) {
  Pace pace;
  EXPECT_EQ(pace.advance(1.25 / 60), 1);
  EXPECT_NEAR(pace.blend(), 0.25, 1e-5);
}

TEST(Pace, DoesNotCatchUpOnALongStall) {
  Pace pace;
  EXPECT_EQ(pace.advance(3600), sim::ticks(Pace::longest_frame_seconds));
  EXPECT_EQ(pace.advance(1.0 / 60), 1);
}

TEST(Pace, IgnoresTimeThatRunsBackwardOrIsNoNumber) {
  Pace pace;
  EXPECT_EQ(pace.advance(-5), 0);
  EXPECT_EQ(pace.advance(std::nan("")), 0);
  EXPECT_EQ(ticks_in(pace, 60, 60), 60);
}

TEST(Pace, HitStopHoldsBackExactlyItsFrames) {
  Pace pace;
  pace.freeze(5);
  EXPECT_EQ(ticks_in(pace, 5, 60), 0);
  EXPECT_EQ(ticks_in(pace, 60, 60), 60);
}

TEST(Pace, AShortHitStopDoesNotCutSlowMotionShort) {
  Pace pace;
  pace.slow(1, 0.5);
  pace.freeze(3);
  EXPECT_EQ(ticks_in(pace, 120, 120), 30);
}

PENTACADE_ENUM(Suit, hearts, spades);

struct Card {
  Suit suit{};
  std::optional<int> pips;
  PENTACADE_FIELDS(Card, suit, pips)
};

struct Hand {
  std::vector<Card> cards;
  Card best;
  std::vector<std::optional<int>> bids;
  std::vector<std::vector<int>> tricks;
  PENTACADE_FIELDS(Hand, cards, best, bids, tricks)
};

TEST(TypeScript, DeclaresEachTypeOnceBeforeItsUser) {
  EXPECT_THAT(TypeScript().types<Hand>().types<Card>().text(), testing::EndsWith(R"(.

export const SuitValues = ["hearts", "spades"] as const;
export type Suit = (typeof SuitValues)[number];

export interface Card {
  readonly suit: Suit;
  readonly pips: number | null;
}

export interface Hand {
  readonly cards: readonly Card[];
  readonly best: Card;
  readonly bids: readonly (number | null)[];
  readonly tricks: readonly (readonly number[])[];
}
)"));
}

TEST(Generated, ThePageKnowsEveryCallsArgumentsAndAnswer) {
  TypeScript file;
  file.types<About, SeatArguments, Begun, StartArguments, HoldArguments, ReadArguments, Reading,
             ActArguments, Previewed, BackdropArguments, AutoplayArguments, Suspended, Searched,
             MatchState>();
  file.constant("MOST_LOCAL_SEATS", sim::most_local_seats);
  expect_generated("web/engine/messages.gen.ts", file.text());
}

TEST(Generated, ThePageKnowsWhatIsSaidAboutRooms) {
  using namespace net;
  TypeScript file;
  file.types<Ask, Tell, ServerInfo, RoomInfo>();
  expect_generated("web/online/messages.gen.ts", file.text());
}

TEST(Generated, ThePageKnowsWhereAFramesFieldsLie) {
  using namespace scene;
  TypeScript file;
  file.types<Material, MarkShape>();
  file.layouts<cabinet::Run, FrameHeader, BatchHeader, ClipHeader, Camera, Sky, Vertex, Place,
               Style, Instance, Label, Mark, Cue>();
  expect_generated("web/engine/layouts.gen.ts", file.text());
}

}  // namespace
}  // namespace cabinet
