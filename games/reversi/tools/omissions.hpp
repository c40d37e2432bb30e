// The games that a reading leaves out, in a few sentences however many they are.
#pragma once

#include <string>
#include <vector>

namespace reversi::reader {

class Omissions {
 public:
  /// `reason` is a sentence that holds as well for several games as for one.
  void add(std::size_t game_number, const std::string& reason);

  bool empty() const { return groups_.empty(); }
  const std::string& first_reason() const { return groups_.front().reason; }
  /// As "Left out games 2 and 5. The board's size is 10; only 8 by 8 can be read."
  std::vector<std::string> notes() const;

 private:
  struct Group {
    std::string reason;
    std::vector<std::size_t> game_numbers;
  };

  std::vector<Group> groups_;
};

}  // namespace reversi::reader
