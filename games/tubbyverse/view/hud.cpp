#include "games/tubbyverse/view/hud.hpp"

#include "games/tubbyverse/rules/fight.hpp"
#include "games/tubbyverse/rules/match_setup.hpp"
#include "games/tubbyverse/view/commentary.hpp"
#include "games/tubbyverse/view/director.hpp"
#include "games/tubbyverse/view/palette.hpp"

namespace tubbyverse {
namespace {

constexpr std::size_t most_messages = 3;
/// From this many fighters on, the latest message stands alone.
constexpr int fewest_in_crowd = 4;
constexpr int message_ticks = sim::ticks(3);
constexpr int banner_ticks = sim::ticks(0.8);
constexpr int warning_ticks = sim::ticks(2);
constexpr int rival_ticks = sim::ticks(2);

/// In tenths, so that the panel does not change on every tick.
float share_left(int wait, int cooldown) {
  return std::ceil(scene::ratio(wait * 10, cooldown)) / 10;
}

StoryCard story_card(const State& state) {
  const Story& story = *state.setup.story;
  const Line& line = story.lines[state.line];
  StoryCard card{story.title, state.line, static_cast<int>(story.lines.size()), line.speaker,
                 line.text};
  if (line.seat != nobody) card.seat = line.seat;
  if (line.speaker.empty())
    card.speaker = state.setup.climb ? arenas[state.setup.arena].title : "Mission";
  return card;
}

}  // namespace

FighterPanel fighter_panel(const State& state, int seat, int viewer) {
  const Fighter& fighter = state.fighters[seat];
  const Entrant& entrant = state.setup.entrants[seat];
  FighterPanel panel{.seat = seat,
                     .key = entrant.key,
                     .name = entrant.name,
                     .type = entrant.type,
                     .color = css_of(aura_of(state.setup, seat)),
                     .ally = !state.foes(viewer, seat),
                     .health = shown_health(fighter),
                     .energy = fighter.energy,
                     .skill = entrant.skill,
                     .finisher = entrant.finisher,
                     .charged = is_charged(fighter),
                     .attack = fighter.bonus[Stat::attack],
                     .defense = fighter.bonus[Stat::defense],
                     .speed = fighter.bonus[Stat::speed]};
  if (entrant.person) {
    panel.player = seat + 1;
    panel.skill_wait = panel.charged ? 0 : share_left(fighter.skill_wait, skill_cooldown);
    panel.dash_wait = share_left(fighter.dash_wait, dash_cooldown);
    panel.guarding = fighter.doing == Doing::guard;
    panel.carrying = fighter.carrying;
    if (fighter.doing == Doing::charging)
      panel.smash = 1 - share_left(std::max(0, charge_ticks - fighter.since), charge_ticks);
  }
  for (const Status status : sim::all_of<Status>) {
    if (fighter.status[status] > 0) panel.statuses.push_back(status);
  }
  return panel;
}

bool is_watched(const State& state) {
  for (int seat = 0; seat < people_in(state.setup); ++seat) {
    const Fighter& fighter = state.fighters[seat];
    if (fighter.standing() || fighter.since < sim::ticks(1.2)) return false;
  }
  return state.phase == Phase::fight;
}

void Hud::begin(const State& state) {
  seats_ = std::exchange(*this, {}).seats_;
  for (int seat = 0; seat < people_in(state.setup); ++seat) {
    const int nearest = nearest_foe(state, seat);
    seats_[seat].rival = nearest != nobody ? nearest : (seat + 1) % state.seats();
    seats_[seat].rival_until = 0;
    seats_[seat].coach.begin();
  }
}

void Hud::tell(const State& state, Event event) {
  const auto opener = std::find_if(messages_.rbegin(), messages_.rend(), [&](const Dated& dated) {
    return dated.event.what == EventKind::hit && dated.event.seat == event.seat &&
           dated.event.cause.by == event.cause.by;
  });
  if (event.what == EventKind::hit && is_quick(event.cause.attack) && opener != messages_.rend() &&
      is_quick(opener->event.cause.attack) && opener->event.cause.index < event.cause.index) {
    event.amount += opener->event.amount;
    messages_.erase(std::next(opener).base());
  }
  auto message = message_on(state, event);
  if (!message) return;
  message->number = ++count_;
  if (state.seats() >= fewest_in_crowd) messages_.clear();
  if (messages_.size() == most_messages) messages_.erase(messages_.begin());
  messages_.push_back({std::move(*message), clock_ + message_ticks, event});
}

void Hud::note(const State& state, const Event& event) {
  tell(state, event);
  if (event.what == EventKind::fight_began)
    banner_ = {{++count_, "Fight!", Tone::plain}, clock_ + banner_ticks};
  if (event.what == EventKind::ring_closing)
    banner_ = {{++count_, "The ring is closing!", Tone::bad}, clock_ + warning_ticks};
  if (event.what == EventKind::roused) {
    banner_ = {{++count_, state.setup.entrants[event.seat].name + " is roused!", Tone::bad},
               clock_ + warning_ticks};
  }
  if (event.what == EventKind::decided) {
    banner_ = {{++count_, state.timed_out ? "Time is up!" : "K.O.!", Tone::plain},
               clock_ + knockout_ticks};
  }
  if (event.what == EventKind::move_began) {
    const Entrant& entrant = state.setup.entrants[event.seat];
    const bool opens =
        event.cause.attack == Attack::strike && event.cause.index == 0 && entrant.person;
    const bool casts = is_cast(event.cause.attack) && (entrant.person || state.seats() == 2);
    if (opens || casts) shout_ = Message{++count_, label_of(state.setup, event.cause), Tone::plain};
  }
  if (event.what != EventKind::hit || event.cause.by == nobody) return;
  seats_[event.seat].rival = event.cause.by;
  seats_[event.cause.by].rival = event.seat;
  seats_[event.seat].rival_until = seats_[event.cause.by].rival_until = clock_ + rival_ticks;
}

void Hud::choose_rival(const State& state, int seat) {
  auto& [rival, rival_until, coach] = seats_[seat];
  const int nearest = nearest_foe(state, seat);
  if (clock_ >= rival_until && nearest != nobody && nearest != rival) {
    rival = nearest;
    rival_until = clock_ + rival_ticks;
  }
}

void Hud::follow(const State& state, std::span<const Event> events) {
  ++clock_;
  if (state.phase == Phase::over) finale_.start();
  finale_.tick();
  for (const Event& event : events) note(state, event);
  std::erase_if(messages_, [&](const Dated& dated) { return dated.until <= clock_; });
  for (int seat = 0; seat < people_in(state.setup); ++seat) {
    choose_rival(state, seat);
    seats_[seat].coach.follow(state, seat, events);
  }
}

Panel Hud::panel(const State& state, int seat) const {
  const Setup& setup = state.setup;
  Panel panel{.mode = setup.mode,
              .level = setup.level,
              .title = std::string(formations[setup.mode].title),
              .arena = setup.arena,
              .outcome = outcome_of(state, seat),
              .seconds_left =
                  (fight_ticks - state.clock + sim::ticks_per_second - 1) / sim::ticks_per_second,
              .seat = seat,
              .rival = seats_[seat].rival,
              .shout = shout_,
              .hint = seats_[seat].coach.hint(),
              .learnt = seats_[seat].coach.learnt(),
              .watching = is_watched(state),
              .can_spawn = state.phase == Phase::fight && state.spawn_wait == 0 &&
                           !setup.loot.empty() && state.pickups.size() < most_pickups};
  if (setup.story) panel.chapter = setup.story->title;
  if (setup.climb) panel.rung = setup.climb->rung;
  for (int other = 0; other < state.seats(); ++other)
    panel.fighters.push_back(fighter_panel(state, other, seat));
  for (const Dated& dated : messages_) panel.messages.push_back(dated.message);
  if (banner_.until > clock_) panel.banner = banner_.message;
  if (state.phase == Phase::story) panel.story = story_card(state);
  for (const Loot& loot : setup.loot)
    panel.loot.push_back({loot.name, loot.type, bonus_text(loot)});
  if (finale_.ticks() >= finale_ticks) panel.result = result_of(state);
  return panel;
}

}  // namespace tubbyverse
