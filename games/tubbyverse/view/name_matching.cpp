#include "games/tubbyverse/view/name_matching.hpp"

namespace tubbyverse {
namespace {

using models::Act;
namespace bone = models::bone;

/// "mixamorig:LeftUpLeg2" becomes " mixamorig left up leg ".
std::string spaced_words(std::string_view name) {
  std::string words = " ";
  bool after_small = false;
  for (const char letter : name.substr(0, 200)) {
    const bool capital = letter >= 'A' && letter <= 'Z';
    const bool small = letter >= 'a' && letter <= 'z';
    if (words.back() != ' ' && (capital ? after_small : !small)) words += ' ';
    if (capital || small) words += static_cast<char>(capital ? letter - 'A' + 'a' : letter);
    after_small = small;
  }
  return words.back() == ' ' ? words : words + ' ';
}

/// The first of a list's words that begins one of these is worth the most; none is worth 0.
int worth_of(const std::string& words, std::string_view list) {
  for (int worth = 40; !list.empty(); worth -= 2) {
    if (words.find(" " + std::string(sim::pop_name(list))) != std::string::npos) return worth;
  }
  return 0;
}

struct ClipMeaning {
  Act act{};
  std::string_view words;
  std::string_view bonus;
  std::string_view never;
};

constexpr std::string_view strike_words =
    "slash, slice, chop, swing, attack, punch, stab, kick, strike, melee, bite";
constexpr std::string_view not_strikes = "idle, spin, hit, block, react";
/// No clip with one of these is of use in a fight on foot.
constexpr std::string_view never_useful =
    "sit, lie, crouch, crawl, swim, jump, fall, ranged, aim, reload, gun, back, strafe, start, "
    "stop";
/// A clip with one of these holds still, or ends with the body out of action.
constexpr std::string_view endings_and_stills =
    "pose, death, die, dying, dead, defeat, faint, collapse, knocked, knockout, ko , shut, "
    "deactivat, power down, powerdown, power off, poweroff, turn off, switch off";

constexpr std::array clip_meanings{
    ClipMeaning{Act::idle, "idle, stand, breath, survey, rest, wait, static", "", "up, hit"},
    ClipMeaning{Act::run, "run, sprint, jog, gallop, walk, move, fly", "forward",
                "left, right, attack"},
    ClipMeaning{Act::dash, "roll, dodge, dash, evade", "forward", "left, right"},
    ClipMeaning{Act::strike_1, strike_words, "horizontal, right", not_strikes},
    ClipMeaning{Act::strike_2, strike_words, "diagonal, left", not_strikes},
    ClipMeaning{Act::strike_3, "chop, uppercut, kick, smash, slash, attack, punch", "",
                not_strikes},
    ClipMeaning{Act::skill, "skill, spell, cast, magic, special, power", "raise", "idle"},
    ClipMeaning{Act::finisher, "finisher, ultimate, spin, heavy, special", "", "idle"},
    ClipMeaning{Act::hit, "hit, hurt, damage, flinch, impact", "", "block"},
    ClipMeaning{Act::cheer, "cheer, victory, win, celebrat, dance, thumbs, wave", "", "wind, wing"},
    ClipMeaning{Act::talk, "talk, interact, yes", "", ""},
};

int merit_of(const std::string& words, const ClipMeaning& meaning) {
  const int worth = worth_of(words, meaning.words);
  if (worth == 0 || worth_of(words, never_useful) > 0 || worth_of(words, endings_and_stills) > 0 ||
      worth_of(words, meaning.never) > 0)
    return 0;
  // Between equals, the plainest name is the plainest motion.
  return worth * 1000 + worth_of(words, meaning.bonus) * 10 - static_cast<int>(words.size());
}

struct BoneMeaning {
  int left = 0;
  /// The same, for a bone in the middle.
  int right = 0;
  std::string_view endings;
};

/// In this order, so that "forearm" is taken before "arm" is looked for.
constexpr std::array bone_meanings{
    BoneMeaning{bone::hips, bone::hips, "hips, pelvis, hip"},
    BoneMeaning{bone::chest, bone::chest, "chest, spine, torso"},
    BoneMeaning{bone::head, bone::head, "head"},
    BoneMeaning{bone::left_forearm, bone::right_forearm, "forearm, lowerarm, armlower, elbow"},
    BoneMeaning{bone::left_arm, bone::right_arm, "upperarm, armupper, arm, shoulder"},
    BoneMeaning{bone::left_thigh, bone::right_thigh, "upleg, upperleg, legupper, thigh, leg"},
    BoneMeaning{bone::left_shin, bone::right_shin, "lowerleg, leglower, shin, calf, knee, leg"},
};

/// These say what kind of node it is, and not which part of the body.
constexpr std::string_view riggers_tags =
    " joint jnt jt j bone bn b bind bnd skin skn sk def deform rig fk result mesh geo grp ";

struct BoneName {
  /// 1 for left and -1 for right.
  int side = 0;
  /// Its other words, run together.
  std::string stem;
};

BoneName read_bone_name(std::string_view name) {
  const std::string words = spaced_words(name);
  BoneName read;
  if (worth_of(words, "ik , ctrl, control, end , twist, pole, target") > 0) return read;
  for (std::size_t at = 1; at < words.size(); at = words.find(' ', at) + 1) {
    const std::string word = words.substr(at, words.find(' ', at) - at);
    if (word == "l" || word == "left" || word == "lf" || word == "lt") {
      read.side = 1;
    } else if (word == "r" || word == "right" || word == "rt") {
      read.side = -1;
    } else if (riggers_tags.find(" " + word + " ") == std::string_view::npos) {
      read.stem += word;
    }
  }
  return read;
}

int take_bone(std::vector<BoneName>& names, int side, std::string_view endings) {
  while (!endings.empty()) {
    const std::string_view ending = sim::pop_name(endings);
    for (std::size_t index = 0; index < names.size(); ++index) {
      if (names[index].side != side || !names[index].stem.ends_with(ending)) continue;
      names[index] = {};
      return static_cast<int>(index);
    }
  }
  return -1;
}

}  // namespace

bool has_word(std::string_view name, std::string_view word) {
  return spaced_words(name).find(word) != std::string::npos;
}

bool may_repeat(std::string_view clip) {
  return worth_of(spaced_words(clip), endings_and_stills) == 0;
}

sim::Table<Act, int> match_clips(const std::vector<std::string>& names) {
  sim::Table<Act, int> matched;
  matched.rows.fill(-1);
  std::vector<bool> taken(names.size());
  for (const ClipMeaning& meaning : clip_meanings) {
    int best = 0;
    for (std::size_t index = 0; index < names.size(); ++index) {
      // One that is taken serves again only when there is no other.
      const int merit = merit_of(spaced_words(names[index]), meaning) / (taken[index] ? 100 : 1);
      if (merit <= best) continue;
      best = merit;
      matched[meaning.act] = static_cast<int>(index);
    }
    if (best > 0) taken[matched[meaning.act]] = true;
  }
  return matched;
}

std::array<int, bone::count> match_bones(const std::vector<std::string>& names) {
  std::vector<BoneName> read;
  read.reserve(names.size());
  for (const std::string& name : names) read.push_back(read_bone_name(name));
  std::array<int, bone::count> matched{};
  matched.fill(-1);
  for (const auto& [left, right, endings] : bone_meanings) {
    matched[left] = take_bone(read, left == right ? 0 : 1, endings);
    if (left != right) matched[right] = take_bone(read, -1, endings);
  }
  return matched;
}

}  // namespace tubbyverse
