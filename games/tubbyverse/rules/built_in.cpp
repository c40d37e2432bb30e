#include "games/tubbyverse/rules/built_in.hpp"

#include <span>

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

constexpr std::array rival_rows{
    FighterRow{.key = "bunta",
               .name = "Bunta Peachfist",
               .species = "Monkey",
               .type = "neutral",
               .occupation = "Gate monk",
               .power = "Tumbling Tackle",
               .second_power = "Orchard Quake",
               .element = Element::nature,
               .goal = "Taste a peach from every province",
               .lore = "Bunta took a vow never to leave the gate, and has made the world bring "
                       "him its fruit ever since.",
               .look = bunta_look},
    FighterRow{.key = "suzu",
               .name = "Suzu Frostquill",
               .species = "Crane",
               .type = "heroic",
               .occupation = "Archer",
               .power = "Icicle Shot",
               .second_power = "Winter Comet",
               .element = Element::ice,
               .goal = "Keep the lake frozen until her flock comes home",
               .lore = "Suzu stayed behind one autumn to guard the nests. She fletches her arrows "
                       "with her own feathers, and so does not like to miss.",
               .look = suzu_look},
    FighterRow{.key = "gama",
               .name = "Gama Sparkwart",
               .species = "Toad",
               .type = "neutral",
               .occupation = "Firework maker",
               .power = "Cracker Mine",
               .second_power = "Grand Finale Trap",
               .element = Element::fire,
               .goal = "Set off a firework that the moon can see",
               .lore = "Gama was asked to move his workshop out of town, and then out of the next "
                       "town. The crater was like that when he came, he says.",
               .look = gama_look},
    FighterRow{.key = "hayate",
               .name = "Hayate Greytail",
               .species = "Fox",
               .type = "villainous",
               .occupation = "Captain of the gate",
               .power = "Gale Charge",
               .second_power = "Storm Javelin",
               .element = Element::wind,
               .goal = "Sell the wish to the highest bidder",
               .lore = "Hayate has served six lords and been paid by all their enemies. He has "
                       "never lost a fight that he had time to arrange.",
               .look = hayate_look},
    FighterRow{.key = "enra",
               .name = "Empress Enra",
               .species = "Dragon",
               .type = "enemy",
               .occupation = "Keeper of the wish",
               .power = "Thunder Breath",
               .second_power = "Skyfall Storm",
               .element = Element::lightning,
               .goal = "Come down from the mountain for one whole day",
               .lore = "Enra made the first wish, which was that nobody else should have one "
                       "cheaply. She has had nine hundred years to think about the wording.",
               .look = enra_look},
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

std::vector<Keyed<Character>> characters_of(std::span<const FighterRow> rows) {
  std::vector<Keyed<Character>> all;
  for (const FighterRow& row : rows) {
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

}  // namespace

std::vector<Keyed<Character>> built_in_characters() { return characters_of(fighter_rows); }
std::vector<Keyed<Character>> built_in_rivals() { return characters_of(rival_rows); }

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
