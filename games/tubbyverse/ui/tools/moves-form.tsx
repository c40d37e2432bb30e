// How a fighter fights: what its words chose, and the means to choose otherwise.
import { useMemo } from "preact/hooks";
import { Button } from "../../../../web/widgets/button.tsx";
import { useView } from "../hooks.ts";
import type { Element, Menu, MoveCard, Shape } from "../messages.gen.ts";
import { ElementValues, FamilyValues, ShapeValues } from "../messages.gen.ts";
import type { Drafting } from "./drafts.ts";
import { optionsOf, SelectField, worded } from "./fields.tsx";
import type { Composed, FighterDraft, Shapes } from "./fighter-draft.ts";

const CASTS = [
  { cast: "shape", name: "skill" },
  { cast: "finisher_shape", name: "finisher" },
] as const;

export interface Style {
  moves: MoveCard;
  pinned: Shapes;
  /** What each shape would be if it were left to the words. */
  unpinned: Record<keyof Shapes, Shape>;
}

export function useStyle(composed: Composed | null): Style | null {
  const view = useView();
  return useMemo(() => {
    if (!composed) return null;
    const { character, pinned, worded } = composed;
    const movesWith = (shapes: Partial<Shapes>): MoveCard =>
      view.call("moves", { ...character, sheet: { powers: character.sheet.powers }, ...shapes });
    const unpinned = (cast: keyof Shapes): Shape => movesWith({ [cast]: worded[cast] })[cast];
    return {
      moves: movesWith({}),
      pinned,
      unpinned: { shape: unpinned("shape"), finisher_shape: unpinned("finisher_shape") },
    };
  }, [composed]);
}

export function shapeText(menu: Menu, shape: Shape): string {
  return `${worded(shape)}: ${menu.shapes.find(({ key }) => key === shape)?.name}`;
}

interface StyleProps {
  style: Style;
  drafting: Drafting<FighterDraft>;
}

/** Says so wherever a shape that was set by hand goes against the words. */
export function Overruled({ style: { pinned, unpinned }, drafting }: StyleProps) {
  const { draft, change } = drafting;
  return (
    <>
      {CASTS.filter(({ cast }) => pinned[cast] && pinned[cast] !== unpinned[cast]).map(
        ({ cast, name }) => (
          <div key={cast} class="tv-tool-warning">
            <span>
              The {name} is set by hand to be a {pinned[cast]}. The words would make it a{" "}
              {unpinned[cast]}.
            </span>
            <Button
              tone="plain"
              label={`Follow the words for the ${name}`}
              onPress={() => change({ shapes: { ...draft.shapes, [cast]: null } })}
            >
              Follow
            </Button>
          </div>
        ),
      )}
    </>
  );
}

export function MovesForm(props: StyleProps & { menu: Menu; element: Element }) {
  const { menu, element, style, drafting } = props;
  const { moves, pinned, unpinned } = style;
  const { draft, change } = drafting;
  const { weapon, ...look } = draft.look;
  const { element: chosenElement, ...files } = draft.chosen;
  const familyCard = (family: string) => menu.families.find((card) => card.family === family);
  const shapeField = ({ cast, name }: (typeof CASTS)[number]) => (
    <div class="tv-tool-move">
      <SelectField<Shape | "">
        label={`${worded(name)} shape`}
        note={pinned[cast] ? "by hand" : ""}
        options={[["", `Auto: ${unpinned[cast]}`], ...optionsOf(ShapeValues)]}
        value={pinned[cast] ?? ""}
        onChange={(shape) => change({ shapes: { ...draft.shapes, [cast]: shape || null } })}
      />
      <p>
        <span>
          <b>{moves[name]}.</b> {menu.shapes.find(({ key }) => key === moves[cast])?.name}
        </span>
      </p>
    </div>
  );
  const unset = { look, chosen: files, shapes: { shape: null, finisher_shape: null } };
  return (
    <>
      <div class="tv-tool-move">
        <SelectField
          label="Weapon family"
          note={weapon ? "by hand" : ""}
          options={optionsOf(FamilyValues)}
          value={moves.family}
          onChange={(family) => change({ look: { ...look, weapon: familyCard(family)?.weapon } })}
        />
        <p>{familyCard(moves.family)?.summary}</p>
      </div>
      {shapeField(CASTS[0])}
      <div class="tv-tool-move">
        <SelectField
          label="Element"
          note={chosenElement ? "by hand" : ""}
          options={optionsOf(ElementValues)}
          value={element}
          onChange={(picked) => change({ chosen: { ...files, element: picked } })}
        />
        <p>{menu.elements.find(({ key }) => key === element)?.name}</p>
      </div>
      {shapeField(CASTS[1])}
      <p>The first power names the skill, and the second the finisher.</p>
      {(weapon || chosenElement || pinned.shape || pinned.finisher_shape) && (
        <Button tone="plain" onPress={() => change(unset)}>
          Follow the words
        </Button>
      )}
    </>
  );
}
