// The shapes from which models are made. None has a raw edge.
#pragma once

#include <vector>

#include "engine/scene/mesh.hpp"

namespace scene {

/// Spins a profile of {radius, height} points, listed from the foot up, about the y axis.
/// A repeated point makes a crease.
Mesh lathe(const std::vector<Vec2>& profile, int sides = 12);

/// These four are centred on the origin.
Mesh ball(float radius, int sides = 12);
Mesh rounded_box(Vec3 size, float bevel, int steps = 1);
/// A short cylinder about the y axis, with bevelled rims.
Mesh puck(float radius, float height, float bevel, int sides = 12);
Mesh torus(float radius, float thickness, int sides = 12, int thickness_sides = 5);

/// A cone with a blunt tip, standing on the origin.
Mesh spike(float radius, float height, int sides = 6);

/// Gives depth along z to an anticlockwise outline in x and y, which may be concave.
/// Its faces are drawn in by `bevel`, and its rim is `rim` thick: 0 makes a blade's edge.
Mesh extrude(const std::vector<Vec2>& outline, float depth, float bevel, float rim);

/// A flat, anticlockwise outline in x and y that faces +z.
Mesh sheet(const std::vector<Vec2>& outline);
std::vector<Vec2> star_outline(int points, float outer, float inner);
/// Completes an outline from its right half, listed from the foot up.
std::vector<Vec2> symmetric(std::vector<Vec2> right_half);

struct Knot {
  Vec3 at;
  float radius = 0;
};

/// Sweeps a circle through the knots, and rounds both ends.
Mesh tube(const std::vector<Knot>& knots, int sides = 6);

struct Hoop {
  float radius = 0;
  float alpha = 1;
};

/// A flat ring on the ground that fades between hoops, listed from the inside out.
/// `arc` is the angle that it spans, about +z.
Mesh halo(const std::vector<Hoop>& hoops, int sides = 32, float arc = tau);

}  // namespace scene
