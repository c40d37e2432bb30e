// Prompts to start from: a few to pick, and the dice's.

export interface Examples {
  /** By the words on their buttons. */
  named: Record<string, string>;
  roll(): string;
}

function any(list: string): string {
  const choices = list.split(", ");
  return choices[Math.floor(Math.random() * choices.length)] ?? "";
}

const COLOURS = "red, blue, green, purple, pink, white, black, golden";

export const FIGHTER_EXAMPLES: Examples = {
  named: {
    "A sentence":
      "Yuzu is a heroic rabbit samurai with white fur and a red scarf. Her powers are Frost Hop and Moon Kick. She wants to cook for the emperor.",
    "A chat": "ok so this is momo shes a panda and she can shoot lightning",
    "A sheet":
      "Name: Old Gonta\nSpecies: Dragon\nType: Villain\nHeight: 2.3 m\nPowers: Thunder Sneeze, Hoard\nLore: He slept through his own war and woke up cross.\nGoal: Collect every teapot\nAppearance: Purple scales, bat wings, a gold crown",
  },
  roll() {
    const name = any("Bo, Chiyo, Daizu, Fuku, Goro, Hana, Jiro, Kiku, Nori, Ponzu, Suzu, Taro");
    const type = any("heroic, villainous, neutral");
    const species = any("fox, rabbit, panda, frog, tiger, dragon, wolf, penguin, robot, pig, crow");
    const work = any("samurai, ninja, wizard, pirate, monk, knight, farmer");
    const wear = `${any(COLOURS)} ${any("scarf, cape, robe, mask, hood, headband")}`;
    const power = `${any("Fire, Frost, Thunder, Shadow, Poison, Wind, Stone, Water")} ${any("Kick, Sneeze, Drum, Spin, Roar, Punch")}`;
    return `${name} is a ${type} ${species} ${work} with a ${wear}. ${any("Her, His")} power is ${power}.`;
  },
};

export const ITEM_EXAMPLES: Examples = {
  named: {
    "A weapon": "A frying pan called Old Faithful that gives +6 attack",
    "A charm": "Sandals called Gale Whisper that make you 10% faster",
    "A curse": "Name: Paper Helmet\nType: Armor\nDefense: -5\nLore: It looked better in the shop.",
  },
  roll() {
    const [thing, stat] = any(
      "sword attack, spear attack, hammer attack, shield defense, helmet defense, ring speed, potion HP",
    ).split(" ");
    const name = `${any("Moon, Plum, Storm, Ember, Bamboo, Turtle")} ${any("Whisper, Fang, Promise, Song, Secret")}`;
    const amount = any(stat === "HP" ? "15, 20, 30, 40" : "3, 4, 6, 8, 10");
    return `A ${thing} called ${name} that gives +${amount} ${stat}`;
  },
};
