#include "apps/server/node/origins.hpp"

#include <stdexcept>

#include "apps/server/http/url.hpp"

namespace server {

std::string origin_of(const std::string& url) {
  const auto parts = parse_url(url);
  if (!parts || !parts->is_web()) return "";
  const bool six = parts->host.find(':') != std::string::npos;
  const bool usual = parts->port == (parts->scheme == "https" ? "443" : "80");
  return parts->scheme + "://" + (six ? '[' + parts->host + ']' : parts->host) +
         (usual ? "" : ':' + parts->port);
}

std::string checked_origin(const std::string& given) {
  if (given != "*" && origin_of(given).empty()) {
    throw std::runtime_error("--allow-origin must look like https://example.org, or be *, not '" +
                             given + "'");
  }
  return given;
}

bool is_welcome(const Request& request, const std::vector<std::string>& urls) {
  if (request.origin.empty()) return true;
  const std::string origin = origin_of(request.origin);
  const auto names_it = [&](const std::string& url) {
    return url == "*" || (!origin.empty() && origin_of(url) == origin);
  };
  return names_it("http://" + request.host) || names_it("https://" + request.host) ||
         sim::any(urls, names_it);
}

}  // namespace server
