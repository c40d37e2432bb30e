#include "games/tubbyverse/view/commentary.hpp"

#include "games/tubbyverse/rules/fight.hpp"
#include "games/tubbyverse/rules/ladder.hpp"
#include "games/tubbyverse/rules/match_setup.hpp"

namespace tubbyverse {
namespace {

std::string whole(float amount) { return std::to_string(std::lround(amount)); }

std::string toy_name(int index) { return std::string(sim::name_of(sim::all_of<Toy>[index])); }

bool leads(const State& state, int seat) {
  return (state.leaders & bit_of(state.team_of(seat))) != 0;
}

std::vector<ResultRow> standings_of(const State& state) {
  const auto merit = [&](int seat) {
    const Fighter& fighter = state.fighters[seat];
    return std::tuple(leads(state, seat), fighter.health, fighter.out_at);
  };
  std::vector<ResultRow> standings;
  for (int seat = 0; seat < state.seats(); ++seat) {
    const Fighter& fighter = state.fighters[seat];
    auto place = standings.begin();
    while (place != standings.end() && merit(place->seat) >= merit(seat)) ++place;
    standings.insert(place, {seat, outcome_of(state, seat) == sim::Outcome::win,
                             static_cast<int>(std::lround(fighter.damage_dealt)), fighter.knockouts,
                             fighter.dodges});
  }
  return standings;
}

std::string reason_of(const State& state, const std::vector<ResultRow>& standings) {
  std::string names;
  int count = 0;
  for (const ResultRow& standing : standings) {
    if (!leads(state, standing.seat)) continue;
    names += (count++ > 0 ? " and " : "") + state.setup.entrants[standing.seat].name;
  }
  const int best = standings[0].seat;
  const std::string health = std::to_string(shown_health(state.fighters[best])) + " HP";
  if (!standings[0].won) {
    return names +
           (state.timed_out ? " share the highest health, " + health + "." : " fell together.");
  }
  return names + (count > 1 ? " win" : " wins") +
         (state.timed_out ? " with the highest health, " + health + "."
                          : " by knockout, with " + health + " left.");
}

}  // namespace

int shown_health(const Fighter& fighter) { return static_cast<int>(std::ceil(fighter.health)); }

int people_in(const Setup& setup) {
  return sim::count_if(setup.entrants, [](const Entrant& entrant) { return entrant.person; });
}

std::string label_of(const Setup& setup, const Cause& cause) {
  switch (cause.attack) {
    case Attack::strike:
    case Attack::ender: return "Spirit Strike";
    case Attack::smash: return "Charged Strike";
    case Attack::skill: return setup.entrants[cause.by].skill;
    case Attack::finisher: return setup.entrants[cause.by].finisher;
    case Attack::thrown: return toy_name(cause.index);
    case Attack::hazard: return setup.arena == Arena::lake ? "snow boulder" : "vent";
  }
  return {};
}

std::optional<Message> message_on(const State& state, const Event& event) {
  const Setup& setup = state.setup;
  // In so large a fight only knockouts, and what befalls a person, are worth the room.
  const bool chaotic = state.seats() > 4;
  if (event.what == EventKind::dropped && !chaotic) {
    return Message{.text = setup.loot[event.index].name + " drops in", .tone = Tone::plain};
  }
  if (event.seat == nobody) return std::nullopt;
  const Entrant& subject = setup.entrants[event.seat];
  const Entrant* maker = event.cause.by == nobody ? nullptr : &setup.entrants[event.cause.by];
  const bool personal = subject.person || (maker != nullptr && maker->person) || state.seats() == 2;
  const bool notable = event.what == EventKind::picked_up ||
                       (event.what == EventKind::loosed && event.cause.attack == Attack::finisher);
  if (!personal && event.what != EventKind::knocked_out && (chaotic || !notable))
    return std::nullopt;

  // The tone is by whether it is good for the first seat that this helps or harms the subject.
  const auto told = [&](bool helps, std::string text) {
    const bool ours = subject.team == 0;
    return Message{0, std::move(text),
                   !personal       ? Tone::plain
                   : helps == ours ? Tone::good
                                   : Tone::bad};
  };
  const auto label = [&] { return label_of(setup, event.cause); };
  const auto doer = [&] { return maker != nullptr ? maker->name : "A " + label(); };
  const auto blow = [&](const char* article) {
    return (maker != nullptr ? maker->name + "’s " : article) + label();
  };
  const std::string& name = subject.name;
  switch (event.what) {
    case EventKind::knocked_out: return told(false, doer() + " knocks out " + name + "!");
    case EventKind::hit:
      return told(false, blow("A ") + " hits " + name + " for " + whole(event.amount));
    case EventKind::guard_broken: return told(false, doer() + " breaks " + name + "’s guard!");
    case EventKind::interrupted: return told(false, doer() + " interrupts " + name + "’s charge!");
    case EventKind::dodged: return told(true, name + " dodges " + blow("a "));
    case EventKind::blocked: return told(true, name + " blocks " + blow("a "));
    case EventKind::picked_up: {
      const Loot& loot = setup.loot[event.index];
      return told(true, name + " picks up " + loot.name + ": " + bonus_text(loot));
    }
    case EventKind::toy_taken: return told(true, name + " picks up a " + toy_name(event.index));
    case EventKind::loosed:
      if (!is_cast(event.cause.attack)) break;
      return told(true, name + " uses " + label() + "!");
    case EventKind::charged:
      return told(true, name + "’s finisher, " + subject.finisher + ", is ready");
    default: break;
  }
  return std::nullopt;
}

ResultCard result_of(const State& state) {
  ResultCard card{.seconds = state.clock / sim::ticks_per_second, .standings = standings_of(state)};
  card.reason = reason_of(state, card.standings);
  std::string players;
  for (int seat = 0; seat < people_in(state.setup); ++seat) {
    if (outcome_of(state, seat) != sim::Outcome::win) continue;
    players += (players.empty() ? "P" : " and P") + std::to_string(seat + 1);
  }
  card.cheers = !players.empty();
  if (state.timed_out) {
    card.headline = "Time is up!";
  } else if (!card.cheers) {
    card.headline = card.standings[0].won ? "Defeat" : "Draw";
  } else {
    card.headline = people_in(state.setup) == 1 ? "Victory!" : "Victory for " + players + "!";
  }
  const bool won = outcome_of(state, 0) == sim::Outcome::win;
  if (const auto& climb = state.setup.climb) {
    card.chapter = "Fight " + std::to_string(climb->rung) + " of " + std::to_string(rung_count) +
                   (won ? " won: " : " not won: ") + std::string(rungs[climb->rung - 1].title);
    if (won) card.rewards = climb->rewards;
    if (won) card.ending = climb->ending;
  } else if (const auto& story = state.setup.story) {
    card.chapter = (won ? "Mission complete: " : "Mission failed: ") + story->title;
  }
  return card;
}

}  // namespace tubbyverse
