// What the HUD is told and what it may ask. Prices and flags are decided here, not in the page.
#pragma once

#include "engine/sim/rules.hpp"
#include "games/bedwars/rules/kinds.hpp"

namespace bedwars {

PENTACADE_ENUM(Tone, good, bad);
PENTACADE_ENUM(Topic, move, fight, gate, buy, attack_bed, defend, lesson, stance, dodge, build,
               price, peace, raid, squad_kind, escort, reroll, evolve);

/// A line of teaching.
struct Hint {
  Topic topic{};
  /// Empty where it names a control, which only the page knows.
  std::string text;
  PENTACADE_FIELDS(Hint, topic, text)
};

struct WareCard {
  Ware id{};
  std::string name;
  int rank = 0;
  int price = 0;
  bool enabled = false;
  bool maxed = false;
  PENTACADE_FIELDS(WareCard, id, name, rank, price, enabled, maxed)
};

struct HeldPerk {
  Perk id{};
  std::string name;
  int rank = 0;
  PENTACADE_FIELDS(HeldPerk, id, name, rank)
};

/// An evolution, and how far he has come with its pair of perks.
struct Recipe {
  Evolution id{};
  std::string name;
  std::string text;
  std::vector<HeldPerk> pair;
  int max_rank = 0;
  /// 0 once it has evolved. Nothing when his slots cannot hold the pair.
  std::optional<int> picks_left;
  PENTACADE_FIELDS(Recipe, id, name, text, pair, max_rank, picks_left)
};

/// The answer to the call `recipes`. Only the pause screen asks, so the panel goes without it.
struct RecipeBook {
  std::string rule;
  std::vector<Recipe> recipes;
  PENTACADE_FIELDS(RecipeBook, rule, recipes)
};

struct PerkCard {
  Perk id{};
  std::string name;
  std::string text;
  /// The rank held now: 0 for a new perk.
  int rank = 0;
  int max_rank = 0;
  /// As they would stand after this pick, the nearest first, with this perk first in each pair.
  std::vector<Recipe> leads_to;
  bool evolves = false;
  PENTACADE_FIELDS(PerkCard, id, name, text, rank, max_rank, leads_to, evolves)
};

struct OfferCard {
  int number = 0;
  std::vector<PerkCard> perks;
  int rerolls = 0;
  PENTACADE_FIELDS(OfferCard, number, perks, rerolls)
};

struct HeldWeapon {
  Evolution id{};
  std::string name;
  PENTACADE_FIELDS(HeldWeapon, id, name)
};

PENTACADE_ENUM(QuestKind, hold_out, escort, dawn);

/// Progress toward anything but the red beds.
struct QuestBar {
  QuestKind kind{};
  std::string text;
  /// 0..1.
  float done = 0;
  bool halted = false;
  PENTACADE_FIELDS(QuestBar, kind, text, done, halted)
};

PENTACADE_ENUM(Danger, raid_home, raid_outpost, drop, outpost_hit, horde);

/// Something that is coming, or going on out of sight.
struct Warning {
  Danger danger{};
  std::string text;
  /// Seconds to go, or the size of a horde.
  std::optional<int> count;
  bool urgent = false;
  PENTACADE_FIELDS(Warning, danger, text, count, urgent)
};

PENTACADE_ENUM(Arms, swords, bows, shields);

struct SquadCount {
  Arms arms{};
  std::string name;
  int count = 0;
  PENTACADE_FIELDS(SquadCount, arms, name, count)
};

struct BossBar {
  std::string name;
  float health = 0;
  PENTACADE_FIELDS(BossBar, name, health)
};

struct Notice {
  int number = 0;
  std::string text;
  Tone tone{};
  /// The weapon that it announces.
  std::optional<Evolution> weapon;
  PENTACADE_FIELDS(Notice, number, text, tone, weapon)
};

struct Goal {
  std::string text;
  bool met = false;
  PENTACADE_FIELDS(Goal, text, met)
};

PENTACADE_ENUM(PrizeKind, hero, nightmare, crown);

/// Something that this match has opened.
struct Prize {
  PrizeKind kind{};
  std::string text;
  std::optional<HeroKind> hero;
  PENTACADE_FIELDS(Prize, kind, text, hero)
};

struct ResultCard {
  bool won = false;
  /// Endless was played to its end.
  bool dawn = false;
  std::string headline;
  std::string reason;
  int stars = 0;
  std::vector<Goal> goals;
  int gold_home = 0;
  int defeated = 0;
  int seconds = 0;
  int score = 0;
  bool best = false;
  std::optional<std::string> next_level;
  std::optional<Prize> prize;
  PENTACADE_FIELDS(ResultCard, won, dawn, headline, reason, stars, goals, gold_home, defeated,
                   seconds, score, best, next_level, prize)
};

struct Panel {
  Mode mode{};
  std::string level;
  std::string title;
  std::optional<sim::Outcome> outcome;
  int gold = 0;
  int hero_level = 0;
  /// Toward the next level, 0..1.
  float xp = 0;
  int health = 0;
  int max_health = 0;
  /// The home bed's health, 0..1.
  float bed = 0;
  bool bed_alarm = false;
  int beds_left = 0;
  int beds_total = 0;
  /// The kinds that he has, or else swords.
  std::vector<SquadCount> squad;
  int seconds = 0;
  int wave = 0;
  int score = 0;
  std::optional<BossBar> boss;
  std::optional<QuestBar> quest;
  std::vector<Warning> warnings;
  std::vector<WareCard> shop;
  std::optional<OfferCard> offer;
  std::vector<HeldPerk> perks;
  std::vector<HeldWeapon> weapons;
  std::optional<Notice> notice;
  std::optional<Hint> hint;
  /// Set a moment after `outcome`, once the finale has played.
  std::optional<ResultCard> result;
  PENTACADE_FIELDS(Panel, mode, level, title, outcome, gold, hero_level, xp, health, max_health,
                   bed, bed_alarm, beds_left, beds_total, squad, seconds, wave, score, boss, quest,
                   warnings, shop, offer, perks, weapons, notice, hint, result)
};

/// A tap: a side button with the rank that it showed, a perk card with its offer's number, or
/// Reroll with that number.
struct Command {
  std::optional<int> buy;
  std::optional<int> rank;
  std::optional<int> perk;
  std::optional<int> offer;
  std::optional<int> reroll;
  PENTACADE_FIELDS(Command, buy, rank, perk, offer, reroll)
};

struct Spot {
  float x = 0;
  float z = 0;
  PENTACADE_FIELDS(Spot, x, z)
};

/// Bed Wars' part of the debug handle's `state()`.
struct Probe {
  /// The point that the expert would steer to next.
  Spot goal;
  int gold = 0;
  int foes = 0;
  int squad = 0;
  int beds_left = 0;
  int ragdolls = 0;
  bool picking = false;
  bool swinging = false;
  bool boss = false;
  HeroKind hero{};
  /// The nearest pad on which he could build, and the tiers built on all plots.
  std::optional<Spot> pad;
  int tiers = 0;
  /// Marked blows yet to land, and spells in play.
  int marks = 0;
  int spells = 0;
  PENTACADE_FIELDS(Probe, goal, gold, foes, squad, beds_left, ragdolls, picking, swinging, boss,
                   hero, pad, tiers, marks, spells)
};

}  // namespace bedwars
