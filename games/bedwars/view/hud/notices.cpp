#include "games/bedwars/view/hud/notices.hpp"

#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"

namespace bedwars {
namespace {

constexpr int notice_ticks = sim::ticks(2.2);
/// A notice gives way sooner when another is waiting.
constexpr int hurried_notice_ticks = sim::ticks(1.1);
constexpr int announced_raids = 2;

constexpr sim::Table<Gift, std::string_view> capture_notices{
    {Gift::reinforcements, "Captured! Friends will join you"},
    {Gift::healing, "Captured! It heals you and your bed"},
    {Gift::income, "Captured! It pays you gold"}};

}  // namespace

void Notices::post(Weight weight, Tone tone, std::string text, std::optional<Evolution> weapon) {
  Item item{{++made_, std::move(text), tone, weapon}, weight};
  if (!shown_ || shown_->weight == Weight::passing) {
    shown_ = std::move(item);
    age_ = 0;
  } else if (weight != Weight::passing && (!waiting_ || waiting_->weight <= weight)) {
    waiting_ = std::move(item);
  }
}

void Notices::begin(const State& state) {
  shown_ = waiting_ = std::nullopt;
  held_ = !state.offer.empty();
  if (state.clock > 0) return;
  const std::string tier = state.setup.mode == Mode::nightmare ? "Nightmare: " : "";
  post(Weight::usual, Tone::good, tier + std::string(level_of(state.setup).name));
}

void Notices::report(const State& state, const Event& event) {
  using enum Weight;
  const int subject = event.subject;
  const bool endless = state.setup.mode == Mode::endless;
  const std::string bed = subject == 0 ? "your bed!" : "a captured bed!";
  switch (event.what) {
    case EventKind::level_up: return post(passing, Tone::good, "Level Up!");
    case EventKind::evolved: {
      const auto weapon = static_cast<Evolution>(subject);
      if (shown_ && !shown_->notice.weapon) shown_.reset();
      return post(great, Tone::good, std::string(tuning::evolutions[weapon].name) + "!", weapon);
    }
    case EventKind::bed_captured:
      return post(usual, Tone::good, std::string(capture_notices[state.beds[subject].gift]));
    case EventKind::bed_retaken: return post(great, Tone::bad, "The reds took a bed back!");
    case EventKind::wall_broken: return post(passing, Tone::bad, "A wall is down!");
    case EventKind::wave_began:
      if (subject == tuning::endless.last_wave) return post(great, Tone::bad, "The last wave!");
      return post(passing, Tone::bad, "Wave " + std::to_string(subject));
    case EventKind::horde_came: return post(usual, Tone::bad, "A horde is climbing ashore!");
    case EventKind::fury_began: return post(great, Tone::bad, "Hurry! The reds grow stronger");
    case EventKind::raid_set_out:
      // Later ones are left to their countdown.
      if (!endless && (state.wave <= announced_raids || subject != 0))
        post(usual, Tone::bad, "Raiders are after " + bed);
      return;
    case EventKind::raid_dropped: return post(usual, Tone::bad, "Raiders drop on " + bed);
    case EventKind::boss_woke:
      return post(great, Tone::bad,
                  std::string(tuning::troops[static_cast<Kind>(subject)].name) + " wakes!");
    default: return;
  }
}

void Notices::follow(const State& state, std::span<const Event> events) {
  for (const Event& event : events) report(state, event);
  // After the capture that earned it.
  if (sim::any(events, [](const Event& event) { return event.what == EventKind::reroll_earned; }))
    post(Weight::usual, Tone::good, "+1 Reroll");
  held_ = !state.offer.empty();
  if (held_ && shown_ && shown_->weight == Weight::passing) shown_.reset();
  if (state.ending != Ending::none) shown_ = waiting_ = std::nullopt;
}

void Notices::tick() {
  if (held_ || !shown_ || ++age_ < (waiting_ ? hurried_notice_ticks : notice_ticks)) return;
  shown_ = std::exchange(waiting_, std::nullopt);
  age_ = 0;
}

std::optional<Notice> Notices::showing() const {
  if (held_ || !shown_) return std::nullopt;
  return shown_->notice;
}

}  // namespace bedwars
