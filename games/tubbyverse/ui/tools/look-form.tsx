// A fighter's parts, colours and clothes, for setting by hand.
import { Button } from "../../../../web/widgets/button.tsx";
import { lock } from "../../../../web/widgets/icons.ts";
import type { Character, Look, Menu, Wear } from "../messages.gen.ts";
import * as names from "../messages.gen.ts";
import { Field, optionsOf, SelectField, worded } from "./fields.tsx";

const PARTS = {
  build: names.BuildValues,
  face: names.FaceValues,
  ears: names.EarsValues,
  horns: names.HornsValues,
  wings: names.WingsValues,
  markings: names.MarkingsValues,
  hair: names.HairValues,
  hat: names.HatValues,
  weapon: names.WeaponValues,
  tail: names.TailValues,
};

const COLOURS = {
  coat: "Coat",
  cloth: "Cloth",
  trim: "Trim",
  hair_color: "Hair dye",
  eyes: "Eyes",
};
const SLIDERS = [
  { name: "tails", min: 1, max: 9, step: 1 },
  { name: "size", min: 0.75, max: 1.3, step: 0.05 },
] as const;

interface LookFormProps {
  character: Character;
  menu: Menu;
  /** What the fighter came with, which it may wear whether that has been won here or not. */
  owned: readonly Wear[];
  /** The parts that were set by hand. */
  set: Partial<Look>;
  onLook(change: Partial<Look>): void;
}

export function LookForm({ character, menu, owned, set, onLook }: LookFormProps) {
  const { look } = character;
  const note = (name: string): string => (name in set ? "by hand" : "");
  const toggled = (wear: Wear): Wear[] =>
    names.WearValues.filter((other) => look.worn.includes(other) !== (other === wear));
  return (
    <>
      <div class="tv-tool-colours">
        {Object.entries(COLOURS).map(([name, label]) => (
          <Field key={name} label={label}>
            {(id) => (
              <input
                id={id}
                type="color"
                value={look[name as keyof typeof COLOURS]}
                onInput={(event) => onLook({ [name]: event.currentTarget.value })}
              />
            )}
          </Field>
        ))}
      </div>
      <div class="tv-tool-grid narrow">
        {Object.entries(PARTS).map(([name, values]) => (
          <SelectField<string>
            key={name}
            label={worded(name)}
            note={note(name)}
            options={optionsOf(values)}
            value={look[name as keyof typeof PARTS]}
            onChange={(value) => onLook({ [name]: value })}
          />
        ))}
        {SLIDERS.map(({ name, ...range }) => (
          <Field key={name} label={worded(name)} note={`${Number(look[name].toFixed(2))}`}>
            {(id) => (
              <input
                id={id}
                type="range"
                {...range}
                value={look[name]}
                onInput={(event) => onLook({ [name]: event.currentTarget.valueAsNumber })}
              />
            )}
          </Field>
        ))}
      </div>
      <h2>Worn</h2>
      <div class="tv-tool-row">
        {names.WearValues.map((wear) => {
          const rung = menu.rungs.findIndex(({ prize }) => prize === wear) + 1;
          const worn = look.worn.includes(wear);
          const locked = rung > menu.highest_rung && !worn && !owned.includes(wear);
          return (
            <Button
              key={wear}
              bare
              class="tv-tool-chip"
              icon={locked ? lock : undefined}
              disabled={locked}
              pressed={worn}
              onPress={() => onLook({ worn: toggled(wear) })}
            >
              {menu.rungs[rung - 1]?.prize_name ?? worded(wear)}
              {locked && <small> Win ladder fight {rung}</small>}
            </Button>
          );
        })}
      </div>
    </>
  );
}
