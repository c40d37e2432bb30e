#include "games/tubbyverse/view/commentary.hpp"

#include "games/tubbyverse/rules/fight.hpp"
#include "games/tubbyverse/rules/match_setup.hpp"

namespace tubbyverse {
namespace {

std::string whole(float amount) { return std::to_string(std::lround(amount)); }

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

std::string label_of(const Entrant& entrant, Attack move) {
  if (!is_cast(move)) return "Spirit Strike";
  return move == Attack::finisher ? entrant.finisher : entrant.skill;
}

std::optional<Message> message_on(const State& state, const Event& event) {
  if (event.what == EventKind::dropped) {
    return Message{.text = state.setup.loot[event.index].name + " drops in", .tone = Tone::plain};
  }
  if (event.seat == nobody) return std::nullopt;
  const Entrant& subject = state.setup.entrants[event.seat];
  const Entrant& other =
      state.setup.entrants[event.cause.by == nobody ? event.seat : event.cause.by];
  const bool personal = subject.person || other.person || state.seats() == 2;
  // By whether it is good for the first seat that this goes well for that one.
  const auto tone_for = [&](const Entrant& entrant) {
    return !personal ? Tone::plain : entrant.team == 0 ? Tone::good : Tone::bad;
  };
  switch (event.what) {
    case EventKind::knocked_out:
      return Message{0, other.name + " knocks out " + subject.name + "!", tone_for(other)};
    case EventKind::picked_up: {
      const Loot& loot = state.setup.loot[event.index];
      return Message{0, subject.name + " picks up " + loot.name + ": " + bonus_text(loot),
                     tone_for(subject)};
    }
    case EventKind::hit:
      if (!personal) break;
      return Message{0,
                     other.name + "’s " + label_of(other, event.cause.attack) + " hits " +
                         subject.name + " for " + whole(event.amount),
                     tone_for(other)};
    case EventKind::dodged:
      if (!personal) break;
      return Message{0, subject.name + " dodges " + label_of(other, event.cause.attack),
                     tone_for(subject)};
    case EventKind::loosed:
      if (!is_cast(event.cause.attack)) break;
      if (!personal && event.cause.attack != Attack::finisher) break;
      return Message{0, subject.name + " uses " + label_of(subject, event.cause.attack) + "!",
                     tone_for(subject)};
    case EventKind::charged:
      if (!personal) break;
      return Message{0, subject.name + "’s finisher is ready", tone_for(subject)};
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
  if (const auto& story = state.setup.story) {
    card.chapter =
        (outcome_of(state, 0) == sim::Outcome::win ? "Mission complete: " : "Mission failed: ") +
        story->title;
  }
  return card;
}

}  // namespace tubbyverse
