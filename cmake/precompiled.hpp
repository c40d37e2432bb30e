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

// Has the JSON class, which is a template, instantiated here and not in each file.
static_assert(sizeof(nlohmann::ordered_json) > 0);
