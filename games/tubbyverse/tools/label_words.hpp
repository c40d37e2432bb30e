// The labels of fan wikis, role-play templates and item cards. Plurals need no row of their own.
#pragma once

#include "games/tubbyverse/tools/labels.hpp"
#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {

inline constexpr Meaning<Field> character_labels[] = {
    {Field::name,
     "what|what's is? your|their|his|her name, "
     "fighter|display|common|english|your|rp|wrestler? name, name of the? character, called, "
     "subject, investigator, designation"},
    {Field::given_name, "first|given name, forename"},
    {Field::surname, "last|family name, surname"},
    {Field::title,
     "title, box title, title1, hero|villain|ring|stage|street name, callsign, handle"},
    {Field::full_name,
     "full|true|real|birth|legal|complete|original|civilian|actual|whole name, true|real|secret "
     "identity"},
    {Field::species,
     "species, specie, race, kind, breed, creature|animal type?, subspecies, "
     "type of creature|animal, tubby type, ancestry, metatype"},
    {Field::gender, "gender identity?, sex"},
    {Field::age,
     "how old are|is? you|they|he|she?, "
     "current|actual|real|rp? age, years old"},
    {Field::height, "billed? height, how tall, stature"},
    {Field::occupation,
     "current? occupation|job|profession, career, trade, work, vocation, job title, "
     "employment"},
    {Field::role, "story? role, class, position"},
    {Field::type,
     "type, moral? alignment, side, morality, good or evil|bad, "
     "hero or? neutral? or? villain, villain or? hero, good evil|bad, good|bad guy or bad|good "
     "guy, type of character"},
    {Field::archetype,
     "type|kind of hero|villain or? neutral? or? villain|hero, "
     "archetype, type|kind of hero|villain|neutral|enemy|antagonist|"
     "protagonist|antihero|hostile|heroine, hero|villain|neutral|enemy type|archetype, "
     "type of anti hero, type of hostile species, hero neutral? villain type"},
    {Field::lore,
     "lore, backstory, background, history, biography, bio, story, past, "
     "origin|life|background story, about me|him|her|them?, summary, synopsis, "
     "short|brief bio|history|backstory, early life, origins and history"},
    {Field::appearance,
     "physical|general? appearance, look, physical|visual description, appearence, "
     "apperance, looks like, design, physical trait"},
    {Field::description, "description, desc"},
    {Field::aliases,
     "known|other? alias, nickname, aka, also? known as, other|alternate|alternative "
     "name, alter ego, codename, epithet, moniker, goes by, also called, pseudonym"},
    {Field::romantic_interests,
     "s / o, "
     "romantic|love interest, romance, lover, love, crush, spouse, wife, "
     "husband, boyfriend, girlfriend, romantic? partner, significant other, "
     "love life, sweetheart, soulmate, paramour, consort, mate, fiance, fiancee, dating, married "
     "to, in love with, beloved"},
    {Field::allies,
     "known? ally, best|close? friend, companion, teammate, comrade, sidekick, "
     "known? associate, allied with, friends with, buddy, pal, accomplice, partner in crime, bff"},
    {Field::enemies,
     "known|arch|main|sworn? enemy, foe, arch? rival, arch? nemesis, nemeses, "
     "adversary, opponent, rivalry, hostile to"},
    {Field::crimes,
     "known? crime, crimes committed, criminal record, offense, offence, misdeed, "
     "evil deed, wanted for, sin, charge"},
    {Field::powers,
     "special|signature|super|magic|magical|main|known|unique? power|ability|skill, "
     "special|signature? move|attack|technique, moveset, magic, spell, talent, "
     "special, ultimate move|attack?, finisher, finishing move, skill|power set, capability, "
     "quirk power, action, discipline"},
    {Field::goals,
     "main|life|current|ultimate? goal, motive, motivation, objective, ambition, dream, "
     "end goal, aim, mission, purpose, aspiration, desire, want, quest"},
    {Field::feature,
     "hair|eye|fur|skin|scale|body|coat|feather color|colour?, main? color|colour, "
     "hairstyle, clothing, clothes, outfit, attire, costume, accessory, build, body type, "
     "physique, marking, scar, tattoo, distinguishing|notable? feature|mark, tail, "
     "wing, horn, ear, antenna shape?, hat, armor, armour, main? weapon, "
     "weapon of choice, equipment, gear, skin tone, color|colour scheme|palette, size"}};

inline constexpr Meaning<Field> item_labels[] = {
    {Field::name,
     "item|weapon|armor|armour|accessory? name, called, title, title1, box title, object"},
    {Field::type, "item|weapon|armor|equipment? type|class|category|slot, kind, type of item"},
    {Field::lore,
     "item? lore|description|history|story|backstory|background, desc, legend, about, "
     "flavor|flavour text?, summary"},
    {Field::powers, "special|magic|magical? power, enchantment, magic, spell"},
    {Field::skills, "special|active|weapon? skill, move, technique"},
    {Field::abilities, "special|passive|active? ability, passive, perk, special"},
    {Field::bonus,
     "stat? bonus, stat, effect, buff, boost, amount, modifier, on use, use, "
     "attack|atk|damage|dmg|defense|defence|def|speed|spd|agility|strength|healing|heal|"
     "health|hp|protection|restores bonus|boost|power|rating|amount?, armor|armour rating|"
     "value|bonus, ac, movement|move speed"},
    {Field::other, "appearance, look, color, colour, size, length, age, species"}};

