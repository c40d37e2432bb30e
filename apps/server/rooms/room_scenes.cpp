// A room's course in time: its lobby, its matches, their results, and what members are sent.
#include "apps/server/http/secrets.hpp"
#include "apps/server/rooms/room.hpp"

namespace server {
namespace {

int fresh_scene_number() { return static_cast<int>(random_number() % net::most_scene_numbers); }

}  // namespace

using net::Hold;
using net::RoomPhase;

Room::Room(RoomTerms terms, Payouts& payouts, Tallies& tallies, Clock::time_point now)
    : terms_(std::move(terms)), payouts_(payouts), tallies_(tallies), now_(now) {
  open_lobby();
}

bool Room::is_queueing() const {
  return terms_.queue && phase_ == RoomPhase::waiting && std::ssize(members_) < seating().seats;
}

int Room::people() const {
  const auto around = std::count_if(members_.begin(), members_.end(),
                                    [&](const Member& member) { return is_around(member); });
  return std::min(static_cast<int>(around), seating().seats);
}

int Room::bots_for(int wanted) const {
  if (!seating().bots) return 0;
  return std::clamp(wanted, std::max(0, seating().fewest - people()), seating().seats - people());
}

bool Room::can_start() const {
  return phase_ != RoomPhase::playing && people() + bots_for(0) >= seating().fewest;
}

std::optional<int> Room::seconds_to_start() const {
  if (!terms_.queue || phase_ != RoomPhase::waiting) return std::nullopt;
  const auto left = std::chrono::ceil<std::chrono::seconds>(phase_began_ + *terms_.queue - now_);
  return std::max(0, static_cast<int>(left.count()));
}

void Room::enter(RoomPhase phase, std::unique_ptr<net::Scene> scene) {
  phase_ = phase;
  phase_began_ = now_;
  scene_ = std::move(scene);
  for (Member& member : members_) {
    member.seat.reset();
    member.kept_since.reset();
    member.payout.reset();
    member.following = false;
  }
  changed_ = true;
}

void Room::open_lobby() {
  const auto open = terms_.game->open_lobby;
  enter(RoomPhase::waiting, open != nullptr ? open(fresh_scene_number()) : nullptr);
}

void Room::fill_lobby() {
  for (Member& member : members_) {
    for (int seat = 0; !member.seat && seat < seating().seats; ++seat) {
      const auto has_it = [&](const Member& other) { return other.seat == seat; };
      if (std::any_of(members_.begin(), members_.end(), has_it)) continue;
      member.seat = seat;
      member.following = false;
      scene_->seat_in_lobby(seat, &member.person);
      changed_ = true;
    }
  }
}

void Room::open_match() {
  net::Booking booking{.request = {terms_.choice.mode, terms_.choice.level,
                                   static_cast<std::uint32_t>(random_number())},
                       .secret = random_number(),
                       .bots = bots_for(terms_.choice.bots),
                       .played = played_++};
  std::vector<Member*> players;
  for (Member& member : members_) {
    if (!is_around(member) || std::ssize(players) == seating().seats) continue;
    players.push_back(&member);
    booking.people.push_back(member.person);
  }
  enter(RoomPhase::playing, terms_.game->open_match(booking, fresh_scene_number()));
  for (int seat = 0; seat < std::ssize(players); ++seat) players[seat]->seat = seat;
  ++tallies_.matches;
}

void Room::settle(Member& member) {
  member.payout = std::make_shared<Payout>();
  if (member.visitor != nullptr) member.payout->to = member.visitor->weak_from_this();
  sim::Json entry = scene_->record(*member.seat, "online-" + random_hex(12));
  if (entry.is_null()) return;
  payouts_.pay({.token = member.token,
                .game = terms_.game->info.id,
                .name = member.person.name,
                .entry = std::move(entry),
                .won = scene_->outcome(*member.seat) == sim::Outcome::win},
               member.payout);
}

void Room::give_up_seat(Member& member) {
  if (!member.seat) return;
  if (phase_ == RoomPhase::waiting) {
    scene_->seat_in_lobby(*member.seat, nullptr);
  } else if (!member.payout) {
    settle(member);
    scene_->hold(*member.seat, Hold::left);
  }
  member.seat.reset();
  member.following = false;
  changed_ = true;
}

void Room::keep_seat(Member& member) {
  const bool playing = phase_ != RoomPhase::waiting;
  if (playing && scene_->outcome(*member.seat)) return settle(member);
  const bool absent = member.visitor == nullptr || (playing && scene_->is_quiet(*member.seat));
  if (absent != member.kept_since.has_value()) {
    member.kept_since = absent ? std::optional(now_) : std::nullopt;
    scene_->hold(*member.seat, absent ? Hold::kept : Hold::person);
  }
  if (playing && absent && now_ - *member.kept_since > seat_kept) give_up_seat(member);
}

void Room::keep_time() {
  const Clock::duration kept = terms_.queue ? Clock::duration(seat_kept) : place_kept;
  for (auto next = members_.begin(); next != members_.end();) {
    Member& member = *next++;
    if (member.visitor == nullptr && now_ - member.away_since > kept) expel(member);
  }
  if (terms_.queue && phase_ == RoomPhase::waiting && people() > 0) {
    if (seconds_to_start() == 0 || !is_queueing()) open_match();
  } else if (phase_ == RoomPhase::over && now_ - phase_began_ > result_shown) {
    if (terms_.queue) return close("The match is over.");
    // A finished board stays, to be looked over.
    if (terms_.game->open_lobby != nullptr) open_lobby();
  }
}

void Room::advance(Clock::time_point now) {
  now_ = now;
  keep_time();
  const auto is_present = [](const Member& member) { return member.visitor != nullptr; };
  const bool watched = std::any_of(members_.begin(), members_.end(), is_present);
  if (!watched && phase_ != RoomPhase::playing) return;
  if (scene_) {
    if (phase_ == RoomPhase::waiting) fill_lobby();
    scene_->run(random_number());
  }
  bool undecided = false;
  for (Member& member : members_) {
    if (member.seat && !member.payout) keep_seat(member);
    undecided = undecided || (member.seat && !member.payout);
  }
  if (phase_ == RoomPhase::playing && !undecided) {
    phase_ = RoomPhase::over;
    phase_began_ = now_;
    changed_ = true;
  }
  publish();
  for (Member& member : members_) {
    if (!scene_ || member.visitor == nullptr) continue;
    const bool whole = !std::exchange(member.following, true);
    if (scene_->write_snapshot(member.seat, whole, frame_)) {
      member.visitor->send(frame_, Framing::binary);
    }
  }
}

void Room::publish() {
  const std::tuple standing{host(), seconds_to_start(), people()};
  if (std::exchange(told_, standing) == standing && !changed_) return;
  changed_ = false;
  net::RoomView view{
      .code = terms_.code,
      .quick = terms_.queue.has_value(),
      .phase = phase_,
      .choice = {terms_.choice.mode, terms_.choice.level, bots_for(terms_.choice.bots)},
      .fewest_bots = bots_for(0),
      .most_bots = bots_for(seating().seats),
      .seats = seating().seats,
      .can_start = can_start(),
      .starts_in = seconds_to_start(),
      .host = host()};
  for (const Member& member : members_) {
    view.members.push_back({member.id, member.person.name, member.visitor != nullptr, member.seat});
  }
  sim::Json message = sim::without_nulls(sim::to_json(net::Tell{.room = std::move(view)}));
  for (const Member& member : members_) {
    if (member.visitor == nullptr) continue;
    message["room"]["you"] = member.id;
    message["room"]["ticket"] = member.ticket;
    member.visitor->send(sim::to_text(message), Framing::text);
  }
}

}  // namespace server
