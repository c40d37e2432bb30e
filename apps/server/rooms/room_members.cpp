// A room's comings and goings, and what its members ask of it.
#include "apps/server/http/secrets.hpp"
#include "apps/server/rooms/room.hpp"

namespace server {

using net::Reason;
using net::RoomPhase;

sim::Result<net::Choice> complete(const net::Choice& choice, const net::HostedGame& game) {
  const auto request = sim::complete({.mode = choice.mode, .level = choice.level}, game.info);
  if (!request) return request.error();
  return net::Choice{request->mode, request->level, choice.bots};
}

Room::Member& Room::member_of(const Visitor& visitor) {
  return *std::find_if(members_.begin(), members_.end(),
                       [&](const Member& member) { return member.visitor == &visitor; });
}

bool Room::honours(const std::string& ticket) const {
  return std::any_of(members_.begin(), members_.end(),
                     [&](const Member& member) { return member.ticket == ticket; });
}

bool Room::is_around(const Member& member) const {
  return member.visitor != nullptr || now_ - member.away_since < seat_kept;
}

/// The role goes to whoever has been here longest, so it comes back to a host who returns.
std::optional<int> Room::host() const {
  if (terms_.queue || members_.empty()) return std::nullopt;
  const auto found = std::find_if(members_.begin(), members_.end(),
                                  [&](const Member& member) { return is_around(member); });
  return (found == members_.end() ? members_.front() : *found).id;
}

bool Room::obeys(const Visitor& visitor) const {
  const bool hosting = std::any_of(members_.begin(), members_.end(), [&](const Member& member) {
    return member.visitor == &visitor && member.id == host();
  });
  if (!hosting) visitor.refuse(Reason::not_allowed, "Only the room's host can do that.");
  return hosting;
}

void Room::admit(Visitor& visitor, const std::string& ticket) {
  auto member = std::find_if(members_.begin(), members_.end(),
                             [&](const Member& known) { return known.ticket == ticket; });
  if (member == members_.end() && visitor.room == this) {
    changed_ = true;
    return;
  }
  if (member == members_.end()) {
    if (barred_.contains(visitor.token)) {
      return visitor.refuse(Reason::removed, "The host has removed you from that room.");
    }
    if (std::ssize(members_) >= seating().seats + most_onlookers) {
      return visitor.refuse(Reason::full, "That room is full.");
    }
    member = members_.insert(members_.end(), {.id = ++members_ever_, .ticket = random_hex(16)});
  }
  if (member->visitor != &visitor) {
    if (visitor.room != nullptr) visitor.room->leave(visitor);
    if (Visitor* earlier = member->visitor) {
      earlier->room = nullptr;
      earlier->dismiss(Reason::replaced, "You have joined this room from somewhere else.");
    }
  }
  member->visitor = &visitor;
  member->following = false;
  if (!visitor.token.empty()) member->token = visitor.token;
  visitor.room = this;
  update(visitor);
  if (!member->payout) return;
  member->payout->to = visitor.weak_from_this();
  if (member->payout->told) visitor.tell({.awarded = member->payout->told});
}

void Room::update(Visitor& visitor) {
  Member& member = member_of(visitor);
  member.person.name = visitor.person.name;
  if (!visitor.person.kit.is_null()) member.person.kit = visitor.person.kit;
  if (phase_ == RoomPhase::waiting && member.seat) {
    scene_->seat_in_lobby(*member.seat, &member.person);
  }
  changed_ = true;
}

void Room::miss(Visitor& visitor) {
  Member& member = member_of(visitor);
  member.visitor = nullptr;
  member.away_since = now_;
  visitor.room = nullptr;
  changed_ = true;
}

void Room::leave(Visitor& visitor) { expel(member_of(visitor)); }

void Room::expel(Member& member) {
  give_up_seat(member);
  if (member.visitor != nullptr) member.visitor->room = nullptr;
  members_.remove_if([id = member.id](const Member& other) { return other.id == id; });
  changed_ = true;
}

void Room::close(const std::string& why) {
  for (const Member& member : members_) {
    if (member.visitor == nullptr) continue;
    member.visitor->room = nullptr;
    member.visitor->refuse(Reason::closed, why);
  }
  members_.clear();
}

void Room::emote(Visitor& visitor, net::Emote emote) {
  constexpr Rate politely{4, std::chrono::seconds(4)};
  Member& from = member_of(visitor);
  if (!from.emotes.take(politely, now_)) return;
  const std::string text = net::text_of(net::Tell{.emoted = net::Emoted{from.id, emote}});
  for (const Member& member : members_) {
    if (member.visitor != nullptr) member.visitor->send(text, Framing::text);
  }
}

bool Room::take_inputs(Visitor& visitor, std::string_view frame) {
  return !scene_ || scene_->take_inputs(member_of(visitor).seat, frame);
}

void Room::choose(Visitor& visitor, const net::Choice& choice) {
  if (!obeys(visitor)) return;
  const auto completed = complete(choice, *terms_.game);
  if (!completed) return visitor.refuse(Reason::not_allowed, completed.error().message);
  terms_.choice = *completed;
  changed_ = true;
}

void Room::start(Visitor& visitor) {
  // A second tap finds the match on, and does nothing.
  if (!obeys(visitor) || phase_ == RoomPhase::playing) return;
  if (!can_start()) return visitor.refuse(Reason::not_allowed, "The match needs another player.");
  open_match();
}

void Room::reopen(Visitor& visitor) {
  if (obeys(visitor) && phase_ == RoomPhase::over) open_lobby();
}

void Room::remove(Visitor& visitor, int id) {
  const auto member = std::find_if(members_.begin(), members_.end(),
                                   [&](const Member& known) { return known.id == id; });
  if (!obeys(visitor) || member == members_.end() || member->visitor == &visitor) return;
  const Visitor* removed = member->visitor;
  if (!member->token.empty() && member->token != visitor.token) barred_.insert(member->token);
  expel(*member);
  if (removed != nullptr) removed->refuse(Reason::removed, "The host removed you from the room.");
}

}  // namespace server
