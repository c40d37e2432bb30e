// A room's comings and goings. A place belongs to a person, whichever tab or device they are in.
#include "apps/server/http/secrets.hpp"
#include "apps/server/rooms/room.hpp"

namespace server {
namespace {

std::string away_too_long(bool by_turns) {
  return "You were away for over " + std::to_string(Room::seat_kept.count()) +
         " seconds, so a bot " +
         (by_turns ? "played on for you." : "took your seat, and that match counts as a loss.");
}

std::string ended_meanwhile(sim::Outcome outcome) {
  const char* verb = outcome == sim::Outcome::win    ? "won"
                     : outcome == sim::Outcome::draw ? "drew"
                                                     : "lost";
  return std::string("Your match ended while you were away, and you ") + verb + ".";
}

}  // namespace

using net::Hold;
using net::Reason;
using net::RoomPhase;

bool Room::is_silent(const Member& member) const {
  return now_ - (member.visitor != nullptr ? member.visitor->heard_at : member.away_since) >
         tab_kept;
}

Room::Place Room::unused_place(const Identity& identity) {
  return std::find_if(members_.begin(), members_.end(), [&](const Member& member) {
    return member.identity.is(identity) &&
           (member.visitor == nullptr || !member.visitor->socket || is_silent(member));
  });
}

std::optional<Room::Place> Room::new_place(const Visitor& visitor, const net::Join& join) {
  const auto is_them = [&](const Identity& known) { return known.is(visitor.identity); };
  const auto earlier = std::find_if(departed_.begin(), departed_.end(), [&](const Member& member) {
    return member.ticket == join.ticket || is_them(member.identity);
  });
  if (sim::any(barred_, is_them)) {
    visitor.refuse(Reason::removed, "The host has removed you from that room.");
  } else if (join.only_back && (earlier == departed_.end() || earlier->missed.empty())) {
    visitor.refuse(Reason::in_use, "No place of yours is waiting in that room.");
  } else if (std::ssize(members_) >= seating().seats + most_onlookers) {
    visitor.refuse(Reason::full, "That room is full.");
  } else if (earlier == departed_.end()) {
    return members_.insert(members_.end(), {.id = ++members_ever_});
  } else {
    members_.splice(members_.end(), departed_, earlier);
    return earlier;
  }
  return std::nullopt;
}

void Room::admit(Visitor& visitor, const net::Join& join) {
  auto member = std::find_if(members_.begin(), members_.end(),
                             [&](const Member& known) { return known.ticket == join.ticket; });
  changed_ = true;
  if (member == members_.end()) {
    if (visitor.room == this) return;
    member = unused_place(visitor.identity);
    const auto place = member != members_.end() ? member : new_place(visitor, join);
    if (!place) return;
    member = *place;
    // A tab that was only asleep must not take the place from a live one when it wakes.
    member->ticket = random_hex(16);
    disconnect(*member, Reason::silent, "Another tab of yours has taken this place.");
  }
  if (member->visitor != &visitor) {
    if (visitor.room != nullptr) visitor.room->leave(visitor);
    disconnect(*member, Reason::replaced, "You have joined this room from somewhere else.");
  }
  member->visitor = &visitor;
  if (!visitor.identity.token.empty() || member->identity.token.empty()) {
    member->identity = visitor.identity;
  }
  visitor.room = this;
  update(visitor);
  catch_up(*member);
}

void Room::disconnect(Member& member, Reason reason, const std::string& why) {
  Visitor* earlier = std::exchange(member.visitor, nullptr);
  if (earlier == nullptr) return;
  earlier->room = nullptr;
  if (earlier->socket) earlier->dismiss(reason, why);
}

/// Gives a member who is back whatever has waited for it.
void Room::catch_up(Member& member) {
  Part& part = member.part;
  part.following = false;
  if (scene_) scene_->wake();
  part.reviewing = false;
  if (part.lent_seat) take_seat_back(member);
  if (part.payout) member.unheard.push_back(part.payout);
  for (const auto& payout : std::exchange(member.unheard, {})) {
    payout->to = member.visitor->weak_from_this();
    payout->announce();
  }
}

void Room::take_seat_back(Member& member) {
  Part& part = member.part;
  const int seat = *std::exchange(part.lent_seat, {});
  part.seat = seat;
  if (const auto outcome = scene_->outcome(seat)) {
    member.missed = ended_meanwhile(*outcome) + " A bot played your last moves.";
    // There was nothing to record when the bot took over.
    settle(member);
    return;
  }
  member.missed = "A bot played for you while you were away. The seat is yours again.";
  part.payout.reset();
  part.kept_since.reset();
  scene_->hold(seat, Hold::person);
  turn_to(RoomPhase::playing);
}

/// A silent place passes its seat and its turn as host to a live tab of the same person, and goes.
void Room::join_tabs() {
  for (auto next = members_.begin(); next != members_.end();) {
    const auto ghost = next++;
    if (!is_silent(*ghost)) continue;
    const bool seated = phase_ != RoomPhase::waiting && ghost->part.has_seat();
    const auto is_heir = [&](const Member& member) {
      return member.visitor != nullptr && !is_silent(member) &&
             member.identity.is(ghost->identity) && !(seated && member.part.has_seat());
    };
    const auto heir = std::find_if(members_.begin(), members_.end(), is_heir);
    if (heir == members_.end()) continue;
    if (!ghost->missed.empty()) heir->missed = ghost->missed;
    heir->unheard = std::move(ghost->unheard);
    if (seated) std::swap(heir->part, ghost->part);
    series_.hand_over(ghost->id, heir->id);
    catch_up(*heir);
    if (std::find_if(members_.begin(), ghost, is_heir) == ghost)
      members_.splice(ghost, members_, heir);
    disconnect(*ghost, Reason::silent, "Another tab of yours has taken this place.");
    return expel(*ghost);
  }
}

void Room::keep_seat(Member& member) {
  Part& part = member.part;
  const bool playing = phase_ != RoomPhase::waiting;
  if (const auto outcome = playing ? scene_->outcome(*part.seat) : std::nullopt) {
    if (member.visitor == nullptr) member.missed = ended_meanwhile(*outcome);
    return settle(member);
  }
  const bool absent = member.visitor == nullptr || (playing && scene_->is_quiet(*part.seat));
  if (absent != part.kept_since.has_value()) {
    part.kept_since = absent ? std::optional(now_) : std::nullopt;
    scene_->hold(*part.seat, absent ? Hold::kept : Hold::person);
  }
  if (!playing || !absent) return;
  const bool by_turns = terms_.game->by_turns;
  const auto waits = [](const Member& other) {
    return other.visitor != nullptr && other.part.seat;
  };
  // A board needs no bot while it keeps nobody waiting.
  if (by_turns && !sim::any(members_, waits)) part.kept_since = now_;
  if (now_ - *part.kept_since <= seat_kept) return;
  member.missed = away_too_long(by_turns);
  give_up_seat(member);
}

void Room::note_read(Visitor& visitor) {
  Member& member = member_of(visitor);
  changed_ = !std::exchange(member.missed, {}).empty() || changed_;
}

void Room::miss(Visitor& visitor) {
  Member& member = member_of(visitor);
  member.visitor = nullptr;
  member.away_since = now_;
  visitor.room = nullptr;
  changed_ = true;
}

void Room::leave(Visitor& visitor) {
  note_read(visitor);
  see_off(member_of(visitor));
}

void Room::see_off(Member& member) {
  give_up_seat(member);
  departed_.push_front(member);
  departed_.front().visitor = nullptr;
  departed_.front().vote.reset();
  if (departed_.size() > most_departed) departed_.pop_back();
  expel(member);
}

void Room::expel(Member& member) {
  give_up_seat(member);
  if (member.visitor != nullptr) member.visitor->room = nullptr;
  members_.remove_if([id = member.id](const Member& other) { return other.id == id; });
  changed_ = true;
}

}  // namespace server
