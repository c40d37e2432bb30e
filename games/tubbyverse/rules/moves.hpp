// Every attack, as rows: the weapon families, the skill's shapes, and what is thrown.
// Lengths are metres, speeds are metres a second, and times are ticks.
#pragma once

#include "games/tubbyverse/rules/state.hpp"

namespace tubbyverse {

struct Move {
  int wind_up = 0;
  int active = 0;
  int recovery = 0;
  float damage = 0;
  /// At full health; see `knockback_growth`.
  float knockback = 0;
  /// With none, the blow launches.
  int stun = 0;
  int energy = 0;
  /// Of a swing from middle to middle, or else how far a shot, a rush or a toss goes.
  float reach = 0;
  /// The cosine of the widest angle that a swing covers.
  float arc = 0;
  /// Of a shot or a rush, and the shot's radius.
  float speed = 0;
  float girth = 0;
  /// The radius of the ring that it makes where it lands, which then deals its damage.
  float ring = 0;
  /// A shot goes on through those that it meets.
  bool pierces = false;
  /// A quick strike hurts its maker without stopping it.
  bool steady = false;
  std::optional<Status> inflicts;

  constexpr int length() const { return wind_up + active + recovery; }
  constexpr bool launches() const { return stun == 0; }
};

inline constexpr int longest_combo = 4;

struct Moveset {
  std::string_view summary;
  /// What a fighter holds who takes up the family with no weapon of it.
  Weapon weapon{};
  /// Against the usual running speed, and how fast a strike steps toward its foe.
  float pace = 1;
  float lunge = 5.5F;
  int length = 3;
  /// The last of its `length` is the ender.
  std::array<Move, longest_combo> combo;
  Move smash;
};

// clang-format off
inline constexpr sim::Table<Family, Moveset> families{
  {Family::blade, {.summary = "Three even cuts", .weapon = Weapon::katana, .combo = {{
    {.wind_up = 8, .active = 3, .recovery = 17, .damage = 2.5F, .knockback = 2.6F, .stun = 23,
     .energy = 5, .reach = 2.25F, .arc = 0.25F},
    {.wind_up = 7, .active = 3, .recovery = 19, .damage = 3, .knockback = 2.8F, .stun = 24,
     .energy = 5, .reach = 2.25F, .arc = 0.25F},
    {.wind_up = 12, .active = 4, .recovery = 28, .damage = 5, .knockback = 6,
     .energy = 8, .reach = 2.35F, .arc = 0.25F}}},
    .smash = {.wind_up = 6, .active = 4, .recovery = 28, .damage = 11, .knockback = 8,
     .energy = 12, .reach = 2.6F, .arc = 0.1F}}},
  {Family::heavy, {.summary = "Two slow, wide blows that a quick strike cannot stop",
    .weapon = Weapon::hammer, .pace = 0.94F, .lunge = 3.4F, .length = 2, .combo = {{
    {.wind_up = 15, .active = 4, .recovery = 22, .damage = 4, .knockback = 3, .stun = 34,
     .energy = 7, .reach = 2.45F, .arc = -0.15F, .steady = true},
    {.wind_up = 19, .active = 4, .recovery = 28, .damage = 7.5F, .knockback = 8,
     .energy = 10, .reach = 2.55F, .arc = 0.1F, .steady = true}}},
    .smash = {.wind_up = 9, .active = 4, .recovery = 36, .damage = 13, .knockback = 10,
     .energy = 12, .reach = 2.7F, .arc = -0.15F}}},
  {Family::polearm, {.summary = "Two long thrusts, then a sweep all round",
    .weapon = Weapon::spear, .lunge = 3, .combo = {{
    {.wind_up = 11, .active = 3, .recovery = 22, .damage = 2.5F, .knockback = 2.4F, .stun = 26,
     .energy = 5, .reach = 3.2F, .arc = 0.85F},
    {.wind_up = 9, .active = 3, .recovery = 22, .damage = 2.5F, .knockback = 1.2F, .stun = 30,
     .energy = 5, .reach = 3.2F, .arc = 0.85F},
    {.wind_up = 15, .active = 6, .recovery = 28, .damage = 4.5F, .knockback = 6,
     .energy = 7, .reach = 3.1F, .arc = -1}}},
    .smash = {.wind_up = 7, .active = 4, .recovery = 32, .damage = 10, .knockback = 8,
     .energy = 12, .reach = 3.6F, .arc = 0.8F}}},
  {Family::fists, {.summary = "Four quick blows up close, on quick feet",
    .weapon = Weapon::none, .pace = 1.08F, .lunge = 8, .length = 4, .combo = {{
    {.wind_up = 6, .active = 2, .recovery = 13, .damage = 2, .knockback = 1.6F, .stun = 19,
     .energy = 4, .reach = 1.9F, .arc = 0.45F},
    {.wind_up = 5, .active = 2, .recovery = 13, .damage = 2, .knockback = 1.6F, .stun = 19,
     .energy = 4, .reach = 1.9F, .arc = 0.45F},
    {.wind_up = 6, .active = 2, .recovery = 15, .damage = 2, .knockback = 1.8F, .stun = 22,
     .energy = 5, .reach = 1.9F, .arc = 0.45F},
    {.wind_up = 10, .active = 3, .recovery = 27, .damage = 4, .knockback = 5.5F,
     .energy = 7, .reach = 2.05F, .arc = 0.3F}}},
    .smash = {.wind_up = 6, .active = 4, .recovery = 24, .damage = 11, .knockback = 7,
     .energy = 12, .reach = 2.3F, .arc = 0.3F}}},
  {Family::ranged, {.summary = "Three arrows from afar, the last of which knocks down",
    .weapon = Weapon::bow, .pace = 0.96F, .lunge = 0, .combo = {{
    {.wind_up = 11, .active = 1, .recovery = 19, .damage = 2, .knockback = 2.2F, .stun = 15,
     .energy = 5, .reach = 6.5F, .speed = 25, .girth = 0.2F},
    {.wind_up = 11, .active = 1, .recovery = 19, .damage = 2, .knockback = 2.2F, .stun = 17,
     .energy = 5, .reach = 6.5F, .speed = 25, .girth = 0.2F},
    {.wind_up = 15, .active = 1, .recovery = 28, .damage = 3.5F, .knockback = 5,
     .energy = 6, .reach = 6.5F, .speed = 25, .girth = 0.25F}}},
    .smash = {.wind_up = 7, .active = 1, .recovery = 32, .damage = 10, .knockback = 7,
     .energy = 10, .reach = 9, .speed = 28, .girth = 0.3F, .pierces = true}}},
};

struct Casting {
  std::string_view summary;
  Move skill;
  Move finisher;
};

inline constexpr sim::Table<Shape, Casting> shapes{
  {Shape::burst, {.summary = "A wide ring from where you stand",
    .skill = {.wind_up = 16, .active = 4, .recovery = 12, .damage = 9.5F, .knockback = 8, .stun = 24,
     .energy = 12, .ring = 3.8F},
    .finisher = {.wind_up = 32, .active = 6, .recovery = 16, .damage = 22, .knockback = 10,
     .ring = 6.2F}}},
  {Shape::projectile, {.summary = "A bolt that bursts where it lands",
    .skill = {.wind_up = 22, .active = 4, .recovery = 14, .damage = 10, .knockback = 7, .stun = 24,
     .energy = 12, .reach = 8, .speed = 13, .girth = 0.4F, .ring = 2},
    .finisher = {.wind_up = 36, .active = 6, .recovery = 22, .damage = 20, .knockback = 10,
     .reach = 10, .speed = 13, .girth = 0.85F, .ring = 3.6F}}},
  {Shape::rush, {.summary = "A charge that ends in a ring",
    .skill = {.wind_up = 22, .active = 20, .recovery = 24, .damage = 7.5F, .knockback = 8, .stun = 24,
     .energy = 12, .reach = 5, .speed = 15, .ring = 2.3F, .steady = true},
    .finisher = {.wind_up = 36, .active = 26, .recovery = 32, .damage = 18, .knockback = 10,
     .reach = 7.8F, .speed = 18, .ring = 3.8F}}},
  {Shape::trap, {.summary = "A mine that waits for a foe",
    .skill = {.wind_up = 20, .active = 4, .recovery = 26, .damage = 9, .knockback = 7, .stun = 30,
     .energy = 12, .reach = 3, .ring = 2.7F},
    .finisher = {.wind_up = 30, .active = 6, .recovery = 38, .damage = 20, .knockback = 10,
     .reach = 5.5F, .ring = 4.4F}}},
};

inline constexpr sim::Table<Toy, Move> throws{
  {Toy::jar, {.wind_up = 10, .active = 1, .recovery = 16, .damage = 9, .knockback = 7,
    .energy = 10, .reach = 9, .speed = 16, .girth = 0.4F}},
  {Toy::bomb, {.wind_up = 12, .active = 1, .recovery = 16, .damage = 6, .knockback = 8,
    .energy = 10, .reach = 6.5F, .speed = 11, .girth = 0.35F, .ring = 2.8F,
    .inflicts = Status::burning}},
  {Toy::snowball, {.wind_up = 8, .active = 1, .recovery = 12, .damage = 4, .knockback = 1.5F,
    .stun = 55, .energy = 10, .reach = 9, .speed = 18, .girth = 0.35F,
    .inflicts = Status::chilled}},
};

/// A hazard's wind-up is its warning, and its recovery the wait for the next. The grove has none.
inline constexpr sim::Table<Arena, Move> hazards{
  {Arena::grove, {}},
  {Arena::crater, {.wind_up = 80, .recovery = 130, .damage = 5, .knockback = 6, .ring = 2.5F,
    .inflicts = Status::burning}},
  {Arena::lake, {.wind_up = 80, .recovery = 310, .damage = 7, .knockback = 7, .reach = 22,
    .speed = 10, .girth = 1, .pierces = true, .inflicts = Status::chilled}},
};
// clang-format on

/// The part of a combo that a guard stops and a steady blow shrugs off.
constexpr bool is_quick(Attack attack) {
  return sim::is_among(attack, Attack::strike, Attack::ender);
}
constexpr bool is_cast(Attack attack) {
  return sim::is_among(attack, Attack::skill, Attack::finisher);
}

inline Shape shape_of(const Entrant& entrant, Attack cast) {
  return cast == Attack::finisher ? entrant.finisher_shape : entrant.shape;
}

inline const Move& move_of(const Setup& setup, const Cause& cause) {
  if (cause.attack == Attack::hazard) return hazards[setup.arena];
  if (cause.attack == Attack::thrown) return throws[sim::all_of<Toy>[cause.index]];
  const Entrant& entrant = setup.entrants[cause.by];
  if (cause.attack == Attack::skill) return shapes[entrant.shape].skill;
  if (cause.attack == Attack::finisher) return shapes[entrant.finisher_shape].finisher;
  const Moveset& moveset = families[entrant.family];
  return cause.attack == Attack::smash ? moveset.smash : moveset.combo[cause.index];
}

}  // namespace tubbyverse
