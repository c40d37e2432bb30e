// The words for colours, body parts, clothes, weapons and elements.
#pragma once

#include "games/tubbyverse/rules/creations.hpp"
#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {

inline constexpr Meaning<std::uint32_t> color_words[] = {
    {0xdc4640, "red, scarlet, ruby, cherry, vermilion, reddish"},
    {0xb82e45, "crimson, blood red"},
    {0x853046, "maroon, burgundy, wine"},
    {0xf28c38, "orange, tangerine"},
    {0xdd7a3a, "ginger, copper"},
    {0xa8532f, "auburn, rust, russet"},
    {0xf7d548, "yellow, lemon"},
    {0xf0be3c, "gold, golden"},
    {0xf2a93b, "amber, honey, saffron"},
    {0xf0d585, "blond, blonde"},
    {0x58b35a, "green, greenish"},
    {0x2fa572, "emerald green?, jade green?"},
    {0x9fd848, "lime green?"},
    {0x9fe3c0, "mint green?"},
    {0x7f8f45, "olive green?, moss green"},
    {0x2f7549, "forest green"},
    {0x2f9c9c, "teal"},
    {0x4fd1d6, "cyan, turquoise, aqua"},
    {0x4479d9, "blue, sapphire, cobalt, bluish, royal blue"},
    {0x7fc1f2, "azure, sky|ice|icy|baby blue"},
    {0x2c3c75, "navy blue?, midnight blue"},
    {0x4a45a0, "indigo"},
    {0x8f55cf, "purple, violet, amethyst"},
    {0xc0a5ea, "lavender, lilac"},
    {0x7d4479, "plum"},
    {0xd648ab, "magenta, fuchsia, hot pink"},
    {0xf590b8, "pink, rosy, rose"},
    {0xf7a58a, "peach, coral, salmon"},
    {0x94633f, "brown, chestnut, brunette, hazel"},
    {0x61412f, "chocolate"},
    {0xd4aa78, "tan, tanned, beige, sandy, tawny, khaki"},
    {0xb5813f, "bronze, brass"},
    {0xf7ebcf, "cream, ivory"},
    {0xf5f3ee, "white, snow white, albino"},
    {0xc5ccd9, "silver, silvery, platinum"},
    {0x9397a6, "grey, gray, ashen, slate"},
    {0x4c4d5c, "charcoal"},
    {0x322f42, "black, ebony, obsidian, jet black"}};

/// How far a colour moves towards white, or below zero towards black.
inline constexpr Meaning<float> shade_words[] = {{-0.35F, "dark, deep, dusky"},
                                                 {0.45F, "pale, light, pastel, soft, faded"}};

enum class Surface { coat, cloth, trim, hair, eyes, none };

inline constexpr Meaning<Surface> surface_words[] = {
    {Surface::coat,
     "fur, furred, skin, skinned, scale, scaled, feather, feathered, plumage, pelt, "
     "body, bodied, hide, complexion, wool, fleece, plating"},
    {Surface::cloth,
     "kimono, yukata, haori, hakama, gi, robe, robed, dress, gown, tunic, shirt, jacket, "
     "coat, vest, suit, uniform, outfit, clothes, clothing, attire, garb, costume, armor, "
     "armour, hoodie, sweater, overalls, apron, trousers, pants, skirt, cloak, rags"},
    {Surface::trim,
     "trim, trimmed, sash, obi, belt, scarf, ribbon, accent, embroidery, lining, bow tie"},
    {Surface::hair,
     "hair, haired, mane, maned, ponytail, braid, topknot, beard, bearded, locks, curls, "
     "mohawk, pigtails"},
    {Surface::eyes, "eye, eyed, iris, irises, pupil"},
    {Surface::none,
     "horn, tail, wing, ear, stripe, spot, patch, marking, claw, teeth, fang, nose, belly, "
     "scar, tattoo, aura, flame, fire, blade, sword, katana, staff, spear, shell, paw, tip, "
     "antler, beak, lantern, fan, shield, glasses, magic, gloves, boots"}};

inline constexpr std::string_view look_adjectives =
    "wingless hornless tailless winged horned masked hooded armored armoured bearded striped "
    "spotted bald";

enum class Part { ears, horns, tail, wings };

inline constexpr Meaning<Part> part_words[] = {{Part::ears, "ear, eared"},
                                               {Part::horns, "horn, horned"},
                                               {Part::tail, "tail, tailed"},
                                               {Part::wings, "wing, winged"}};

/// Parts that one word takes away.
inline constexpr Meaning<Part> lacking_words[] = {{Part::ears, "earless"},
                                                  {Part::horns, "hornless"},
                                                  {Part::tail, "tailless"},
                                                  {Part::wings, "wingless"}};

