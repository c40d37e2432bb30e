// A room of any game: its members, its host, and the scene that they share.
#pragma once

#include <list>

#include "apps/server/rooms/capacity.hpp"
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
  /// How long a room keeps the place itself, unless it is a queue.
  static constexpr std::chrono::minutes place_kept{10};
  /// A place that has been silent for this long may go to another tab of its person. It outlasts a
  /// reload, and is for a connection that died without a word.
  static constexpr std::chrono::seconds tab_kept{8};
  static constexpr std::chrono::seconds result_shown{90};
  /// How long the next match waits for a result to be read, and after a review is closed.
  static constexpr std::chrono::seconds result_read{15};
  static constexpr std::chrono::seconds after_review{5};
  static constexpr std::size_t most_departed = 32;
  static constexpr int most_onlookers = 16;

  Room(RoomTerms terms, Payouts& payouts, Tallies& tallies, Clock::time_point now);

  const RoomTerms& terms() const { return terms_; }
  net::RoomPhase phase() const { return phase_; }
  Clock::time_point phase_began() const { return phase_began_; }
  bool is_empty() const { return members_.empty(); }
  bool is_queueing() const;
  bool honours(const std::string& ticket) const;
  bool has_place_of(const Identity& identity) const;
  Load load() const;
  /// What a match would add to that, if it began now.
  Load load_to_start() const;

  /// Gives the visitor a place, or its old one back, or tells it why not.
  void admit(Visitor& visitor, const net::Join& join);
  /// The visitor's connection is lost, and its place is kept.
  void miss(Visitor& visitor);
  void leave(Visitor& visitor);
  /// The visitor has a new name or kit.
  void update(Visitor& visitor);
  void attend(Visitor& visitor, net::Attention attention);
  void note_read(Visitor& visitor);
  void emote(Visitor& visitor, net::Emote emote);
  void vote(Visitor& visitor, const std::string& mode);
  /// Tells whether the frame is well formed.
  bool take_inputs(Visitor& visitor, std::string_view frame);

  /// The host's four. Each tells anyone else why not.
  void choose(Visitor& visitor, const net::Choice& choice);
  void start(Visitor& visitor);
  void reopen(Visitor& visitor);
  void remove(Visitor& visitor, int id);
  void call_off_sequel() { changed_ = std::exchange(sequel_, {}).has_value() || changed_; }

  /// Adds the visitors who send inputs for every tick.
  void list_steering(std::vector<Visitor*>& visitors) const;
  /// Call it twenty times a second.
  void advance(Clock::time_point now);
  /// Nothing but slow timers would need `advance`. `pass` then stands for the calls left out.
  bool may_doze() const;
  void pass(int calls, Clock::time_point now);
  /// Puts everyone out. A match that is cut short counts for nothing.
  void close(const std::string& why);

 private:
  /// A member's part in the scene that is on.
  struct Part {
    std::optional<int> seat;
    /// In a game by turns: the seat that a bot plays until its person is back.
    std::optional<int> lent_seat;
    /// The seat in which it began the match, whatever has become of that.
    std::optional<int> first_seat;
    /// Since when the seat has been without its person.
    std::optional<Clock::time_point> kept_since;
    std::optional<net::Twin> twin;
    /// Its result, once that is decided.
    std::shared_ptr<Payout> payout;
    Clock::time_point reads_until;
    bool reviewing = false;
    /// It has the scene's last snapshot, and so can take the next.
    bool following = false;

    bool has_seat() const { return seat || lent_seat; }
    bool is_undecided() const { return seat && !payout; }
  };

  struct Member {
    int id = 0;
    net::Person person;
    Identity identity;
    std::string ticket;
    /// Null while away.
    Visitor* visitor = nullptr;
    Clock::time_point away_since;
    Bucket emotes;
    std::optional<std::string> vote;
    Part part;
    /// As in `net::RoomView`.
    std::string missed;
    /// Results of earlier scenes, which it was away for.
    std::vector<std::shared_ptr<Payout>> unheard;
  };

  using Place = std::list<Member>::iterator;

  Member& member_of(const Visitor& visitor);
  bool is_watched() const;
  bool is_around(const Member& member) const;
  std::optional<int> host() const;
  bool obeys(const Visitor& visitor) const;
  net::Seating seating() const { return terms_.game->seating(terms_.choice.mode); }
  /// How many people would play if the match began now, and how many bots.
  int people() const;
  int bots_for(int wanted) const;
  bool can_start() const;
  std::optional<int> seconds_to_start() const;

  // room_returns.cpp
  bool is_silent(const Member& member) const;
  Place unused_place(const Identity& identity);
  /// Tells the visitor why there is none.
  std::optional<Place> new_place(const Visitor& visitor, const net::Join& join);
  void disconnect(Member& member, net::Reason reason, const std::string& why);
  void catch_up(Member& member);
  void take_seat_back(Member& member);
  void join_tabs();
  void keep_seat(Member& member);
  /// The member can come back to what it had. After `expel` it cannot.
  void see_off(Member& member);
  void expel(Member& member);

  // room_sequel.cpp
  void ask_for(net::Sequel sequel, Member& host);
  net::Attention attention_of(const Member& member) const;
  /// Null unless one is asked for, and no review holds it.
  std::optional<Clock::time_point> sequel_due() const;
  void open_sequel();
  bool is_in_series() const;
  /// By their seats in the next match.
  std::vector<Member*> next_players();

  // room_series.cpp
  /// How many matches make a series, or 0 where no points are kept.
  int series_length() const;
  bool is_voting() const;
  /// Makes the mode that leads the vote the room's choice.
  void count_votes();
  void close_vote();

  // room_scenes.cpp
  void enter(net::RoomPhase phase, std::unique_ptr<net::Simulation> scene);
  void turn_to(net::RoomPhase phase);
  void open_lobby();
  void open_match();
  void fill_lobby();
  void give_up_seat(Member& member);
  void settle(Member& member);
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
  /// The latest who have left, or been away for too long.
  std::list<Member> departed_;
  /// Those whom the host has removed.
  std::vector<Identity> barred_;
  std::optional<net::Sequel> sequel_;
  /// Null while a game with no lobby waits.
  std::unique_ptr<net::Simulation> scene_;
  int played_ = 0;
  net::Series series_;
  /// Settles a tied vote, the same way until the match begins.
  std::uint64_t casting_vote_ = 0;
  /// In the scene that is on.
  int bots_ = 0;
  /// The people who began it. None once the host has chosen another match, which ends a series.
  int starters_ = 0;

  /// What the members were last told is out of date.
  bool changed_ = false;
  /// What changes by time alone: the host, the seconds to the start, the count of people, and
  /// whether a series can go on.
  std::tuple<std::optional<int>, std::optional<int>, int, bool> told_;
};

/// Fills in the defaults, and refuses a mode, level or option that the game lacks.
sim::Result<net::Choice> complete(const net::Choice& choice, const net::HostedGame& game);

}  // namespace server
