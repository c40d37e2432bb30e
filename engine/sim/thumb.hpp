// The `thumb` player: a bot's intentions, through a person's eyes and hands.
//
// It sees the match a quarter of a second late. From there it plays the rules on to the present,
// with its own inputs as it meant them, the other seats holding theirs, and other dice; the bot
// thinks about that guess. Its stick is then turned by an error, and each timed press is moved by
// one: a late press waits, and an early one is found by letting a copy of the bot run ahead.
#pragma once

#include "engine/sim/random.hpp"
#include "engine/sim/rules.hpp"

namespace sim {

namespace thumb {
inline constexpr int lag_ticks = ticks(0.25);
/// Standard deviations.
inline constexpr float stick_error = 15 * pi / 180;
inline constexpr float timing_error_ticks = 0.07F * ticks_per_second;
inline constexpr int stick_error_lasts = ticks(0.25);
}  // namespace thumb

/// Rules whose `Input` has a stick that takes aim: `static constexpr auto stick = &Input::move`.
template <class R>
concept HasStick = requires { R::stick; };

/// Rules whose `Input` has buttons for which the moment matters, as an array of such pointers.
template <class R>
concept HasTimedPresses = requires { R::timed_presses; };

/// With neither, a person's hands change nothing. With either, `R::seed(setup)` seeds the errors.
template <class R>
concept NeedsHands = HasStick<R> || HasTimedPresses<R>;

/// Rules whose bots look only now and then, and ignore what they are shown in between.
/// `R::looks(bot)` says whether its next thought is a look; no guess is made for the others.
template <class R>
concept Glances = !HasTimedPresses<R> && requires(const typename R::Bot& bot) { R::looks(bot); };

template <Rules R>
struct Thumb {
  using State = typename R::State;
  using Input = typename R::Input;

  int seat = 0;
  Random random;
  /// The match as it is seen, the inputs that led to it, and each tick's inputs since.
  State seen;
  std::vector<Input> last_seen;
  std::vector<std::vector<Input>> unseen;
  /// Its own inputs since, with the stick as it was meant.
  std::vector<Input> meant;
  float stick_error = 0;
  int age = 0;
  /// Ticks by which the next timed press will be late, or early if negative.
  int timing_error = 0;
  /// Ticks for which the bot sits out, while a moved press makes up the difference.
  int busy = 0;
  std::optional<Input> late_press;

  static Thumb begin(int seat, std::uint32_t seed, const State& state, std::vector<Input> inputs) {
    Thumb made{.seat = seat, .random = {seed + 0x7B0000000000ULL}, .seen = state};
    made.last_seen = std::move(inputs);
    made.draw_timing_error();
    return made;
  }

  Input think(typename R::Bot& bot) {
    Input input = meant.emplace_back(busy > 0 ? sit_out() : decide(bot));
    if constexpr (HasStick<R>) {
      if (age++ % thumb::stick_error_lasts == 0) stick_error = random.normal() * thumb::stick_error;
      Vec2& stick = input.*R::stick;
      stick = stick * cos(stick_error) + perpendicular(stick) * sin(stick_error);
    }
    return input;
  }

  /// Is told every seat's input, after `think`.
  void watch(const std::vector<Input>& inputs) {
    unseen.push_back(inputs);
    if (static_cast<int>(unseen.size()) <= thumb::lag_ticks) return;
    step(seen, unseen.front());
    last_seen = unseen.front();
    unseen.erase(unseen.begin());
    meant.erase(meant.begin());
  }

  PENTACADE_FIELDS(Thumb, seat, random, seen, last_seen, unseen, meant, stick_error, age,
                   timing_error, busy, late_press)

 private:
  template <class T, class Visit>
  static void each_random(T& value, const Visit& visit) {
    if constexpr (std::is_same_v<T, Random>) {
      visit(value);
    } else if constexpr (Record<T>) {
      value.with_fields([&](auto&... field) { (each_random(field, visit), ...); });
    }
  }

  static void step(State& state, const std::vector<Input>& inputs) {
    std::vector<typename R::Event> unheeded;
    R::step(state, inputs, unheeded);
  }

  /// Lets go of the timed buttons, and tells whether any was down.
  static bool release(Input& input) {
    bool pressed = false;
    if constexpr (HasTimedPresses<R>) {
      for (const auto button : R::timed_presses) pressed |= std::exchange(input.*button, false);
    }
    return pressed;
  }

  static bool presses(Input input) { return release(input); }

  void draw_timing_error() {
    timing_error = static_cast<int>(std::floor(random.normal() * thumb::timing_error_ticks + 0.5F));
  }

  void step_guess(State& guess, const Input& own) {
    last_seen[seat] = own;
    step(guess, last_seen);
  }

  Input sit_out() {
    if (--busy == 0 && late_press) return *std::exchange(late_press, std::nullopt);
    Input held = meant.back();
    release(held);
    return held;
  }

  Input decide(typename R::Bot& bot) {
    if constexpr (Glances<R>) {
      if (!R::looks(bot)) return R::think(bot, R::observe(seen, seat));
    }
    State guess = seen;
    each_random(guess, [&](Random& dice) { dice.state += random.next(); });
    for (Input& input : last_seen) release(input);
    for (const Input& own : meant) step_guess(guess, own);

    Input intent = R::think(bot, R::observe(guess, seat));
    if (presses(intent)) {
      busy = std::max(timing_error, 0);
      draw_timing_error();
      if (busy == 0) return intent;
      late_press = intent;
      release(intent);
    } else if (HasTimedPresses<R> && timing_error < 0) {
      return early_press(bot, std::move(guess), intent).value_or(intent);
    }
    return intent;
  }

  /// If the bot is about to press, it becomes the bot that has.
  std::optional<Input> early_press(typename R::Bot& bot, State guess, Input intent) {
    typename R::Bot ahead = bot;
    for (int early = 1; early <= -timing_error; ++early) {
      step_guess(guess, intent);
      intent = R::think(ahead, R::observe(guess, seat));
      if (!presses(intent)) continue;
      bot = ahead;
      busy = early;
      draw_timing_error();
      return intent;
    }
    return std::nullopt;
  }
};

}  // namespace sim
