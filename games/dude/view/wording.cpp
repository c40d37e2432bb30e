#include "games/dude/view/wording.hpp"

#include "games/dude/rules/arenas/arenas.hpp"
#include "games/dude/view/arenas/arenas.hpp"

namespace dude {
namespace {

using Words = std::string_view;

struct Epitaph {
  Words headline;
  Words reason;
};

constexpr sim::Table<Cause, Epitaph> epitaphs{
    {Cause::fall, {"Wiped out", "It was a long way down."}},
    {Cause::water, {"Shark bait", "You fell in the sea."}},
    {Cause::lava, {"Toasted", "You fell in the lava."}},
    {Cause::fire, {"Toasted", "The wall of fire caught up."}},
    {Cause::floor, {"Dropped", "You were not on the safe colour."}},
    {Cause::villain, {"Caught", "The villain ran you down."}},
    {Cause::time, {"Too slow", "Time ran out."}},
    {Cause::outrun, {"Too slow", "The last place was taken."}},
    {Cause::outscored, {"Beaten", "Someone else scored more."}}};

constexpr sim::Table<Use, Words> use_labels{
    {Use::start_now, "Start now"}, {Use::search, "Search"},         {Use::hide, "Hide"},
    {Use::come_out, "Come out"},   {Use::bar_door, "Bar the door"}, {Use::lift_bar, "Lift the bar"},
    {Use::unlock, "Unlock"}};

std::string some_of(int part, int whole) {
  return std::to_string(part) + " of " + std::to_string(whole);
}

}  // namespace

std::string title_of(const Seen& seen) {
  const std::string title(view_of(seen.arena).title);
  if (seen.mode != Mode::show) return title;
  return (is_last_round(seen) ? "Final" : "Round " + std::to_string(seen.round + 1)) + ": " + title;
}

std::string goal_of(const Seen& seen) {
  constexpr sim::Table<Twist, const char*> twists{{Twist::none, ""},
                                                  {Twist::low_gravity, " Twist: low gravity!"},
                                                  {Twist::ice, " Twist: ice!"}};
  const std::string goal = std::string(view_of(seen.arena).goal) + twists[seen.terrain.twist];
  if (is_last_round(seen)) return goal;
  constexpr sim::Table<Contest, const char*> who{{Contest::race, " The first "},
                                                 {Contest::survival, " The last "},
                                                 {Contest::score, " The best "},
                                                 {Contest::teams, " The winning "}};
  return goal + who[rules_of(seen.arena).contest] + std::to_string(seen.stakes.quota) + " qualify.";
}

std::string tally_of(const Seen& seen) {
  if (seen.phase == Phase::queue || seen.is_ceremony()) return "";
  const int through = count_with(seen, Status::through);
  if (!is_last_round(seen) && rules_of(seen.arena).contest == Contest::race) {
    return some_of(through, std::min(seen.stakes.quota, contenders(seen))) + " qualified";
  }
  if (seen.mode == Mode::show) return std::to_string(contenders(seen)) + " left";
  return some_of(contenders(seen), seen.seats()) + " left";
}

std::string_view label_of(Use use) { return use_labels[use]; }

IntroCard roll_call(const Seen& seen) {
  const std::string count = std::to_string(contenders(seen));
  IntroCard card{.title = count + " go through"};
  for (int place = 1; place <= contenders(seen); ++place) {
    for (const Player& player : seen.players) {
      if (player.status == Status::through && player.place == place) {
        card.goal += (place == 1 ? "" : " · ") + player.name;
      }
    }
  }
  return card;
}

OutCard out_card(const Player& player) {
  const Epitaph& epitaph = epitaphs[player.cause];
  OutCard card{std::string(epitaph.headline), std::string(epitaph.reason)};
  if (player.lifeline_used && player.kit.lifelines > 0) card.reason += " One lifeline a match.";
  return card;
}

ResultCard result_card(const Seen& seen, int seat) {
  const MatchResult standing = result_of(seen, seat);
  const Pay pay = pay_for(standing);
  const bool crown = standing.won && seen.mode == Mode::show;
  const OutCard out = out_card(seen.players[seat]);
  ResultCard card{.won = standing.won,
                  .crown = crown,
                  .headline = out.headline,
                  .reason = out.reason,
                  .place = standing.place,
                  .players = standing.players,
                  .seconds = standing.seconds,
                  .coins = pay.coins,
                  .prize = pay.prize,
                  .xp = pay.xp,
                  .can_watch = seen.phase != Phase::over};
  for (const Prize prize : seen.players[seat].kit.goals) {
    card.goals.push_back(goal_card(prize, sim::contains(standing.prizes, prize), true));
  }
  if (standing.won) {
    card.headline = crown ? "Champion!" : view_of(seen.arena).triumph;
    card.reason = crown                 ? "The crown is yours."
                  : standing.place == 1 ? "Nobody did better."
                                        : "A better place pays more.";
  }
  return card;
}

}  // namespace dude
