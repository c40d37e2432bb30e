// Tells a host where the arcade is, and gives friends an address and a QR code.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/net/messages.hpp"

namespace server {

struct Interface {
  std::string name;
  std::string address;
};

/// This machine's interfaces that are up, loopback aside. IPv6 addresses are long and change often,
/// so they are given only when no network has an IPv4 one.
std::vector<Interface> network_interfaces();

/// Completes a host's public address with its last slash. Throws std::runtime_error unless it is
/// an http or https URL without a query or a fragment.
std::string checked_public_url(const std::string& url);

struct Addressing {
  std::uint16_t port = 0;
  bool lan = false;
  std::vector<Interface> interfaces;
  std::string public_url;
  /// Whether the text may set colours, which makes the code right on a light terminal too.
  bool colour = false;
};

/// Where other devices can reach the site, the likeliest first. None is a loopback address.
std::vector<net::Address> addresses_of(const Addressing& where);

/// The first line always ends with the loopback URL: the host's own saves belong to that address.
std::string invitation(const Addressing& where);

}  // namespace server
