// What the HUD is told and what it may ask. Words and flags are decided here, not in the page.
#pragma once

#include "engine/sim/rules.hpp"
#include "games/dude/rules/arenas/ball/ball.hpp"
#include "games/dude/rules/arenas/spinner/spinner.hpp"
#include "games/dude/rules/profile.hpp"

namespace dude {

/// Those at one screen share a camera. It follows this seat's player, or whoever he watches.
inline constexpr int camera_seat = 0;

/// The bits of `Devices::pressed`, in the order of the card's actions. There are four boosters.
enum class Button : std::uint8_t {
  jump,
  dive,
  shove,
  use,
  first_booster,
  cheer = first_booster + 4
};

PENTACADE_ENUM(Tone, good, bad, plain);
PENTACADE_ENUM(Hint, move, look, jump, dive, booster, search, duck, kick);
/// What the scene behind the menu is for. In the wardrobe he turns, on the screen's left half,
/// or its upper half when it is upright.
PENTACADE_ENUM(Framing, menu, wardrobe);

/// The lobby's queue. The use button fills it at once.
struct QueueCard {
  std::vector<std::string> names;
  int seats = 0;
  PENTACADE_FIELDS(QueueCard, names, seats)
};

/// Shown before a round starts.
struct IntroCard {
  std::string title;
  std::string goal;
  /// 3, 2, 1, once the count has begun.
  std::optional<int> count;
  PENTACADE_FIELDS(IntroCard, title, goal, count)
};

/// The disco's safe colour, from the call until the floor is back.
struct CallCard {
  int number = 0;
  TileColor color{};
  /// 3, 2, 1, and 0 once the rest have fallen.
  int count = 0;
  bool on_it = false;
  PENTACADE_FIELDS(CallCard, number, color, count, on_it)
};

/// Shares of the course, 0..1.
struct RaceCard {
  int place = 0;
  float progress = 0;
  std::vector<float> rivals;
  /// How far Hell's wall of fire has come.
  std::optional<float> fire;
  PENTACADE_FIELDS(RaceCard, place, progress, rivals, fire)
};

struct HuntCard {
  /// Counts down from 10 to the villain's entrance.
  std::optional<int> safe_seconds;
  /// What to do now, such as "Find the key".
  std::string task;
  bool has_key = false;
  bool hiding = false;
  /// The villain is after this player.
  bool chased = false;
  PENTACADE_FIELDS(HuntCard, safe_seconds, task, has_key, hiding, chased)
};

/// How many are on each storey of the tower, from the top, and which the followed player is on.
struct StoreysCard {
  std::vector<int> players;
  int own = 0;
  PENTACADE_FIELDS(StoreysCard, players, own)
};

struct WearerRow {
  int place = 0;
  std::string name;
  int seconds = 0;
  bool own = false;
  bool crowned = false;
  PENTACADE_FIELDS(WearerRow, place, name, seconds, own, crowned)
};

struct GoalsCard {
  int stars = 0;
  int hearts = 0;
  std::optional<Team> own;
  bool golden = false;
  PENTACADE_FIELDS(GoalsCard, stars, hearts, own, golden)
};

struct BoosterCard {
  Booster id{};
  std::string name;
  int count = 0;
  bool enabled = false;
  /// The share of its time that is left, while it works.
  float running = 0;
  PENTACADE_FIELDS(BoosterCard, id, name, count, enabled, running)
};

/// What a press of the use button would do: "Search", "Hide", "Start now".
struct UseCard {
  std::string label;
  /// Of a search under way, 0..1.
  float progress = 0;
  PENTACADE_FIELDS(UseCard, label, progress)
};

/// The player has been put out. While a lifeline is on offer, the use button takes it too.
struct OutCard {
  std::string headline;
  std::string reason;
  std::optional<int> lifeline_seconds;
  PENTACADE_FIELDS(OutCard, headline, reason, lifeline_seconds)
};

/// `big` ones fill the middle of the screen: "GO!", "Qualified!".
struct Notice {
  int number = 0;
  std::string text;
  Tone tone{};
  bool big = false;
  PENTACADE_FIELDS(Notice, number, text, tone, big)
};

struct Placing {
  std::string name;
  /// Absent while he is still playing.
  std::optional<int> place;
  bool own = false;
  PENTACADE_FIELDS(Placing, name, place, own)
};

/// Everyone in the match, the best first.
struct PlacingsCard {
  /// Who has won, or that it is still open.
  std::string verdict;
  std::vector<Placing> rows;
  PENTACADE_FIELDS(PlacingsCard, verdict, rows)
};

/// Whom the player has backed to win.
struct BackingCard {
  std::string name;
  int match = 0;
  int coins = 0;
  /// Absent until it is known.
  std::optional<bool> won;
  PENTACADE_FIELDS(BackingCard, name, match, coins, won)
};

/// What the player can do beside playing.
struct SidelinesCard {
  /// He has an emote to show.
  bool can_emote = false;
  /// Whether he may cheer whom he watches, and has the breath for it.
  bool cheers = false;
  bool rested = false;
  /// What backing that player would pay, while he may.
  std::optional<int> offer;
  std::optional<BackingCard> backing;
  bool can_skip = false;
  PENTACADE_FIELDS(SidelinesCard, can_emote, cheers, rested, offer, backing, can_skip)
};

struct ResultCard {
  bool won = false;
  bool crown = false;
  std::string headline;
  std::string reason;
  int place = 0;
  int players = 0;
  int seconds = 0;
  /// Coins picked up, and those paid for the place.
  int coins = 0;
  int prize = 0;
  int xp = 0;
  /// The others are still playing.
  bool can_watch = false;
  std::vector<GoalCard> goals;
  PENTACADE_FIELDS(ResultCard, won, crown, headline, reason, place, players, seconds, coins, prize,
                   xp, can_watch, goals)
};

struct Panel {
  Mode mode{};
  Level level{};
  Arena arena{};
  bool online = false;
  /// The player has no seat, and only watches.
  bool onlooking = false;
  std::optional<sim::Outcome> outcome;
  /// Whether the stick and buttons move the player now.
  bool in_control = false;
  int coins = 0;
  int lifelines = 0;
  /// One line on the field, such as "4 of 6 left" or "Round 1 · 3 of 10 qualified".
  std::string tally;
  std::optional<int> seconds_left;
  std::optional<QueueCard> queue;
  std::optional<IntroCard> intro;
  std::optional<CallCard> call;
  std::optional<RaceCard> race;
  std::optional<HuntCard> hunt;
  std::optional<StoreysCard> storeys;
  /// The spinner's bar that is about to reach the player.
  std::optional<Bar> bar;
  /// The leaders for the crown, with its wearer and the followed player.
  std::vector<WearerRow> wearers;
  std::optional<GoalsCard> goals;
  std::vector<BoosterCard> boosters;
  std::optional<UseCard> use;
  /// Someone is within a shove's reach.
  bool can_shove = false;
  std::optional<OutCard> out;
  std::optional<Notice> notice;
  std::optional<Hint> hint;
  /// Whom the camera follows, when it is not the player.
  std::optional<std::string> watching;
  /// Set a moment after `outcome`, and absent again while the player watches the others.
  std::optional<ResultCard> result;
  /// With the result, and for an onlooker once every person's match is decided.
  std::optional<PlacingsCard> placings;
  SidelinesCard sidelines;
  PENTACADE_FIELDS(Panel, mode, level, arena, online, onlooking, outcome, in_control, coins,
                   lifelines, tally, seconds_left, queue, intro, call, race, hunt, storeys, bar,
                   wearers, goals, boosters, use, can_shove, out, notice, hint, watching, result,
                   placings, sidelines)
};

/// A tap on the HUD or in the menu.
struct Command {
  /// Takes or turns down the lifeline on offer.
  std::optional<bool> lifeline;
  /// 1 or -1 watches the next or the last player; 0 goes back to the result.
  std::optional<int> watch;
  /// Cheers whoever the camera is on, backs him to win, or skips to the result.
  std::optional<bool> cheer;
  std::optional<bool> back;
  std::optional<bool> skip;
  /// Dress and frame the figure behind the menu.
  std::optional<Outfit> outfit;
  std::optional<Shoes> shoes;
  std::optional<Framing> framing;
  /// In the wardrobe he acts any emote among them, or else any dance.
  std::optional<Looks> looks;
  PENTACADE_FIELDS(Command, lifeline, watch, cheer, back, skip, outfit, shoes, framing, looks)
};

struct Spot {
  float x = 0;
  float z = 0;
  PENTACADE_FIELDS(Spot, x, z)
};

/// Mr. Dude's part of the debug handle's `state()`.
struct Probe {
  Arena arena{};
  /// The round is under way: the queue and the count before it are over.
  bool playing = false;
  /// The camera's turn from looking along -z, in radians to the left.
  float camera_swing = 0;
  bool grounded = false;
  bool diving = false;
  bool out = false;
  int ragdolls = 0;
  int coins = 0;
  Boosters boosters;
  /// What a careful player would do next: the point to steer to, and the buttons to press.
  Spot goal;
  bool should_jump = false;
  bool should_use = false;
  PENTACADE_FIELDS(Probe, arena, playing, camera_swing, grounded, diving, out, ragdolls, coins,
                   boosters, goal, should_jump, should_use)
};

}  // namespace dude
