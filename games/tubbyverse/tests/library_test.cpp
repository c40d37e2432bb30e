#include <gmock/gmock.h>

#include "../../tests/trials.hpp"
#include "bout.hpp"
#include "engine/sim/json.hpp"
#include "engine/sim/trial.hpp"
#include "games/tubbyverse/rules/match_setup.hpp"
#include "games/tubbyverse/rules/story.hpp"

namespace tubbyverse {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Save {
  std::vector<Entry> entries;

  Profile profile() const { return fold(sim::merged(entries)); }
  Menu menu() const { return menu_of(profile()); }

  /// Returns the refusal, or nothing.
  std::string apply(const Action& action) {
    const auto entry = act(profile(), action);
    if (entry) entries.push_back(*entry);
    return entry ? "" : entry.error().message;
  }
  std::string add(const std::string& key, const std::string& name) {
    return apply({.key = key, .character = Character{.sheet = {.name = name}}});
  }
  std::string remove(const std::string& key) { return apply({ActionKind::remove, key}); }

  sim::ImportPreview<Entry> preview_taking(const std::vector<Entry>& file) const {
    Save both = *this;
    both.entries.insert(both.entries.end(), file.begin(), file.end());
    return preview_of(profile(), both.profile());
  }

  /// As the page imports another device's file, and then opens the game. Gives the preview's notes.
  Texts take(const Save& file) {
    const auto is_in = [](const auto& ids, const Entry& entry) {
      return std::find(ids.begin(), ids.end(), entry.id) != ids.end();
    };
    Texts known;
    for (const Entry& entry : entries) known.push_back(entry.id);
    std::vector<Entry> fresh = file.entries;
    std::erase_if(fresh, [&](const Entry& entry) { return is_in(known, entry); });
    const auto preview = preview_taking(fresh);
    std::erase_if(fresh, [&](const Entry& entry) { return is_in(preview.left_out, entry); });
    entries.insert(entries.end(), fresh.begin(), fresh.end());
    for (const Entry& copy : Rules::mends(profile())) entries.push_back(copy);
    prune();
    return preview.notes;
  }

  /// Without the built-in three.
  Texts own_names() const {
    const Texts all = names();
    return {all.begin() + 3, all.end()};
  }

  void prune() {
    const Texts obsolete = menu().obsolete;
    std::erase_if(entries, [&](const Entry& entry) {
      return std::count(obsolete.begin(), obsolete.end(), entry.id) > 0;
    });
  }

  Texts names() const {
    Texts all;
    for (const CharacterCard& card : menu().characters) all.push_back(card.character.sheet.name);
    return all;
  }

