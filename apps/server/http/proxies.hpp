// Finds out who is calling, believing X-Forwarded-For only from the proxies that the host named.
#pragma once

#include <array>
#include <string_view>

#include "apps/server/http/http.hpp"

namespace server {

class Proxies {
 public:
  /// Takes ADDRESS or ADDRESS/BITS. Throws std::runtime_error for anything else.
  void trust(const std::string& range);

  Caller caller(const std::string& peer, std::string_view forwarded_for) const;

 private:
  /// An IPv4 address is mapped into IPv6.
  using Address = std::array<unsigned char, 16>;

  struct Range {
    Address address{};
    int bits = 0;
  };

  bool trusts(const Address& address) const;

  std::vector<Range> ranges_;
};

}  // namespace server
