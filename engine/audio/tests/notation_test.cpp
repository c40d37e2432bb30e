#include "engine/audio/notation.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <string>

#include "engine/audio/instruments.hpp"

namespace audio {
namespace {

using testing::ElementsAre;

Score read(std::string_view notes, std::string_view chords = "a: C", std::string_view form = "a") {
  const std::array parts{Part{.instrument = flute, .steps_per_bar = 4, .notes = notes}};
  return arrange({.form = form, .chords = chords, .parts = parts});
}

template <typename Field>
std::vector<Field> each(Field Note::* field, const Score& score) {
  EXPECT_FALSE(score.mistake) << score.mistake->problem << ": " << score.mistake->text;
  std::vector<Field> values;
  for (const Note& note : score.parts.at(0)) values.push_back(note.*field);
  return values;
}

std::string mistake_in(const Score& score) {
  if (!score.mistake) return "none";
  return std::string(score.mistake->problem) + ": " + std::string(score.mistake->text);
}

TEST(Notation, NotesAreNamedByLetterAccidentalAndOctave) {
  EXPECT_THAT(each(&Note::pitch, read("a: c4 f#5 bb2 b2+x")), ElementsAre(60, 78, 46, 47, 48));
}

TEST(Notation, ADashHoldsAWholeChordAcrossTheBarLine) {
  const Score score = read("a: . . . c4+e4 | - - . .", "a: C | C");
  EXPECT_THAT(each(&Note::start, score), ElementsAre(0.75, 0.75));
  EXPECT_THAT(each(&Note::end, score), ElementsAre(1.5, 1.5));
}

TEST(Notation, BracketsShareOneStep) {
  EXPECT_THAT(each(&Note::start, read("a: x (x x) . (. x)")), ElementsAre(0, 0.25, 0.375, 0.875));
}

TEST(Notation, ALoneStepFillsItsBar) {
  EXPECT_THAT(each(&Note::end, read("a: x")), ElementsAre(1));
}

TEST(Notation, MarksMakeANoteLouderOrSofter) {
  EXPECT_THAT(each(&Note::force, read("a: x! x x? .")), ElementsAre(1.4F, 1, 0.5F));
}

TEST(Notation, DegreesFollowTheChords) {
  EXPECT_THAT(each(&Note::pitch, read("a: 1 3 7 5,", "a: Am G7")), ElementsAre(57, 60, 65, 50));
}

TEST(Notation, AStarFoldsTheChordIntoOneOctave) {
  EXPECT_THAT(each(&Note::pitch, read("a: *", "a: Bb")), ElementsAre(58, 50, 53));
}

TEST(Notation, AShortPatternRepeatsToFillItsSection) {
  EXPECT_THAT(each(&Note::pitch, read("a: 1 | .", "a: C | % | D | %")), ElementsAre(48, 50));
}

TEST(Notation, TheFormOrdersSectionsAndAPartRestsWhereItHasNone) {
  const Score score = read("a: c: c4\r\n", "a: C | C  b: c: G", "c b a");
  EXPECT_EQ(score.bars, 4);
  EXPECT_THAT(each(&Note::start, score), ElementsAre(0, 2, 3));
}

TEST(Notation, AMistakeIsNamedWithItsText) {
  EXPECT_EQ(mistake_in(read("a: x x x")), "this bar has the wrong number of steps: x x x");
  EXPECT_EQ(mistake_in(read("a: h4")), "this is not a note: h4");
  EXPECT_EQ(mistake_in(read("a: !")), "this is not a note: !");
  EXPECT_EQ(mistake_in(read("a: . - . .")), "there is no note to hold: -");
  EXPECT_EQ(mistake_in(read("a: ()")), "these brackets are empty: ()");
  EXPECT_EQ(mistake_in(read("a: x", "a: Cfoo")), "this is not a chord: Cfoo");
  EXPECT_EQ(mistake_in(read("b: x")), "the form never plays this section: b:");
  EXPECT_EQ(mistake_in(read("a: x a: x")), "this label is used twice: a:");
  EXPECT_EQ(mistake_in(read("x")), "the text does not start with a section's label: x");
  EXPECT_EQ(mistake_in(read("a: x", "a: C", "a b")), "this section has no chords: b");
  EXPECT_EQ(mistake_in(read("a: c4 | d4", "a: C | C | C")),
            "the bars that start here do not fill their section evenly: c4");
}

TEST(Notation, AnyTextGivesAMistakeOrNotesInsideTheSong) {
  EXPECT_TRUE(rc::check([] {
    const auto letters = rc::gen::elementOf(std::string("  ||xx1*-.()+!%:c4,"));
    const std::string text = "a: " + *rc::gen::resize(12, rc::gen::container<std::string>(letters));
    const Score score = read(text, "a: C G | F");
    if (score.mistake) return;
    for (const Note& note : score.parts.at(0)) {
      RC_ASSERT(note.start < note.end && note.end < 2.001);
    }
  }));
}

}  // namespace
}  // namespace audio
