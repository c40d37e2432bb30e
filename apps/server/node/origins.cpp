#include "apps/server/node/origins.hpp"

#include <algorithm>
#include <stdexcept>

#include "apps/server/http/request_text.hpp"

namespace server {

std::string origin_of(const std::string& url) {
  std::string origin = lower_case(url);
  const bool secure = origin.starts_with("https://");
  if (!secure && !origin.starts_with("http://")) return "";
  const std::size_t host = origin.find("://") + 3;
  origin.erase(std::min(origin.find_first_of("/?#", host), origin.size()));
  if (origin.ends_with(secure ? ":443" : ":80")) origin.erase(origin.rfind(':'));
  return origin.size() > host ? origin : "";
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
         std::any_of(urls.begin(), urls.end(), names_it);
}

}  // namespace server
