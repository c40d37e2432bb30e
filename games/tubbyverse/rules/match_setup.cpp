#include "games/tubbyverse/rules/match_setup.hpp"

#include "engine/sim/settings.hpp"
#include "games/tubbyverse/rules/story.hpp"
#include "games/tubbyverse/rules/tuning.hpp"

namespace tubbyverse {
namespace {

constexpr int longest_name = 32;

/// By key, or else by name.
const Keyed<Character>* character_called(const Profile& profile, std::string_view name) {
  const Keyed<Character>* named = nullptr;
  for (const Keyed<Character>& character : profile.characters) {
    if (character.key == name) return &character;
    if (named == nullptr && is_called(character.made.sheet.name, name)) named = &character;
  }
  return named;
}

/// Keys by seat; an empty one is left to chance.
sim::Result<Texts> choose_fighters(const Profile& profile, std::string_view names, int seats) {
  Texts keys;
  while (!names.empty()) {
    const std::string_view name = trimmed(sim::pop_name(names));
    const Keyed<Character>* character = character_called(profile, name);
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
  return sim::Error{"This mode has only " + std::to_string(seats) + " fighters."};
}

Story story_of(const Profile& profile, const std::string& fighter,
               const std::optional<std::string>& key) {
  if (key) {
    const Chapter& chapter = *find_key(profile.chapters, *key);
    return {*key, shortened(chapter.title, 2 * longest_name), script_of(chapter.text)};
  }
  const Texts& goals = find_key(profile.characters, fighter)->sheet.goals;
  const std::string goal = goals.empty() ? "Win the fight." : goals.front();
  return {.title = "An Unwritten Chapter",
          .lines = script_of("Mission: " + goal +
                             "\nWrite this fighter a story in the Chapter & Mission Manager.")};
}

/// The first other fighter who speaks in the story is its opponent.
std::string opponent_in(const Profile& profile, const Story& story, const std::string& hero) {
  for (const Line& line : story.lines) {
    if (is_called(find_key(profile.characters, hero)->sheet.name, line.speaker)) continue;
    if (const auto* speaker = character_called(profile, line.speaker)) return speaker->key;
  }
  return "";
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
  constexpr std::array<const char*, most_fighters> numerals{"",   " II", " III", " IV",
                                                            " V", " VI", " VII", " VIII"};
  for (int seat = 0; seat < static_cast<int>(keys.size()); ++seat) {
    const Character& character = *find_key(profile.characters, keys[seat]);
    Entrant& entrant = setup.entrants.emplace_back(entrant_of(keys[seat], character));
    entrant.copy = static_cast<int>(std::count(keys.begin(), keys.begin() + seat, keys[seat]));
    entrant.name += numerals[entrant.copy];
    entrant.team = formations[setup.mode].teams[seat];
    entrant.person = seat < people;
    if (!setup.story) continue;
    for (Line& line : setup.story->lines) {
      if (line.seat == nobody && is_called(character.sheet.name, line.speaker)) line.seat = seat;
    }
  }
}

}  // namespace

sim::Result<Setup> make_setup(const Profile& profile, const sim::Request& request) {
  Setup setup{.mode = sim::named<Mode>(request.mode).value_or(Mode::duel),
              .level = sim::named<Level>(request.level).value_or(Level::normal),
              .seed = request.seed};
  const int seats = formations[setup.mode].fighters;
  sim::Settings settings(request);
  auto chosen = choose_fighters(profile, settings.text("fighters").value_or(""), seats);
  const int people =
      settings.number("people", 1, std::min(seats, sim::most_local_seats)).value_or(1);
  auto chapter = settings.text("chapter");
  setup.cpu_pilot = settings.one_of("pilot", "player, cpu") == 1;
  if (auto error = settings.error()) return *error;
  if (!chosen) return chosen.error();
  if (chapter && setup.mode != Mode::mission) return sim::Error{"Only a mission has a chapter."};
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
    if (keys[1].empty()) keys[1] = opponent_in(profile, *setup.story, keys[0]);
  }
  fill_seats(keys, profile, {~std::uint64_t{request.seed}});
  seat_entrants(setup, profile, keys, people);
  for (const auto& [key, item] : profile.items) {
    setup.laid.insert(setup.laid.end(), count_for(profile.laid, key),
                      static_cast<int>(setup.loot.size()));
    setup.loot.push_back(loot_of(item));
  }
  return setup;
}

Entrant entrant_of(const std::string& key, const Character& character) {
  const CharacterSheet& sheet = character.sheet;
  std::string skill = shortened(sheet.powers.empty() ? "" : sheet.powers.front(), longest_name);
  if (skill.empty()) skill = std::string(sim::name_of(character.element)) + " Wave";
  if (skill[0] >= 'a' && skill[0] <= 'z') skill[0] += 'A' - 'a';
  Entrant entrant{.key = key,
                  .name = shortened(sheet.name, longest_name),
                  .skill = skill,
                  .type = sim::named<Alignment>(sheet.type).value_or(Alignment::neutral),
                  .look = character.look,
                  .element = character.element,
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
  const double amount = item.amount.value_or(bonus.usual * (1 + gifts / 5));
  return {shortened(item.name, longest_name), item.type, item.stat,
          amount >= 1 ? static_cast<int>(std::min<double>(amount + 0.5, bonus.most_for_item)) : 1};
}

std::string bonus_text(const Loot& loot) {
  return "+" + std::to_string(loot.amount) + " " +
         std::string(loot.stat == Stat::healing ? "HP" : sim::name_of(loot.stat));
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
