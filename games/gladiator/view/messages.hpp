// What the view and the page say to each other. Positions are CSS pixels from the top left corner.
#pragma once

#include "engine/scene/window.hpp"
#include "engine/sim/rules.hpp"
#include "games/gladiator/rules/bestiary.hpp"
#include "games/gladiator/view/card_messages.hpp"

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
  /// The panel's, for `step`, `pick`, `buy`, `equip` and `armory`.
  std::optional<int> decision;
  std::optional<int> step;
  std::optional<int> pick;
  std::optional<Line> buy;
  std::optional<Line> equip;
  /// Goes back into the Armory, or leaves it.
  std::optional<bool> armory;
  /// A foe's mark.
  std::optional<int> target;
  std::optional<bool> timing_off;
  std::optional<bool> fast;
  /// The pause dialog is open.
  std::optional<bool> reading;
  /// For the menu, the Armory and the result.
  std::optional<Window> window;
  std::optional<Exhibit> exhibit;
  PENTACADE_FIELDS(Command, decision, step, pick, buy, equip, armory, target, timing_off, fast,
                   reading, window, exhibit)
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

/// The statuses, in their order, and what else may hold of a fighter.
PENTACADE_ENUM(Condition, bleed, burn, stun, exposed, weak, steady, fury, primed, riposte);

struct Badge {
  Condition condition{};
  /// As it is shown: damage, rounds or a percentage. It may be empty.
  std::string count;
  std::string name;
  std::string text;
  PENTACADE_FIELDS(Badge, condition, count, name, text)
};

/// What a foe's move comes to if he stays where he is and does nothing to stop it.
struct Intent {
  Move move{};
  std::string name;
  Reach reach{};
  /// Of all its hits. Zero for a move that does none.
  int damage = 0;
  /// False for a blow that will miss him, where earlier blows leave him.
  bool reaches = false;
  /// The way that it moves him: -1 pushes, and 1 pulls.
  int drags = 0;
  std::optional<Badge> inflicts;
  /// The foe then changes places: -1 with the one in front, and 1 with the one behind.
  int sidles = 0;
  /// A Heavy Strike would cancel it.
  bool breakable = false;
  bool shields = false;
  /// In words, all that it does beyond its damage.
  std::string note;
  PENTACADE_FIELDS(Intent, move, name, reach, damage, reaches, drags, inflicts, sidles, breakable,
                   shields, note)
};

struct FoePlate {
  int mark = 0;
  int cell = 0;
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
  /// What other foes' moves will do to it.
  int from_friends = 0;
  bool targeted = false;
  bool acting = false;
  std::vector<Badge> badges;
  std::string tactic;
  Spot spot;
  PENTACADE_FIELDS(FoePlate, mark, cell, kind, name, elite, boss, health, most_health, phase,
                   phases, intent, from_friends, targeted, acting, badges, tactic, spot)
};

struct HeroPlate {
  int health = 0;
  int most_health = 0;
  int stamina = 0;
  int most_stamina = 0;
  bool defending = false;
  std::vector<Badge> badges;
  /// What he loses before his next turn if he stays where he is and does nothing to stop it.
  int incoming = 0;
  Gear weapon{};
  Gear armour{};
  Spot spot;
  PENTACADE_FIELDS(HeroPlate, health, most_health, stamina, most_stamina, defending, badges,
                   incoming, weapon, armour, spot)
};

/// A step to a neighbouring cell, or a shove.
struct StepPad {
  /// -1 for back, and 1 for in.
  int way = 0;
  bool shoves = false;
  int stamina = 0;
  /// False where he lacks the stamina, and then the numbers below are zero.
  bool ready = false;
  /// His plate's `incoming` after it, and what Attack would then do to the target.
  int incoming = 0;
  int attack = 0;
  /// What the step itself does to foes, and after a shove what they will do to each other.
  int dealt = 0;
  Spot spot;
  PENTACADE_FIELDS(StepPad, way, shoves, stamina, ready, incoming, attack, dealt, spot)
};

struct DeedButton {
  Deed deed{};
  std::string name;
  /// Whether he could do it, were it his turn.
  bool ready = false;
  /// Damage to the target, damage that Defend stops, or health that Heal gives.
  int amount = 0;
  /// The equal hits that make up the damage.
  int hits = 1;
  /// Damage to the other foes.
  int beyond = 0;
  bool misses = false;
  /// The stamina that it needs.
  int cost = 0;
  /// Turns until it is ready, of `longest_wait`.
  int wait = 0;
  int longest_wait = 0;
  /// The foes that it would kill, and whether it would cost the target its move.
  int kills = 0;
  bool stuns = false;
  /// Damage that it would bring on him, as by a counter, and that no plate shows as landing.
  int provokes = 0;
  /// What he then loses before his next turn.
  int taken = 0;
  PENTACADE_FIELDS(DeedButton, deed, name, ready, amount, hits, beyond, misses, cost, wait,
                   longest_wait, kills, stuns, provokes, taken)
};

/// What to teach now. The page words it for the device in hand.
PENTACADE_ENUM(Hint, walk, coins, attack, critical, parry, marks, step_in, shove, status, target,
               heavy, shatter, defend, heal, stamina, crowd);

struct Lesson {
  Hint hint{};
  /// The page puts the key, or a word for a tap, before it.
  std::string text;
  /// The step that it is about, if any.
  int way = 0;
  PENTACADE_FIELDS(Lesson, hint, text, way)
};

struct Announcement {
  /// Differs for each.
  int id = 0;
  std::string text;
  std::string detail;
  Tone tone{};
  PENTACADE_FIELDS(Announcement, id, text, detail, tone)
};

struct Panel {
  std::optional<sim::Outcome> outcome;
  std::optional<RunResult> result;
  /// The page saves the run whenever this changes.
  int checkpoint = 0;

  Mode mode{};
  Level level{};
  int rank = 0;
  Champion champion{};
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
  /// In a fight: the living foes from the front, a button for each deed, and on his turn his steps.
  std::vector<FoePlate> foes;
  std::vector<DeedButton> buttons;
  std::vector<StepPad> pads;
  /// In the Armory.
  std::vector<WareCard> wares;
  std::vector<NextFoe> next;
  /// Over the spoils, and at a stop.
  std::vector<RelicCard> offer;
  std::optional<StopCard> stop;
  /// The map, and what each status does: while he chooses between fights, or is `reading`.
  std::optional<ActMap> map;
  std::vector<Badge> glossary;
  /// While he is `reading`.
  std::vector<TraitCard> traits;

  std::optional<Lesson> lesson;
  std::optional<Announcement> announcement;
  PENTACADE_FIELDS(Panel, outcome, result, checkpoint, mode, level, rank, champion, act, fights_won,
                   fights_in_act, scene, decision, asking, timing, gold, favour, hero, relics, foes,
                   buttons, pads, wares, next, offer, stop, map, glossary, traits, lesson,
                   announcement)
};

struct FoeProbe {
  int mark = 0;
  int cell = 0;
  Kind kind{};
  int health = 0;
  Move move{};
  PENTACADE_FIELDS(FoeProbe, mark, cell, kind, health, move)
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
