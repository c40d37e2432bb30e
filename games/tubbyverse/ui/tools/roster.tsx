import { useState } from "preact/hooks";
import { Button, type Tone } from "../../../../web/widgets/button.tsx";
import { FileButton } from "../../../../web/widgets/file-button.tsx";
import { useJobs } from "../../../../web/widgets/jobs.ts";
import { choicesOf, choose } from "../choices.ts";
import { useView } from "../hooks.ts";
import type { PlaceProps } from "../menu/places.ts";
import type { Alignment, CharacterCard, Menu } from "../messages.gen.ts";
import { Card } from "./card.tsx";
import { Crest, Swatches } from "./crest.tsx";
import { worded } from "./fields.tsx";
import { exportFighter, FIGHTER_MEGABYTES, readFighter } from "./fighter-file.ts";
import { newKey, useLibrary } from "./library.ts";
import { shapeText } from "./moves-form.tsx";
import { quoted, Workbench } from "./workbench.tsx";

const TYPE_TONES: Record<Alignment, Tone> = {
  heroic: "green",
  neutral: "blue",
  villainous: "red",
  enemy: "purple",
};

function factsOf(
  { character, moves, wins, climbed }: CharacterCard,
  menu: Menu,
): Record<string, string> {
  const { sheet, element, model } = character;
  const effect = menu.elements.find(({ key }) => key === element)?.name;
  const family = menu.families.find((card) => card.family === moves.family);
  return {
    Species: sheet.species,
    Lore: sheet.lore,
    Powers: sheet.powers.join(", ") || moves.skill,
    Family: `${worded(moves.family)}: ${family?.summary}`,
    Skill: `${moves.skill}. ${shapeText(menu, moves.shape)}`,
    Element: `${worded(element)}: ${effect}`,
    Finisher: `${moves.finisher}. ${shapeText(menu, moves.finisher_shape)}`,
    Goal: sheet.goals.join("; "),
    Body: model && "Your own model",
    Wins: wins > 0 ? String(wins) : "",
    Ladder: climbed > 0 ? `${climbed} of ${menu.rungs.length} fights won` : "",
  };
}

export function Roster(props: PlaceProps) {
  const library = useLibrary();
  const view = useView();
  const { menu, place, go } = props;
  const jobs = useJobs(place.news);
  const { fighters } = choicesOf(menu);
  const [shownKey, show] = useState(place.key ?? fighters[0]);
  const shown = menu.characters.find(({ key }) => key === shownKey) ?? menu.characters[0];

  const take = async (file: File): Promise<string> => {
    const character = await readFighter(view, file);
    const key = newKey();
    show(key);
    await library.save(key, { character });
    return `${quoted(character.sheet.name)} joins the roster.`;
  };
  const pick = (key: string): void => {
    choose({ fighters: [key, ...fighters.slice(1)] });
    go({ name: "battle" });
  };
  return (
    <Workbench
      of={props}
      title="Roster"
      jobs={jobs}
      showing={{ characters: shown ? [shown.character] : [], turning: true }}
      caption={shown?.character.sheet}
      actions={
        <>
          <FileButton onFile={(file) => jobs.run(() => take(file))}>Import a fighter</FileButton>
          <Button tone="purple" onPress={() => go({ name: "model" })}>
            From a model
          </Button>
        </>
      }
    >
      {menu.characters.map((card) => {
        const { key, character, type } = card;
        const { sheet, look, swatches, crest } = character;
        return (
          <Card
            key={key}
            name={sheet.name}
            tag={worded(type)}
            tone={TYPE_TONES[type]}
            emblem={crest && <Crest id={crest} />}
            facts={factsOf(card, menu)}
            current={key === shownKey}
            onNotice={() => show(key)}
          >
            <Button tone="gold" first={key === shownKey} onPress={() => pick(key)}>
              Use in battle
            </Button>
            <Button onPress={() => go({ name: "edit", key })}>Edit</Button>
            <Button
              tone="plain"
              onPress={() =>
                jobs.run(() =>
                  exportFighter(character).then(() => `${quoted(sheet.name)} is exported.`),
                )
              }
            >
              Export
            </Button>
            <Swatches
              colours={swatches.length > 0 ? swatches : [look.coat, look.cloth, look.trim]}
            />
          </Card>
        );
      })}
      <p>
        The roster holds {menu.characters.length} of 60 characters. A fighter file may be up to{" "}
        {FIGHTER_MEGABYTES} MB.
      </p>
    </Workbench>
  );
}
