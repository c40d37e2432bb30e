// What the view and the page say to each other. Positions are CSS pixels from the top left corner.
#pragma once

#include "engine/scene/window.hpp"
#include "engine/sim/rules.hpp"
#include "games/gladiator/rules/bestiary.hpp"

namespace gladiator {

/// In the order of the card's actions. The first four are the deeds, and any of those or `time`
/// is the press for a critical hit or a parry.
enum class Button : std::uint8_t { attack, heavy, defend, heal, time, step, target };

using scene::Window;

/// Who stands in the menu's scene: a foe, or else the gladiator.
struct Exhibit {
  std::optional<Kind> foe;
  Gear weapon = Gear::wooden_sword;
  Gear armour = Gear::tunic;
  Act act{};
  Champion champion{};
  PENTACADE_FIELDS(Exhibit, foe, weapon, armour, act, champion)
};

struct Command {
  /// The panel's, for `pick`, `buy`, `equip` and `armory`.
  std::optional<int> decision;
  std::optional<int> pick;
  std::optional<Line> buy;
  std::optional<Line> equip;
  /// Goes back into the Armory, or leaves it.
  std::optional<bool> armory;
  /// A foe's mark.
  std::optional<int> target;
  std::optional<bool> timing_off;
  std::optional<bool> fast;
  /// For the menu, the Armory and the result.
  std::optional<Window> window;
  std::optional<Exhibit> exhibit;
  PENTACADE_FIELDS(Command, decision, pick, buy, equip, armory, target, timing_off, fast, window,
                   exhibit)
};

/// Where a figure stands on the screen.
struct Spot {
  int x = 0;
  int head = 0;
  int feet = 0;
  /// The room that it has to itself.
  int width = 0;
  PENTACADE_FIELDS(Spot, x, head, feet, width)
};

struct Intent {
  Move move{};
  std::string name;
  Reach reach{};
  /// Of each hit, through his armour. Zero for a move that does none.
  int damage = 0;
  int hits = 1;
  /// False for a blow that will miss him where he stands.
  bool reaches = false;
  /// A Heavy Strike would cancel it.
  bool breakable = false;
  bool shields = false;
  std::string note;
  PENTACADE_FIELDS(Intent, move, name, reach, damage, hits, reaches, breakable, shields, note)
};

struct FoePlate {
  int mark = 0;
  Kind kind{};
  std::string name;
  bool elite = false;
  bool boss = false;
  int health = 0;
  int most_health = 0;
  /// From 0.
  int phase = 0;
  int phases = 1;
  /// Absent once it has made its move this round.
  std::optional<Intent> intent;
  bool targeted = false;
  bool acting = false;
  bool burning = false;
  bool enraged = false;
  std::string tactic;
  Spot spot;
  PENTACADE_FIELDS(FoePlate, mark, kind, name, elite, boss, health, most_health, phase, phases,
                   intent, targeted, acting, burning, enraged, tactic, spot)
};

struct HeroPlate {
  int health = 0;
  int most_health = 0;
  int stamina = 0;
  int most_stamina = 0;
  bool near = true;
  bool can_step = false;
  int step_stamina = 0;
  bool defending = false;
  bool weakened = false;
  /// The percentage that his next blow gains.
  int primed = 0;
  /// What the foes' moves come to if he stays where he is and does not Defend.
  int incoming = 0;
  Gear weapon{};
  Gear armour{};
  Spot spot;
  PENTACADE_FIELDS(HeroPlate, health, most_health, stamina, most_stamina, near, can_step,
                   step_stamina, defending, weakened, primed, incoming, weapon, armour, spot)
};

struct DeedButton {
  Deed deed{};
  /// Whether he could do it, were it his turn.
  bool ready = false;
  /// Damage to the target, damage that Defend stops, or health that Heal gives.
  int amount = 0;
  bool misses = false;
  /// What it adds to his stamina, or takes.
  int stamina = 0;
  /// Turns until it is ready, of `longest_wait`.
  int wait = 0;
  int longest_wait = 0;
  /// It would kill the target, or cancel its move.
  bool kills = false;
  bool breaks = false;
  /// The damage of the counter that it would provoke.
  int provokes = 0;
  PENTACADE_FIELDS(DeedButton, deed, ready, amount, misses, stamina, wait, longest_wait, kills,
                   breaks, provokes)
};

struct RelicCard {
  Relic relic{};
  std::string name;
  std::string text;
  /// Goes up each time that it works.
  int uses = 0;
  bool spent = false;
  PENTACADE_FIELDS(RelicCard, relic, name, text, uses, spent)
};

struct GearCard {
  Gear gear{};
  std::string name;
  /// A weapon's damage, or an armour's health.
  int strength = 0;

