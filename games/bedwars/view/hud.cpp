#include "games/bedwars/view/hud.hpp"

#include "games/bedwars/rules/game.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"

namespace bedwars {
namespace {

constexpr int notice_ticks = sim::ticks(2.2);
/// A notice gives way sooner when another is waiting.
constexpr int hurried_notice_ticks = sim::ticks(1);
constexpr int finale_ticks = sim::ticks(1.9);

constexpr sim::Table<Gift, std::string_view> capture_notices{
    {Gift::reinforcements, "Captured! Friends will join you"},
    {Gift::healing, "Captured! It heals you and your bed"},
    {Gift::income, "Captured! It pays you gold"}};

/// To the nearest hundredth, so that the panel is not sent again for changes too small to see.
float share(float part, float whole) {
  return std::ceil(std::clamp(part / whole, 0.0F, 1.0F) * 100) / 100;
}

std::string minutes(int seconds) {
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
         std::to_string(seconds % 60);
}

std::optional<Hint> hint_for(const State& state) {
  if (state.setup.mode != Mode::campaign || state.setup.level != 1 ||
      state.ending != Ending::none || !state.offer.empty()) {
    return std::nullopt;
  }
  const Hero& hero = state.hero;
  if (state.alarm > 0) return Hint::defend;
  if (state.foes_defeated == 0 && sim::within(hero.at.position, state.home.at.position, 4.5F))
    return Hint::move;
  if (state.foes_defeated < 4) return Hint::fight;
  const Gate& gate = state.gates.front();
  if (gate.open && sim::within(gate.centre, hero.at.position, 8)) return Hint::gate;
  const bool has_bought = sim::any(hero.wares.rows, [](int rank) { return rank > 0; });
  if (!has_bought && state.beds_captured < 2 && can_buy(state, Ware::damage)) return Hint::buy;
  if (state.beds_captured == 0) return Hint::attack_bed;
  return std::nullopt;
}

std::string reason_for(const State& state) {
  if (state.ending == Ending::victory) {
    const auto boss = level_of(state.setup).boss;
    return boss ? std::string(tuning::troops[*boss].name) + " is tucked in for good."
                : "Every red bed is yours.";
  }
  if (state.ending == Ending::bed_fell)
    return "Raiders wrecked your bed. Run home when the alarm rings.";
  const std::string_view culprit =
      state.hurt_by ? tuning::troops[*state.hurt_by].name : "a red bed's pillow";
  return "You were knocked out by " + std::string(culprit) + ".";
}

ResultCard result_of(const State& state) {
  const Stars stars = stars_of(state);
  const bool endless = state.setup.mode == Mode::endless;
  ResultCard card{.won = stars.won,
                  .headline = stars.won ? "Victory!"
                              : endless ? "Wave " + std::to_string(state.wave)
                                        : "Defeat",
                  .reason = reason_for(state),
                  .stars = stars.count(),
                  .gold_home = gold_carried_home(state),
                  .defeated = state.foes_defeated,
                  .seconds = state.clock / sim::ticks_per_second,
                  .score = score_of(state),
                  .best = endless && score_of(state) > state.setup.best};
  if (endless) return card;
  const auto percent = std::to_string(std::lround(tuning::rewards.bed_star_share * 100));
  card.goals = {{"Win the level", stars.won},
                {"End with your bed at " + percent + "% or more", stars.bed_kept},
                {"Win within " + minutes(level_of(state.setup).par_seconds), stars.in_time}};
  if (stars.won && state.setup.level < level_count)
    card.next_level = std::to_string(state.setup.level + 1);
  return card;
}

void list_choices(Panel& panel, const State& state) {
  const Hero& hero = state.hero;
  for (const Ware ware : sim::all_of<Ware>) {
    panel.shop.push_back({.id = ware,
                          .name = std::string(tuning::wares[ware].name),
                          .rank = hero.wares[ware],
                          .price = ware_price(hero, ware),
                          .enabled = can_buy(state, ware),
                          .maxed = hero.wares[ware] >= tuning::top_ware_rank});
  }
  for (const Perk perk : sim::all_of<Perk>) {
    if (hero.perks[perk] > 0)
      panel.perks.push_back({perk, std::string(tuning::perk_rows[perk].name), hero.perks[perk]});
  }
  if (state.offer.empty()) return;
  panel.offer = OfferCard{state.offer_number};
  for (const Perk perk : state.offer) {
    const tuning::PerkRow& row = tuning::perk_rows[perk];
    panel.offer->perks.push_back({perk, std::string(row.name), std::string(row.text),
                                  hero.perks[perk], tuning::top_perk_rank});
  }
}

}  // namespace

void Hud::announce(std::string text, Tone tone) {
  if (notices_.empty()) notice_age_ = 0;
  notices_.push_back({++notices_made_, std::move(text), tone});
}

void Hud::begin(const State& state) {
  notices_.clear();
  finale_.reset();
  if (state.ending != Ending::none) finale_.start(finale_ticks);
  if (state.clock > 0) return;
  const Level& level = level_of(state.setup);
  announce(std::string(level.name), Tone::good);
  if (!level.lesson.empty()) announce(std::string(level.lesson), Tone::good);
}

void Hud::follow(const State& state, std::span<const Event> events) {
  for (const Event& event : events) {
    switch (event.what) {
      case EventKind::level_up: announce("Level Up!", Tone::good); break;
      case EventKind::bed_captured:
        announce(std::string(capture_notices[state.beds[event.subject].gift]), Tone::good);
        break;
      case EventKind::bed_retaken: announce("The reds rebuilt a bed!", Tone::bad); break;
      case EventKind::wave_began:
        announce("Wave " + std::to_string(event.subject), Tone::bad);
        break;
      case EventKind::raid_set_out:
        if (state.setup.mode == Mode::campaign) announce("Raiders are after your bed!", Tone::bad);
        break;
      case EventKind::raid_dropped: announce("Raiders are dropping on your bed!", Tone::bad); break;
      case EventKind::boss_woke:
        announce(std::string(tuning::troops[static_cast<Kind>(event.subject)].name) + " wakes!",
                 Tone::bad);
        break;
      case EventKind::match_ended:
        notices_.clear();
        finale_.start();
        break;
      default: break;
    }
  }
}

void Hud::tick() {
  finale_.tick();
  if (notices_.empty() ||
      ++notice_age_ < (notices_.size() > 1 ? hurried_notice_ticks : notice_ticks))
    return;
  notices_.erase(notices_.begin());
  notice_age_ = 0;
}

Panel Hud::panel(const State& state) const {
  const Hero& hero = state.hero;
  Panel panel{.mode = state.setup.mode,
              .level = std::to_string(state.setup.level),
              .title = std::string(level_of(state.setup).name),
              .outcome = Rules::outcome(state, 0),
              .gold = state.gold,
              .hero_level = hero.level,
              .xp = share(static_cast<float>(hero.xp), static_cast<float>(xp_needed(hero))),
              .health = static_cast<int>(std::ceil(hero.health)),
              .max_health = static_cast<int>(std::ceil(hero_max_health(state))),
              .bed = share(state.home.health, state.home.max_health),
              .bed_alarm = state.alarm > 0 && state.ending == Ending::none,
              .beds_left = beds_standing(state),
              .beds_total = static_cast<int>(state.beds.size()),
              .squad = squad_size(state),
              .seconds = state.clock / sim::ticks_per_second,
              .wave = state.wave,
              .score = score_of(state),
              .hint = hint_for(state)};
  if (const Unit* boss = find_boss(state)) {
    panel.boss = BossBar{std::string(tuning::troops[boss->kind].name),
                         share(boss->health, boss->max_health)};
  }
  list_choices(panel, state);
  if (!notices_.empty()) panel.notice = notices_.front();
  if (finale_.ticks() >= finale_ticks) panel.result = result_of(state);
  return panel;
}

}  // namespace bedwars
