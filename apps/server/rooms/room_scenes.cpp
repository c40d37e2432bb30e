// A room's course in time: its lobby, its matches, their results, and what members are sent.
#include <span>

#include "apps/server/http/secrets.hpp"
#include "apps/server/rooms/room.hpp"

namespace server {
namespace {

/// Most who open a room then stand still, and its lobby rests before this.
constexpr std::chrono::seconds settling_in{2};
/// By then a match is past its countdown, and what its bots cost has been measured.
constexpr std::chrono::seconds warming_up{10};

int fresh_scene_number() { return static_cast<int>(random_number() % net::most_scene_numbers); }

}  // namespace

using net::Hold;
using net::RoomPhase;

Room::Room(RoomTerms terms, Payouts& payouts, Tallies& tallies, Clock::time_point now)
    : terms_(std::move(terms)), payouts_(payouts), tallies_(tallies), now_(now) {
  close_vote();
  open_lobby();
}

bool Room::is_queueing() const {
  return terms_.queue && phase_ == RoomPhase::waiting && std::ssize(members_) < seating().seats;
}

int Room::people() const {
  const auto around =
      sim::count_if(members_, [&](const Member& member) { return is_around(member); });
  return std::min(around, seating().seats);
}

int Room::bots_for(int wanted) const {
  if (!seating().bots) return 0;
  return std::clamp(wanted, std::max(0, seating().fewest - people()), seating().seats - people());
}

bool Room::can_start() const {
  return phase_ != RoomPhase::playing && people() + bots_for(0) >= seating().fewest;
}

Load Room::load() const {
  if (may_doze()) return {};
  const int members = static_cast<int>(members_.size());
  const Clock::duration age = now_ - phase_began_;
  if (phase_ == RoomPhase::waiting) return {members == 1 && age < settling_in ? 0 : members};
  return {members + bots_, phase_ == RoomPhase::playing && age < warming_up ? bots_ : 0};
}

Load Room::load_to_start() const {
  if (phase_ == RoomPhase::playing) return {};
  const int bots = bots_for(terms_.choice.bots);
  return {static_cast<int>(members_.size()) + bots - load().seats, bots};
}

bool Room::is_watched() const {
  return sim::any(members_, [](const Member& member) { return member.visitor != nullptr; });
}

bool Room::may_doze() const {
  return phase_ == RoomPhase::waiting && !terms_.queue &&
         (!scene_ || scene_->is_resting() || !is_watched());
}

void Room::pass(int calls, Clock::time_point now) {
  now_ = now;
  for (; calls > 0 && scene_ && scene_->is_resting(); --calls) scene_->run(0);
}

void Room::list_steering(std::vector<Visitor*>& visitors) const {
  if (!scene_ || terms_.game->by_turns || scene_->is_resting()) return;
  for (const Member& member : members_) {
    if (member.visitor != nullptr && member.part.seat && !scene_->is_quiet(*member.part.seat)) {
      visitors.push_back(member.visitor);
    }
  }
}

std::optional<int> Room::seconds_to_start() const {
  const bool queueing = terms_.queue && phase_ == RoomPhase::waiting;
  const auto due = queueing ? phase_began_ + *terms_.queue : sequel_due();
  if (!due) return std::nullopt;
  return std::max(0,
                  static_cast<int>(std::chrono::ceil<std::chrono::seconds>(*due - now_).count()));
}

void Room::turn_to(RoomPhase phase) {
  phase_ = phase;
  phase_began_ = now_;
  sequel_.reset();
  changed_ = true;
}

void Room::enter(RoomPhase phase, std::unique_ptr<net::Simulation> scene) {
  turn_to(phase);
  scene_ = std::move(scene);
  bots_ = 0;
  for (std::list<Member>* list : {&members_, &departed_}) {
    for (Member& member : *list) {
      const auto payout = std::exchange(member.part, {}).payout;
      if (!payout) continue;
      payout->belated = true;
      if (member.visitor == nullptr) member.unheard.push_back(payout);
    }
  }
}

void Room::open_lobby() {
  const auto open = terms_.game->open_lobby;
  enter(RoomPhase::waiting, open != nullptr ? open(fresh_scene_number()) : nullptr);
}

void Room::fill_lobby() {
  for (Member& member : members_) {
    for (int seat = 0; !member.part.seat && seat < seating().seats; ++seat) {
      const auto has_it = [&](const Member& other) { return other.part.seat == seat; };
      if (sim::any(members_, has_it)) continue;
      member.part.seat = seat;
      member.part.following = false;
      scene_->seat_in_lobby(seat, &member.person);
      changed_ = true;
    }
  }
}

void Room::open_match() {
  close_vote();
  net::Booking booking{
      .request = {terms_.choice.mode, terms_.choice.level,
                  static_cast<std::uint32_t>(random_number()), terms_.choice.settings},
      .secret = random_number(),
      .bots = bots_for(terms_.choice.bots),
      .played = played_++};
  if (is_in_series()) booking.carried = scene_->carry_over();
  const std::vector<Member*> players = next_players();
  std::map<int, std::string> names;
  for (const Member* player : players) {
    booking.people.push_back(player->person);
    names[player->id] = player->person.name;
  }
  if (series_length() > 0) series_.begin_match(terms_.choice.mode, names);
  enter(RoomPhase::playing, terms_.game->open_match(booking, fresh_scene_number()));
  bots_ = booking.bots;
  starters_ = static_cast<int>(players.size());
  for (int seat = 0; seat < std::ssize(players); ++seat) {
    Member& player = *players[seat];
    player.part.seat = player.part.first_seat = seat;
    for (Member* earlier : std::span(players).first(seat)) {
      if (!earlier->identity.is(player.identity)) continue;
      earlier->part.twin = earlier->part.twin.value_or(net::Twin::first);
      player.part.twin = net::Twin::later;
    }
  }
  ++tallies_.matches;
}

void Room::settle(Member& member) {
  Part& part = member.part;
  part.payout = std::make_shared<Payout>();
  part.reads_until = now_ + result_read;
  if (member.visitor != nullptr) part.payout->to = member.visitor->weak_from_this();
  if (scene_->outcome(*part.seat)) series_.place(member.id, scene_->rank(*part.seat));
  sim::Json entry = scene_->record(*part.seat, "online-" + random_hex(12));
  if (entry.is_null() || part.twin == net::Twin::later) return;
  payouts_.pay({.token = terms_.game->has_accounts ? member.identity.token : "",
                .game = terms_.game->info.id,
                .name = member.person.name,
                .entry = std::move(entry),
                .won = scene_->outcome(*part.seat) == sim::Outcome::win && !part.twin},
               part.payout);
}

void Room::give_up_seat(Member& member) {
  Part& part = member.part;
  if (!part.seat) return;
  if (phase_ == RoomPhase::waiting) {
    scene_->seat_in_lobby(*part.seat, nullptr);
  } else if (!part.payout) {
    settle(member);
    scene_->hold(*part.seat, Hold::left);
    if (terms_.game->by_turns) part.lent_seat = part.seat;
  }
  part.seat.reset();
  part.reads_until = now_;
  part.following = false;
  changed_ = true;
}

void Room::keep_time() {
  const bool queueing = terms_.queue && phase_ == RoomPhase::waiting;
  const Clock::duration kept = queueing ? Clock::duration(seat_kept) : place_kept;
  for (auto next = members_.begin(); next != members_.end();) {
    Member& member = *next++;
    if (member.visitor == nullptr && now_ - member.away_since > kept) see_off(member);
  }
  join_tabs();
  if (queueing && people() > 0) {
    if (seconds_to_start() == 0 || !is_queueing()) open_match();
  } else if (sequel_due() == now_) {
    open_sequel();
  } else if (phase_ == RoomPhase::over && now_ - phase_began_ > result_shown) {
    if (terms_.queue) return close("The match is over.");
    // A finished board stays, to be looked over.
    if (terms_.game->open_lobby != nullptr) open_lobby();
  }
}

void Room::advance(Clock::time_point now) {
  now_ = now;
  keep_time();
  if (phase_ != RoomPhase::playing && !is_watched()) return;
  if (scene_) {
    if (phase_ == RoomPhase::waiting) fill_lobby();
    scene_->run(random_number());
  }
  bool undecided = false;
  for (Member& member : members_) {
    if (member.part.is_undecided()) keep_seat(member);
    undecided = undecided || member.part.is_undecided();
  }
  if (phase_ == RoomPhase::playing && !undecided) {
    series_.end_match(series_length());
    turn_to(RoomPhase::over);
  }
  publish();
  if (!scene_) return;
  static std::string frame;
  for (Member& member : members_) {
    if (member.visitor == nullptr) continue;
    const bool whole = !std::exchange(member.part.following, true);
    if (scene_->write_snapshot(member.part.seat, whole, frame)) {
      member.visitor->send(frame, Framing::binary);
    }
  }
}

void Room::publish() {
  const std::tuple standing{host(), seconds_to_start(), people(), is_in_series()};
  if (std::exchange(told_, standing) == standing && !changed_) return;
  changed_ = false;
  count_votes();
  net::RoomView view{.code = terms_.code,
                     .quick = terms_.queue.has_value(),
                     .by_turns = terms_.game->by_turns,
                     .phase = phase_,
                     .choice = {terms_.choice.mode, terms_.choice.level,
                                bots_for(terms_.choice.bots), terms_.choice.settings},
                     .fewest_bots = bots_for(0),
                     .most_bots = bots_for(seating().seats),
                     .seats = seating().seats,
                     .can_start = can_start(),
                     .in_series = is_in_series(),
                     .sequel = sequel_,
                     .starts_in = seconds_to_start(),
                     .host = host()};
  if (series_length() > 0) view.series = series_.view(series_length());
  for (const Member& member : members_) {
    view.members.push_back({member.id, member.person.name, member.visitor != nullptr,
                            member.part.seat, attention_of(member), member.vote});
  }
  sim::Json message = sim::without_nulls(sim::to_json(net::Tell{.room = std::move(view)}));
  for (const Member& member : members_) {
    if (member.visitor == nullptr) continue;
    message["room"]["you"] = member.id;
    message["room"]["ticket"] = member.ticket;
    message["room"]["twin"] = sim::to_json(member.part.twin);
    message["room"]["missed"] = member.missed.empty() ? sim::Json() : sim::Json(member.missed);
    member.visitor->send(sim::to_text(message), Framing::text);
  }
}

}  // namespace server
