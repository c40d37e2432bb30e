// The panel's cards, for between fights: relics, gear, stops, the map and the result.
#pragma once

#include "games/gladiator/rules/relics.hpp"
#include "games/gladiator/rules/stops.hpp"

namespace gladiator {

PENTACADE_ENUM(Tone, plain, good, danger);

struct RelicCard {
  Relic relic{};
  Family family{};
  std::string name;
  std::string text;
  /// Goes up each time that it works.
  int uses = 0;
  bool spent = false;
  PENTACADE_FIELDS(RelicCard, relic, family, name, text, uses, spent)
};

PENTACADE_ENUM(Source, weapon, armour, champion, omen, twist);

/// What holds of him beside his relics.
struct TraitCard {
  Source source{};
  std::string name;
  std::string text;
  PENTACADE_FIELDS(TraitCard, source, name, text)
};

/// Damage is to a foe of flesh in front, from the near cell or, for `far_damage`, the far one.
PENTACADE_ENUM(Measure, gold, health, most_health, damage, heavy_damage, far_damage, most_stamina,
               first_stamina, step_stamina, favour);

struct Change {
  Measure measure{};
  int from = 0;
  int to = 0;
  PENTACADE_FIELDS(Change, measure, from, to)
};

/// A change that is not a number. One of a card's is `good` if gained, and a `danger` if lost.
struct Remark {
  std::string text;
  Tone tone{};
  PENTACADE_FIELDS(Remark, text, tone)
};

/// One piece in the Armory: the next of its line, or one that he owns and is not using.
struct WareCard {
  Line line{};
  bool weapon = false;
  Gear gear{};
  std::string name;
  bool enchanted = false;
  bool legendary = false;
  /// Absent for one that he owns.
  std::optional<int> price;
  bool affordable = false;
  /// The piece in use, and whether this is the next of its line.
  std::string replaces;
  bool upgrade = false;
  std::vector<Change> changes;
  std::vector<Remark> remarks;
  /// The name of a foe ahead to which it is the answer, if any.
  std::string answers;
  PENTACADE_FIELDS(WareCard, line, weapon, gear, name, enchanted, legendary, price, affordable,
                   replaces, upgrade, changes, remarks, answers)
};

struct DealCard {
  std::string label;
  std::vector<Change> changes;
  std::vector<Remark> remarks;
  std::optional<RelicCard> gains;
  std::optional<RelicCard> gives_up;
  /// Why he cannot take it, if he cannot.
  std::string refusal;
  PENTACADE_FIELDS(DealCard, label, changes, remarks, gains, gives_up, refusal)
};

struct StopCard {
  Path path{};
  std::optional<Tale> tale;
  std::string title;
  std::string text;
  std::vector<DealCard> deals;
  PENTACADE_FIELDS(StopCard, path, tale, title, text, deals)
};

struct NextFoe {
  Kind kind{};
  std::string name;
  bool elite = false;
  bool boss = false;
  int health = 0;
  std::string tactic;
  PENTACADE_FIELDS(NextFoe, kind, name, elite, boss, health, tactic)
};

/// He has `trodden` a waypoint or is `here` at it. An `open` one is his to choose now, one `ahead`
/// can still be reached, and a `missed` one cannot.
PENTACADE_ENUM(Prospect, trodden, here, open, ahead, missed);

struct MapPoint {
  int row = 0;
  int lane = 0;
  std::optional<Path> path;
  Prospect prospect{};
  /// The lanes of the row before that lead here.
  std::vector<int> from;
  /// None in the last row, whose fight is the boss's.
  std::vector<NextFoe> foes;
  PENTACADE_FIELDS(MapPoint, row, lane, path, prospect, from, foes)
};

struct ActMap {
  std::string name;
  int lanes = 0;
  std::vector<MapPoint> points;
  NextFoe boss;
  PENTACADE_FIELDS(ActMap, name, lanes, points, boss)
};

struct RunResult {
  bool won = false;
  int fights_won = 0;
  int slain = 0;
  int gold = 0;
  int well_timed = 0;
  int seconds = 0;
  /// Who fell last, or who felled him and how that foe is beaten.
  std::string cause;
  std::string advice;
  /// What the run has earned, which in practice is nothing.
  int renown = 0;
  PENTACADE_FIELDS(RunResult, won, fights_won, slain, gold, well_timed, seconds, cause, advice,
                   renown)
};

}  // namespace gladiator
