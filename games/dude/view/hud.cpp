#include "games/dude/view/hud.hpp"

#include "engine/scene/space.hpp"
#include "games/dude/view/wording.hpp"

namespace dude {
namespace {

constexpr int lesson_ticks = sim::ticks(5);
constexpr int finale_ticks = sim::ticks(2.3);
constexpr int crowning_ticks = sim::ticks(3.2);
/// The camera stays this long on one whose round has ended.
constexpr int parting_ticks = sim::ticks(2.5);

int whole_seconds(int ticks) {
  return std::max(0, (ticks + sim::ticks_per_second - 1) / sim::ticks_per_second);
}

/// Coarse, so that the panel is not sent again on every tick.
float coarse(float share) { return std::floor(share * 100) / 100; }

std::optional<CallCard> call_card(const Seen& seen, const Player& player) {
  const Disco& disco = seen.disco;
  if (seen.arena != Arena::disco || disco.beat == Beat::dance) return std::nullopt;
  const auto tile = tile_at(flat(player.body.position));
  return CallCard{disco.calls, disco.safe,
                  disco.beat == Beat::call ? 3 - 3 * disco.age / disco.length : 0,
                  tile && disco.colors[*tile] == disco.safe && player.body.position.y > -0.5F};
}

RaceCard race_card(const Seen& seen, int seat) {
  const float own = progress_of(seen, seen.players[seat]);
  RaceCard card{.place = 1, .progress = coarse(own)};
  for (int other = 0; other < seen.seats(); ++other) {
    const Player& rival = seen.players[other];
    if (other == seat || rival.fate == Fate::out) continue;
    card.place += progress_of(seen, rival) > own ? 1 : 0;
    card.rivals.push_back(coarse(progress_of(seen, rival)));
  }
  if (seen.players[seat].fate == Fate::through) card.place = seen.players[seat].place;
  if (seen.course.fire_z) card.fire = coarse(share_run(seen.course, *seen.course.fire_z));
  return card;
}

HuntCard hunt_card(const Seen& seen) {
  const Player& player = seen.players[0];
  const Villain& villain = seen.haunting.villain;
  HuntCard card{.task = task_of(seen, player),
                .has_key = player.has_key,
                .hiding = player.chore == Chore::hiding,
                .chased = villain.quarry == 0};
  if (villain.mood == Mood::absent)
    card.safe_seconds = whole_seconds(safe_ticks - seen.phase_age());
  return card;
}

void add_stage_cards(Panel& panel, const Seen& seen, int followed) {
  if (seen.phase == Phase::queue && !seen.online) {
    panel.queue = QueueCard{.seats = seen.seats()};
    for (const Player& player : seen.players) {
      if (player.fate != Fate::queueing) panel.queue->names.push_back(player.name);
    }
  } else if (seen.phase == Phase::intro) {
    panel.intro = {title_of(seen), goal_of(seen)};
    const int count = whole_seconds(tuning::intro_ticks - seen.phase_age());
    if (count <= 3) panel.intro->count = count;
  } else if (seen.phase == Phase::interlude && !is_last_round(seen)) {
    panel.intro = roll_call(seen);
  } else if (seen.phase == Phase::play) {
    if (seen.time_limit > 0) panel.seconds_left = whole_seconds(seen.time_limit - seen.phase_age());
    panel.call = call_card(seen, seen.players[followed]);
    if (is_race(seen.arena)) panel.race = race_card(seen, followed);
    if (seen.arena == Arena::horror && panel.in_control) panel.hunt = hunt_card(seen);
  }
}

void add_controls(Panel& panel, const Seen& seen) {
  const Player& player = seen.players[0];
  for (const Booster booster : sim::all_of<Booster>) {
    const float left = scene::ratio(player.body.boosts[booster], tuning::booster_ticks[booster]);
    panel.boosters.push_back({booster, std::string(name_of_booster(booster)),
                              player.kit.boosters[booster], can_boost(seen, player, booster),
                              coarse(left)});
  }
  if (const auto thing = usable(seen, 0)) {
    panel.use = {std::string(label_of(thing->use))};
    if (player.chore == Chore::searching || player.chore == Chore::unlocking) {
      panel.use->progress = coarse(scene::ratio(player.chore_ticks, chore_length(player)));
    }
  }
  panel.can_shove = is_about(player) && shove_target(seen, 0).has_value();
}

}  // namespace

void Hud::begin(const Seen& seen) {
  notice_.reset();
  followed_ = 0;
  watching_ = false;
  decided_.reset();
  if (outcome_of(seen, 0)) decided_ = seen.players[0].fate_tick;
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
  const Player& player = seen.players[0];
  if (!is_about(player) || seen.disco.beat != Beat::dance) return std::nullopt;
  const bool playing = seen.phase == Phase::play;
  const auto due = [&](Hint lesson) { return taught_[lesson] < lesson_ticks; };
  if (playing && seen.arena == Arena::horror && player.searched == 0 && due(Hint::search))
    return Hint::search;
  for (const Hint lesson : {Hint::move, Hint::jump, Hint::look, Hint::dive}) {
    if (due(lesson)) return lesson;
  }
  const auto& held = player.kit.boosters.rows;
  const bool stocked = std::any_of(held.begin(), held.end(), [](int count) { return count > 0; });
  return playing && stocked && due(Hint::booster) ? std::optional(Hint::booster) : std::nullopt;
}

void Hud::announce(std::string text, Tone tone, bool big) {
  if (notice_ && notice_->big && !big) return;
  notice_ = {++notices_, std::move(text), tone, big};
  notice_ticks_ = sim::ticks(big ? 1.3 : 2.2);
}

void Hud::announce_event(const Seen& seen, const Event& event) {
  const bool mine = seen.is_own(event.seat);
  if (event.what == Happening::started) announce("GO!", Tone::good, true);
  if (event.what == Happening::villain_entered) announce("He's here!", Tone::bad, true);
  if (event.what == Happening::key_found && mine) announce("The key!", Tone::good, true);
  if (event.what == Happening::came_back && mine) announce("Back in the game!", Tone::good);
  if (event.what == Happening::color_called && seen.disco.calls == tuning::disco::last_call) {
    announce("Last dance: the last to fall wins!", Tone::plain);
  }
  if (event.what == Happening::put_out && !mine && seen.phase == Phase::play &&
      seen.players[event.seat].fate == Fate::out) {
    announce(seen.players[event.seat].name + " is out", Tone::plain);
  }
  if (event.what == Happening::got_through && mine) {
    announce(is_last_round(seen) ? "You win!" : "Qualified!", Tone::good, true);
  }
}

void Hud::watch(const Seen& seen, int step) {
  const Fate own = seen.onlooking ? Fate::out : seen.players[0].fate;
  if (own == Fate::playing || own == Fate::offered) return;
  watching_ = step != 0 && seen.phase != Phase::over;
  if (!watching_) return;
  for (int tried = 0, seat = followed_; tried < seen.seats(); ++tried) {
    seat = (seat + (step > 0 ? 1 : seen.seats() - 1)) % seen.seats();
    const Fate fate = seen.players[seat].fate;
    if (fate != Fate::playing && (fate != Fate::through || seen.phase == Phase::play)) continue;
    followed_ = seat;
    return;
  }
}

void Hud::keep_watch(const Seen& seen) {
  const Player& own = seen.players[0];
  const Player& shown = seen.players[followed_];
  const bool waiting = own.fate == Fate::through && !decided_ && seen.phase == Phase::play;
  const bool parted = shown.fate != Fate::playing && (seen.tick - shown.fate_tick > parting_ticks ||
                                                      shown.fate_round < seen.round);
  if (seen.onlooking) {
    if (parted || shown.fate == Fate::queueing) watch(seen, 1);
  } else if (own.fate == Fate::playing || (own.fate == Fate::through && !decided_ && !waiting)) {
    followed_ = 0;
    watching_ = false;
  } else if ((waiting || watching_) && parted && seen.phase != Phase::over) {
    watch(seen, 1);
  } else if (decided_ && !watching_ && own.fate_round == seen.round) {
    followed_ = 0;
  } else if (decided_ && shown.fate == Fate::out && shown.fate_round < seen.round) {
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
  if (!decided_ && outcome_of(seen, 0)) decided_ = seen.tick;
  keep_watch(seen);
}

bool Hud::shows_result(const Seen& seen) const {
  if (!decided_ || watching_) return false;
  if (seen.mode == Mode::show && seen.players[0].fate == Fate::through) {
    return seen.arena == Arena::podium && seen.phase_age() > crowning_ticks;
  }
  return seen.tick - *decided_ > finale_ticks;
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
  add_stage_cards(panel, seen, followed_);
  return panel;
}

Panel Hud::panel(const Seen& seen) const {
  if (seen.onlooking) return onlookers_panel(seen);
  const Player& player = seen.players[0];
  Panel panel{.mode = seen.mode,
              .level = seen.level,
              .arena = seen.arena,
              .online = seen.online,
              .outcome = outcome_of(seen, 0),
              .in_control = player.fate == Fate::playing,
              .coins = player.coins,
              .lifelines = player.kit.lifelines,
              .tally = tally_of(seen),
              .notice = notice_,
              .hint = hint(seen)};
  add_controls(panel, seen);
  if (shows_result(seen)) {
    panel.result = result_card(seen);
    panel.notice.reset();
    return panel;
  }
  if (followed_ != 0 && seen.arena != Arena::podium) panel.watching = seen.players[followed_].name;
  const int age = seen.tick - player.fate_tick;
  if (player.fate == Fate::offered || (player.fate == Fate::out && !watching_)) {
    panel.out = out_card(player);
    if (player.fate == Fate::offered && age >= tuning::offer_guard_ticks) {
      panel.out->lifeline_seconds = whole_seconds(tuning::offer_ticks - age);
    }
  } else if (player.fate == Fate::returning) {
    panel.notice = Notice{.text = "You are back on the next floor", .tone = Tone::good};
  } else {
    add_stage_cards(panel, seen, followed_);
  }
  return panel;
}

}  // namespace dude
