// The room's options for a series: how long it is, and who picks each match's mode.
#include <charconv>

#include "apps/server/http/secrets.hpp"
#include "apps/server/rooms/room.hpp"

namespace server {

int Room::series_length() const {
  const std::string_view text = net::value_of(terms_.choice.settings, net::series_key);
  int length = 0;
  if (!terms_.queue) std::from_chars(text.data(), text.data() + text.size(), length);
  return length;
}

bool Room::is_voting() const {
  return !terms_.queue && net::value_of(terms_.choice.settings, net::rounds_key) == "vote";
}

void Room::vote(Visitor& visitor, const std::string& mode) {
  if (!is_voting()) return visitor.refuse(net::Reason::not_allowed, "This room is not voting.");
  const auto completed = complete({.mode = mode}, *terms_.game);
  if (!completed) return visitor.refuse(net::Reason::not_allowed, completed.error().message);
  Member& voter = member_of(visitor);
  // A person has one vote, however many tabs.
  for (Member& member : members_) {
    if (member.identity.is(voter.identity)) member.vote.reset();
  }
  voter.vote = completed->mode;
  changed_ = true;
}

void Room::count_votes() {
  // The choice names the match that is on, until that is over.
  if (phase_ == net::RoomPhase::playing) return;
  std::vector<std::string> votes;
  for (Member& member : members_) {
    if (!is_voting()) member.vote.reset();
    if (member.vote) votes.push_back(*member.vote);
  }
  if (auto mode = net::most_voted(votes, casting_vote_)) terms_.choice.mode = std::move(*mode);
}

void Room::close_vote() {
  count_votes();
  for (Member& member : members_) member.vote.reset();
  casting_vote_ = random_number();
}

}  // namespace server