  tubbyverse::Setup fight(const std::string& mode, std::vector<sim::Setting> settings) const {
    return *Rules::setup(profile(), {mode, "easy", 1, std::move(settings)});
  }
};

std::vector<int> teams_in(const std::string& mode) {
  std::vector<int> teams;
  for (const Entrant& entrant : setup_of(mode).entrants) teams.push_back(entrant.team);
  return teams;
}

TEST(TubbyverseCasting, EachModeHasItsFormation) {
  EXPECT_THAT(teams_in("duel"), ElementsAre(0, 1));
  EXPECT_THAT(teams_in("team"), ElementsAre(0, 0, 1, 1));
  EXPECT_THAT(teams_in("survival"), ElementsAre(0, 1, 1));
  EXPECT_THAT(teams_in("ffa"), ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(teams_in("chaos"), ElementsAre(0, 1, 2, 3, 4, 5, 6, 7));
  EXPECT_THAT(teams_in("mission"), ElementsAre(0, 1));
}

TEST(TubbyverseCasting, AFightStartsWithTheThreeBuiltInPickups) {
  const State state = start(setup_of("duel"));
  Texts lying;
  for (const Pickup& pickup : state.pickups) {
    const Loot& loot = state.setup.loot[pickup.loot];
    lying.push_back(loot.name + " " + bonus_text(loot));
  }
  EXPECT_THAT(lying, ElementsAre("Moon Bamboo Blade +5 attack", "Cloud Anklet +6 speed",
                                 "Rice Charm +20 HP"));
}

TEST(TubbyverseCasting, FightersAreChosenByKeyOrNameAndCopiesAreToldApart) {
  const auto entrants =
      setup_of("ffa", {{"fighters", "Mira Dawnbell, KURO,,mira"}, {"people", "3"}}).entrants;
  EXPECT_EQ(entrants[0].name, "Mira Dawnbell");
  EXPECT_EQ(entrants[1].name, "Kuro Thorn");
  EXPECT_EQ(entrants[2].name, "Aki Lanternpaw");
  EXPECT_EQ(entrants[3].name, "Mira Dawnbell II");
  EXPECT_TRUE(entrants[2].person);
  EXPECT_FALSE(entrants[3].person);
}

TEST(TubbyverseCasting, ABadSettingIsRefusedWithItsCause) {
  const auto refusal = [](const char* key, const char* value) {
    return Rules::practice({"duel", "easy", 1, {{key, value}}}).error().message;
  };
  EXPECT_THAT(refusal("fighters", "aki,zed"), HasSubstr("no fighter \"zed\". There are aki, kuro"));
  EXPECT_THAT(refusal("fighters", "aki,aki,aki"), HasSubstr("only 2"));
  EXPECT_THAT(refusal("people", "3"), HasSubstr("people"));
  EXPECT_THAT(refusal("chapter", "aki-1"), HasSubstr("Only a mission"));
}

TEST(TubbyverseCasting, TheSkillIsNamedAfterTheFirstPowerAndLongNamesAreCutBetweenLetters) {
  Character character{.sheet = {.powers = {"breathe lightning", "Tail Whip"}}};
  for (int count = 0; count < 50; ++count) character.sheet.name += "桜";
  const Entrant entrant = entrant_of("", character);
  EXPECT_EQ(entrant.skill, "Breathe lightning");
  EXPECT_EQ(entrant.name, character.sheet.name.substr(0, 32 * 3) + "…");
  EXPECT_EQ(shortened("Captain Waffles🇧🇷", 16), "Captain…");
  EXPECT_EQ(entrant_of("", {.element = Element::ice}).skill, "Ice Wave");
}

TEST(TubbyverseCasting, AnItemsBonusIsInferredAndCapped) {
  EXPECT_EQ(loot_of({.stat = Stat::attack}).amount, 5);
  EXPECT_EQ(loot_of({.powers = {"a", "b"}, .stat = Stat::attack}).amount, 7);
  EXPECT_EQ(loot_of({.stat = Stat::defense, .amount = 7}).amount, 7);
  EXPECT_EQ(loot_of({.stat = Stat::speed, .amount = 1e300}).amount, 10);
  EXPECT_EQ(loot_of({.stat = Stat::healing, .amount = 999}).amount, 40);
  EXPECT_EQ(loot_of({.stat = Stat::healing, .amount = -5}).amount, -5);
}

TEST(TubbyverseCasting, AnItemSaysWhatItsWordsBecome) {
  const auto effect = [](Stat stat, double amount, bool percent) {
    return effect_text({.stat = stat, .amount = amount, .percent = percent});
  };
  EXPECT_EQ(effect(Stat::defense, -5, false), "-5 defense: 15% more damage taken");
  EXPECT_EQ(effect(Stat::speed, 10, true), "+4 speed: 10% faster");
  EXPECT_EQ(effect(Stat::speed, -100, true), "-10 speed (capped from -100%): 25% slower");
  EXPECT_EQ(effect(Stat::speed, 2.5, false), "+3 speed (rounded from 2.5): 7.5% faster");
  EXPECT_EQ(effect(Stat::attack, 10, true), "+3 attack (rounded from 10%): 9% more damage dealt");
  EXPECT_EQ(effect(Stat::healing, 40, true), "+40 HP");
}

TEST(TubbyverseLibrary, AnEditKeepsItsPlaceAndTheOldEntryMayGo) {
  Save save;
  save.add("z", "First");
  save.add("b", "Second");
  save.add("z", "Edited");
  save.add("kuro", "Kuro the Kind");
  const Texts names = save.names();
  EXPECT_THAT(names,
              ElementsAre("Aki Lanternpaw", "Kuro the Kind", "Mira Dawnbell", "Edited", "Second"));
  save.prune();
  EXPECT_EQ(save.entries.size(), 3U);
  EXPECT_EQ(save.names(), names);
}

TEST(TubbyverseLibrary, TwoCharactersAlwaysRemainEvenAfterTwoDevicesDelete) {
  Save here;
  Save there;
  EXPECT_EQ(here.remove("aki"), "");
  EXPECT_THAT(here.remove("kuro"), HasSubstr("two characters"));
  EXPECT_FALSE(here.menu().can_delete_character);
  EXPECT_EQ(there.remove("kuro"), "");
  here.entries.push_back(there.entries[0]);
  EXPECT_EQ(here.names().size(), 2U);
}

TEST(TubbyverseLibrary, ADeletedCharacterTakesItsChaptersAndRestoringBringsThemBack) {
  Save save;
  save.add("own", "Own");
  save.apply({.key = "tale", .chapter = Chapter{"own", "Tale", "Win."}});
  const std::size_t chapters = save.menu().chapters.size();
  save.remove("own");
  EXPECT_EQ(save.menu().chapters.size(), chapters - 1);
  EXPECT_THAT(save.apply({.key = "late", .chapter = Chapter{"own", "Late", "Win."}}),
              HasSubstr("no longer"));

  Save undone = save;
  EXPECT_EQ(undone.apply({ActionKind::restore, "own"}), "");
  EXPECT_EQ(undone.menu().chapters.size(), chapters);
  save.prune();
  ASSERT_EQ(save.entries.size(), 1U);
  EXPECT_EQ(save.entries[0].kind, EntryKind::deleted);
}

TEST(TubbyverseLibrary, WhatWasMadeForABuiltInCharacterOutlastsItsDeletion) {
  Save save;
  save.add("kuro", "Kuro the Kind");
  save.apply({.key = "tale", .chapter = Chapter{"kuro", "Tale", "Win."}});
  const Menu before = save.menu();
  save.remove("kuro");
  save.prune();
  EXPECT_EQ(save.names().size(), 2U);
  EXPECT_EQ(save.apply({ActionKind::restore, "kuro"}), "");
  EXPECT_EQ(sim::to_json(save.menu().chapters), sim::to_json(before.chapters));
  EXPECT_EQ(save.names()[1], "Kuro the Kind");
}

TEST(TubbyverseImports, AFighterEditedOnBothDevicesIsKeptTwiceAndOnlyOnce) {
  Save here;
  here.add("own", "Pip");
  Save there = here;
  here.add("own", "Pip the Bold");
  for (const char* name : {"Pip 1", "Pip 2", "Pip the Busy"}) there.add("own", name);
  there.prune();
  const Save file = here;
  EXPECT_THAT(here.take(there), ElementsAre(HasSubstr("“Pip the Bold” was changed on both")));
  there.take(file);
  for (int round = 0; round < 2; ++round) {
    EXPECT_THAT(here.own_names(), testing::UnorderedElementsAre("Pip the Busy", "Pip the Bold"));
    EXPECT_EQ(there.own_names(), here.own_names());
    EXPECT_THAT(here.take(there), testing::IsEmpty());
    EXPECT_THAT(there.take(file), testing::IsEmpty());
  }

  const auto cards = here.menu().characters;
  ASSERT_EQ(here.remove((cards[3].key == "own" ? cards[4] : cards[3]).key), "");
  here.prune();
  here.take(file);
  EXPECT_THAT(here.own_names(), ElementsAre("Pip the Busy")) << "a deleted copy stays deleted";
}

TEST(TubbyverseImports, AnEditOnOneDeviceReplacesTheVersionThatItWasMadeFrom) {
  Save here;
  here.add("own", "Pip");
  const Save backup = here;
  Save there = here;
  for (const char* name : {"Pip 1", "Pip 2"}) {
    there.add("own", name);
    there.prune();
  }
  EXPECT_THAT(here.take(there), ElementsAre(HasSubstr("“Pip” becomes the file's later version")));
  EXPECT_THAT(here.take(backup), testing::IsEmpty());
  EXPECT_THAT(here.own_names(), ElementsAre("Pip 2"));
}

TEST(TubbyverseImports, VersionsOfOneNameThatDoNotSayWhatTheyReplaceAreBothKept) {
  const auto version = [](const char* id, int revision, const char* lore) {
    return Save{{{.id = id,
                  .kind = EntryKind::character,
                  .key = "own",
                  .revision = revision,
                  .character = Character{.sheet = {.name = "Pip", .lore = lore}}}}};
  };
  Save here = version("a", 2, "Quiet");
  here.take(version("b", 9, "Busy"));
  EXPECT_THAT(here.own_names(), testing::UnorderedElementsAre("Pip", "Pip (2)"));
}

TEST(TubbyverseImports, ADeletionElsewhereTakesNothingHereAndNoEditThatItNeverSaw) {
  Save here;
  here.add("own", "Pip");
  const Save backup = here;
  Save there = here;
  there.apply({.kind = ActionKind::lay, .key = "blade", .count = 2});
  there.remove("own");
  there.take(backup);
  EXPECT_THAT(there.own_names(), testing::IsEmpty());
  EXPECT_THAT(Save(here).take(there), ElementsAre(HasSubstr("deleted in the file, and stays")));

  here.add("own", "Pip the Bold");
  const Save file = here;
  here.take(there);
  there.take(file);
  EXPECT_THAT(here.own_names(), ElementsAre("Pip the Bold"));
  EXPECT_THAT(there.own_names(), ElementsAre("Pip the Bold"));
}

TEST(TubbyverseImports, OfferToBringBackAFighterThatWasDeletedHereWithItsChapters) {
  Save here;
  here.add("own", "Pip");
  Save there = here;
  there.apply({.key = "tale", .chapter = Chapter{"own", "Tale", "Win."}});
  here.remove("own");
  here.prune();
  const auto preview = here.preview_taking(there.entries);
  EXPECT_THAT(preview.notes, ElementsAre(HasSubstr("“Pip” is in the file, and was deleted here")));
  EXPECT_THAT(
      Rules::setup(here.profile(), {"duel", "easy", 1, {{"fighters", "own"}}}).error().message,
      HasSubstr("has been deleted"));
  there.entries.insert(there.entries.end(), preview.revivals.begin(), preview.revivals.end());
  here.take(there);
  EXPECT_THAT(here.own_names(), ElementsAre("Pip"));
  EXPECT_EQ(here.menu().chapters.back().chapter.title, "Tale");
}

TEST(TubbyverseImports, LoseNoVersionThatNobodyEditedOrDeleted) {
  games::for_any(40, [] {
    Save first;
    first.add("own", "Pip");
    std::vector<Save> devices(games::pick(2, 4), first);
    std::set<std::string> untouched{"Pip"};
    for (int turn = 0; turn < 14; ++turn) {
      Save& device = devices[games::pick(0, static_cast<int>(devices.size()))];
      const auto characters = device.profile().characters;
      if (characters.size() == 3 || games::pick(0, 3) == 0) {
        device.take(games::pick_from(devices));
        continue;
      }
      const auto& [key, chosen] = characters[games::pick(3, static_cast<int>(characters.size()))];
      untouched.erase(chosen.sheet.name);
      const std::string name = "Pip " + std::to_string(turn);
      if (games::pick(0, 5) == 0) {
        RC_ASSERT(device.remove(key).empty());
      } else {
        RC_ASSERT(device.add(key, name).empty());
        untouched.insert(name);
      }
      device.prune();
    }
    for (Save& device : devices) {
      for (const Save& other : std::vector(devices)) device.take(other);
      const Texts names = device.names();
      for (const std::string& name : untouched)
        RC_ASSERT(std::count(names.begin(), names.end(), name) > 0);
    }
  });
}

TEST(TubbyverseLibrary, ALaidItemLiesInTheArenaUntilItIsDeleted) {
  Save save;
  save.apply({.key = "helm", .item = ItemSheet{.name = "Helm", .type = ItemType::armor}});
  EXPECT_EQ(start(save.fight("duel", {})).pickups.size(), 3U);
  EXPECT_EQ(save.apply({.kind = ActionKind::lay, .key = "helm", .count = 2}), "");
  EXPECT_THAT(save.apply({.kind = ActionKind::lay, .key = "helm", .count = 4}),
              HasSubstr("up to 3"));
  EXPECT_EQ(start(save.fight("duel", {})).pickups.size(), 5U);
  for (const char* key : {"helm", "blade", "anklet", "charm"}) save.remove(key);
  const auto match = sim::play_out<Rules>(save.fight("duel", {}), sim::Skill::idle);
  EXPECT_TRUE(match.state.pickups.empty());
}

TEST(TubbyverseLibrary, RefusesWhatIsNamelessTooLongOrTooMany) {
  Save save;
  EXPECT_THAT(save.add("a", " \n"), HasSubstr("needs a name"));
  EXPECT_THAT(save.add("a", std::string(200'000, 'x')), HasSubstr("100 KB"));
  EXPECT_THAT(save.add("blade", "Not an item"), HasSubstr("belongs to one"));
  for (int count = 3; count < 60; ++count) EXPECT_EQ(save.add(std::to_string(count), "One"), "");
  EXPECT_THAT(save.add("more", "One"), HasSubstr("room for 60"));
  EXPECT_EQ(save.add("aki", "An edit"), "");
}

TEST(TubbyverseMissions, AChapterPicksItsOpponentWaitsToBeReadAndIsDoneOnceWon) {
  Save save;
  save.add("own", "Pip Reed");
  save.apply(
      {.key = "one",
       .chapter = Chapter{"own", "One", "Mission: Ring it.\r\nPip: Mine!\n\n**Mira:** No."}});
  save.apply({.key = "two", .chapter = Chapter{"own", "Two", "Again."}});
  Bout bout;
  bout.state = start(save.fight("mission", {{"fighters", "own"}}));
  EXPECT_EQ(bout.state.setup.entrants[1].key, "mira");
  const std::vector<Line>& lines = bout.state.setup.story->lines;
  ASSERT_EQ(lines.size(), 3U);
  const auto tuple = [](const auto&... field) { return std::tuple(field...); };
  EXPECT_EQ(lines[0].with_fields(tuple), std::tuple("", "Ring it.", nobody));
  EXPECT_EQ(lines[1].with_fields(tuple), std::tuple("Pip", "Mine!", 0));
  EXPECT_EQ(lines[2].with_fields(tuple), std::tuple("Mira", "No.", 1));

  bout.wait(100, {.line = 1});
  EXPECT_EQ(bout.state.line, 1);
  EXPECT_EQ(bout.state.clock, 0);
  save.entries.push_back(Rules::record(bout.state, 0, "given-up"));
  EXPECT_EQ(save.menu().characters.back().next_chapter, "one");

  bout.press({.line = 3});
  bout.apart(2)[1].health = 1;
  bout.combo();
  save.entries.push_back(Rules::record(bout.state, 0, "won"));
  EXPECT_EQ(save.menu().characters.back().next_chapter, "two");
  EXPECT_TRUE(save.menu().chapters.end()[-2].done);
}

/// Each line's speaker and seat.
Texts cast_of(const Setup& setup) {
  Texts cast;
  for (const Line& line : setup.story->lines)
    cast.push_back(line.speaker + std::to_string(line.seat));
  return cast;
}

TEST(TubbyverseMissions, ALineGoesToTheLikestNameAndStaysThroughRenaming) {
  Save save;
  save.add("own", "Dark Kuro");
  save.apply({.key = "one", .chapter = Chapter{"own", "One", "Kuro (cross): Copy!\nDark:\nNo."}});
  const auto told = [&] { return save.fight("mission", {{"chapter", "one"}}); };
  EXPECT_THAT(cast_of(told()), ElementsAre("Kuro (cross)1", "Dark0"));
  for (const char* name : {"Pip", "Pippa"}) save.add("own", name);
  save.add("kuro", "Bramble");
  save.prune();
  EXPECT_THAT(cast_of(told()), ElementsAre("Bramble1", "Pippa0"));
  EXPECT_EQ(told().entrants[1].key, "kuro");
}

TEST(TubbyverseMissions, APickedOpponentStandsUnlessTheStoryIsToChoose) {
  const Save save;
  const auto opponent = [&](const char* from) {
    return save.fight("mission", {{"fighters", "aki,mira"}, {"opponent", from}}).entrants[1].key;
  };
  EXPECT_EQ(opponent("picked"), "mira");
  EXPECT_EQ(opponent("story"), "kuro");
}

TEST(TubbyverseMissions, AHeadingIsNarrationUnlessAFighterHasItsName) {
  for (const char* heading :
       {"Location: The pier", "Chapter 2: Rain", "Act II:", "Win condition: Live"}) {
    const Line line = script_of(heading).at(0);
    EXPECT_EQ(line.speaker + "|" + line.text, std::string("|") + heading);
  }
  EXPECT_EQ(script_of("Guard 2: Halt!")[0].speaker, "Guard 2");
  EXPECT_EQ(script_of("Night: Halt!", {"Night Owl"})[0].speaker, "Night");
}

TEST(TubbyverseMissions, ATimeOrALinkIsNoSpeakerAndALongLineIsSplitWhole) {
  EXPECT_EQ(script_of("Meet at 5:30")[0].text, "Meet at 5:30");
  EXPECT_EQ(script_of("Well, you know what they say: no")[0].speaker, "");
  std::string speech;
  for (int count = 0; count < 60; ++count) speech += "Word after word. ";
  std::string told;
  for (const Line& line : script_of("Aki: " + speech)) {
    EXPECT_EQ(line.speaker, "Aki");
    EXPECT_LE(line.text.size(), 220U);
    told += line.text + " ";
  }
  EXPECT_EQ(told, speech);
}

TEST(Importing, RefusesMoreCreationsThanAMenuCanShow) {
  std::vector<Entry> file;
  for (std::size_t made = 0; made < most_imported; ++made) {
    const std::string key = std::to_string(made);
    file.push_back({.id = key, .kind = EntryKind::item, .key = key, .item = ItemSheet{}});
  }
  EXPECT_THAT(Save{}.preview_taking(file).refusal, HasSubstr("up to 5000"));
  file.resize(most_characters + most_items + most_chapters);
  EXPECT_EQ(Save{}.preview_taking(file).refusal, "");
}

}  // namespace
}  // namespace tubbyverse
