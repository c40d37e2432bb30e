#include "games/tubbyverse/tools/design.hpp"

#include <gtest/gtest.h>

#include <set>

#include "games/tubbyverse/tools/colors.hpp"
#include "games/tubbyverse/tools/sheets.hpp"
#include "games/tubbyverse/tools/species.hpp"
#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {
namespace {

Look look_of(std::string_view text) { return design_of(*read_character(text)).look; }
Element element_of(std::string_view text) { return design_of(*read_character(text)).element; }

TEST(Design, EveryNameOfASpeciesGivesItsBodyAndClothesThatStandOut) {
  for (const Species& species : all_species) {
    for (const std::string& name : phrases_of(species.words)) {
      const Look look = design_of({.name = name, .species = name}).look;
      EXPECT_EQ(std::tie(look.face, look.ears, look.horns, look.tail, look.wings),
                std::tie(species.face, species.ears, species.horns, species.tail, species.wings))
          << name;
      EXPECT_GT(color_distance(*color_of(look.coat), *color_of(look.cloth)), 150 * 150) << name;
    }
  }
}

TEST(Design, TheAnimalCountsInAnAnimalSpirit) {
  EXPECT_EQ(look_of("Species: spirit fox").ears, Ears::fox);
  EXPECT_EQ(look_of("Species: giant rabbit").ears, Ears::rabbit);
}

TEST(Design, OnlyWholeWordsCount) {
  const Look look = look_of("Species: caterpillar\nAppearance: bored, thorny, detailed");
  EXPECT_EQ(look, look_of("Species: caterpillar"));
  EXPECT_EQ(look.tail, Tail::none);
}

TEST(Design, NamedPartsOverrideTheSpecies) {
  const Look look =
      look_of("Species: oni\nAppearance: no horns, bat wings, five bushy tails, rabbit ears");
  EXPECT_EQ(look.horns, Horns::none);
  EXPECT_EQ(look.wings, Wings::bat);
  EXPECT_EQ(look.tail, Tail::brush);
  EXPECT_EQ(look.tails, 5);
  EXPECT_EQ(look.ears, Ears::rabbit);
  EXPECT_EQ(look.face, Face::tusks);
  EXPECT_EQ(look_of("a wingless dragon named Io").wings, Wings::none);
  EXPECT_EQ(look_of("Make a nine-tailed fox").tails, 9);
  EXPECT_EQ(look_of("Species: cat\nAppearance: 100 tails").tails, most_tails);
}

TEST(Design, AColourGoesToTheThingItDescribes) {
  const Look look = look_of(
      "Appearance: green eyes, a blue and gold kimono, pink fur, a white mask, her hair is red");
  EXPECT_EQ(look.eyes, "#58b35a");
  EXPECT_EQ(look.cloth, "#4479d9");
  EXPECT_EQ(look.trim, "#f0be3c");
  EXPECT_EQ(look.coat, "#f590b8");
  EXPECT_EQ(look.hair_color, "#dc4640");
  EXPECT_EQ(look_of("a purple lizard named Io who wears a red robe").coat, "#8f55cf");
  EXPECT_EQ(look_of("Name: Io\nEye colour: amber\nFur: #3366cc").eyes, "#f2a93b");
  EXPECT_EQ(look_of("Name: Io\nEye colour: amber\nFur: #3366cc").coat, "#3366cc");
  EXPECT_LT(hsv_of(*color_of(look_of("Appearance: dark blue scales").coat)).value, 0.6F);
}

TEST(Design, AWornThingsColourGoesToTheDyeThatItTakes) {
  const Look witch = look_of("A tall blue cat named Io with a purple pointy hat and a red cape");
  EXPECT_EQ(witch.hat, Hat::wizard);
  EXPECT_EQ(witch.coat, "#4479d9");
  EXPECT_EQ(witch.trim, "#8f55cf");
  EXPECT_EQ(witch.cloth, "#dc4640");
  const Look knight = look_of("Io is a knight in silver armor and a red cape");
  EXPECT_EQ(knight.cloth, "#c5ccd9");
  EXPECT_EQ(knight.trim, "#dc4640");
  EXPECT_EQ(look_of("Appearance: a blue and gold robe, a green helmet").trim, "#58b35a");
  EXPECT_EQ(look_of("Appearance: a white mask, a red hooded cloak").cloth, "#dc4640");
  EXPECT_NE(look_of("Appearance: a pink necklace").trim, "#f590b8");
}

TEST(Design, AColouredHatIsOneThatTakesDye) {
  const Look look = look_of("a frog named Io with a green hat");
  EXPECT_EQ(look.hat, Hat::top_hat);
  EXPECT_EQ(look.trim, "#58b35a");
  EXPECT_EQ(look_of("Job: witch\nAppearance: a blue hat").hat, Hat::wizard);
  EXPECT_EQ(look_of("Appearance: a yellow straw hat").hat, Hat::straw);
}

TEST(Design, AnElementMayOpenALongerWord) {
  EXPECT_EQ(element_of("Io is an owl who casts Moonbeam"), Element::light);
  EXPECT_EQ(element_of("Powers: Frostfang"), Element::ice);
  EXPECT_EQ(element_of("Powers: Season, Rotate"), Element::spirit);
}

TEST(Design, NamesVaryTheUsualColours) {
  std::set<std::string> cloths;
  for (const char* name : {"Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gil", "Hal"}) {
    cloths.insert(design_of({.name = name, .species = "rabbit"}).look.cloth);
  }
  EXPECT_GE(cloths.size(), 4U);
}

TEST(Design, HeightSetsTheSizeInAnyUnit) {
  for (const char* height :
       {"183 cm", "1.83m", "1,83 m", "6'0\"", "six feet", "72 inches", "183"}) {
    EXPECT_FLOAT_EQ(design_of({.height = height}).look.size, 1.03F) << height;
  }
  EXPECT_EQ(look_of("Height: tiny").size, least_size);
  EXPECT_EQ(look_of("Height: 40 m").size, most_size);
  EXPECT_EQ(look_of("Appearance: a huge sword and a thin tail").size, 1);
}

TEST(Design, WorkDressesAFighterUnlessTheAppearanceDoes) {
  EXPECT_EQ(look_of("Occupation: Samurai").hat, Hat::helmet);
  const Look look =
      look_of("Occupation: Samurai\nAppearance: a top hat, a scythe, glasses, no armour");
  EXPECT_EQ(look.hat, Hat::top_hat);
  EXPECT_EQ(look.weapon, Weapon::scythe);
  EXPECT_EQ(look.worn, std::vector{Wear::glasses});
}

TEST(Design, TheFirstPowerWithAnElementSetsIt) {
  EXPECT_EQ(element_of("Species: dragon\nPowers: Frost Bite, Flame Tail"), Element::ice);
  EXPECT_EQ(element_of("Species: dragon\nPowers: Punch, Venom Spit"), Element::poison);
  EXPECT_EQ(element_of("Species: dragon\nPowers: Justice"), Element::fire);
  EXPECT_EQ(element_of("Powers: Justice"), Element::spirit);
}

}  // namespace
}  // namespace tubbyverse::creator
