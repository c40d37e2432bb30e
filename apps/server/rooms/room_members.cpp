// A room's members and its host, and what they ask of it.
#include "apps/server/rooms/room.hpp"

namespace server {

using net::Reason;
using net::RoomPhase;

sim::Result<net::Choice> complete(const net::Choice& choice, const net::HostedGame& game) {
  const auto request = sim::complete({.mode = choice.mode, .level = choice.level}, game.info);
  if (!request) return request.error();
  net::Choice completed{request->mode, request->level, choice.bots};
  for (const net::RoomOption& option : game.options) {
    completed.settings.push_back({option.key, option.values.front()});
  }
  for (const sim::Setting& given : choice.settings) {
    const auto* option = sim::find_if(game.options, [&](const net::RoomOption& known) {
      return known.key == given.key && sim::contains(known.values, given.value);
    });
    if (option == nullptr) return sim::Error{game.info.title + " has no such option for a room."};
    completed.settings[option - game.options.data()] = given;
  }
  return completed;
}

Room::Member& Room::member_of(const Visitor& visitor) {
  return *sim::find_if(members_, [&](const Member& member) { return member.visitor == &visitor; });
}

bool Room::honours(const std::string& ticket) const {
  return sim::any(members_, [&](const Member& member) { return member.ticket == ticket; });
}

bool Room::has_place_of(const Identity& identity) const {
  return sim::any(members_, [&](const Member& member) { return member.identity.is(identity); });
}

bool Room::is_around(const Member& member) const {
  return member.visitor != nullptr || now_ - member.away_since < seat_kept;
}

/// The role goes to whoever has been here longest, so it comes back to a host who returns.
std::optional<int> Room::host() const {
  if (terms_.queue || members_.empty()) return std::nullopt;
  const auto* found =
      sim::find_if(members_, [&](const Member& member) { return is_around(member); });
  return (found ? *found : members_.front()).id;
}

bool Room::obeys(const Visitor& visitor) const {
  const bool hosting = sim::any(members_, [&](const Member& member) {
    return member.visitor == &visitor && member.id == host();
  });
  if (!hosting) visitor.refuse(Reason::not_allowed, "Only the room's host can do that.");
  return hosting;
}

void Room::update(Visitor& visitor) {
  Member& member = member_of(visitor);
  changed_ = changed_ || member.person.name != visitor.person.name;
  member.person = visitor.person;
  series_.rename(member.id, member.person.name);
  if (phase_ == RoomPhase::waiting && member.part.seat) {
    scene_->seat_in_lobby(*member.part.seat, &member.person);
  }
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
  return !scene_ || scene_->take_inputs(member_of(visitor).part.seat, frame);
}

void Room::choose(Visitor& visitor, const net::Choice& choice) {
  if (!obeys(visitor)) return;
  const auto completed = complete(choice, *terms_.game);
  if (!completed) return visitor.refuse(Reason::not_allowed, completed.error().message);
  terms_.choice = *completed;
  starters_ = 0;
  changed_ = true;
}

void Room::start(Visitor& visitor) {
  // A second tap finds the match on, and does nothing.
  if (!obeys(visitor) || phase_ == RoomPhase::playing) return;
  if (!can_start()) return visitor.refuse(Reason::not_allowed, "The match needs another player.");
  if (phase_ == RoomPhase::waiting) return open_match();
  ask_for(net::Sequel::rematch, member_of(visitor));
}

void Room::reopen(Visitor& visitor) {
  if (obeys(visitor) && phase_ == RoomPhase::over) ask_for(net::Sequel::reopen, member_of(visitor));
}

void Room::remove(Visitor& visitor, int id) {
  Member* member = sim::find_if(members_, [&](const Member& known) { return known.id == id; });
  if (!obeys(visitor) || member == nullptr || member->visitor == &visitor) return;
  const Visitor* removed = member->visitor;
  if (!member->identity.is(visitor.identity)) barred_.push_back(member->identity);
  series_.strike_off(id);
  expel(*member);
  if (removed != nullptr) removed->refuse(Reason::removed, "The host removed you from the room.");
}

}  // namespace server
