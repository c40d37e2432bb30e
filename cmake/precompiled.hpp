// The headers that most files include; see Precompiled.cmake.
#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <variant>
#include <vector>

// Never called. It has the templates that most files need instantiated here, and not in each.
inline bool use_common_templates(const nlohmann::ordered_json& given, const std::string& text) {
  using Json = nlohmann::ordered_json;
  Json json = {{"list", Json::array()}, {"object", Json::object()}, {"text", text}};
  json[text] = {1, 1U, 1.0F, 1.0, true, "text", given.at(text), given[0]};
  json.push_back(*given.find(text));
  for (const Json& item : given) json.erase(item.get<std::string>());
  std::vector<std::string> words{text, std::to_string(json.get<double>())};
  words.push_back(text);
  return json == given && json.get<bool>() && json.get<int>() > 0;
}
