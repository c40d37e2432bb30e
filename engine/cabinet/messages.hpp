// The arguments and answers of the calls that every game takes.
#pragma once

#include "engine/sim/json.hpp"
#include "engine/sim/rules.hpp"

namespace cabinet {

PENTACADE_ENUM(SoundKind, music, effect);

struct SoundInfo {
  std::string name;
  SoundKind kind{};
  PENTACADE_FIELDS(SoundInfo, name, kind)
};

struct About {
  sim::GameInfo info;
  std::vector<SoundInfo> sounds;
  /// The module takes the calls `question`, `search` and `tell`.
  bool searches = false;
  PENTACADE_FIELDS(About, info, sounds, searches)
};

struct SeatArguments {
  int seat = 0;
  PENTACADE_FIELDS(SeatArguments, seat)
};

struct Begun {
  /// How many people play at this screen.
  int seats = 1;
  PENTACADE_FIELDS(Begun, seats)
};

struct StartArguments {
  std::optional<std::string> mode;
  std::optional<std::string> level;
  std::optional<std::uint32_t> seed;
  std::optional<std::vector<sim::Setting>> settings;
  /// Unique to this match; it becomes part of the result's id. Without it the match is practice,
  /// which takes nothing from the save and leaves no entry.
  std::optional<std::string> token;
  PENTACADE_FIELDS(StartArguments, mode, level, seed, settings, token)
};

/// A change to the save that the module holds, made in the order of these fields.
struct HoldArguments {
  bool anew = false;
  std::vector<sim::Json> entries;
  std::vector<std::string> dropped;
  PENTACADE_FIELDS(HoldArguments, anew, entries, dropped)
};

struct ReadArguments {
  /// To read in place of the save that is held.
  std::optional<std::vector<sim::Json>> entries;
  /// By the player's clock, as 2026-12-25.
  std::optional<std::string> today;
  PENTACADE_FIELDS(ReadArguments, entries, today)
};

struct Reading {
  sim::Json menu;
  /// Entries to add to the save, which the menu already counts.
  std::vector<sim::Json> mends;
  PENTACADE_FIELDS(Reading, menu, mends)
};

/// A `sim::ImportPreview`, with its entries as they are stored.
struct Previewed {
  std::vector<std::string> left_out;
  std::vector<std::string> notes;
  std::vector<sim::Json> safeguards;
  std::vector<sim::Json> revivals;
  PENTACADE_FIELDS(Previewed, left_out, notes, safeguards, revivals)
};

struct ActArguments {
  sim::Json action;
  PENTACADE_FIELDS(ActArguments, action)
};

struct BackdropArguments {
  std::optional<std::string> level;
  PENTACADE_FIELDS(BackdropArguments, level)
};

struct AutoplayArguments {
  sim::Skill skill = sim::Skill::expert;
  PENTACADE_FIELDS(AutoplayArguments, skill)
};

struct Suspended {
  /// Raw state, which only the same build resumes.
  std::string snapshot;
  int tick = 0;
  /// What giving the match up now would store, if anything.
  sim::Json entry;
  PENTACADE_FIELDS(Suspended, snapshot, tick, entry)
};

/// A slow question and its answer, as sealed bytes that only the same build reads.
struct Searched {
  std::string question;
  std::string answer;
  PENTACADE_FIELDS(Searched, question, answer)
};

struct Point {
  float x = 0;
  float y = 0;
  float z = 0;
  PENTACADE_FIELDS(Point, x, y, z)
};

/// What the debug handle's `state()` holds for every game, beside the game's own probe.
struct MatchState {
  int tick = 0;
  std::string hash;
  std::optional<sim::Outcome> outcome;
  Point player;
  PENTACADE_FIELDS(MatchState, tick, hash, outcome, player)
};

}  // namespace cabinet
