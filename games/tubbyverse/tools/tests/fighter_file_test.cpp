#include "games/tubbyverse/tools/fighter_file.hpp"

#include <gmock/gmock.h>

#include "games/tubbyverse/tools/tests/samples.hpp"

namespace tubbyverse::creator {
namespace {

using testing::HasSubstr;

std::string first_format() { return fixture("fighter-1.json"); }

std::string refusal(std::string_view bytes) {
  const auto fighter = read_fighter(bytes);
  return fighter ? "" : fighter.error().message;
}

std::string refusal_with(std::string_view from, std::string_view to) {
  return refusal(replaced(first_format(), from, to));
}

TEST(FighterFile, FormatOneOpensWhole) {
  const auto fighter = read_fighter(first_format());
  ASSERT_TRUE(fighter);
  EXPECT_EQ(fighter->character.sheet.name, "Émile Reed");
  EXPECT_EQ(fighter->character.look.hat, Hat::straw);
  EXPECT_EQ(fighter->crest, "Y3Jlc3Q=");
  EXPECT_EQ(fighter->character.crest, "");
  sim::Json written = *fighter_json(*fighter);
  for (const char* added : {"family", "shape", "finisher_shape"})
    EXPECT_EQ(written.erase(added), 1U);
  EXPECT_EQ(written, sim::Json::parse(first_format()));
}

TEST(FighterFile, AFamilyOrAShapeThatIsWrittenInCounts) {
  const auto with = [](const std::string& fields) {
    return read_fighter(replaced(first_format(), "\"element\"", fields + ", \"element\""));
  };
  const auto changed = with(R"("family": "ranged", "shape": "trap")");
  EXPECT_EQ(changed->character.look.weapon, Weapon::bow);
  EXPECT_EQ(changed->character.shape, Shape::trap);
  EXPECT_EQ(read_fighter(*write_fighter(*changed))->character, changed->character);
  EXPECT_THAT(with(R"("family": "whip")").error().message, HasSubstr("family must be one of"));
  EXPECT_THAT(with(R"("shape": "cube")").error().message, HasSubstr("shape"));
}

TEST(FighterFile, AnEditorsResavingChangesNothing) {
  Texts files = resavings(first_format());
  files.push_back("```json\n" + first_format() + "```\n");
  files.push_back(replaced(first_format(), "Tide Pole", "Tide\\nPole"));
  // Sorted keys, with escapes for all but ASCII.
  files.push_back(nlohmann::json::parse(first_format()).dump(-1, ' ', true));
  EXPECT_THAT(read_fighter(replaced(first_format(), "É", "\xc9")).error().message,
              HasSubstr("UTF-8"));
  for (const std::string& file : files) {
    EXPECT_EQ(sim::to_json(*read_fighter(file)), sim::to_json(*read_fighter(first_format())));
  }
}

TEST(FighterFile, ASavesIdsAreNotExported) {
  const FighterFile fighter{.character = {.sheet = {.name = "Io"}, .crest = "id-1"}};
  EXPECT_FALSE(contains(*write_fighter(fighter), "id-1"));
}

TEST(FighterFile, AFileCutAnywhereSaysSo) {
  const std::string file = first_format();
  for (std::size_t size = 1; size <= file.rfind('}'); ++size) {
    EXPECT_THAT(refusal(file.substr(0, size)), HasSubstr("cut short"));
  }
}

TEST(FighterFile, ARefusalNamesItsCause) {
  EXPECT_THAT(refusal(""), HasSubstr("empty"));
  EXPECT_THAT(refusal("Name: Io"), HasSubstr("not a Tubbyverse fighter"));
  EXPECT_THAT(refusal("{}"), HasSubstr("not a Tubbyverse fighter"));
  EXPECT_THAT(refusal(R"({"format": "pentacade-save"})"), HasSubstr("whole arcade"));
  EXPECT_THAT(refusal("{\"a\":" + std::string(100'000, '[')), HasSubstr("nested"));
  EXPECT_THAT(refusal(std::string(most_fighter_file_bytes + 1, ' ')), HasSubstr("48 MB"));
  EXPECT_THAT(refusal_with("\"version\": 1", "\"version\": 2"), HasSubstr("newer version"));
  EXPECT_THAT(refusal_with("\"version\": 1,", "\"version\": 1"), HasSubstr("not valid JSON"));
  EXPECT_THAT(refusal_with("\"straw\"", "\"fez\""), HasSubstr("look hat must be one of"));
  EXPECT_THAT(refusal_with("#fbeccb", "cream"), HasSubstr("look trim must be a colour"));
  EXPECT_THAT(refusal_with("1.05", "9"), HasSubstr("look size"));
  EXPECT_THAT(refusal_with("neutral", "odd"), HasSubstr("sheet type"));
  EXPECT_THAT(refusal_with("Émile Reed", " "), HasSubstr("name is missing"));
  EXPECT_THAT(refusal_with("Stilts", std::string(most_text_bytes, 'a')), HasSubstr("too long"));
  EXPECT_THAT(refusal_with("Z2xURg==", "Z2x*Rg=="), HasSubstr("model must be Base64"));
}

TEST(FighterFile, ACrestMayTakeExactlyItsLimit) {
  const std::string whole_groups(most_crest_bytes / 3 * 4, 'A');
  EXPECT_EQ(refusal_with("Y3Jlc3Q=", whole_groups + "AA=="), "");
  EXPECT_THAT(refusal_with("Y3Jlc3Q=", whole_groups + "AAA="), HasSubstr("limit is 1 MB"));
}

}  // namespace
}  // namespace tubbyverse::creator
