#include "apps/server/http/url.hpp"

#include <algorithm>
#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

#include "apps/server/http/request_text.hpp"

namespace server {
namespace {

namespace urls = boost::urls;

/// Browsers and people leave as they are some characters that the grammar wants escaped. So all
/// but these are escaped before parsing, `%` too, and a decoded part is then the part as written.
/// With its dots left, Boost 1.81 would end the host `10.0.0.1.example.org` after the address.
constexpr auto in_any_part = urls::unreserved_chars - "." + ":/?#@!$&'()*+,;=";

bool is_unprintable(unsigned char byte) { return byte < ' ' || byte == 0x7F; }

}  // namespace

std::optional<Url> parse_url(std::string_view text) {
  if (sim::any(text, is_unprintable) || text.find(' ') != text.npos) return {};
  const std::string escaped = urls::encode(text, in_any_part + "[]");
  const auto parsed = urls::parse_uri(escaped);
  if (!parsed || parsed->encoded_host().empty()) return {};
  Url url{.scheme = lower_case(parsed->scheme()),
          .host = lower_case(parsed->host_address()),
          .port = parsed->port(),
          .path = parsed->path(),
          .has_query_or_fragment = parsed->has_query() || parsed->has_fragment()};
  if (!url.path.empty() && url.path.front() != '/') return {};
  if (url.port.empty()) url.port = url.scheme == "https" ? "443" : "80";
  return url;
}

std::optional<std::string> path_of(std::string_view target) {
  const std::string escaped =
      urls::encode(target.substr(0, target.find_first_of("?#")), in_any_part);
  // A client that takes us for a proxy puts the scheme and host in front of the path.
  const auto parsed =
      target.starts_with('/') ? urls::parse_origin_form(escaped) : urls::parse_uri(escaped);
  if (!parsed || (parsed->has_scheme() && !parsed->has_authority())) return {};
  const std::string written = parsed->encoded_path().empty() ? "/" : parsed->path();
  const auto escapes = urls::make_pct_string_view(written);
  if (!escapes || written.front() != '/') return {};
  const std::string path = escapes->decode();
  const auto holds = [&](const char* part) { return (path + '/').find(part) != path.npos; };
  const auto slashes = [](const std::string& text) {
    return std::count(text.begin(), text.end(), '/');
  };
  if (holds("/./") || holds("/../") || holds("\\") || slashes(path) != slashes(written) ||
      sim::any(path, is_unprintable)) {
    return {};
  }
  return path;
}

bool is_loopback_url(std::string_view url) {
  const std::string host = parse_url(url).value_or(Url{}).host;
  const bool numeric = host.find_first_not_of("0123456789.") == host.npos;
  return host == "localhost" || host.ends_with(".localhost") || host == "::1" ||
         (numeric && (host.starts_with("127.") || host == "0.0.0.0"));
}

}  // namespace server
