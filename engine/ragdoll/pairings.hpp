// The two kinds of contact that ragdolls and blocks make. Bullet's default set would add the code
// for every other kind to each game's download.
#pragma once

#include <BulletCollision/CollisionDispatch/btBoxBoxCollisionAlgorithm.h>
#include <BulletCollision/CollisionDispatch/btCollisionConfiguration.h>
#include <BulletCollision/CollisionDispatch/btConvexPlaneCollisionAlgorithm.h>
#include <BulletCollision/CollisionDispatch/btEmptyCollisionAlgorithm.h>
#include <LinearMath/btPoolAllocator.h>

#include <algorithm>

namespace ragdoll {

class Pairings final : public btCollisionConfiguration {
 public:
  Pairings() { plane_and_capsule_.m_swapped = true; }

  btPoolAllocator* getPersistentManifoldPool() override { return &manifolds_; }
  btPoolAllocator* getCollisionAlgorithmPool() override { return &algorithms_; }

  btCollisionAlgorithmCreateFunc* getCollisionAlgorithmCreateFunc(int first, int second) override {
    if (first == BOX_SHAPE_PROXYTYPE && second == first) return &two_boxes_;
    if (first == CAPSULE_SHAPE_PROXYTYPE && second == STATIC_PLANE_PROXYTYPE)
      return &capsule_and_plane_;
    if (first == STATIC_PLANE_PROXYTYPE && second == CAPSULE_SHAPE_PROXYTYPE)
      return &plane_and_capsule_;
    return &nothing_;
  }

  btCollisionAlgorithmCreateFunc* getClosestPointsAlgorithmCreateFunc(int first,
                                                                      int second) override {
    return getCollisionAlgorithmCreateFunc(first, second);
  }

 private:
  /// Past this many contacts Bullet turns to the heap.
  static constexpr int pooled = 512;

  btPoolAllocator manifolds_{sizeof(btPersistentManifold), pooled};
  btPoolAllocator algorithms_{
      std::max(sizeof(btBoxBoxCollisionAlgorithm), sizeof(btConvexPlaneCollisionAlgorithm)),
      pooled};
  btBoxBoxCollisionAlgorithm::CreateFunc two_boxes_;
  btConvexPlaneCollisionAlgorithm::CreateFunc capsule_and_plane_;
  btConvexPlaneCollisionAlgorithm::CreateFunc plane_and_capsule_;
  btEmptyAlgorithm::CreateFunc nothing_;
};

}  // namespace ragdoll
