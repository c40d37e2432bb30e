// The choice of the picture that a fighter is made from, and the correction of its colours.
import { useState } from "preact/hooks";
import { readFile } from "../../../../web/saves/files.ts";
import { Button } from "../../../../web/widgets/button.tsx";
import { FileButton } from "../../../../web/widgets/file-button.tsx";
import type { Jobs } from "../../../../web/widgets/jobs.ts";
import type { Character } from "../messages.gen.ts";
import { attachPicture, PICTURE_LIMITS } from "./attachments.ts";
import { openCreator } from "./creator.ts";
import { Crest, Swatches } from "./crest.tsx";
import type { Drafting } from "./drafts.ts";
import { Field } from "./fields.tsx";
import type { FighterDraft } from "./fighter-draft.ts";

function named(made: Character): Character {
  const name = `${made.sheet.powers[0]?.split(" ")[0]} Spirit`;
  return { ...made, sheet: { ...made.sheet, name } };
}

async function readPicture(file: Blob): Promise<{ base: Character; crest: string }> {
  const { crest, pixels } = await attachPicture(file);
  return { base: named((await openCreator()).palette(pixels)), crest };
}

/** The drawing that a held picture shows on paper, if it shows one. */
async function drawingIn(id: string): Promise<Blob | null> {
  const image = await createImageBitmap(await readFile(id));
  const canvas = document.createElement("canvas");
  const { width, height } = Object.assign(canvas, { width: image.width, height: image.height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  pen?.drawImage(image, 0, 0);
  image.close();
  const drawing = pen && (await openCreator()).drawing(pen.getImageData(0, 0, width, height));
  if (!drawing) return null;
  canvas.width = canvas.height = drawing.width;
  pen.putImageData(drawing, 0, 0);
  return new Promise((done) => canvas.toBlob(done));
}

export function PictureForm({ jobs, drafting }: { jobs: Jobs; drafting: Drafting<FighterDraft> }) {
  const { draft, change } = drafting;
  const { base, chosen, other } = draft;
  const [picked, pick] = useState(-1);
  const swatches = base?.swatches ?? [];
  const colour = swatches[picked];

  const use = (read: { base: Character; crest: string }, rest: FighterDraft["other"]): void => {
    pick(-1);
    change({
      base: read.base,
      chosen: { ...chosen, crest: read.crest },
      other: rest,
      reshaped: false,
    });
  };
  const take = async (file: File): Promise<void> => {
    const whole = await readPicture(file);
    const drawing = await drawingIn(whole.crest);
    if (drawing) use(await readPicture(drawing), { ...whole, cleaned: false });
    else use(whole, null);
  };
  const recolour = (colours: readonly string[], picks: number): Promise<void> =>
    jobs.run(async () => {
      change({ base: named((await openCreator()).swatches(colours)), reshaped: false });
      pick(picks);
    });
  const others = swatches.filter((_, at) => at !== picked);
  return (
    <>
      <div class="tv-tool-picture">
        {chosen.crest && <Crest id={chosen.crest} />}
        <div>
          <FileButton accept="image/*" tone="green" onFile={(file) => jobs.run(() => take(file))}>
            Choose a picture
          </FileButton>
          <div class="tv-tool-palette">
            {swatches.map((swatch, at) => (
              <Button
                key={at}
                bare
                pressed={at === picked}
                onPress={() => pick(at === picked ? -1 : at)}
              >
                <Swatches colours={[swatch]} />
              </Button>
            ))}
          </div>
          {base && <h2>Hue skill: {base.sheet.powers[0]}</h2>}
        </div>
      </div>
      {colour && (
        <div class="tv-tool-grid narrow ends">
          <Field label="Change colour">
            {(id) => (
              <input
                id={id}
                type="color"
                value={colour}
                onChange={({ currentTarget: { value } }) =>
                  recolour(
                    swatches.map((old, at) => (at === picked ? value : old)),
                    picked,
                  )
                }
              />
            )}
          </Field>
          <Button disabled={picked === 0} onPress={() => recolour([colour, ...others], 0)}>
            Make main
          </Button>
          <Button tone="plain" disabled={others.length === 0} onPress={() => recolour(others, -1)}>
            Remove
          </Button>
        </div>
      )}
      {swatches.length > 0 && !colour && (
        <p>Tap a swatch to change it, remove it or make it the main colour.</p>
      )}
      {base && other && (
        <Button
          tone="plain"
          onPress={() => use(other, { base, crest: chosen.crest ?? "", cleaned: !other.cleaned })}
        >
          {other.cleaned ? "Use only the drawing" : "Use the whole picture"}
        </Button>
      )}
      {!base && <p>{PICTURE_LIMITS} A name and a type are optional.</p>}
    </>
  );
}
