// The words by which a plain sentence tells of a character.
#pragma once

#include "games/tubbyverse/rules/creations.hpp"
#include "games/tubbyverse/tools/labels.hpp"
#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {

/// What follows each of these belongs to the field. `description` is "a young fox from the hills".
inline constexpr Meaning<Field> cue_words[] = {
    {Field::description,
     "is, am, are, was, i'm, im, he's, she's, they're, it's, who's, stands, "
     "standing, stands|standing at, measures, turned, shes, hes, theyre"},
    {Field::name,
     "is|am|are|was|i'm|he's|she's|it's? named|called, call me|him|her|them|it, "
     "name him|her|them|it, by|with the name of?, name's, "
     "people|friends|locals|villagers|everyone|they|most call|calls me|him|her|them, you can call "
     "me, "
     "his|her|my|their friends|family call|calls me|him|her|them"},
    {Field::aliases,
     "is|am|are|was? also|better|otherwise|widely|often|sometimes? known as, "
     "is|am|are? also|sometimes|often called, is|am|are|was? nicknamed|dubbed, aka, "
     "a . k . a .?, alias, goes|go by, goes|go by the name|nickname|alias of?, "
     "some|others|enemies call me|him|her|them, is|am|are? also? referred to as, "
     "is|am|are? known to some|many|all|others|friends as"},
    {Field::occupation,
     "works|work|working|worked|serves|serve|serving|employed as, is|am|are employed as, "
     "makes|earns|make|earn a|his|her|my|their living as"},
    {Field::romantic_interests,
     "is|am|are? secretly|madly|deeply? in love with, is|am|are? married|engaged to, "
     "is|am|are? dating, has|have|with a secret|huge? crush on, has|have feelings for"},
    {Field::allies,
     "is|am|are? best|good|close? friends with, is|am|are? allied with|to, "
     "fights|fight|fighting alongside|beside, travels|travel with, teams|team up with, "
     "is|am a? friend|ally of|to"},
    {Field::enemies,
     "a|an|the sworn? enemy|rival|nemesis of, "
     "is|am|are? enemies|rivals with|of, is|am the|an|a? sworn? enemy|rival|nemesis of, "
     "fights|fight|battles against, opposes, is|am|are at war with, is|am|are? hunted by"},
    {Field::crimes,
     "is|am|are|was? wanted for, is|am|are|was? guilty|convicted|accused of, "
     "has|have? committed, commits, was? arrested|jailed|imprisoned|exiled|banished for, "
     "is|was? charged with"},
    {Field::powers,
     "has|have|with the powers|abilities, "
     "has|have|with two|three|four|five|these|several powers|abilities|moves, "
     "has|have|with the following powers|abilities, "
     "can also?, is|am|are? able to, is|am|are? capable of, "
     "has|have|with|possesses the power|ability|gift to|of, has|have|with the? powers|abilities "
     "of, "
     "has|have|with powers|abilities like, has|have|with power|control over, uses, "
     "attacks|fights using, attacks with, casts, specializes|specialises in, "
     "is|am|are? skilled in|at"},
    {Field::goals,
     "has|have|with? a|the goal|dream|mission|ambition of|to, "
     "wants|want|wanting|hopes|hope|hoping|seeks|seek|seeking|aims|aim|wishes|wish|plans|plan|"
     "longs|strives|intends|aspires|vows|vowed|swore|dreams|desires|yearns|plots|tries to, "
     "dreams|dream|dreaming of, is|am|are? trying|determined|sworn|plotting|hoping to, "
     "is|am|are? on a quest|mission to, wants, seeks, seek, craves, has|have vowed|sworn to, would "
     "like to"},
    {Field::appearance,
     "has, have, with, wears, wear, wearing, is|am|are wearing, is|am|are? dressed|clad in, "
     "carries, carry, carrying, wields, wield, wielding, holding, is? armed with, sports, "
     "fights with, looks like"},
    {Field::other,
     "from, lives|live|living in|on|at|near|with|by, comes|come|hails from, likes, loves, enjoys, "
     "hates, dislikes, fears, weighs, cannot, can't, can not, doesn't, don't, does|do not, "
     "is|am|are|was not, isn't, never, was once|formerly, used to be"}};

/// These are cues only before a name: one "loves Mei" otherwise than one "loves tea".
inline constexpr Meaning<Field> feeling_words[] = {
    {Field::romantic_interests, "loves, love, adores, dates"},
    {Field::enemies, "hates, hate, despises, fights, battles, hunts"}};

/// These open a request, and a description follows.
inline constexpr Meaning<bool> request_words[] = {
    {true,
     "make|create|generate|design|build|draw|give|spawn|add|craft|forge|imagine|write|invent|"
     "describe me|us?, "
     "can|could|would you please? make|create|generate|design|give me|us?, i want|need, "
     "can|could|may i please? get|have, a? new? character|fighter|oc :, "
     "i want to make|create|be|play as?, i'd like, i would like, let's make|create, how about, "
     "meet, "
     "introducing, this is, here is, here's, there is|was, there once was|lived, "
     "once upon a time ,? there was|lived, my|this|the new? character|oc|fighter is, please, hi, "
     "hello, hey, ok, okay"}};

/// Verbs that tell of a power in their own words: "breathes fire".
inline constexpr std::string_view power_verbs =
    "breathes controls summons shoots manipulates conjures commands hurls spits teleports throws "
    "heals freezes transforms shapeshifts levitates";

