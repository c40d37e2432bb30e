// What the HUD is told and what it may ask. Prices and flags are decided here, not in the page.
#pragma once

#include "engine/sim/rules.hpp"
#include "games/bedwars/rules/kinds.hpp"

namespace bedwars {

PENTACADE_ENUM(Tone, good, bad);
PENTACADE_ENUM(Hint, move, fight, gate, buy, attack_bed, defend);

struct WareCard {
  Ware id{};
  std::string name;
  int rank = 0;
  int price = 0;
  bool enabled = false;
  bool maxed = false;
  PENTACADE_FIELDS(WareCard, id, name, rank, price, enabled, maxed)
};

struct PerkCard {
  Perk id{};
  std::string name;
  std::string text;
  /// The rank held now: 0 for a new perk.
  int rank = 0;
  int max_rank = 0;
  PENTACADE_FIELDS(PerkCard, id, name, text, rank, max_rank)
};

struct OfferCard {
  int number = 0;
  std::vector<PerkCard> perks;
  PENTACADE_FIELDS(OfferCard, number, perks)
};

struct HeldPerk {
  Perk id{};
  std::string name;
  int rank = 0;
  PENTACADE_FIELDS(HeldPerk, id, name, rank)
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
  PENTACADE_FIELDS(Notice, number, text, tone)
};

struct Goal {
  std::string text;
  bool met = false;
  PENTACADE_FIELDS(Goal, text, met)
};

struct ResultCard {
  bool won = false;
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
  PENTACADE_FIELDS(ResultCard, won, headline, reason, stars, goals, gold_home, defeated, seconds,
                   score, best, next_level)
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
  int squad = 0;
  int seconds = 0;
  int wave = 0;
  int score = 0;
  std::optional<BossBar> boss;
  std::vector<WareCard> shop;
  std::optional<OfferCard> offer;
  std::vector<HeldPerk> perks;
  std::optional<Notice> notice;
  std::optional<Hint> hint;
  /// Set a moment after `outcome`, once the finale has played.
  std::optional<ResultCard> result;
  PENTACADE_FIELDS(Panel, mode, level, title, outcome, gold, hero_level, xp, health, max_health,
                   bed, bed_alarm, beds_left, beds_total, squad, seconds, wave, score, boss, shop,
                   offer, perks, notice, hint, result)
};

/// A tap: a side button with the rank that it showed, or a perk card with its offer's number.
struct Command {
  std::optional<int> buy;
  std::optional<int> rank;
  std::optional<int> perk;
  std::optional<int> offer;
  PENTACADE_FIELDS(Command, buy, rank, perk, offer)
};

struct Spot {
  float x = 0;
  float z = 0;
  PENTACADE_FIELDS(Spot, x, z)
};

/// Bed Wars' part of the debug handle's `state()`.
struct Probe {
  /// The point to steer to next, on the way to the objective.
  Spot goal;
  int gold = 0;
  int foes = 0;
  int squad = 0;
  int beds_left = 0;
  int ragdolls = 0;
  bool picking = false;
  bool swinging = false;
  bool boss = false;
  PENTACADE_FIELDS(Probe, goal, gold, foes, squad, beds_left, ragdolls, picking, swinging, boss)
};

}  // namespace bedwars