// A part's kind may also be a species: "bat wings".
inline constexpr Meaning<Ears> ear_kinds[] = {
    {Ears::pointed, "pointed, pointy, sharp"}, {Ears::floppy, "floppy, droopy, drooping, lop"},
    {Ears::round, "round, rounded"},           {Ears::rabbit, "long"},
    {Ears::fins, "fin, finned, webbed"},       {Ears::small, "small, tiny"}};
inline constexpr Meaning<Horns> horn_kinds[] = {{Horns::ram, "curled, curly, curling, coiled"},
                                                {Horns::bull, "curved, wide"},
                                                {Horns::unicorn, "single, one, spiral"},
                                                {Horns::antlers, "branching, branched"}};
inline constexpr Meaning<Tail> tail_kinds[] = {{Tail::brush, "bushy, fluffy"},
                                               {Tail::puff, "stubby, cotton, puffy, short"},
                                               {Tail::ringed, "ringed, striped"},
                                               {Tail::reptile, "scaly, spiked, reptilian"},
                                               {Tail::thin, "thin, whip"},
                                               {Tail::feathers, "feathered, feathery"},
                                               {Tail::devil, "forked, barbed, spade, arrow"}};
inline constexpr Meaning<Wings> wing_kinds[] = {
    {Wings::feathered, "feathered, feathery, angelic"},
    {Wings::bat, "leathery, demonic, webbed"},
    {Wings::insect, "gossamer, translucent, transparent"}};

inline constexpr Meaning<Horns> horn_words[] = {{Horns::antlers, "antler, antlered"},
                                                {Horns::antennae, "antenna, antennae, feeler"}};
inline constexpr Meaning<Face> face_words[] = {
    {Face::whiskers, "whisker, whiskered"}, {Face::snout, "snout, muzzle"},
    {Face::beak, "beak, beaked"},           {Face::tusks, "tusk, tusked"},
    {Face::skull, "skull face|faced|head"}, {Face::robot, "visor"}};
inline constexpr Meaning<Markings> marking_words[] = {
    {Markings::stripes, "stripe, striped, tabby"},
    {Markings::spots, "spot, spotted, speckled, freckle, freckled, dappled, rosette"},
    {Markings::patches, "patch, patched, calico, piebald"}};
inline constexpr Meaning<Hair> hair_words[] = {
    {Hair::topknot, "topknot, top knot, bun, ponytail, chonmage"},
    {Hair::mane, "mane, maned, wild|shaggy|curly hair, afro"},
    {Hair::flowing, "long|flowing hair|haired, braid, pigtails, locks"},
    {Hair::spiky, "spiky, spikey, mohawk, messy|spiked|short hair"},
    {Hair::none, "bald, hairless, shaved|shaven head"}};
inline constexpr Meaning<Build> build_words[] = {
    {Build::tubby,
     "tubby, chubby, fat, plump, portly, stout, rotund, pudgy, chunky, pot bellied, "
     "round belly|bellied|body, sumo"},
    {Build::brawny,
     "brawny, muscular, burly, buff, hulking, beefy, stocky, bulky, muscled, broad "
     "shouldered|shoulders"},
    {Build::slender, "slender, slim, thin, lean, lanky, skinny, lithe, wiry, gaunt, willowy"}};
inline constexpr Meaning<float> size_words[] = {
    {least_size, "tiny, minuscule, miniature, teeny, pocket sized"},
    {0.87F, "small, short, little, petite"},
    {1.13F, "tall, big, large"},
    {most_size, "giant, huge, gigantic, enormous, colossal, towering, massive"}};

inline constexpr Meaning<Hat> hat_words[] = {
    {Hat::straw, "straw|bamboo|conical|rice? hat, kasa, sombrero"},
    {Hat::helmet, "helmet, helm, kabuto"},
    {Hat::crown, "crown, crowned, tiara, circlet, diadem"},
    {Hat::hood, "hood, hooded, hoodie, cowl"},
    {Hat::headband, "headband, head band, bandana, bandanna, hachimaki"},
    {Hat::wizard, "wizard|wizard's|witch|witch's|pointed|pointy hat"},
    {Hat::top_hat, "top|bowler hat, tophat, fedora"},
    {Hat::halo, "halo"},
    {Hat::flower, "flower, flower crown, blossom, kanzashi, hairpin"}};
