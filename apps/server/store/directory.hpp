// Which node has which room. No call blocks, and every answer comes later, on the loop's thread.
// While the database is down a node answers as if it were alone, and lists its rooms afterwards.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace server {

struct Listing {
  std::string code;
  std::string game;
  /// The mode of a quick match that still takes players, or empty.
  std::string queue;
};

struct Elsewhere {
  /// The node's public URL.
  std::string url;
  std::string game;
};

class Directory {
 public:
  using Found = std::function<void(std::optional<Elsewhere>)>;

  virtual ~Directory() = default;

  /// Lists a new room of this node and answers with nothing, unless another living node has that
  /// code, or that game's queue: then it answers with that node, and lists nothing.
  virtual void claim(Listing listing, Found done) = 0;
  /// The room takes no more players from the queue. It keeps its code.
  virtual void close_queue(const std::string& code) = 0;
  virtual void release(const std::string& code) = 0;
  /// Answers with the other living node that has this room.
  virtual void find(const std::string& code, Found done) = 0;

  /// The public URLs of the other living nodes that are not draining, as last read.
  virtual std::vector<std::string> nodes() const = 0;
  /// The same with those of the last day, living or not: their pages may still be open.
  virtual std::vector<std::string> recent_nodes() const = 0;
  /// This node's rooms can still be found, but it is no longer among others' `nodes`.
  virtual void drain() = 0;
};

}  // namespace server
