#include "games/gladiator/view/badges.hpp"

#include "games/gladiator/rules/reckoning.hpp"
#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

std::string percentage(int share) { return std::to_string(share) + "%"; }

std::string meaning_of(const Build& build, Status status) {
  switch (status) {
    case Status::bleed:
      return "Hurts by its count each round, and when shoved or pushed, then falls by 1. Heal "
             "cures it.";
    case Status::burn:
      return "A foe loses " + std::to_string(toll_of(build, Foe{.burning = 1}, status)) +
             " a round, you " + std::to_string(toll_of(build, Fight{.burning = 1}, status)) +
             ". Stops mending, and spreads as foes swap. Heal cures it.";
    case Status::stun:
      return "A stunned foe loses its move. While you are stunned, you cannot step.";
    case Status::exposed:
      return "Takes " + percentage(exposed_share - 100) + " more damage, for that many rounds.";
    case Status::weak: break;
  }
  return "Does " + percentage(100 - weakened_share) + " less damage, for that many rounds.";
}

std::vector<Badge> status_badges(const Build& build, const auto& body) {
  std::vector<Badge> badges;
  for (const Status status : sim::all_of<Status>) {
    const int count = status_of(body, status);
    if (count > 0) badges.push_back(badge_of(build, status, count));
  }
  return badges;
}

}  // namespace

Badge badge_of(const Build& build, Status status, int count) {
  constexpr sim::Table<Status, std::string_view> names{{Status::bleed, "Bleed"},
                                                       {Status::burn, "Burn"},
                                                       {Status::stun, "Stun"},
                                                       {Status::exposed, "Exposed"},
                                                       {Status::weak, "Weak"}};
  static_assert(static_cast<int>(Condition::steady) == sim::count_of<Status>);
  return {static_cast<Condition>(status), count > 0 ? std::to_string(count) : "",
          std::string(names[status]), meaning_of(build, status)};
}

std::vector<Badge> badges_on(const Build& build, const Foe& foe) {
  std::vector<Badge> badges = status_badges(build, foe);
  if (foe.steady) {
    badges.push_back({Condition::steady, "", "Steady",
                      "It shrugs off Stun this round, but a starred move still breaks."});
  }
  if (foe.fury > 0) {
    badges.push_back({Condition::fury, "", "Fury",
                      "It hits " + percentage(foe.fury) + " harder, as its move shows."});
  }
  return badges;
}

std::vector<Badge> badges_on(const Build& build, const Fight& fight) {
  std::vector<Badge> badges = status_badges(build, fight);
  if (fight.primed > 0) {
    badges.push_back({Condition::primed, percentage(fight.primed), "Primed",
                      "Your next blow is that much harder, as its button shows."});
  }
  if (fight.riposte > 0) {
    badges.push_back({Condition::riposte, std::to_string(fight.riposte), "Riposte",
                      "You answer the next close blow for that much."});
  }
  return badges;
}

}  // namespace gladiator