/// A phrase that ends in one is a power: "ice magic".
inline constexpr std::string_view power_nouns = "powers power magic abilities breath";

inline constexpr std::string_view pronouns = "he she they it i who that which";
inline constexpr std::string_view possessives = "his her their its my whose";
/// A capital does not make a name of these at the start of a sentence.
inline constexpr std::string_view sentence_openers =
    "in at on for from with by as if when while after before once there here what why how where "
    "although though despite deep far long now today nobody everyone everybody someone something "
    "nothing people some many most every but and so yes sometimes known born raised standing armed";
inline constexpr std::string_view articles = "a an the";
/// Between two clauses, and part of neither.
inline constexpr std::string_view linking_words =
    ", ; . ! : - and but while also he she they it i who that which currently now still just "
    "really "
    "secretly always often usually only then though yet";

inline constexpr Meaning<Alignment> alignment_words[] = {
    {Alignment::heroic,
     "hero, heroes, heroine, heroic, good guy?, protagonist, superhero, neutral good, "
     "righteous, do gooder"},
    {Alignment::villainous,
     "villain, villainess, villainous, evil, wicked, bad guy?, antagonist, "
     "supervillain, neutral evil, sinister, malevolent, evildoer"},
    {Alignment::neutral,
     "neutral, anti hero|heroine|villain, antihero, unaligned, morally grey|gray"},
    {Alignment::enemy, "enemy, hostile, minion, mob, henchman, boss"}};

inline constexpr std::string_view gender_words =
    "male female nonbinary genderless agender genderfluid";
/// They tell a gender too, in the writer's own word.
inline constexpr std::string_view gendered_nouns = "man woman boy girl";
inline constexpr std::string_view empty_nouns =
    "character fighter oc person guy creature one someone type kind sort new very quite rather "
    "really "
    "about around roughly nearly almost approximately only just also now currently";

/// These stay with the species that follows: "snow leopard".
inline constexpr std::string_view species_qualifiers =
    "snow arctic polar fire ice frost water sea river lake forest mountain desert swamp marsh cave "
    "shadow storm thunder wind moon sun star sand stone rock tree wood night sky cloud half high "
    "dire barn fruit field paper clockwork lava crystal earth bone iron bamboo lantern house "
    "timber "
    "lightning poison dart honey garden nature pine bengal siberian emperor snapping "
    "flying electric hermit praying bald horned tabby calico siamese wild jungle spider vampire "
    "flame magma blood void plague rain mist fog ocean pond flower plant cherry pumpkin "
    "candy steam metal steel glass clay mud space dark light dream mirror ink hammerhead";

/// Before "hunter" these are the prey.
inline constexpr std::string_view hunted_species =
    "vampire demon monster ghost dragon zombie werewolf beast yokai oni spirit troll";

/// Before these "good" is a side; a good cook may be on any.
inline constexpr std::string_view sided_nouns =
    "knight witch wizard king queen prince princess samurai character";

inline constexpr std::string_view trait_words =
    "young old elderly ancient brave shy kind gentle grumpy cheerful happy sad angry cute cool "
    "strong "
    "weak fast quick slow clever smart wise sly cunning proud loyal lazy fierce calm quiet loud "
    "mean "
    "nice friendly lonely sneaky sleepy hungry greedy cruel noble humble bold timid stern silly "
    "funny "
    "mighty great pretty handsome ugly scary stoic clumsy cocky feisty jolly polite rude honest "
    "vain "
    "legendary mysterious famous skilled talented retired former cursed lost fluffy coward genius "
    "fool loner liar orphan legend mystery menace child kid teenager adult friend twin teen baby "
    "mess disaster nightmare stranger outsider outcast survivor loser winner failure "
    "joke jerk bully brat prodigy pacifist optimist pessimist dreamer brother sister mother father "
    "daughter son widow member fan lover believer bit lot pain delight threat natural nobody "
    "sassy sweet nasty crazy mad bossy cranky moody witty spooky creepy bubbly cheeky crafty "
    "arrogant energetic sarcastic charming dashing bitter eager tough stubborn";

/// Beyond the callings that dress a fighter, and words that end as occupations do.
inline constexpr std::string_view occupation_words =
    "warrior student apprentice nurse maid servant mercenary lord lady chief poet monk pilot spy "
    "judge "
    "clerk medic envoy acrobat clown sensei daimyo tyrant overlord vigilante agent shepherd "
    "midwife "
    "musician physician historian apothecary diplomat merchant architect athlete barista nomad "
    "squire detective cook chef baker guide scout courier priestess princess prince mechanic "
    "librarian pharmacist bodyguard lifeguard postman sheriff marshal deputy cop mayor duke "
    "duchess baron count countess chieftain admiral sergeant lieutenant geisha miko oracle seer "
    "bard minstrel scribe surgeon vet coach idol model chauffeur caretaker handyman steward "
    "herald barbarian gladiator champion burglar pickpocket scholar pupil disciple peasant";

/// A sentence that opens so, after any pronoun, tells of the past.
inline constexpr Meaning<bool> lore_openings[] = {
    {true,
     "was|were? born|raised|abandoned|orphaned|created|forged|made|found|built|cursed|trained, "
     "grew, long|years|centuries|ages ago, once, was once, used to, legend, according to, after, "
     "as a child|cub|kid|pup|boy|girl, one day|night, ever since, when, lost, left, fled, became, "
     "spent, fought, came, fell, ran, took, stole, met, woke, won, led, had"}};

}  // namespace tubbyverse::creator
