#include <gtest/gtest.h>

#include <map>

#include "engine/scene/shapes.hpp"

namespace scene {
namespace {

template <class Visit>
void each_triangle(const Mesh& mesh, Visit visit) {
  for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
    visit(mesh.vertices.at(mesh.indices.at(at)), mesh.vertices.at(mesh.indices.at(at + 1)),
          mesh.vertices.at(mesh.indices.at(at + 2)));
  }
}

/// Negative for a solid that is wound inside out.
float volume(const Mesh& mesh) {
  float sum = 0;
  each_triangle(mesh, [&](const Vertex& a, const Vertex& b, const Vertex& c) {
    sum += glm::dot(a.position, glm::cross(b.position, c.position)) / 6;
  });
  return sum;
}

/// The sum of each triangle's normal times its area.
Vec3 facing(const Mesh& mesh) {
  Vec3 sum;
  each_triangle(mesh, [&](const Vertex& a, const Vertex& b, const Vertex& c) {
    sum += glm::cross(b.position - a.position, c.position - a.position) * 0.5F;
  });
  return sum;
}

/// Edges that no other triangle runs back along. Vertices that coincide count as one.
int open_edges(const Mesh& mesh) {
  std::vector<Vec3> corners;
  const auto corner = [&](const Vertex& vertex) {
    corners.push_back(vertex.position);
    return std::find_if(corners.begin(), corners.end(),
                        [&](Vec3 at) { return glm::distance(at, vertex.position) < 1e-3F; }) -
           corners.begin();
  };
  std::map<std::pair<long, long>, int> balance;
  each_triangle(mesh, [&](const Vertex& a, const Vertex& b, const Vertex& c) {
    const std::array ends{corner(a), corner(b), corner(c)};
    for (int edge = 0; edge < 3; ++edge) {
      const long from = ends[edge];
      const long to = ends[(edge + 1) % 3];
      if (from != to) balance[std::minmax(from, to)] += from < to ? 1 : -1;
    }
  });
  return std::count_if(balance.begin(), balance.end(), [](auto& edge) { return edge.second != 0; });
}

int wrong_normals(const Mesh& mesh) {
  int wrong = 0;
  for (const Vertex& vertex : mesh.vertices) {
    wrong += std::abs(glm::length(vertex.normal) - 1) > 1e-3F;
  }
  each_triangle(mesh, [&](const Vertex& a, const Vertex& b, const Vertex& c) {
    const Vec3 face = glm::cross(b.position - a.position, c.position - a.position);
    wrong += glm::dot(face, a.normal + b.normal + c.normal) < -1e-6F;
  });
  return wrong;
}

Mesh post() { return puck(0.2F, 2, 0.05F).move(up); }

TEST(Shapes, EverySolidIsClosedAndWoundOutwardWithUnitNormals) {
  const std::vector<Knot> elbow{{{0, 0, 0}, 0.2F}, {{0, 1, 0}, 0.15F}, {{1, 1.5F, 0.3F}, 0.1F}};
  const std::map<std::string, Mesh> solids{
      {"ball", ball(1)},
      {"coarse ball", ball(1, 4)},
      {"box", rounded_box({1, 2, 3}, 0.1F)},
      {"soft box", rounded_box({1, 2, 3}, 0.3F, 3)},
      {"puck", puck(1, 0.5F, 0.1F)},
      {"torus", torus(1, 0.3F)},
      {"spike", spike(0.5F, 2)},
      {"star", extrude(star_outline(5, 1, 0.5F), 0.3F, 0.05F, 0.1F)},
      {"blade", extrude(symmetric({{0.3F, 0}, {0.3F, 2}, {0, 2.5F}}), 0.1F, 0.1F, 0)},
      {"tube", tube(elbow)},
      {"fine tube", tube(elbow, 10)},
      {"hanging tube", tube({{up, 0.2F}, {{}, 0.2F}})},
      {"reflected", spike(0.5F, 2).scale({1, -2, 1})},
      {"tapered", post().taper(0.4F)},
      {"rock", ball(1, 8).facet().roughen(0.1F, 1).smooth_normals()}};
  for (const auto& [name, mesh] : solids) {
    EXPECT_EQ(open_edges(mesh), 0) << name;
    EXPECT_GT(volume(mesh), 0) << name;
    EXPECT_EQ(wrong_normals(mesh), 0) << name;
  }
}

TEST(Shapes, HaveTheSizeAskedFor) {
  EXPECT_NEAR(volume(ball(2, 48)), 4 * pi * 8 / 3, 0.4F);
  EXPECT_NEAR(volume(rounded_box({1, 2, 3}, 0.01F)), 6, 0.01F);
  EXPECT_NEAR(volume(puck(1, 2, 0.01F, 64)), tau, 0.03F);
  EXPECT_NEAR(volume(torus(2, 0.5F, 48, 32)), pi * pi, 0.15F);
}

TEST(Shapes, ASheetCoversAConcaveOutlineOnceAndFacesTheViewer) {
  const Mesh bracket = sheet({{0, 0}, {3, 0}, {3, 3}, {2, 3}, {2, 1}, {1, 1}, {1, 3}, {0, 3}});
  EXPECT_EQ(facing(bracket), Vec3(0, 0, 7));
  EXPECT_EQ(wrong_normals(bracket), 0);
}

TEST(Shapes, AnOutlineThatCrossesItselfStillGivesASheet) {
  EXPECT_EQ(sheet({{0, 0}, {1, 1}, {1, 0}, {0, 1}}).triangles(), 2);
}

TEST(Shapes, AHaloFacesUpAndSpansItsArc) {
  EXPECT_NEAR(facing(halo({{1, 0}, {2, 1}}, 64)).y, 3 * pi, 0.05F);
  EXPECT_NEAR(facing(halo({{1, 0}, {2, 1}}, 64, pi)).y, 1.5F * pi, 0.05F);
}

TEST(Mesh, MirroringAndTurningAddWholeCopies) {
  const Mesh arm = ball(0.5F).move({2, 0, 0});
  EXPECT_NEAR(volume(Mesh(arm).mirror()), 2 * volume(arm), 1e-3F);
  EXPECT_NEAR(volume(Mesh(arm).around(5)), 5 * volume(arm), 1e-3F);
  EXPECT_EQ(wrong_normals(Mesh(arm).mirror().around(3)), 0);
}

TEST(Mesh, SquashingTiltsNormalsToStaySquareToTheSurface) {
  for (const Vertex& vertex : Mesh(ball(1, 24).scale({1, 0.5F, 1})).vertices) {
    ASSERT_GT(glm::dot(vertex.normal, unit(vertex.position * Vec3{1, 4, 1})), 0.999F);
  }
}

TEST(Mesh, BendingCurlsTheHeadForwardAndLeavesTheFoot) {
  const Mesh bent = post().bend(pi / 2);
  EXPECT_LT(glm::length(bent.vertices.front().position), 1e-3F);
  EXPECT_LT(glm::distance(bent.vertices.back().position, Vec3{0, 4 / pi, 4 / pi}), 1e-3F);
}

TEST(Mesh, PaintWindAndBonesRunFromFootToHead) {
  const Mesh mesh = post().paint({1, 0, 0}, {0, 0, 1}).sway(0.5F).bind(3, 7, 1, 0.2F);
  const auto bone_of = [](const Vertex& v) {
    return v.second_share > 0.5F ? v.second_bone : v.bone;
  };
  const Vertex& foot = mesh.vertices.front();
  const Vertex& head = mesh.vertices.back();
  EXPECT_EQ(foot.color, Color(1, 0, 0));
  EXPECT_EQ(head.color, Color(0, 0, 1));
  EXPECT_EQ(foot.sway, 0);
  EXPECT_EQ(head.sway, 0.5F);
  EXPECT_EQ(bone_of(foot), 7);
  EXPECT_EQ(bone_of(head), 3);
}

TEST(Mesh, NoiseIsSmoothAndStaysWithinOne) {
  float largest = 0;
  for (int step = -2000; step < 2000; ++step) {
    const Vec3 at = Vec3{1, 0.7F, 0.3F} * (static_cast<float>(step) / 50);
    largest = std::max(largest, std::abs(noise(at)));
    ASSERT_NEAR(noise(at), noise(at + 0.01F), 0.1F);
  }
  EXPECT_GT(largest, 0.5F);
  EXPECT_LE(largest, 1);
}

}  // namespace
}  // namespace scene
