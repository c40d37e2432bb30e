#include "apps/server/http/proxies.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "apps/server/http/url.hpp"
#include "engine/sim/rules.hpp"

namespace server {
namespace {

using Octets = std::array<unsigned char, 16>;

constexpr int mapped_bytes = 12;
constexpr Octets mapped_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};

std::optional<Octets> parse_address(const std::string& text) {
  Octets address = mapped_prefix;
  if (inet_pton(AF_INET, text.c_str(), &address[mapped_bytes]) == 1) return address;
  if (inet_pton(AF_INET6, text.c_str(), address.data()) == 1) return address;
  return std::nullopt;
}

/// Some proxies write 192.0.2.1:4711 or [2001:db8::1]:4711.
std::optional<Octets> parse_hop(std::string_view hop) {
  hop.remove_prefix(std::min(hop.find_first_not_of(" \t["), hop.size()));
  hop = hop.substr(0, hop.find_first_of(" \t]"));
  if (std::count(hop.begin(), hop.end(), ':') == 1) hop = hop.substr(0, hop.find(':'));
  return parse_address(std::string(hop));
}

bool is_own_machine(const std::string& address) {
  return address == "127.0.0.1" || address == "::1";
}

bool is_mapped(const Octets& address) {
  return std::equal(address.begin(), address.begin() + mapped_bytes, mapped_prefix.begin());
}

std::string text_of(const Octets& address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return is_mapped(address) ? inet_ntop(AF_INET, &address[mapped_bytes], text.data(), text.size())
                            : inet_ntop(AF_INET6, address.data(), text.data(), text.size());
}

std::string household_of(Octets address) {
  if (is_mapped(address)) return text_of(address);
  std::fill(address.begin() + 8, address.end(), 0);
  return text_of(address) + "/64";
}

}  // namespace

void AddressSet::add(const std::string& range, const std::string& flag) {
  const std::size_t slash = range.find('/');
  const auto address = parse_address(range.substr(0, slash));
  const int width = range.find(':') == std::string::npos ? 32 : 128;
  const auto bits = slash == std::string::npos
                        ? sim::Result<int>(width)
                        : sim::whole_number({"", range.substr(slash + 1)}, 0, width);
  if (!address || !bits) {
    throw std::runtime_error(flag + " must look like 127.0.0.1 or 10.0.0.0/8, not '" + range + "'");
  }
  ranges_.push_back({*address, *bits + 128 - width});
}

bool AddressSet::contains(const std::string& address) const {
  return is_own_machine(address) ? lists("127.0.0.1") || lists("::1") : lists(address);
}

bool AddressSet::lists(const std::string& address) const {
  const auto octets = parse_address(address);
  return octets && sim::any(ranges_, [&](const Range& range) {
           for (int bit = 0; bit < range.bits; ++bit) {
             if ((((*octets)[bit / 8] ^ range.address[bit / 8]) & (0x80 >> bit % 8)) != 0)
               return false;
           }
           return true;
         });
}

Caller caller_of(const ForwardingChain& trail, const AddressSet& proxies) {
  // A link-local peer comes with its adapter's name.
  Octets address = parse_address(trail.peer.substr(0, trail.peer.find('%'))).value_or(Octets{});
  std::string_view hops = trail.forwarded_for;
  Way way = proxies.contains(text_of(address)) ? Way::unnamed
            : trail.relayed || !hops.empty()   ? Way::untrusted
                                               : Way::direct;
  // Each proxy appends the address that it heard from. What stands further left is hearsay.
  while (!hops.empty() && proxies.contains(text_of(address))) {
    const std::size_t comma = hops.rfind(',');
    const auto hop = parse_hop(hops.substr(comma + 1));
    if (!hop) break;
    address = *hop;
    way = Way::proxied;
    hops = hops.substr(0, comma == std::string_view::npos ? 0 : comma);
  }
  const bool own = way == Way::direct && is_own_machine(trail.peer);
  // A tunnel or a bare proxy adds no header, but its clients know the server by another name.
  const bool local = own && !trail.doubtful &&
                     (trail.host.empty() || is_loopback_url("http://" + trail.host)) &&
                     (trail.origin.empty() || is_loopback_url(trail.origin));
  if (own && !local) way = Way::unnamed;
  return {household_of(address), local, way, text_of(address)};
}

}  // namespace server