  bool enchanted = false;
  bool legendary = false;
  PENTACADE_FIELDS(GearCard, gear, name, strength, enchanted, legendary)
};

/// One line of gear in the Armory.
struct Stall {
  Line line{};
  bool weapon = false;
  std::string virtue;
  std::optional<GearCard> owned;
  bool worn = false;
  /// Absent when the line can go no higher.
  std::optional<GearCard> offered;
  int price = 0;
  bool affordable = false;
  /// It does well against someone who is next.
  bool suits = false;
  PENTACADE_FIELDS(Stall, line, weapon, virtue, owned, worn, offered, price, affordable, suits)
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

struct PathCard {
  Path path{};
  /// The health of a rest, or the gold of a treasure.
  int amount = 0;
  /// Who waits at the end of it.
  std::vector<NextFoe> foes;
  PENTACADE_FIELDS(PathCard, path, amount, foes)
};

/// What to teach now. The page words it for the device in hand.
PENTACADE_ENUM(Hint, walk, coins, attack, critical, parry, step_back, step_in, target, heavy,
               shatter, defend, heal, stamina, crowd);

PENTACADE_ENUM(Tone, plain, good, danger);

struct Announcement {
  /// Differs for each.
  int id = 0;
  std::string text;
  std::string detail;
  Tone tone{};
  PENTACADE_FIELDS(Announcement, id, text, detail, tone)
};

struct RunResult {
  bool won = false;
  int fights_won = 0;
  int slain = 0;
  int gold = 0;
  int well_timed = 0;
  int seconds = 0;
  /// For a loss: what felled him, and how that foe is beaten.
  std::string cause;
  std::string advice;
  PENTACADE_FIELDS(RunResult, won, fights_won, slain, gold, well_timed, seconds, cause, advice)
};

struct Panel {
  std::optional<sim::Outcome> outcome;
  std::optional<RunResult> result;
  /// The page saves the run whenever this changes.
  int checkpoint = 0;

  Mode mode{};
  Level level{};
  Act act{};
  /// Of the whole run. An act has `fights_in_act`, and the last is the boss's.
  int fights_won = 0;
  int fights_in_act = 0;
  Phase scene{};
  int decision = 0;
  /// The scene takes an answer now. On the road, that is going back to the Armory.
  bool asking = false;
  /// A press now would try for a critical hit or a parry.
  bool timing = false;

  int gold = 0;
  /// From 0 to 100.
  int favour = 0;
  HeroPlate hero;
  std::vector<RelicCard> relics;
  /// In a fight: the living foes, and a button for each deed.
  std::vector<FoePlate> foes;
  std::vector<DeedButton> buttons;
  /// In the Armory.
  std::vector<Stall> stalls;
  std::vector<NextFoe> next;
  /// At a fork, and over the spoils.
  std::vector<PathCard> paths;
  std::vector<RelicCard> offer;

  std::optional<Hint> hint;
  std::string lesson;
  std::optional<Announcement> announcement;
  PENTACADE_FIELDS(Panel, outcome, result, checkpoint, mode, level, act, fights_won, fights_in_act,
                   scene, decision, asking, timing, gold, favour, hero, relics, foes, buttons,
                   stalls, next, paths, offer, hint, lesson, announcement)
};

struct FoeProbe {
  int mark = 0;
  Kind kind{};
  int health = 0;
  Move move{};
  PENTACADE_FIELDS(FoeProbe, mark, kind, health, move)
};

/// What the debug handle's `state()` adds.
struct Probe {
  Phase scene{};
  bool asking = false;
  int fights_won = 0;
  int round = 0;
  int health = 0;
  int stamina = 0;
  int gold = 0;
  int coins = 0;
  int well_timed = 0;
  int cell = 0;
  int target = 0;
  /// Ticks until a blow lands that a press could turn.
  std::optional<int> impact;
  /// What the figure on the screen holds and wears.
  Gear weapon{};
  Gear armour{};
  int loose_bones = 0;
  std::vector<FoeProbe> foes;
  PENTACADE_FIELDS(Probe, scene, asking, fights_won, round, health, stamina, gold, coins,
                   well_timed, cell, target, impact, weapon, armour, loose_bones, foes)
};

}  // namespace gladiator
