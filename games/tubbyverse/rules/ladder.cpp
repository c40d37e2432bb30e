#include "games/tubbyverse/rules/ladder.hpp"

#include "games/tubbyverse/rules/match_setup.hpp"
#include "games/tubbyverse/rules/story.hpp"
#include "games/tubbyverse/rules/tuning.hpp"

namespace tubbyverse {

const std::array<Rung, rung_count> rungs{{
    {.title = "The Foot of the Mountain",
     .sharpness = 0.4F,
     .scene = "Whoever wins eight fights on the way up the mountain is granted one wish.",
     .taunt = "There is only one wish, and I was here first."},
    {.title = "The Gatekeeper",
     .rival = "bunta",
     .sharpness = 0.78F,
     .scene = "A monk sits across the path. His fists are quick, but a guard stops them.",
     .taunt = "The toll is one peach or one fight. I see no peach.",
     .prize = Wear::sash,
     .prize_name = "Monk’s Sash"},
    {.title = "Thin Ice",
     .rival = "suzu",
     .arena = Arena::lake,
     .sharpness = 0.78F,
     .scene =
         "Boulders of snow roll over the lake, and an archer waits. Guard, or come in at a slant.",
     .taunt = "Stand still, please. It saves arrows."},
    {.title = "Market Day",
     .twist = Twist::clutter,
     .sharpness = 0.92F,
     .scene = "A pedlar’s cart has burst on the slope above. Things to throw keep falling.",
     .taunt = "I did not start this. I will finish it, though.",
     .prize = Wear::wisps,
     .prize_name = "Spirit Wisps"},
    {.title = "The Powder Works",
     .rival = "gama",
     .arena = Arena::crater,
     .sharpness = 1.12F,
     .scene = "The vents glow before they erupt. The toad’s mines do not wait for long either.",
     .taunt = "Mind where you step. No, really, I have lost count."},
    {.title = "The Still Pool",
     .mirror = true,
     .arena = Arena::lake,
     .twist = Twist::closing,
     .sharpness = 1.33F,
     .scene = "Your reflection climbs out of the ice. The ring closes early here.",
     .taunt = "I know what you are going to do. It is what I would do.",
     .prize = Wear::banner,
     .prize_name = "War Banner"},
    {.title = "The Last Gate",
     .rival = "hayate",
     .twist = Twist::pair,
     .sharpness = 0.8F,
     .scene =
         "The captain of the gate has hired help. It is two against one, and you are the tougher.",
     .taunt = "A fair fight is a failure of planning."},
    {.title = "The Summit",
     .rival = "enra",
     .arena = Arena::crater,
     .twist = Twist::boss,
     .sharpness = 1.35F,
     .scene =
         "The dragon who keeps the wish is hard to hurt, and at half her health she is roused.",
     .taunt = "Nine hundred years, and nobody has asked what I would wish for.",
     .prize = Wear::belt,
     .prize_name = "Champion’s Belt"},
}};

namespace {

constexpr float boss_grit = 1.3F;
constexpr int longest_tale = 240;

/// The first sentence, on one line and with a stop at its end.
std::string sentence_of(std::string_view text) {
  text = trimmed(text);
  std::size_t end = text.find('\n');
  for (const char* stop : {". ", "! ", "? "}) {
    // "Dr. Moss" goes on.
    if (const std::size_t at = text.find(stop, 20); at < end) end = at + 1;
  }
  std::string sentence = shortened(text.substr(0, end), longest_tale);
  if (sentence.empty()) return sentence;
  if (sentence[0] >= 'a' && sentence[0] <= 'z') sentence[0] += 'A' - 'a';
  const bool stopped = std::string_view(".!?\"").find(sentence.back()) != std::string_view::npos ||
                       (sentence.back() & 0x80) != 0;
  return stopped ? sentence : sentence + ".";
}

Texts rewards_of(const Profile& profile, int rung) {
  Texts rewards;
  if (rung <= profile.highest_rung) return rewards;
  const Rung& row = rungs[rung - 1];
  const auto rivals = built_in_rivals();
  if (const Character* rival = find_key(rivals, row.rival))
    rewards.push_back(rival->sheet.name + " joins the roster");
  if (row.prize) rewards.push_back("New to wear: " + std::string(row.prize_name));
  return rewards;
}

}  // namespace

int next_rung(const Profile& profile, const std::string& fighter) {
  return count_for(profile.climbed, fighter) % rung_count + 1;
}

void stage_rung(Setup& setup, const Profile& profile, int rung) {
  const Rung& row = rungs[rung - 1];
  const Entrant climber = setup.entrants[0];
  setup.arena = row.arena;
  setup.twist = row.twist;
  setup.climb = {.rung = rung, .counts = rung <= count_for(profile.climbed, climber.key) + 1};
  if (setup.climb->counts) setup.climb->rewards = rewards_of(profile, rung);
  if (rung == rung_count)
    setup.climb->ending = ending_of(find_key(profile.characters, climber.key)->sheet);

  Entrant& rival = setup.entrants[1];
  const auto rivals = built_in_rivals();
  if (const Character* own = find_key(rivals, row.rival))
    rival = entrant_of(std::string(row.rival), *own);
  if (row.mirror) {
    rival = climber;
    rival.person = false;
  }
  if (row.twist == Twist::boss) rival.grit = boss_grit;
  for (std::size_t seat = 1; seat < setup.entrants.size(); ++seat) setup.entrants[seat].team = 1;
  setup.story = {
      .title = "Fight " + std::to_string(rung) + " of " + std::to_string(rung_count) + ": " +
               std::string(row.title),
      .lines = {{.text = std::string(row.scene)}, {rival.name, std::string(row.taunt), 1}}};
}

Texts ending_of(const CharacterSheet& sheet) {
  constexpr sim::Table<Alignment, std::string_view> afterwards{
      {Alignment::heroic, "The lanterns were lit all down the mountain, and nobody went to bed."},
      {Alignment::neutral, "It was a long walk down, and a very satisfying one."},
      {Alignment::villainous, "Far below, sensible people began to bolt their doors."},
      {Alignment::enemy, "Far below, every dog in the valley started barking."}};
  const auto first = [](const Texts& list) { return list.empty() ? "" : shortened(list[0], 60); };
  const std::string name = shortened(sheet.name, 60);
  const std::string lore = sentence_of(sheet.lore);
  const std::string goal = sentence_of(sheet.goals.empty() ? "" : sheet.goals[0]);
  Texts lines{lore.empty() ? "Nobody knew where " + name + " had come from." : lore,
              "Now " + name + " stood on the summit, and the dragon bowed. “Name your wish.”"};
  if (goal.empty()) {
    lines.push_back(name +
                    " had not thought that far ahead, and asked for supper. It was excellent.");
  } else {
    lines.push_back("There had only ever been one: “" + goal + "” And so it was.");
  }
  if (const std::string foe = first(sheet.enemies); !foe.empty())
    lines.push_back("The news soon reached " + foe + ", and was not taken well.");
  if (const std::string ally = first(sheet.allies); !ally.empty())
    lines.push_back("The whole tale was told to " + ally + ", twice.");
  lines.emplace_back(afterwards[sim::named<Alignment>(sheet.type).value_or(Alignment::neutral)]);
  return lines;
}

}  // namespace tubbyverse
