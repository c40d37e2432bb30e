// Hands any puppet to a ragdoll, and poses it from there.
#pragma once

#include "engine/ragdoll/ragdolls.hpp"
#include "games/tubbyverse/view/puppet.hpp"

namespace tubbyverse {

class RagdollRig {
 public:
  /// `placed` is where each node is within the body, which stands at `thrown.place`.
  RagdollRig(ragdoll::World& world, const Puppet& puppet, const std::vector<scene::Place>& placed,
             ragdoll::Throw thrown);
  ~RagdollRig() { world_.remove(handle_); }
  RagdollRig(const RagdollRig&) = delete;
  RagdollRig& operator=(const RagdollRig&) = delete;

  void lead(const ragdoll::Lead& lead) { world_.lead(handle_, lead); }
  /// Where each node now is in the world.
  void place(std::vector<scene::Place>& placed) const;

 private:
  ragdoll::World& world_;
  ragdoll::Handle handle_{};
  /// For each node, the part that carries it and its place within that part.
  std::vector<std::pair<int, scene::Place>> carried_;
};

}  // namespace tubbyverse
