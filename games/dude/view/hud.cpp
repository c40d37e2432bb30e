#include "games/dude/view/hud.hpp"

#include "games/dude/view/arenas/arenas.hpp"
#include "games/dude/view/placings.hpp"
#include "games/dude/view/wording.hpp"

namespace dude {
namespace {

constexpr int lesson_ticks = sim::ticks(5);
constexpr int finale_ticks = sim::ticks(2.3);
constexpr int crowning_ticks = sim::ticks(3.2);
/// The camera stays this long on one whose round has ended.
constexpr int parting_ticks = sim::ticks(2.5);

void add_stage_cards(Panel& panel, const Seen& seen, int seat, int followed) {
  if (seen.phase == Phase::queue && !seen.online) {
    panel.queue = QueueCard{.seats = seen.seats()};
    for (const Player& player : seen.players) {
      if (player.status != Status::queueing) panel.queue->names.push_back(player.name);
    }
  } else if (seen.phase == Phase::intro) {
    panel.intro = {title_of(seen), goal_of(seen) + view_of(seen.arena).briefing(seen, seat)};
    const int count = whole_seconds(tuning::intro_ticks - seen.phase_age());
    if (count <= 3) panel.intro->count = count;
  } else if (seen.phase == Phase::interlude && !is_last_round(seen)) {
    panel.intro = roll_call(seen);
  } else if (seen.phase == Phase::play) {
    if (seen.time_limit > 0) panel.seconds_left = whole_seconds(seen.time_limit - seen.phase_age());
    view_of(seen.arena).fill_panel(panel, seen, seat, followed);
  }
}

void add_controls(Panel& panel, const Seen& seen, int seat) {
  const Player& player = seen.players[seat];
  for (const Booster booster : sim::all_of<Booster>) {
    const float left = scene::ratio(player.body.boosts[booster], tuning::booster_ticks[booster]);
    panel.boosters.push_back({booster, std::string(name_of_booster(booster)),
                              player.kit.boosters[booster], can_boost(seen, player, booster),
                              coarse(left)});
  }
  if (const auto thing = usable(seen, seat)) panel.use = {std::string(label_of(thing->use))};
  panel.can_shove = is_about(player) && shove_target(seen, seat).has_value();
}

}  // namespace

void Hud::begin(const Seen& seen, int seat) {
  seat_ = seat;
  notice_.reset();
  followed_ = seat_;
  watching_ = false;
  finale_.reset();
  if (outcome_of(seen, seat_)) finale_.start(seen.tick - seen.players[seat_].status_tick);
}

void Hud::note_controls(const Input& input, Vec2 look) {
  if (input.move != Vec2{}) taught_[Hint::move] += 8;
  if (look != Vec2{}) taught_[Hint::look] += 20;
  if (input.jump) taught_[Hint::jump] = lesson_ticks;
  if (input.dive) taught_[Hint::dive] = lesson_ticks;
  if (input.booster) taught_[Hint::booster] = lesson_ticks;
  for (int& ticks : taught_.rows) ticks = std::min(ticks, lesson_ticks);
}

std::optional<Hint> Hud::hint(const Seen& seen) const {
  const Player& player = seen.players[seat_];
  if (!is_about(player) || view_of(seen.arena).is_urgent(seen)) return std::nullopt;
  const bool playing = seen.phase == Phase::play;
  const auto due = [&](Hint lesson) { return taught_[lesson] < lesson_ticks; };
  const auto first = view_of(seen.arena).hint(seen, seat_);
  if (playing && first && due(*first)) return first;
  for (const Hint lesson : {Hint::move, Hint::jump, Hint::look, Hint::dive}) {
    if (due(lesson)) return lesson;
  }
  const auto& held = player.kit.boosters.rows;
  const bool stocked = sim::any(held, [](int count) { return count > 0; });
  return playing && stocked && due(Hint::booster) ? std::optional(Hint::booster) : std::nullopt;
}

void Hud::announce(std::string text, Tone tone, bool big) {
  if (notice_ && notice_->big && !big) return;
  notice_ = {++notices_, std::move(text), tone, big};
  notice_ticks_ = sim::ticks(big ? 1.3 : 2.2);
}

void Hud::announce_event(const Seen& seen, const Event& event) {
  const bool mine = event.seat == seat_ && !seen.onlooking;
  if (event.what == EventKind::started) announce("GO!", Tone::good, true);
  if (auto own = view_of(seen.arena).notice(seen, event, mine))
    announce(std::move(own->text), own->tone, own->big);
  if (event.what == EventKind::cheered && mine) {
    const auto fan = seat_with_trim(seen, event.detail);
    if (fan && fan != seat_) announce(seen.players[*fan].name + " cheers you on!", Tone::good);
  }
  if (event.what == EventKind::came_back && mine) announce("Back in the game!", Tone::good);
  if (event.what == EventKind::put_out && !mine && seen.phase == Phase::play &&
      seen.players[event.seat].status == Status::out) {
    announce(seen.players[event.seat].name + " is out", Tone::plain);
  }
  if (event.what == EventKind::got_through && mine) {
    announce(is_last_round(seen) ? "You win!" : "Qualified!", Tone::good, true);
  }
}

void Hud::watch(const Seen& seen, int step) {
  const Status own = seen.onlooking ? Status::out : seen.players[seat_].status;
  if (own == Status::playing || own == Status::offered) return;
  watching_ = step != 0 && seen.phase != Phase::over;
  if (!watching_) return;
  for (int tried = 0, seat = followed_; tried < seen.seats(); ++tried) {
    seat = (seat + (step > 0 ? 1 : seen.seats() - 1)) % seen.seats();
    const Status status = seen.players[seat].status;
    if (status != Status::playing && (status != Status::through || seen.phase == Phase::play))
      continue;
    followed_ = seat;
    return;
  }
}

void Hud::keep_watch(const Seen& seen) {
  const Player& own = seen.players[seat_];
  const Player& shown = seen.players[followed_];
  const bool waiting =
      own.status == Status::through && !finale_.is_running() && seen.phase == Phase::play;
  const bool parted =
      shown.status != Status::playing &&
      (seen.tick - shown.status_tick > parting_ticks || shown.status_round < seen.round);
  if (seen.onlooking) {
    if (parted || shown.status == Status::queueing) watch(seen, 1);
  } else if (own.status == Status::playing ||
             (own.status == Status::through && !finale_.is_running() && !waiting)) {
    followed_ = seat_;
    watching_ = false;
  } else if ((waiting || watching_) && parted && seen.phase != Phase::over) {
    watch(seen, 1);
  } else if (finale_.is_running() && !watching_ && own.status_round == seen.round) {
    followed_ = seat_;
  } else if (finale_.is_running() && shown.status == Status::out &&
             shown.status_round < seen.round) {
    // His own round has been cleared away, so the result stands over someone else's.
    watch(seen, 1);
    watching_ = false;
  }
  if (seen.phase == Phase::over && seen.phase_age() > crowning_ticks) watching_ = false;
}

void Hud::follow(const Seen& seen, std::span<const Event> events) {
  if (--notice_ticks_ <= 0) notice_.reset();
  for (const Event& event : events) announce_event(seen, event);
  if (const auto lesson = hint(seen)) ++taught_[*lesson];
  finale_.tick();
  if (outcome_of(seen, seat_)) finale_.start();
  keep_watch(seen);
}

bool Hud::shows_result(const Seen& seen) const {
  if (!finale_.is_running() || watching_) return false;
  if (seen.mode == Mode::show && seen.players[seat_].status == Status::through) {
    return seen.is_ceremony() && seen.phase_age() > crowning_ticks;
  }
  return finale_.ticks() > finale_ticks;
}

Panel Hud::onlookers_panel(const Seen& seen) const {
  Panel panel{.mode = seen.mode,
              .level = seen.level,
              .arena = seen.arena,
              .online = true,
              .onlooking = true,
              .tally = tally_of(seen),
              .notice = notice_,
              .watching = seen.players[followed_].name};
  if (have_people_finished(seen)) panel.placings = placings_card(seen, std::nullopt);
  add_stage_cards(panel, seen, seat_, followed_);
  return panel;
}

Panel Hud::panel(const Seen& seen) const {
  if (seen.onlooking) return onlookers_panel(seen);
  const Player& player = seen.players[seat_];
  Panel panel{.mode = seen.mode,
              .level = seen.level,
              .arena = seen.arena,
              .online = seen.online,
              .outcome = outcome_of(seen, seat_),
              .in_control = player.status == Status::playing,
              .coins = player.coins,
              .lifelines = player.kit.lifelines,
              .tally = tally_of(seen),
              .notice = notice_,
              .hint = hint(seen)};
  add_controls(panel, seen, seat_);
  panel.sidelines = sidelines_card(seen, seat_, followed_);
  if (shows_result(seen)) {
    panel.placings = placings_card(seen, seat_);
    panel.result = result_card(seen, seat_);
    panel.notice.reset();
    return panel;
  }
  if (followed_ != seat_ && !seen.is_ceremony()) panel.watching = seen.players[followed_].name;
  const int age = seen.tick - player.status_tick;
  if (player.status == Status::offered || (player.status == Status::out && !watching_)) {
    panel.out = out_card(player);
    if (player.status == Status::offered && age >= tuning::offer_guard_ticks) {
      panel.out->lifeline_seconds = whole_seconds(tuning::offer_ticks - age);
    }
  } else if (player.status == Status::returning) {
    panel.notice = Notice{.text = "You are back on the next floor", .tone = Tone::good};
  } else {
    add_stage_cards(panel, seen, seat_, followed_);
  }
  return panel;
}

}  // namespace dude
