// A queue in which callers take turns, so that one who brings much work delays the others little.
#pragma once

#include <algorithm>
#include <deque>
#include <list>
#include <string>
#include <unordered_map>

namespace server {

template <class Item>
class FairQueue {
 public:
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

  void push(const std::string& caller, Item item) {
    const auto [found, is_new] = by_caller_.try_emplace(caller);
    if (is_new) found->second = lanes_.insert(lanes_.end(), {caller, {}});
    found->second->items.push_back(std::move(item));
    ++size_;
  }

  /// The oldest of the caller whose turn it is. The queue is not empty.
  Item pop() {
    const auto lane = lanes_.begin();
    lanes_.splice(lanes_.end(), lanes_, lane);
    Item item = std::move(lane->items.front());
    lane->items.pop_front();
    count_out(lane);
    return item;
  }

  /// The newest of the caller who has most. The queue is not empty.
  Item shed() {
    const auto lane = std::max_element(lanes_.begin(), lanes_.end(), [](auto& a, auto& b) {
      return a.items.size() < b.items.size();
    });
    Item item = std::move(lane->items.back());
    lane->items.pop_back();
    count_out(lane);
    return item;
  }

 private:
  struct Lane {
    std::string caller;
    /// Never empty.
    std::deque<Item> items;
  };
  using Lanes = std::list<Lane>;

  void count_out(typename Lanes::iterator lane) {
    --size_;
    if (!lane->items.empty()) return;
    by_caller_.erase(lane->caller);
    lanes_.erase(lane);
  }

  /// In the order of their turns.
  Lanes lanes_;
  std::unordered_map<std::string, typename Lanes::iterator> by_caller_;
  std::size_t size_ = 0;
};

}  // namespace server
