// What follows a match. It waits, so that nobody loses their result or their review to it.
#include "apps/server/rooms/room.hpp"

namespace server {

using net::Attention;

void Room::ask_for(net::Sequel sequel, Member& host) {
  sequel_ = sequel;
  changed_ = true;
  attend(*host.visitor, Attention::ready);
}

void Room::attend(Visitor& visitor, Attention attention) {
  Part& part = member_of(visitor).part;
  part.reviewing = attention == Attention::review;
  part.reads_until = attention == Attention::result ? now_ + after_review : now_;
  changed_ = changed_ || sequel_.has_value();
}

Attention Room::attention_of(const Member& member) const {
  if (!sequel_ || member.visitor == nullptr) return Attention::ready;
  if (member.part.reviewing) return Attention::review;
  return now_ < member.part.reads_until ? Attention::result : Attention::ready;
}

std::optional<Clock::time_point> Room::sequel_due() const {
  if (!sequel_) return std::nullopt;
  Clock::time_point due = now_;
  for (const Member& member : members_) {
    const Attention attention = attention_of(member);
    if (attention == Attention::review) return std::nullopt;
    if (attention == Attention::result) due = std::max(due, member.part.reads_until);
  }
  return due;
}

bool Room::is_in_series() const {
  const auto stays = [&](const Member& member) {
    return member.part.first_seat && is_around(member);
  };
  return phase_ == net::RoomPhase::over && starters_ > 0 &&
         sim::count_if(members_, stays) == starters_ && !scene_->carry_over().is_null();
}

std::vector<Room::Member*> Room::next_players() {
  const bool in_series = is_in_series();
  std::vector<Member*> players(in_series ? starters_ : 0);
  for (Member& member : members_) {
    if (in_series) {
      if (member.part.first_seat) players[*member.part.first_seat] = &member;
    } else if (is_around(member) && std::ssize(players) < seating().seats) {
      players.push_back(&member);
    }
  }
  return players;
}

void Room::open_sequel() {
  if (sequel_ == net::Sequel::reopen) return open_lobby();
  if (can_start()) return open_match();
  call_off_sequel();
}

}  // namespace server
