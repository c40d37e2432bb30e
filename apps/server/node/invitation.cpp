#include "apps/server/node/invitation.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <array>
#include <qrcodegen.hpp>
#include <stdexcept>

#include "apps/server/http/url.hpp"

namespace server {
namespace {

constexpr std::size_t longest_url = 200;

/// Phones cannot reach the bridges of containers and virtual machines, or a tunnel.
bool is_virtual(const Interface& interface) {
  constexpr std::array prefixes{"docker", "br-", "veth", "virbr", "vmnet", "vboxnet",
                                "lxc",    "lxd", "tun",  "utun",  "wg",    "tailscale"};
  return sim::any(prefixes, [&](const char* prefix) { return interface.name.starts_with(prefix); });
}

std::string url_of(const std::string& address, std::uint16_t port) {
  const bool six = address.find(':') != std::string::npos;
  return "http://" + (six ? '[' + address + ']' : address) + ':' + std::to_string(port) + '/';
}

/// Each character is two modules high, and ink stands for a light one.
std::string qr_picture(const std::string& url, bool colour) {
  constexpr int margin = 4;
  constexpr std::array by_darkness{"█", "▄", "▀", " "};
  const auto code = qrcodegen::QrCode::encodeText(url.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::string picture;
  for (int y = -margin; y < code.getSize() + margin; y += 2) {
    if (colour) picture += "\033[97;40m";
    for (int x = -margin; x < code.getSize() + margin; ++x) {
      picture += by_darkness[(code.getModule(x, y) ? 1 : 0) + (code.getModule(x, y + 1) ? 2 : 0)];
    }
    picture += colour ? "\033[0m\n" : "\n";
  }
  return picture;
}

}  // namespace

std::vector<Interface> network_interfaces() {
  std::vector<Interface> four;
  std::vector<Interface> six;
  ifaddrs* list = nullptr;
  if (getifaddrs(&list) != 0) return {};
  for (const ifaddrs* entry = list; entry != nullptr; entry = entry->ifa_next) {
    const bool usable = (entry->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP;
    if (!usable || entry->ifa_addr == nullptr) continue;
    std::array<char, INET6_ADDRSTRLEN> text{};
    if (entry->ifa_addr->sa_family == AF_INET) {
      const in_addr& address = reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr;
      four.push_back({entry->ifa_name, inet_ntop(AF_INET, &address, text.data(), text.size())});
    } else if (entry->ifa_addr->sa_family == AF_INET6) {
      const in6_addr& address = reinterpret_cast<const sockaddr_in6*>(entry->ifa_addr)->sin6_addr;
      // Browsers open no link-local address.
      if (IN6_IS_ADDR_LINKLOCAL(&address)) continue;
      six.push_back({entry->ifa_name, inet_ntop(AF_INET6, &address, text.data(), text.size())});
    }
  }
  freeifaddrs(list);
  if (sim::every(four, is_virtual)) four.insert(four.end(), six.begin(), six.end());
  return four;
}

std::string checked_public_url(const std::string& url) {
  const auto parsed = parse_url(url);
  if (!parsed || !parsed->is_web() || parsed->has_query_or_fragment || url.size() > longest_url) {
    throw std::runtime_error(
        "--public-url must look like https://example.org/arcade/, with no space, ? or #, in at "
        "most " +
        std::to_string(longest_url) + " characters");
  }
  return url.ends_with('/') ? url : url + '/';
}

std::vector<net::Address> addresses_of(const Addressing& where) {
  std::vector<net::Address> addresses;
  if (!where.public_url.empty() && !is_loopback_url(where.public_url)) {
    addresses.push_back({"", where.public_url});
  }
  for (const bool is_last_resort : {false, true}) {
    for (const Interface& interface : where.interfaces) {
      if (!where.lan || is_virtual(interface) != is_last_resort) continue;
      addresses.push_back({interface.name, url_of(interface.address, where.port)});
    }
  }
  return addresses;
}

std::string invitation(const Addressing& where) {
  const std::vector<net::Address> urls = addresses_of(where);
  std::string text = "Pentacade is open at " + url_of("127.0.0.1", where.port) + '\n';
  if (urls.empty()) {
    text += where.lan ? "This machine has no network address, so no other device can reach it.\n"
                      : "Only this machine can reach it; --lan lets phones on your network in.\n";
  } else {
    text += "On other devices, open " + urls.front().url + '\n';
    for (std::size_t i = 1; i < urls.size(); ++i) text += "  or " + urls[i].url + '\n';
    text += qr_picture(urls.front().url, where.colour);
    if (where.lan) {
      text += "If a phone on this network cannot open it, let TCP port " +
              std::to_string(where.port) + " through this machine's firewall.\n";
    }
  }
  return text + "Press Ctrl-C to stop.\n";
}

}  // namespace server
