#include "games/tubbyverse/tools/sheets.hpp"

#include <gmock/gmock.h>

#include "games/tubbyverse/tools/tests/samples.hpp"
#include "games/tubbyverse/tools/tools.hpp"

namespace tubbyverse::creator {
namespace {

using testing::HasSubstr;

/// The fixtures are model-labelled. Each line has a text and some of the fields that it gives.
void expect_fixture_read(const sim::Tool& tool, int least_cases) {
  std::istringstream lines(fixture(std::string(tool.name) + "s.jsonl"));
  int cases = 0;
  for (std::string line; std::getline(lines, line); ++cases) {
    const sim::Json sample = sim::Json::parse(line);
    const std::string text = sample["text"];
    SCOPED_TRACE(text);
    const auto sheet = tool.run({}, text);
    ASSERT_TRUE(sheet);
    for (const auto& field : sample["expect"].items()) {
      EXPECT_EQ(sheet->at(field.key()).dump(), field.value().dump()) << field.key();
    }
    for (const std::string& saved : resavings(text))
      EXPECT_EQ(tool.run({}, saved)->dump(), sheet->dump());
  }
  EXPECT_GE(cases, least_cases);
}

TEST(Sheets, CharactersOfEveryShapeAreReadHoweverTheyWereSaved) {
  expect_fixture_read(tools()[0], 130);
}

TEST(Sheets, ItemsOfEveryShapeAreReadHoweverTheyWereSaved) { expect_fixture_read(tools()[1], 30); }

TEST(Sheets, ATextWithNoNameIsOfferedOne) {
  const auto fox = read_character("a fox with three tails");
  EXPECT_EQ(fox->name, "");
  EXPECT_THAT(fox->suggested_name, testing::EndsWith(" the fox"));
  EXPECT_NE(read_character("???  hmm")->suggested_name, "");
  EXPECT_EQ(read_item("+4 speed")->suggested_name, "Swift Treat");
}

TEST(Sheets, ASecondValueForAFullFieldIsOfferedAndNotLost) {
  const auto sheet = read_character("Species: Otter\nShe is a dragon.");
  EXPECT_EQ(sheet->species, "Otter");
  EXPECT_THAT(sheet->guesses,
              testing::ElementsAre(testing::FieldsAre("species", "dragon", "dragon")));
  EXPECT_THAT(sheet->unplaced, testing::Contains("dragon"));
}

TEST(Sheets, TextPastTheTaggersReachIsKeptAsLore) {
  std::string text = "Odo is a hedgehog.";
  while (text.size() < 6000) text += " He likes extraordinarily uncomplicated marmalade.";
  const auto sheet = read_character(text + " The end is near.");
  EXPECT_EQ(sheet->name, "Odo");
  EXPECT_THAT(sheet->lore, testing::EndsWith("The end is near."));
}

TEST(Sheets, NoOtherEncodingIsGuessedAt) {
  using namespace std::string_literals;
  for (const std::string& bytes : {"Name: Ren\xe9"s, "Name: \xc8\xe2\xe0\xed"s, "N\0a\0m\0e\0"s}) {
    EXPECT_THAT(read_character(bytes).error().message, HasSubstr("UTF-8"));
  }
}

TEST(Sheets, InvisibleLettersGoButAccentsAndJoinedEmojiStay) {
  const auto sheet =
      read_character("Na\u200bme:\u00a0Rene\u0301\u00a0👩\u200d🚀\nA\u200dge: 3\u200e");
  EXPECT_EQ(sheet->name, "Rene\u0301 👩\u200d🚀");
  EXPECT_EQ(sheet->age, "3");
}

TEST(Sheets, ColourCodesAndAStrayControlCodeArePassedOver) {
  EXPECT_EQ(read_character("Name: \x1b[1;32mIo\x1b[0m\x02\nAge: 3")->name, "Io");
}

TEST(Sheets, ARefusalNamesItsCause) {
  EXPECT_THAT(read_character("").error().message, HasSubstr("empty"));
  EXPECT_THAT(read_item("\xef\xbb\xbf \r\n\u200b").error().message, HasSubstr("empty"));
  EXPECT_THAT(read_character("\x89PNG\r\n\x1a\n\x01\x02").error().message, HasSubstr("binary"));
  EXPECT_THAT(read_item(std::string(most_text_bytes + 1, 'a')).error().message,
              HasSubstr("100,000"));
}

TEST(Sheets, TheLongestTextFits) {
  const std::string text = "Lore: " + std::string(most_text_bytes - 6, 'a');
  EXPECT_EQ(read_character(text)->lore, text.substr(6));
}

}  // namespace
}  // namespace tubbyverse::creator
