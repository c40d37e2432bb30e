// Holds a committed file to what the code gives, and rewrites it under `./arcade regenerate`.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace cabinet {

/// `path` is from the project's root. The calling test's name must contain "Generated".
inline void expect_generated(const std::string& path, const std::string& wanted) {
  const auto file = std::filesystem::path(PENTACADE_SOURCE) / path;
  const auto committed = [&] {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    return text.str();
  };
  const char* regenerate = std::getenv("PENTACADE_REGENERATE");
  if (regenerate != nullptr && std::string_view(regenerate) == "1" && committed() != wanted) {
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file) << wanted;
  }
  EXPECT_EQ(committed(), wanted) << path << " differs from what the code gives. If the change is "
                                 << "on purpose, run `./arcade regenerate`.";
}

}  // namespace cabinet