inline constexpr Meaning<Weapon> weapon_words[] = {
    {Weapon::katana,
     "katana, sword, blade, sabre, saber, dagger, knife, rapier, cutlass, tanto, greatsword, "
     "longsword, broadsword, shortsword, scimitar, machete, lightsaber"},
    {Weapon::club, "club, kanabo, mace, cudgel, baseball bat, flail, morningstar, frying pan"},
    {Weapon::staff, "staff, stave, wand, cane, rod, stick, broom, quarterstaff, scepter, sceptre"},
    {Weapon::spear,
     "spear, naginata, yari, lance, halberd, trident, pike, glaive, harpoon, polearm, pitchfork"},
    {Weapon::axe, "axe, ax, hatchet, battleaxe, greataxe, pickaxe, cleaver"},
    {Weapon::hammer, "hammer, mallet, warhammer, sledgehammer, maul, wrench"},
    {Weapon::scythe, "scythe, sickle, kama, kusarigama"},
    {Weapon::fan, "fan, tessen"},
    {Weapon::lantern, "lantern, lamp"},
    {Weapon::bell, "handbell, hand bell, bell staff"},
    {Weapon::bow,
     "bow, longbow, shortbow, crossbow, yumi, arrow, archery, slingshot, gun, pistol, revolver, "
     "rifle, shotgun, blaster"},
    {Weapon::none,
     "unarmed, weaponless, barehanded, bare hand|handed|knuckle, empty handed, fist, gauntlet, "
     "boxing glove?, brass knuckle, karate, kung fu, judo, taekwondo, muay thai, martial art, "
     "kickboxing, punch, punches, kick"}};
inline constexpr Meaning<Wear> wear_words[] = {
    {Wear::scarf, "scarf, scarves, muffler, neckerchief"},
    {Wear::cape, "cape, caped, cloak, cloaked, mantle"},
    {Wear::armor, "armor, armour, armored, armoured, breastplate, chainmail, pauldron"},
    {Wear::robe, "robe, robed, kimono, yukata, gown, dress, haori, hakama"},
    {Wear::mask, "mask, masked"},
    {Wear::glasses, "glasses, spectacles, goggles, sunglasses, monocle, bespectacled"},
    {Wear::eyepatch, "eyepatch, eye patch"},
    {Wear::beard, "beard, bearded, goatee, moustache, mustache"},
    {Wear::beads, "beads, necklace, rosary, pendant, amulet"},
    {Wear::bell, "bell"},
    {Wear::backpack, "backpack, satchel, rucksack, knapsack, bag"},
    {Wear::shell, "shell, carapace"},
    {Wear::shield, "shield, buckler"}};

/// What a calling brings with it, unless the appearance says otherwise.
struct Occupation {
  std::string_view words;
  Hat hat{};
  Weapon weapon{};
  std::optional<Wear> wear;
};

inline constexpr Occupation occupations[] = {
    {.words = "samurai, knight, paladin, general, shogun, warlord, captain",
     .hat = Hat::helmet,
     .wear = Wear::armor},
    {.words = "guard, soldier, sentry, sentinel, guardian",
     .hat = Hat::helmet,
     .weapon = Weapon::spear,
     .wear = Wear::shield},
    {.words = "ronin, wanderer, swordsman, swordswoman, drifter",
     .hat = Hat::straw,
     .wear = Wear::scarf},
    {.words = "ninja, shinobi, kunoichi, assassin, spy", .hat = Hat::headband, .wear = Wear::mask},
    {.words = "thief, rogue, bandit, smuggler, outlaw", .hat = Hat::hood, .wear = Wear::scarf},
    {.words = "wizard, witch, mage, sorcerer, sorceress, warlock, magician, alchemist",
     .hat = Hat::wizard,
     .weapon = Weapon::staff,
     .wear = Wear::robe},
    {.words = "necromancer, executioner, gravedigger, cultist",
     .hat = Hat::hood,
     .weapon = Weapon::scythe,
     .wear = Wear::robe},
    {.words = "monk, nun, priest, hermit, sage, druid, shaman, healer, cleric, pilgrim",
     .weapon = Weapon::staff,
     .wear = Wear::beads},
    {.words = "priestess, miko, shrine keeper|maiden, exorcist, oracle",
     .weapon = Weapon::bell,
     .wear = Wear::robe},
    {.words = "king, queen, emperor, empress, prince, princess, regent, ruler, monarch",
     .hat = Hat::crown,
     .wear = Wear::cape},
    {.words = "farmer, gardener, reaper", .hat = Hat::straw, .weapon = Weapon::scythe},
    {.words = "fisher, fisherman, ferryman, sailor, boatman",
     .hat = Hat::straw,
     .weapon = Weapon::spear},
    {.words = "hunter, huntress, ranger, scout, archer, bowman, sniper, marksman, gunslinger",
     .hat = Hat::hood,
     .weapon = Weapon::bow,
     .wear = Wear::cape},
    {.words = "blacksmith, smith, swordsmith, carpenter, builder, miner, mechanic",
     .hat = Hat::headband,
     .weapon = Weapon::hammer},
    {.words = "woodcutter, lumberjack, barbarian, viking, berserker, butcher",
     .weapon = Weapon::axe},
    {.words = "pirate, buccaneer", .hat = Hat::headband, .wear = Wear::eyepatch},
    {.words = "dancer, geisha, actress, singer, idol, bard",
     .hat = Hat::flower,
     .weapon = Weapon::fan,
     .wear = Wear::robe},
    {.words = "courier, merchant, peddler, messenger, traveler, traveller, explorer",
     .weapon = Weapon::staff,
     .wear = Wear::backpack},
    {.words = "scholar, librarian, teacher, scientist, doctor, scribe, professor",
     .weapon = Weapon::fan,
     .wear = Wear::glasses},
    {.words = "watchman, lamplighter, lighthouse keeper, guide", .weapon = Weapon::lantern},
    {.words = "gentleman, butler, ringmaster, mayor, detective",
     .hat = Hat::top_hat,
     .weapon = Weapon::staff},
    {.words = "wrestler, brawler, boxer, kickboxer, pugilist, martial artist, sumo, luchador",
     .hat = Hat::headband,
     .weapon = Weapon::none},
    {.words = "cook, chef, baker", .hat = Hat::headband, .weapon = Weapon::club}};

