#include "apps/server/rooms/hall.hpp"

#include "apps/server/names/names.hpp"

namespace server {
namespace {

/// A stalled connection delivers this much of its messages at once.
constexpr std::chrono::seconds longest_burst{5};
constexpr std::chrono::milliseconds between_sweeps{100};
constexpr std::chrono::milliseconds hello_within{500};
/// Sooner than a page gives up on a silent server, and than a room on a silent tab.
constexpr std::chrono::seconds nudge_after{3};

void dismiss_as_malformed(Visitor& visitor, std::string why) {
  report(Trouble::bad_message);
  visitor.dismiss(net::Reason::malformed, std::move(why));
}

}  // namespace

using net::Reason;

struct Hall::Guest final : Visitor, Receiver {
  explicit Guest(Hall& hall) : Visitor(hall.tallies_), hall(hall) {}

  void receive(std::string_view message, Framing framing) override {
    hall.receive(*this, message, framing);
  }
  void lost() override { socket.reset(); }

  Hall& hall;
};

Hall::Hall(HallTerms terms, Ledger& ledger, Directory& directory)
    : terms_(std::move(terms)),
      ledger_(ledger),
      directory_(directory),
      payouts_(ledger),
      matchmaker_(terms_.limits, directory, payouts_, tallies_) {}

Hall::~Hall() = default;

void Hall::admit(std::unique_ptr<Socket> socket, const Caller& caller) {
  const Limits& limits = terms_.limits;
  const auto guest = std::make_shared<Guest>(*this);
  guest->socket = std::move(socket);
  guest->caller = caller;
  guest->heard_at = now_;
  const auto neighbours = by_address_.find(caller.address);
  const bool has_share = caller.local || neighbours == by_address_.end() ||
                         neighbours->second < limits.players_per_address;
  if (!has_share && !drop_mute(&caller.address)) {
    report(Trouble::players_per_address);
    return guest->dismiss(Reason::crowded,
                          "This server takes " + std::to_string(limits.players_per_address) +
                              " players from one network, and yours has that many.");
  }
  if (has_share && players() >= limits.players && !drop_mute(nullptr)) {
    report(terms_.when_full, std::to_string(players()) + " players");
    return guest->dismiss(Reason::crowded, "This server is full, with " +
                                               std::to_string(limits.players) + " players.");
  }
  ++by_address_[caller.address];
  guest->socket->listen(*guest);
  guests_.push_back(guest);
}

/// Makes room by dropping the oldest client that has not said hello, of `address` or of any.
bool Hall::drop_mute(const std::string* address) {
  const auto* mute = sim::find_if(guests_, [&](const auto& guest) {
    return guest->socket && guest->game == nullptr && now_ - guest->heard_at > hello_within &&
           (address == nullptr || guest->caller.address == *address);
  });
  if (mute == nullptr) return false;
  report(address != nullptr ? Trouble::players_per_address : terms_.when_full,
         "dropped one that had not said hello");
  (*mute)->dismiss(Reason::silent, "No hello came from you, and the server needs the room.");
  return true;
}

void Hall::heed_silence(Visitor& visitor) const {
  const std::chrono::seconds patience(terms_.limits.silence_seconds);
  const Clock::duration silence = now_ - visitor.heard_at;
  if (silence > patience) {
    report(Trouble::silence_seconds);
    visitor.dismiss(Reason::silent,
                    "Nothing came from you for " + std::to_string(patience.count()) + " seconds.");
  } else if (silence > nudge_after && visitor.game != nullptr &&
             !std::exchange(visitor.nudged, true)) {
    visitor.tell({.nudge = true});
  }
}

void Hall::tick(Clock::time_point now) {
  now_ = now;
  if (now - swept_at_ >= between_sweeps) {
    swept_at_ = now;
    std::erase_if(guests_, [&](const std::shared_ptr<Guest>& guest) {
      if (guest->socket) heed_silence(*guest);
      if (guest->socket) return false;
      matchmaker_.rouse_room_of(*guest);
      if (guest->room != nullptr) guest->room->miss(*guest);
      if (--by_address_[guest->caller.address] == 0) by_address_.erase(guest->caller.address);
      return true;
    });
  }
  matchmaker_.tick(now);
}

void Hall::receive(Visitor& visitor, std::string_view message, Framing framing) {
  ++tallies_.messages_in;
  const int per_second = terms_.limits.messages_per_second;
  const int burst = std::min(per_second, 1'000'000) * static_cast<int>(longest_burst.count());
  if (!visitor.messages.take({burst, longest_burst}, now_)) {
    report(Trouble::messages_per_second);
    return visitor.dismiss(
        Reason::too_fast,
        "A client may send at most " + std::to_string(per_second) + " messages a second.");
  }
  // Only a greeted client can keep its connection by talking.
  if (visitor.game != nullptr) visitor.heard_at = now_;
  visitor.nudged = false;
  if (framing == Framing::binary) {
    matchmaker_.rouse_room_of(visitor);
    // Inputs may still be on their way when their sender is put out of a room.
    if (visitor.room == nullptr || visitor.room->take_inputs(visitor, message)) return;
    return dismiss_as_malformed(visitor, "The inputs are malformed.");
  }
  if (const auto pong = net::pong_for(message)) return visitor.send(*pong, Framing::text);
  const auto ask = net::read_ask(message);
  if (!ask) return dismiss_as_malformed(visitor, ask.error().message);
  if (ask->ping) return visitor.tell({.pong = ask->ping});
  if (ask->hello.has_value() != (visitor.game == nullptr)) {
    return dismiss_as_malformed(visitor, "The first message, and no other, must be a hello.");
  }
  if (ask->hello) return greet(visitor, *ask->hello);
  serve(visitor, *ask);
}

void Hall::greet(Visitor& visitor, const net::Hello& hello) {
  if (hello.version != terms_.version) {
    report(Trouble::version);
    return visitor.dismiss(Reason::version, "This server runs another version of the game.");
  }
  visitor.game = sim::find_if(terms_.games, [&](auto& game) { return game.info.id == hello.game; });
  if (visitor.game == nullptr) {
    return dismiss_as_malformed(visitor, "That game is not played online here.");
  }
  visitor.heard_at = now_;
  const std::string name = clean_name(hello.name);
  visitor.person = {name.empty() ? "Guest" : name, hello.kit};
  visitor.identity = {.token = hello.token, .device = hello.device};
  if (hello.token.empty()) return welcome(visitor);
  // The welcome waits, so that a room knows whose device this is.
  ledger_.identify(hello.token, [this, weak = visitor.weak_from_this()](std::string account) {
    const auto known = weak.lock();
    if (!known) return;
    known->identity.account = std::move(account);
    welcome(*known);
  });
}

void Hall::welcome(const Visitor& visitor) {
  visitor.tell({.welcome = net::Welcome{terms_.addresses(visitor.caller), directory_.nodes()}});
}

void Hall::serve(Visitor& visitor, const net::Ask& ask) {
  matchmaker_.rouse_room_of(visitor);
  if (ask.quick) return matchmaker_.queue(visitor, *ask.quick);
  if (ask.create) return matchmaker_.create(visitor, *ask.create);
  if (ask.join) return matchmaker_.join(visitor, *ask.join);
  if (ask.rename) {
    std::string name = clean_name(*ask.rename);
    if (name.empty()) return visitor.refuse(Reason::not_allowed, unseen_name);
    visitor.person.name = std::move(name);
  }
  if (!ask.kit.is_null()) visitor.person.kit = ask.kit;
  if (ask.leave) ++visitor.inquiry;
  // What is asked of a room that has just closed is no fault.
  if (visitor.room != nullptr) serve_in_room(visitor, ask);
}

void Hall::serve_in_room(Visitor& visitor, const net::Ask& ask) {
  Room& room = *visitor.room;
  if (ask.leave) return room.leave(visitor);
  if (ask.rename || !ask.kit.is_null()) return room.update(visitor);
  if (ask.attend) return room.attend(visitor, *ask.attend);
  if (ask.noted) return room.note_read(visitor);
  if (ask.emote) return room.emote(visitor, *ask.emote);
  if (ask.vote) return room.vote(visitor, *ask.vote);
  if (ask.choose) return room.choose(visitor, *ask.choose);
  if (ask.remove) return room.remove(visitor, *ask.remove);
  if (ask.reopen) return room.reopen(visitor);
  if (ask.start) matchmaker_.start(visitor);
}

}  // namespace server
