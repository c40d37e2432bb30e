#include "games/dude/view/placings.hpp"

#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {
namespace {

std::string verdict_on(const Seen& seen, const std::vector<Placing>& rows) {
  const Placing& best = rows.front();
  if (best.place != 1) return "No winner yet";
  if (rules_of(seen.arena).contest == Contest::teams) {
    return (best.own ? "Your" : best.name + "'s") + " team wins";
  }
  const std::string name = best.own ? "You" : best.name;
  if (count_with(seen, Status::through) == 0) return name + " did best";
  return name + (best.own ? " win" : " wins");
}

}  // namespace

PlacingsCard placings_card(const Seen& seen, std::optional<int> own) {
  // Those still playing stand between those who are home and those who are out.
  const int open_place = is_last_round(seen) ? count_with(seen, Status::through) + 1 : 1;
  PlacingsCard card;
  for (int place = 1; place <= seen.seats(); ++place) {
    for (int seat = 0; seat < seen.seats(); ++seat) {
      const auto decided = final_place(seen, seat);
      if (std::clamp(decided.value_or(open_place), 1, seen.seats()) != place) continue;
      card.rows.push_back({seen.players[seat].name, decided, seat == own});
    }
  }
  card.verdict = verdict_on(seen, card.rows);
  return card;
}

bool have_people_finished(const Seen& seen) {
  for (int seat = 0; seat < seen.seats(); ++seat) {
    if (!seen.players[seat].bot && !outcome_of(seen, seat)) return false;
  }
  return true;
}

SidelinesCard sidelines_card(const Seen& seen, int seat, int followed) {
  const Player& player = seen.players[seat];
  SidelinesCard card{.can_emote = player.kit.looks.emote && is_about(player),
                     .cheers = followed != seat,
                     .can_skip = can_skip(seen)};
  card.rested = (card.can_emote || card.cheers) && seen.tick >= player.cheers_at;
  if (can_back(seen, seat, followed)) card.offer = backing_prize(seen, seat);
  if (const auto backed =
          player.backing ? seat_with_trim(seen, player.backing->trim) : std::nullopt) {
    card.backing = {seen.players[*backed].name, player.backing->match, backing_prize(seen, seat),
                    backed_the_winner(seen, seat)};
  }
  return card;
}

}  // namespace dude