inline constexpr Meaning<Element> element_words[] = {
    {Element::fire,
     "fire, fiery, flame, flaming, blaze, blazing, ember, inferno, burn, burning, foxfire, "
     "fireball, "
     "lava, magma, ash, cinder, heat, scorch, pyrokinesis, pyromancy, hellfire, wildfire, "
     "firework, "
     "explosion, meteor, firestorm, volcano, crimson burst"},
    {Element::ice,
     "ice, icy, frost, frozen, freeze, freezing, snow, blizzard, glacier, glacial, hail, icicle, "
     "cold, "
     "winter, chill, cryokinesis, snowball, snowstorm, frostbite, avalanche"},
    {Element::lightning,
     "lightning, thunder, thunderbolt, electric, electricity, spark, shock, volt, static, storm, "
     "plasma, zap, electrokinesis, thunderclap, thunderstorm"},
    {Element::water,
     "water, wave, tide, tidal, rain, river, sea, ocean, aqua, bubble, flood, torrent, tsunami, "
     "splash, whirlpool, hydrokinesis, waterfall, geyser, mist"},
    {Element::wind,
     "wind, gale, gust, air, breeze, tornado, cyclone, hurricane, typhoon, whirlwind, cloud, "
     "tempest, flight, fly, feather, aerokinesis, sky"},
    {Element::earth,
     "earth, stone, rock, quake, earthquake, sand, boulder, mountain, mud, tremor, stomp, iron, "
     "metal, crystal, landslide, geokinesis, sandstorm"},
    {Element::nature,
     "nature, leaf, leaves, vine, thorn, root, plant, tree, forest, bamboo, petal, blossom, "
     "flower, "
     "bloom, seed, moss, wood, verdant, sakura, bramble"},
    {Element::light,
     "light, sun, solar, holy, radiant, radiance, dawn, star, starlight, sunbeam, divine, heal, "
     "healing, laser, moon, moonlight, lunar, halo, prism, golden guard"},
    {Element::shadow,
     "shadow, dark, darkness, night, void, shade, curse, dusk, eclipse, gloom, nightmare, umbral, "
     "necromancy, abyss, death, invisibility, violet rift"},
    {Element::poison,
     "poison, poisonous, venom, venomous, toxic, toxin, acid, plague, spore, sting, miasma, rot, "
     "sludge"},
    {Element::sound,
     "sound, sonic, song, sing, scream, roar, howl, echo, drum, bell, chime, music, melody, shout, "
     "screech, voice, flute, gong, croak, lullaby"},
    {Element::charm,
     "charm, love, heart, kiss, allure, hypnosis, hypnotic, hypnotize, glamour, illusion, mind "
     "control, "
     "wink, rose flash"},
    {Element::spirit, "spirit, soul, ki, chi, aura"}};

/// After an element's word, each makes a move's name: "Moonbeam", "Frostfang".
inline constexpr std::string_view move_endings =
    "beam beams ray rays bolt bolts blast ball burst strike fall storm fang claw blade slash punch "
    "kick fist breath bomb shot step call bending flare glow shine";

}  // namespace tubbyverse::creator
