// A room of any game: its members, its host, and the scene that they share.
#pragma once

#include <list>
#include <set>

#include "apps/server/rooms/payouts.hpp"

namespace server {

struct RoomTerms {
  std::string code;
  const net::HostedGame* game = nullptr;
  /// Complete.
  net::Choice choice;
  /// For a quick match: how long it waits for people.
  std::optional<Clock::duration> queue;
  /// The address that it counts against.
  std::string founder;
};

class Room {
 public:
  /// How long a seat, or the host's role, is kept for one who is away.
  static constexpr std::chrono::seconds seat_kept{30};
  /// How long a private room keeps the place itself.
  static constexpr std::chrono::minutes place_kept{10};
  static constexpr std::chrono::seconds result_shown{90};
  static constexpr int most_onlookers = 16;

  Room(RoomTerms terms, Payouts& payouts, Tallies& tallies, Clock::time_point now);

  const RoomTerms& terms() const { return terms_; }
  net::RoomPhase phase() const { return phase_; }
  Clock::time_point phase_began() const { return phase_began_; }
  bool is_empty() const { return members_.empty(); }
  bool is_queueing() const;
  bool honours(const std::string& ticket) const;

  /// Gives the visitor a place, or its old one back, or tells it why not.
  void admit(Visitor& visitor, const std::string& ticket);
  /// The visitor's connection is lost, and its place is kept.
  void miss(Visitor& visitor);
  void leave(Visitor& visitor);
  /// The visitor has a new name or kit.
  void update(Visitor& visitor);
  void emote(Visitor& visitor, net::Emote emote);
  /// Tells whether the frame is well formed.
  bool take_inputs(Visitor& visitor, std::string_view frame);

  /// The host's four. Each tells anyone else why not.
  void choose(Visitor& visitor, const net::Choice& choice);
  void start(Visitor& visitor);
  void reopen(Visitor& visitor);
  void remove(Visitor& visitor, int id);

  /// Call it twenty times a second.
  void advance(Clock::time_point now);
  /// Puts everyone out. A match that is cut short counts for nothing.
  void close(const std::string& why);

 private:
  struct Member {
    int id = 0;
    net::Person person;
    std::string token;
    std::string ticket;
    /// Null while away.
    Visitor* visitor = nullptr;
    Clock::time_point away_since;
    Bucket emotes;

    std::optional<int> seat;
    /// Since when a bot has held the seat.
    std::optional<Clock::time_point> kept_since;
    /// Its result in this match, once that is decided.
    std::shared_ptr<Payout> payout;
    /// It has the scene's last snapshot, and so can take the next.
    bool following = false;
  };

  Member& member_of(const Visitor& visitor);
  bool is_around(const Member& member) const;
  std::optional<int> host() const;
  bool obeys(const Visitor& visitor) const;
  net::Seating seating() const { return terms_.game->seating(terms_.choice.mode); }
  /// How many people would play if the match began now, and how many bots.
  int people() const;
  int bots_for(int wanted) const;
  bool can_start() const;
  std::optional<int> seconds_to_start() const;

  void enter(net::RoomPhase phase, std::unique_ptr<net::Scene> scene);
  void open_lobby();
  void open_match();
  void fill_lobby();
  void expel(Member& member);
  void give_up_seat(Member& member);
  void settle(Member& member);
  void keep_seat(Member& member);
  void keep_time();
  void publish();

  RoomTerms terms_;
  Payouts& payouts_;
  Tallies& tallies_;
  Clock::time_point now_;
  net::RoomPhase phase_{};
  Clock::time_point phase_began_;
  /// In the order in which they came.
  std::list<Member> members_;
  int members_ever_ = 0;
  /// The tokens of those whom the host has removed.
  std::set<std::string> barred_;
  /// Null while a game with no lobby waits.
  std::unique_ptr<net::Scene> scene_;
  int played_ = 0;

  /// What the members were last told is out of date.
  bool changed_ = false;
  /// What changes by time alone: the host, the seconds to the start and the count of people.
  std::tuple<std::optional<int>, std::optional<int>, int> told_;
  std::string frame_;
};

/// Fills in the defaults, and refuses a mode or level that the game lacks.
sim::Result<net::Choice> complete(const net::Choice& choice, const net::HostedGame& game);

}  // namespace server
