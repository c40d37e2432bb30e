// What a client and a server say about rooms, as JSON in a WebSocket's text frames.
// A message is an object with one of the fields of `Ask` or of `Tell`.
#pragma once

#include "engine/net/emote.hpp"
#include "engine/net/series.hpp"
#include "engine/sim/json.hpp"
#include "engine/sim/rules.hpp"

namespace net {

/// The first message. The answer is a `welcome` or a refusal.
struct Hello {
  std::string version;
  std::string game;
  std::string name;
  /// The account's, or empty for a player who has none yet.
  std::string token;
  /// A secret that all of a browser's tabs share, by which a place is found again. It may be empty.
  std::string device;
  /// What the game's `kit` makes of the player's save. The result is charged to that same save.
  sim::Json kit;
  PENTACADE_FIELDS(Hello, version, game, name, token, device, kit)
};

/// An empty mode or level means the game's default.
struct Choice {
  std::string mode;
  std::string level;
  int bots = 0;
  /// Of the game's own options. One that is left out has its default.
  std::vector<sim::Setting> settings;
  PENTACADE_FIELDS(Choice, mode, level, bots, settings)
};

struct Join {
  /// As typed: case, spaces and dashes do not matter.
  std::string code;
  /// From `RoomView`, to take a place back even from a live connection. Without one, a person gets
  /// a place of theirs that is not in use, or else a new one.
  std::string ticket;
  /// Refuse with `in_use` rather than make a new place.
  std::optional<bool> only_back;
  PENTACADE_FIELDS(Join, code, ticket, only_back)
};

/// What a player is doing once their match is decided. The host's next match waits for a review
/// to end, and a while for a result to be read.
PENTACADE_ENUM(Attention, result, review, ready);

/// From a client. Entering a room leaves the last one.
struct Ask {
  std::optional<Hello> hello;
  /// Queues for a quick match in this mode.
  std::optional<std::string> quick;
  std::optional<Choice> create;
  std::optional<Join> join;
  std::optional<bool> leave;
  /// The host's four. `start` is also the rematch, and `reopen` goes back to waiting.
  std::optional<Choice> choose;
  std::optional<bool> start;
  std::optional<bool> reopen;
  std::optional<int> remove;
  /// For the next match's mode, in a room that votes.
  std::optional<std::string> vote;
  std::optional<Emote> emote;
  std::optional<std::string> rename;
  /// As in `Hello`, whenever the save changes.
  sim::Json kit;
  std::optional<Attention> attend;
  /// The player has read `RoomView::missed`.
  std::optional<bool> noted;
  /// Any number, which comes back as `pong`. A client that says nothing for 20 s is dropped.
  std::optional<int> ping;
  PENTACADE_FIELDS(Ask, hello, quick, create, join, leave, choose, start, reopen, remove, vote,
                   emote, rename, kit, attend, noted, ping)
};

/// Where other devices reach this server's site.
struct Address {
  /// The network adapter's name, or empty for the public URL.
  std::string adapter;
  std::string url;
  PENTACADE_FIELDS(Address, adapter, url)
};

struct Welcome {
  /// The best first, and never a loopback one. Only a client on the server's own machine is told
  /// of its adapters.
  std::vector<Address> addresses;
  /// The URLs of the arcade's other nodes, to turn to when this one stops answering.
  std::vector<std::string> nodes;
  PENTACADE_FIELDS(Welcome, addresses, nodes)
};

/// A room is `over` once every person's match is decided. Bots may still be playing.
PENTACADE_ENUM(RoomPhase, waiting, playing, over);

struct MemberView {
  int id = 0;
  std::string name;
  /// Connected. The place of one who is not is kept for a while.
  bool present = false;
  /// In the match that is on, or in the lobby's scene. Without one, the member watches.
  std::optional<int> seat;
  /// `ready` unless the next match would wait for this member.
  Attention attention = Attention::ready;
  std::optional<std::string> vote;
  PENTACADE_FIELDS(MemberView, id, name, present, seat, attention, vote)
};

/// What the host has asked for after a match.
PENTACADE_ENUM(Sequel, rematch, reopen);

/// One person may hold several seats of a match. Only the `first` is rewarded, and none is ranked.
PENTACADE_ENUM(Twin, first, later);

/// Sent whole whenever any of it changes, and before the first snapshot of each scene.
struct RoomView {
  std::string code;
  /// A quick match has no host, starts by itself and has no rematch.
  bool quick = false;
  /// The game goes by turns, so a seat can be taken back at any time.
  bool by_turns = false;
  RoomPhase phase{};
  /// `bots` is how many would play if the match began now.
  Choice choice;
  int fewest_bots = 0;
  int most_bots = 0;
  int seats = 0;
  bool can_start = false;
  /// A rematch would be the next game of a series, whose players are all still here.
  bool in_series = false;
  /// It waits for the members who are not ready.
  std::optional<Sequel> sequel;
  /// Seconds until bots fill a quick match, or until the sequel, unless a review holds that.
  std::optional<int> starts_in;
  std::vector<MemberView> members;
  std::optional<int> host;
  /// The receiver's id among the members, and the secret that takes the place back.
  int you = 0;
  std::string ticket;
  /// If the receiver's seat is one of several that they hold.
  std::optional<Twin> twin;
  /// A sentence on what befell the receiver's seat while they were away, until it is `noted`.
  std::optional<std::string> missed;
  /// In a private room of a game that keeps points.
  std::optional<SeriesView> series;
  PENTACADE_FIELDS(RoomView, code, quick, by_turns, phase, choice, fewest_bots, most_bots, seats,
                   can_start, in_series, sequel, starts_in, members, host, you, ticket, twin,
                   missed, series)
};

/// The room or queue lives on another node: connect there, say hello and ask the same again.
struct Moved {
  std::string url;
  PENTACADE_FIELDS(Moved, url)
};

/// After `version`, `malformed`, `too_fast`, `silent`, `crowded` and `replaced` the server hangs
/// up. `removed` and `closed` put the client out of its room. `replaced` says that the ticket was
/// used on another connection.
// clang-format off
PENTACADE_ENUM(Reason, version, malformed, too_fast, silent, crowded, replaced, removed, closed,
               no_room, other_game, full, too_many_rooms, too_many_guesses, draining, not_allowed,
               in_use, busy);
// clang-format on

struct Refusal {
  Reason reason{};
  /// A sentence for the player.
  std::string message;
  PENTACADE_FIELDS(Refusal, reason, message)
};

struct Emoted {
  int member = 0;
  Emote emote{};
  PENTACADE_FIELDS(Emoted, member, emote)
};

/// `pending` is safe on the server's disk and waits for the database. `unkept` is for a player
/// with no account, or a disk that failed: only the client's save will hold it.
PENTACADE_ENUM(Keeping, pending, stored, unkept);

/// A match's result, as `Simulation::record` gives it. It comes again when `pending` turns to
/// `stored`.
struct Awarded {
  sim::Json entry;
  Keeping keeping{};
  /// It is of an earlier match than the room's, and its player was away for it.
  bool belated = false;
  PENTACADE_FIELDS(Awarded, entry, keeping, belated)
};

/// From the server.
struct Tell {
  std::optional<Welcome> welcome;
  std::optional<RoomView> room;
  std::optional<Moved> moved;
  std::optional<Refusal> refusal;
  std::optional<Emoted> emoted;
  std::optional<Awarded> awarded;
  std::optional<int> pong;
  /// Asks a quiet client for a ping. A hidden page has hardly any timers, but hears this.
  std::optional<bool> nudge;
  PENTACADE_FIELDS(Tell, welcome, room, moved, refusal, emoted, awarded, pong, nudge)
};

/// The answer to `GET api/server`.
struct ServerInfo {
  /// As in `Hello`.
  std::string version;
  std::vector<std::string> nodes;
  /// Connected to this node.
  int players = 0;
  /// The identity of its database, to which tokens belong.
  std::string database;
  PENTACADE_FIELDS(ServerInfo, version, nodes, players, database)
};

/// The answer to `GET api/rooms/CODE`, which tells a link which game to open.
struct RoomInfo {
  std::string game;
  PENTACADE_FIELDS(RoomInfo, game)
};

/// An `Ask` or a `Tell` as text, without the fields that it leaves out.
template <class Message>
std::string text_of(const Message& message) {
  return sim::to_text(sim::without_nulls(sim::to_json(message)));
}

/// The answer, if `text` is a ping just as a page writes it. Pings are most of what a quiet server
/// reads, and as JSON each would cost as much as its packets do.
std::optional<std::string> pong_for(std::string_view text);

/// Refuses what is not JSON, is nested deeper than any message, or has a field of the wrong type.
sim::Result<Ask> read_ask(std::string_view text);

}  // namespace net
