// What most tests include besides precompiled.hpp.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <filesystem>
#include <fstream>
#include <sstream>

// Never called, as `use_common_templates` is not.
inline void use_common_expectations(const nlohmann::ordered_json& json, const std::string& text) {
  EXPECT_EQ(json, nlohmann::ordered_json::parse(json.dump()));
  EXPECT_LT(json, 1.0F);
  EXPECT_EQ(text, text);
  EXPECT_THAT(text, testing::HasSubstr(text));
  EXPECT_GT(*rc::gen::resize(1, rc::gen::inRange(0, 1)), 0);
}