inline constexpr Meaning<Field> ignored_labels[] = {
    {Field::section,
     "basic|general|personal|biographical|physical|character|other|additional|background|"
     "production|"
     "misc|miscellaneous|extra|professional|chronological|political|series|social|combat|item? "
     "information|info|detail, basic, the basics, general, character|oc|item? profile|sheet|card, "
     "character|oc|roleplay|rp template|form, villain|hero? overview, evil doer, do gooder, "
     "character, oc, my oc, identity, relationship, combat, content, misc, miscellaneous, "
     "behind the scenes, characteristic, physical, personal, social, infobox, field value, "
     "attribute value, vital"},
    {Field::other,
     "origin, place of origin|birth, hobby, family member?, relative, relation, parent, mother, "
     "father, "
     "sibling, brother, sister, child, children, pet, like, dislike, hate, fear, phobia, weight, "
     "voice actor|actress|claim?, voiced|portrayed|played|created|owned|made by, portrayal, actor, "
     "face claim, current|marital|relationship|vital? status, personality trait|type?, trait, "
     "weakness, strength, flaw, quirk, habit, birthday, birthdate, date of birth|death, dob, born, "
     "died, birthplace, cause of death, fate, home, hometown, homeland, home world, residence, "
     "location, base of operations?, headquarters, nationality, ethnicity, citizenship, religion, "
     "language, affiliation, allegiance, faction, team, clan, tribe, group, organization, rank, "
     "pronoun, sexuality, sexual|romantic? orientation, zodiac sign?, star sign, blood type, mbti, "
     "theme song?, quote, catchphrase, motto, trivia, fun? fact, note, gallery, reference, "
     "see also, external link, category, navigation, image caption|size?, image1, caption, "
     "caption1, "
     "first|last|latest appearance|seen, debut, appears in, creator, author, owner, source, "
     "franchise, media, minion, victim, kill count, achievement, interest, education, inventory, "
     "possession, paraphernalia, item, element, level, stat, statistic, speed, agility, "
     "intelligence, "
     "stamina, health, hp, defense, defence, other, extra, tag, date, id, japanese name, kanji, "
     "romaji, pronunciation, name meaning, favorite|favourite food|color|colour|drink|thing?, "
     "rarity, price, cost, value, durability, material, requirement, cooldown, range, wielder, "
     "fighting style, mentor, threat|power level, diet, habitat, "
     "japanese|english voice, voice, seiyuu, va, sign, astrological sign, birth place|year|sign, "
     "death, place of death|residence, homeworld, home planet|town|country, universe, dimension, "
     "realm, region, country, era, series, game, episode, season, "
     "first|last episode|game|mentioned, mentioned in, featured in, only appearance, played in, "
     "designer, designed|drawn|written|killed|owned|dropped|used|wielded|crafted by, "
     "inspiration, inspired by, based on, son, daughter, offspring, grandparent, cousin, "
     "ancestor, descendant, predecessor, successor, employer, leader of, member of, membership, "
     "alma mater, school, grade, bounty, reward, drop, loot, spawn, difficulty, behavior, "
     "behaviour, temperament, demeanor, mood, attitude, pet peeve, secret, vice, virtue, "
     "disability, allergy, handedness, dominant hand, accent, scent, aesthetic, vehicle, "
     "transportation, affinity, tier, quality, worth, obtained from|by?, how to obtain, "
     "found in|at, recipe, ingredient, stack size, stackable, duration, anything else, "
     "chinese|korean|french|spanish|german|romanized|native name, literal? meaning, translation, "
     "etymology, sexual preference, romantic status, neutrals, acquaintance, limitation, "
     "modus operandi, method, vulnerability, immunity, player|handler|user name|age?, timestamp, "
     "chronicle, generation, fatal flaw, first person"}};

/// A few words that end in one of these are a label that we have no field for.
inline constexpr std::string_view ignored_label_endings =
    "debut affiliation affiliations relatives relations status price actor actors actress rank "
    "ranking nationality birthday residence date episode episodes appearances rarity location "
    "locations orientation assessment classification colour color colours colors";

/// Before or after a label, these leave its meaning as it is. Without spaces.
inline constexpr std::string_view label_extras[] = {
    "primary", "secondary", "main",    "major",    "known",     "notable",
    "other",   "current",   "former",  "personal", "shortterm", "longterm",
    "listof",  "list",      "details", "summary",  "previous",  "signature"};

/// Doubtful labels that a pasted box seldom has for values.
inline constexpr std::string_view likely_labels =
    "friend enemy ally rival spouse crush power partner mate lover boyfriend girlfriend nemesis "
    "weapon born died parents children pet voice size";

/// As written, without spaces.
inline constexpr std::string_view doubtful_labels =
    "strength speed agility intelligence stamina health hp defense defence magic love enemy ally "
    "friend rival lover companion sidekick mate partner wife husband mother father brother sister "
    "child children parent parents pet mentor minion victim creator author actor owner animal "
    "creature kind work trade general combat fear hate dream dreams desire sin attack special "
    "ultimate armor armour weapon accessory item hat tail wings horns ears fur scales scar scars "
    "healing heal damage protection look past side quest mission ambition nemesis character other "
    "extra physical personal social basic legend passive spell spells size born died range design "
    "beloved boyfriend girlfriend spouse crush comrade talent power voice death game son daughter "
    "cousin secret drop spawn scent immunity school sweetheart buddy pal consort accomplice "
    "art boy but meta genre alter eta ami ras tur cel adi finisher bounty reward loot inspiration "
    "transportation artist designer vice virtue charge discipline handle subject";

}  // namespace tubbyverse::creator
