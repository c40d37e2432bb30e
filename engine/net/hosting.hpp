// Makes any game that plays online into what rooms know it as.
#pragma once

#include "engine/net/authority.hpp"
#include "engine/net/drivers.hpp"

namespace net {

template <Online O>
HostedGame host() {
  using R = typename O::Rules;
  HostedGame game{.info = R::info(), .seating = O::seating};
  game.has_accounts = Awards<O>;
  if constexpr (HasOptions<O>) game.options = O::options();
  game.by_turns = !Predicts<O>;
  game.open_match = [](const Booking& booking, int number) -> std::unique_ptr<Simulation> {
    return std::make_unique<Authority<O>>(O::setup(booking), number, false);
  };
  if constexpr (HasLobby<O>) {
    game.open_lobby = [](int number) -> std::unique_ptr<Simulation> {
      return std::make_unique<Authority<O>>(O::lobby(), number, true);
    };
  }
  if constexpr (Awards<O>) {
    game.second_id = [](const sim::Json& stored) -> std::optional<std::string> {
      const auto entry = sim::from_json<typename R::Entry>(stored);
      return entry ? O::second_id(*entry) : std::nullopt;
    };
  }
  if constexpr (Predicts<O>) {
    game.open_driver = [](std::optional<sim::Skill> skill,
                          std::uint32_t seed) -> std::unique_ptr<Driver> {
      if (skill) return std::make_unique<BotDriver<O>>(*skill, seed);
      return std::make_unique<Wanderer<O>>();
    };
  }
  return game;
}

}  // namespace net
