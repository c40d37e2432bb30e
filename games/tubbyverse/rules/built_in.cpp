#include "games/tubbyverse/rules/built_in.hpp"

#include "games/tubbyverse/rules/built_in_looks.hpp"

namespace tubbyverse {
namespace {

struct FighterRow {
  const char* key;
  const char* name;
  const char* species;
  const char* type;
  const char* occupation;
  const char* power;
  const char* second_power;
  Element element;
  const char* goal;
  const char* lore;
  Look (*look)();
};

constexpr std::array fighter_rows{
    FighterRow{.key = "aki",
               .name = "Aki Lanternpaw",
               .species = "Tubby spirit",
               .type = "heroic",
               .occupation = "Lamplighter",
               .power = "Lantern Burst",
               .second_power = "Belly Roll",
               .element = Element::light,
               .goal = "Keep the eight lanterns of the grove alight",
               .lore = "Aki woke inside a festival lantern that nobody came back for, and has "
                       "walked lost travellers home ever since.",
               .look = aki_look},
    FighterRow{.key = "kuro",
               .name = "Kuro Thorn",
               .species = "Shadow oni",
               .type = "villainous",
               .occupation = "Warlord of the briars",
               .power = "Thorn Eclipse",
               .second_power = "Briar Club",
               .element = Element::shadow,
               .goal = "Put out every lantern and rule the long night",
               .lore = "Kuro grew from the shadows that the lanterns cast. The brighter they burn, "
                       "the bigger and crosser he gets.",
               .look = kuro_look},
    FighterRow{.key = "mira",
               .name = "Mira Dawnbell",
               .species = "Cat spirit",
               .type = "neutral",
               .occupation = "Bell keeper",
               .power = "Daybreak Chime",
               .second_power = "Soft Paws",
               .element = Element::sound,
               .goal = "Give day and night an equal share of the sky",
               .lore = "Mira rings in each morning from the shrine roof. She sides with whoever "
                       "is losing, and naps through the thanks.",
               .look = mira_look},
};

struct ItemRow {
  const char* key;
  const char* name;
  ItemType type;
  Stat stat;
  int amount;
  const char* lore;
};

constexpr std::array item_rows{
    ItemRow{"blade", "Moon Bamboo Blade", ItemType::weapon, Stat::attack, 5,
            "Cut from a stalk that grew only by moonlight."},
    ItemRow{"anklet", "Cloud Anklet", ItemType::accessory, Stat::speed, 6,
            "Spun from a cloud that was late for a storm."},
    ItemRow{"charm", "Rice Charm", ItemType::item, Stat::healing, 20,
            "A blessing from the first harvest, still warm."},
};

struct ChapterRow {
  const char* key;
  const char* fighter;
  const char* title;
  const char* text;
};

constexpr std::array chapter_rows{
    ChapterRow{"aki-1", "aki", "The First Lantern",
               "A lantern has gone dark, and there are thorns round its post.\n"
               "Kuro Thorn: One down, little lamp. Seven to go.\n"
               "Aki Lanternpaw: I have plenty of matches."},
    ChapterRow{"aki-2", "aki", "Too Bright to Sleep",
               "The grove now shines all night. Somebody has come to complain.\n"
               "Mira Dawnbell: How can I ring in the dawn if it never gets dark?\n"
               "Aki Lanternpaw: Could we talk about it over dumplings?\n"
               "Mira Dawnbell: Afterwards."},
    ChapterRow{"kuro-1", "kuro", "No More Mornings",
               "The sun comes when the bell rings. Silence the bell.\n"
               "Kuro Thorn: Hand it over, cat, and sleep as late as you like.\n"
               "Mira Dawnbell: Tempting. No."},
    ChapterRow{"kuro-2", "kuro", "The Last Light",
               "One small glow is left in the long night.\n"
               "Aki Lanternpaw: With no light you would have no shadow, you know.\n"
               "Kuro Thorn: I will think about that once you are out."},
    ChapterRow{"mira-1", "mira", "A Thumb on the Scales",
               "The nights have grown an hour too long. Take the hour back.\n"
               "Mira Dawnbell: You have something of mine.\n"
               "Kuro Thorn: Come and find it in the dark."},
    ChapterRow{"mira-2", "mira", "Fair Is Fair",
               "Now the light is winning, and that will not do either.\n"
               "Aki Lanternpaw: I thought that we were friends!\n"
               "Mira Dawnbell: We are. Hold still."},
};

}  // namespace

std::vector<Keyed<Character>> built_in_characters() {
  std::vector<Keyed<Character>> all;
  for (const FighterRow& row : fighter_rows) {
    auto& [key, character] = all.emplace_back();
    key = row.key;
    character.sheet = {.name = row.name,
                       .species = row.species,
                       .occupation = row.occupation,
                       .type = row.type,
                       .lore = row.lore,
                       .powers = {row.power, row.second_power},
                       .goals = {row.goal}};
    character.look = row.look();
    character.element = row.element;
  }
  return all;
}

std::vector<Keyed<ItemSheet>> built_in_items() {
  std::vector<Keyed<ItemSheet>> all;
  all.reserve(item_rows.size());
  for (const ItemRow& row : item_rows) {
    all.push_back({row.key,
                   {.name = row.name,
                    .type = row.type,
                    .lore = row.lore,
                    .stat = row.stat,
                    .amount = row.amount}});
  }
  return all;
}

std::vector<Keyed<Chapter>> built_in_chapters() {
  std::vector<Keyed<Chapter>> all;
  all.reserve(chapter_rows.size());
  for (const ChapterRow& row : chapter_rows)
    all.push_back({row.key, {row.fighter, row.title, row.text}});
  return all;
}

}  // namespace tubbyverse
