#include "apps/load/player.hpp"

namespace load {
namespace {

using server::Framing;

/// As often as a page does.
constexpr std::chrono::milliseconds between_pings{1000};

/// A client's frames also carry a mask.
std::int64_t framed(std::size_t size, bool masked) {
  return static_cast<std::int64_t>(size) +
         (size < 126     ? 2
          : size < 65536 ? 4
                         : 10) +
         (masked ? 4 : 0);
}

}  // namespace

Player::Player(const Plan& plan, int number, Party& party, bool hosts, Traffic& traffic,
               std::unique_ptr<server::Socket> socket)
    : plan_(plan),
      party_(party),
      hosts_(hosts),
      traffic_(traffic),
      socket_(std::move(socket)),
      driver_(plan.game.open_driver(plan.skill, number)),
      next_ping_(born_ + between_pings * (number % 100) / 100) {
  socket_->listen(*this);
  ask({.hello = net::Hello{plan.version, plan.game.info.id, "Load " + std::to_string(number + 1)}});
}

int Player::stamp() const {
  return static_cast<int>((Clock::now() - born_) / std::chrono::milliseconds(1));
}

void Player::send(std::string_view message, Framing framing) {
  traffic_.up_bytes += framed(message.size(), true);
  socket_->send(message, framing);
}

void Player::lost() {
  fail(welcomed_ ? "The connection was lost."
                 : "No Pentacade server answers at " + plan_.url + ".");
}

void Player::fail(std::string why) {
  if (!failure_) failure_ = std::move(why);
  if (!party_.failure) party_.failure = failure_;
  socket_.reset();
}

void Player::leave() {
  if (socket_) ask({.leave = true});
  socket_.reset();
}

void Player::advance(Clock::time_point now) {
  if (failure_) return;
  if (party_.failure && !played_) return fail(*party_.failure);
  if (welcomed_ && (hosts_ || !party_.code.empty()) && !std::exchange(entering_, true)) {
    ask(hosts_ ? net::Ask{.create = net::Choice{plan_.mode}}
               : net::Ask{.join = net::Join{party_.code}});
  }
  const std::chrono::duration<double> passed = now - std::exchange(advanced_, now);
  const std::string frame = driver_->advance(passed.count());
  if (!frame.empty()) {
    ++traffic_.inputs;
    send(frame, Framing::binary);
  }
  // It goes with inputs if any come, since the server reads just after those arrive.
  if (now < next_ping_ + (frame.empty() ? between_pings / 4 : std::chrono::milliseconds(0))) return;
  next_ping_ = now + between_pings;
  ask({.ping = stamp()});
}

void Player::follow(const net::RoomView& room) {
  party_.code = room.code;
  played_ = played_ || room.phase == net::RoomPhase::playing;
  const bool gathered = played_ || std::ssize(room.members) == party_.size;
  const auto lingers = [&](const net::MemberView& member) {
    return member.id == room.you && member.attention != net::Attention::ready;
  };
  if (sim::any(room.members, lingers)) {
    ask({.attend = net::Attention::ready});
  }
  if (room.host == room.you && room.can_start && gathered && !room.sequel) ask({.start = true});
}

void Player::receive(std::string_view message, Framing framing) {
  traffic_.down_bytes += framed(message.size(), false);
  if (framing == Framing::binary) {
    ++traffic_.snapshots;
    if (!driver_->receive(message)) fail("The server sent a malformed snapshot.");
    return;
  }
  const auto tell = sim::from_json<net::Tell>(sim::parse_json(message));
  if (!tell) return fail("The server sent a malformed message.");
  if (tell->refusal) return fail(tell->refusal->message);
  if (tell->moved) return fail("The room is on another node. Give one node's own URL.");
  welcomed_ = welcomed_ || tell->welcome.has_value();
  if (tell->room) follow(*tell->room);
  if (tell->pong) traffic_.pings_ms.push_back(stamp() - *tell->pong);
}

}  // namespace load
