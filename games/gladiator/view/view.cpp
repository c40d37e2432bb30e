#include "games/gladiator/view/view.hpp"

#include <utility>

#include "games/gladiator/rules/combat.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/sound/sounds.hpp"
#include "games/gladiator/view/bursts.hpp"
#include "games/gladiator/view/choreography.hpp"
#include "games/gladiator/view/reactions.hpp"
#include "games/gladiator/view/sights.hpp"

namespace gladiator {
namespace {

/// The fanfare for an ending has the air to itself this long.
constexpr int hush_ticks = 330;

Window on_screen(const Window& window) {
  // Unlike std::clamp, these pass no NaN on.
  const auto within = [](float share, float low, float high) {
    return std::fmin(std::fmax(share, low), high);
  };
  const float width = within(window.width, 0.1F, 1);
  const float height = within(window.height, 0.1F, 1);
  return {within(window.left, 0, 1 - width), within(window.top, 0, 1 - height), width, height};
}

float dread_of(const Run& run) {
  if (run.scene == Phase::lost) return 0.8F;
  for (const Foe& foe : run.fight.foes) {
    if (foe.alive() && foe.phase > 0)
      return 0.7F * scene::ratio(foe.phase, phases_of(foe.kind) - 1);
  }
  return 0;
}

int music_of(const State* state, int over) {
  if (state == nullptr) return static_cast<int>(Sound::march);
  const Run& run = state->run;
  if (run.scene == Phase::cheer || (is_over(run.scene) && over < hush_ticks)) return -1;
  if (!is_fighting(run.scene)) return static_cast<int>(Sound::road);
  return static_cast<int>(is_boss_fight(run) ? Sound::boss : Sound::march);
}

}  // namespace

void View::begin(const State& state) {
  effects_.clear();
  in_menu_ = false;
  answers_ = {};
  sights_ = {};
  timeline_ = {};
  dread_ = 0;
  triumphant_ = false;
  framed_for_.reset();
  cast_.begin(state.run);
  overlays_.begin(state.run);
  hud_.begin(state);
  choreograph(state, cast_, overlays_);
  survey(state);
}

void View::backdrop(const std::string& /*level*/) {
  effects_.clear();
  in_menu_ = true;
  dread_ = 0;
  triumphant_ = false;
  overlays_.begin({});
  show({});
}

void View::show(const Exhibit& exhibit) {
  cast_.exhibit(exhibit, {act_gate, 0, 0});
  subject_ = portrait_of(cast_[exhibit.foe ? 0 : hero]);
  sights_ = {.act = exhibit.act, .mood = {.excitement = 0.5F}};
  framed_for_.reset();
}

void View::command(int /*seat*/, const Command& command) {
  timing_off_ = command.timing_off.value_or(timing_off_);
  fast_ = command.fast.value_or(fast_);
  if (command.target) hud_.aim_at(*command.target);
  if (command.reading) hud_.set_reading(*command.reading);
  if (command.decision) answers_.tap(command);
  if (command.exhibit && in_menu_) show(*command.exhibit);
  if (!command.window) return;
  window_ = on_screen(*command.window);
  // A menu is not worth a camera move, and a stopped clock would make none.
  if (in_menu_ || effects_.clock < 2 || hud_.over() > 0) framed_for_.reset();
}

Input View::controls(int /*seat*/, const cabinet::Devices& devices, const State& state) {
  const auto pressed = [&](auto button) { return devices.was_pressed(static_cast<int>(button)); };
  const Fight& fight = state.run.fight;
  const Vec2 stick = sim::clean_stick(devices.move);
  // In a fight the stick steps and aims, once for each push.
  std::array<int, 2> flick{};
  for (int axis = 0; axis < 2; ++axis) {
    const int way = std::abs(stick[axis]) < 0.6F ? 0 : stick[axis] > 0 ? 1 : -1;
    if (std::exchange(pushed_[axis], way) != way) flick[axis] = way;
  }
  if (flick[1] != 0 || pressed(Button::target)) hud_.aim_next(fight, flick[1] < 0 ? -1 : 1);

  const Command tapped = answers_.take(state, effects_.clock);
  Input input{.walk = {stick.x, -stick.y},
              .press = pressed(Button::time),
              .timing_off = timing_off_,
              .fast = fast_,
              .decision = tapped.decision.value_or(state.decision),
              .target = hud_.target(fight),
              .pick = tapped.pick,
              .buy = tapped.buy,
              .equip = tapped.equip,
              .armory = tapped.armory};
  input.step = std::clamp(tapped.step.value_or(flick[0]), -1, 1);
  if (pressed(Button::step)) input.step = fight.cell == far_cell ? 1 : -1;
  if (pressed(Button::target) && state.run.scene == Phase::road) input.armory = true;
  for (const Deed deed : sim::all_of<Deed>) {
    if (!pressed(deed)) continue;
    input.deed = deed;
    input.press = true;
  }
  if (state.run.scene == Phase::orders) {
    const bool stuck = input.step != 0 && !can_step(build_of(state.run), fight, input.step);
    if (stuck || (input.deed && !may_do(state, *input.deed))) effects_.speaker.play(Sound::refuse);
  }
  return input;
}

void View::survey(const State& state) {
  const Run& run = state.run;
  const Location where = whereabouts_of(run);
  if (std::exchange(sights_.act, where.act) != where.act) framed_for_.reset();
  subject_ = subject_of(run, cast_, effects_.frame.viewport);
  survey_station(sights_, run);
}

void View::follow(const State& state, std::span<const Event> events, cabinet::Pace& pace) {
  const Run& run = state.run;
  // Steering, and the pause that guards against a double tap, keep their pace.
  const bool watched =
      is_fighting(run.scene) || run.scene == Phase::cheer || run.scene == Phase::halt;
  pace.set_speed(fast_ && watched ? 2 : 1);
  const Feedback hands{effects_, cast_, overlays_, pace};
  Vec3 purse = cast_[hero].position() + Vec3{5, 2, -4};
  for (const Event& event : events) {
    if (event.what == EventKind::summoned) cast_.summon(run, event.who);
    if (event.what == EventKind::slain) purse = cast_[event.who].chest();
  }
  cast_.follow(run);
  for (const Event& event : timeline_.advance(run, events)) {
    react(hands, state, event);
    if (event.what == EventKind::entered) choreograph(state, cast_, overlays_);
  }
  smoulder(hands, state);
  overlays_.follow(run, purse);
  hud_.follow(state, events);
  survey(state);
  stir_crowd(sights_.mood, run, events);
  dread_ = dread_of(run);
  triumphant_ = run.scene == Phase::won;
}

void View::animate() {
  effects_.tick();
  sights_.path_seconds += sim::tick_seconds;
  sights_.mood.since_ovation += sim::tick_seconds;
  sights_.mood.since_boo += sim::tick_seconds;
  sights_.dread = scene::mix(sights_.dread, dread_, 0.04F);
  scenery_.tick(sights_);
  cast_.tick();
  overlays_.tick();
  hud_.tick();
  if (triumphant_ && effects_.clock % 5 == 0) {
    effects_.particles.emit(bursts::petals, cast_[hero].position() + Vec3{0, 3.8F, 0}, {}, 0.7F);
  }
  effects_.camera.follow(wanted_shot(), 0.16F);
}

void View::draw(const State* state, float blend) {
  scene::Frame& frame = effects_.frame;
  if (std::exchange(framed_for_, frame.viewport) != frame.viewport) {
    effects_.camera.cut_to(wanted_shot());
  }
  frame.music = music_of(state, hud_.over());
  const scene::Canvas canvas = effects_.begin_picture(blend);
  scenery_.draw(canvas, sights_);
  cast_.draw(canvas);
  overlays_.draw(canvas, state, state != nullptr ? hud_.target(state->run.fight) : 0);
}

Panel View::panel(const State& state, int /*seat*/) const {
  // The plates do not shake with the picture.
  scene::Viewport steady = effects_.frame.viewport;
  steady.reduced_motion = true;
  return hud_.panel(state, cast_, scene::Lens(effects_.camera.at(1, 0, steady), steady));
}

Probe View::probe(const State& state) const {
  const Run& run = state.run;
  Probe probe{.scene = run.scene,
              .asking = is_asking(state),
              .fights_won = run.won,
              .round = run.fight.round,
              .health = health_of(run),
              .stamina = run.fight.stamina,
              .gold = run.gold,
              .coins = static_cast<int>(run.coins.size()),
              .well_timed = run.well_timed,
              .cell = run.fight.cell,
              .target = hud_.target(run.fight),
              .impact = ticks_to_impact(state),
              .weapon = cast_.weapon(),
              .armour = cast_.armour(),
              .loose_bones = cast_.loose_bones()};
  for (int mark = 0; mark < static_cast<int>(run.fight.foes.size()); ++mark) {
    const Foe& foe = run.fight.foes[mark];
    if (foe.alive()) probe.foes.push_back({mark, foe.cell, foe.kind, foe.health, foe.move});
  }
  return probe;
}

}  // namespace gladiator
