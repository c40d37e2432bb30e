// Finds out who is calling, believing X-Forwarded-For only from the proxies that the host named.
#pragma once

#include <array>
#include <string_view>

#include "apps/server/http/http.hpp"

namespace server {

class AddressSet {
 public:
  /// Takes ADDRESS or ADDRESS/BITS. Throws std::runtime_error, naming `flag`, for anything else.
  void add(const std::string& range, const std::string& flag);
  /// 127.0.0.1 and ::1 are one, since a program that calls `localhost` may come from either.
  bool contains(const std::string& address) const;

 private:
  bool lists(const std::string& address) const;

  struct Range {
    /// An IPv4 address is mapped into IPv6.
    std::array<unsigned char, 16> address{};
    int bits = 0;
  };

  std::vector<Range> ranges_;
};

/// What a request tells of where it came from.
struct ForwardingChain {
  /// The other end of its connection.
  std::string peer;
  std::string forwarded_for;
  std::string host;
  /// It has another header that only a proxy adds.
  bool relayed = false;
  /// Something else suggests a proxy, if the peer is this machine.
  bool doubtful = false;
  std::string origin;
};

Caller caller_of(const ForwardingChain& trail, const AddressSet& proxies);

}  // namespace server
