#include "games/tubbyverse/rules/match_setup.hpp"

#include <cmath>
#include <utility>

#include "engine/sim/settings.hpp"
#include "games/tubbyverse/rules/ladder.hpp"
#include "games/tubbyverse/rules/story.hpp"
#include "games/tubbyverse/rules/styles.hpp"
#include "games/tubbyverse/rules/trial.hpp"
#include "games/tubbyverse/rules/tuning.hpp"

namespace tubbyverse {
namespace {

constexpr int longest_name = 32;

/// The fighter whose name is most like the speaker's. Between equals, a name of today comes before
/// a former one, and then one of `present` before the others.
const Keyed<Character>* character_called(const Profile& profile, std::string_view speaker,
                                         const Texts& present = {}) {
  const Keyed<Character>* best = nullptr;
  std::tuple most{Likeness::none, true, std::ptrdiff_t{most_fighters}};
  for (const Keyed<Character>& character : profile.characters) {
    const auto weigh = [&](const std::string& name, bool current) {
      const std::tuple claim{
          likeness_of(name, speaker), current,
          present.end() - std::find(present.begin(), present.end(), character.key)};
      if (claim <= most) return;
      most = claim;
      best = &character;
    };
    weigh(character.made.sheet.name, true);
    for (const std::string& name : former_names_of(profile, character.key)) weigh(name, false);
  }
  return best;
}

/// Keys by seat; an empty one is left to chance.
sim::Result<Texts> choose_fighters(const Profile& profile, std::string_view names, int seats) {
  Texts keys;
  while (!names.empty()) {
    const std::string_view name = trimmed(sim::pop_name(names));
    const Keyed<Character>* character =
        sim::find_if(profile.characters, [&](const auto& other) { return other.key == name; });
    if (character == nullptr && !name.empty()) character = character_called(profile, name);
    if (character == nullptr && !name.empty()) {
      if (profile.deleted.contains(std::string(name)))
        return sim::Error{"One of those fighters has been deleted."};
      std::string known;
      for (const auto& other : profile.characters) known += (known.empty() ? "" : ", ") + other.key;
      return sim::Error{"There is no fighter \"" + std::string(name) + "\". There are " + known +
                        "."};
    }
    keys.push_back(character != nullptr ? character->key : "");
  }
  if (static_cast<int>(keys.size()) <= seats) return keys;
  if (seats == 1) return sim::Error{"The ladder takes one fighter, and chooses the rest."};
  return sim::Error{"This mode has only " + std::to_string(seats) + " fighters."};
}

Story story_of(const Profile& profile, const std::string& fighter,
               const std::optional<std::string>& key) {
  if (key) {
    const Chapter& chapter = *find_key(profile.chapters, *key);
    Texts names;
    for (const auto& character : profile.characters) names.push_back(character.made.sheet.name);
    return {*key, shortened(chapter.title, 2 * longest_name), script_of(chapter.text, names)};
  }
  const Texts& goals = find_key(profile.characters, fighter)->sheet.goals;
  const std::string goal = goals.empty() ? "Win the fight." : goals.front();
  return {.title = "An Unwritten Chapter",
          .lines = script_of("Mission: " + goal +
                             "\nWrite this fighter a story in the Chapter & Mission Manager.")};
}

/// Gives the lines their seats, and renamed fighters' lines their new names. The first other
/// fighter who speaks takes the second seat, if that is open or the story `insists`.
void cast_story(Story& story, const Profile& profile, Texts& keys, bool insists) {
  bool open = insists || keys[1].empty();
  std::map<std::string, const Keyed<Character>*> cast;
  for (Line& line : story.lines) {
    if (line.speaker.empty()) continue;
    const auto [role, fresh] = cast.try_emplace(line.speaker);
    if (fresh) role->second = character_called(profile, line.speaker, keys);
    if (role->second == nullptr) continue;
    const auto& [key, character] = *role->second;
    if (key != keys[0] && std::exchange(open, false)) keys[1] = key;
    line.seat = key == keys[0] ? 0 : key == keys[1] ? 1 : nobody;
    if (likeness_of(character.sheet.name, line.speaker) == Likeness::none)
      line.speaker = shortened(character.sheet.name, longest_name);
  }
}

/// Fills the open seats by chance, with those who are least in the fight so far.
void fill_seats(Texts& keys, const Profile& profile, sim::Random random) {
  std::vector<int> order(profile.characters.size());
  for (std::size_t index = 0; index < order.size(); ++index) order[index] = static_cast<int>(index);
  random.shuffle(order);
  for (std::string& key : keys) {
    if (!key.empty()) continue;
    const auto uses = [&](int index) {
      return std::count(keys.begin(), keys.end(), profile.characters[index].key);
    };
    key = profile.characters[*sim::least_by(order, uses)].key;
  }
}

void seat_entrants(Setup& setup, const Profile& profile, const Texts& keys, int people) {
  for (int seat = 0; seat < static_cast<int>(keys.size()); ++seat) {
    const Character& character = *find_key(profile.characters, keys[seat]);
    Entrant& entrant = setup.entrants.emplace_back(entrant_of(keys[seat], character));
    entrant.team = formations[setup.mode].teams[seat];
    entrant.person = seat < people;
  }
  if (keys.size() == 3) setup.entrants[0].grit = underdog_grit;
}

void number_copies(std::vector<Entrant>& entrants) {
  constexpr std::array<const char*, most_fighters> numerals{"",   " II", " III", " IV",
                                                            " V", " VI", " VII", " VIII"};
  std::map<std::string, int> seen;
  for (Entrant& entrant : entrants) {
    entrant.copy = seen[entrant.key]++;
    entrant.name += numerals[entrant.copy];
  }
}

/// A power as the name of a move.
std::string move_name(const Texts& powers, std::size_t index, const std::string& otherwise) {
  std::string name = shortened(index < powers.size() ? powers[index] : "", longest_name);
  if (name.empty()) name = otherwise;
  if (name[0] >= 'a' && name[0] <= 'z') name[0] += 'A' - 'a';
  return name;
}

std::optional<double> points_in(const ItemSheet& item) {
  if (!item.amount || !item.percent) return item.amount;
  return *item.amount / 100 / bonuses[item.stat].worth;
}

/// With two places at most, and no closing zeros.
std::string decimal(double number) {
  const auto hundredths = std::llround(std::min(std::abs(number), 1e15) * 100);
  std::string places = "." + std::to_string(100 + hundredths % 100).substr(1);
  places.resize(places.find_last_not_of(".0") + 1);
  return (number < 0 ? "-" : "") + std::to_string(hundredths / 100) + places;
}

}  // namespace

sim::Result<Setup> make_setup(const Profile& profile, const sim::Request& request) {
  Setup setup{.mode = sim::named<Mode>(request.mode).value_or(Mode::duel),
              .level = sim::named<Level>(request.level).value_or(Level::normal),
              .seed = request.seed};
  const bool climbs = setup.mode == Mode::ladder;
  // The ladder chooses the climber's foes.
  const int seats = climbs ? 1 : formations[setup.mode].fighters;
  sim::Settings settings(request);
  auto chosen = choose_fighters(profile, settings.text("fighters").value_or(""), seats);
  const int people =
      settings.number("people", 1, std::min(seats, sim::most_local_seats)).value_or(1);
  const auto arena = settings.named<Arena>("arena");
  auto rung = settings.number("rung", 1, rung_count);
  const Trial trial{settings.named<Family>("family"), settings.named<Shape>("shape"),
                    settings.one_of("styles", "own, dealt") == 1};
  auto chapter = settings.text("chapter");
  setup.cpu_pilot = settings.one_of("pilot", "player, cpu") == 1;
  const bool story_insists = settings.one_of("opponent", "picked, story") == 1;
  if (auto error = settings.error()) return *error;
  if (!chosen) return chosen.error();
  if (chapter && setup.mode != Mode::mission) return sim::Error{"Only a mission has a chapter."};
  if (rung && !climbs) return sim::Error{"Only the ladder has rungs."};
  if (arena && climbs) return sim::Error{"Each rung of the ladder has its own arena."};
  setup.arena = arena.value_or(Arena::grove);
  if (chapter == "") chapter.reset();
  Texts& keys = *chosen;
  keys.resize(seats);
  if (chapter) {
    const Chapter* told = find_key(profile.chapters, *chapter);
    if (told == nullptr) return sim::Error{"There is no chapter \"" + *chapter + "\"."};
    keys[0] = told->fighter;
  }
  if (keys[0].empty()) keys[0] = profile.characters.front().key;
  if (setup.mode == Mode::mission) {
    setup.story = story_of(profile, keys[0], chapter ? chapter : next_chapter(profile, keys[0]));
    cast_story(*setup.story, profile, keys, story_insists);
  }
  if (climbs && !rung) rung = next_rung(profile, keys[0]);
  if (rung) keys.resize(rungs[*rung - 1].twist == Twist::pair ? 3 : 2);
  fill_seats(keys, profile, {~std::uint64_t{request.seed}});
  seat_entrants(setup, profile, keys, people);
  if (rung) stage_rung(setup, profile, *rung);
  number_copies(setup.entrants);
  set_styles(setup, trial);
  for (const auto& [key, item] : profile.items) {
    setup.laid.insert(setup.laid.end(), count_for(profile.laid, key),
                      static_cast<int>(setup.loot.size()));
    setup.loot.push_back(loot_of(item));
  }
  return setup;
}

Entrant entrant_of(const std::string& key, const Character& character) {
  const CharacterSheet& sheet = character.sheet;
  constexpr sim::Table<Shape, const char*> nouns{{Shape::burst, " Wave"},
                                                 {Shape::projectile, " Bolt"},
                                                 {Shape::rush, " Rush"},
                                                 {Shape::trap, " Mine"}};
  const Shape shape = skill_shape_of(character);
  const std::string skill =
      move_name(sheet.powers, 0, std::string(sim::name_of(character.element)) + nouns[shape]);
  Entrant entrant{.key = key,
                  .name = shortened(sheet.name, longest_name),
                  .skill = skill,
                  .finisher = move_name(sheet.powers, 1, "Ultimate " + skill),
                  .type = sim::named<Alignment>(sheet.type).value_or(Alignment::neutral),
                  .look = character.look,
                  .element = character.element,
                  .family = weapon_families[character.look.weapon],
                  .shape = shape,
                  .finisher_shape = finisher_shape_of(character),
                  .crest = character.crest,
                  .model = character.model};
  Look& look = entrant.look;
  look.tails = std::clamp(look.tails, 1, most_tails);
  look.size = look.size >= least_size ? std::min(look.size, most_size) : least_size;
  look.worn.clear();
  for (const Wear wear : sim::all_of<Wear>) {
    const auto& worn = character.look.worn;
    if (sim::contains(worn, wear)) look.worn.push_back(wear);
  }
  for (const auto color :
       {&Look::coat, &Look::cloth, &Look::trim, &Look::hair_color, &Look::eyes}) {
    if (!color_of(look.*color)) look.*color = Look{}.*color;
  }
  return entrant;
}

Loot loot_of(const ItemSheet& item) {
  const Bonus& bonus = bonuses[item.stat];
  const auto gifts =
      static_cast<double>(item.powers.size() + item.skills.size() + item.abilities.size());
  const double points = points_in(item).value_or(bonus.usual * (1 + gifts / 5));
  const int size =
      static_cast<int>(std::fmin(std::fmax(std::abs(points) + 0.5, 1), bonus.most_for_item));
  return {shortened(item.name, longest_name), item.type, item.stat, points < 0 ? -size : size};
}

std::string bonus_text(const Loot& loot) {
  return (loot.amount < 0 ? "" : "+") + std::to_string(loot.amount) + " " +
         std::string(loot.stat == Stat::healing ? "HP" : sim::name_of(loot.stat));
}

std::string effect_text(const ItemSheet& item) {
  const Loot loot = loot_of(item);
  const Bonus& bonus = bonuses[item.stat];
  std::string text = bonus_text(loot);
  const auto points = points_in(item);
  const std::string percent = item.percent ? "%" : "";
  if (points && std::abs(*points - loot.amount) > 0.01) {
    text += (std::abs(*points) > bonus.most_for_item ? " (capped from " : " (rounded from ") +
            decimal(*item.amount) + percent + ")";
  }
  if (item.stat == Stat::healing) return text;
  return text + ": " + decimal(std::abs(loot.amount) * bonus.worth * 100) + "% " +
         std::string(loot.amount < 0 ? bonus.loss : bonus.gain);
}

std::optional<std::string> next_chapter(const Profile& profile, const std::string& fighter) {
  std::optional<std::string> next;
  for (const auto& [key, chapter] : profile.chapters) {
    if (chapter.fighter != fighter) continue;
    if (!next || count_for(profile.wins, key) < count_for(profile.wins, *next)) next = key;
  }
  return next;
}

}  // namespace tubbyverse
