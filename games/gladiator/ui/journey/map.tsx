// The act's map: the fork's screen, and a dialog to look at from the Armory and the pause dialog.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { inHand } from "../../../../web/input/in-hand.ts";
import { guardAgainstMashing } from "../../../../web/input/tap-guard.ts";
import { Button, classes, type Tone } from "../../../../web/widgets/button.tsx";
import { Dialog, DialogButton } from "../../../../web/widgets/dialog.tsx";
import { Menu } from "../../../../web/widgets/menu.tsx";
import { arrow, PATHS, scroll, swords } from "../art/emblems.ts";
import { Picture } from "../art/picture.tsx";
import { FACES, PORTRAITS } from "../art/portraits.ts";
import { type PanelProps, useAnswer } from "../hooks.tsx";
import type { ActMap, Champion, MapPoint, Path } from "../messages.gen.ts";
import { TopBar } from "../top-bar.tsx";

export const PATH_LOOKS: Record<Path, { name: string; text: string; tone: Tone }> = {
  elite: { name: "Elite", text: "A harder foe, for more gold and a relic.", tone: "red" },
  rest: { name: "Rest", text: "Sleep, or better your gear.", tone: "green" },
  treasure: { name: "Treasure", text: "Gold, or maybe a relic.", tone: "gold" },
  merchant: { name: "Merchant", text: "Relics for gold.", tone: "purple" },
  event: { name: "Event", text: "A meeting, and a choice.", tone: "blue" },
};
const GATE = { name: "The gate", text: "The act's first fight.", tone: "plain" } as const;

/** A waypoint's place among the map's, or the boss. */
type Pick = number | "boss";

function lookOf({ path }: MapPoint) {
  return path ? PATH_LOOKS[path] : GATE;
}

function companyOf({ foes }: MapPoint, { boss }: ActMap): string {
  return (foes.length > 0 ? foes : [boss]).map(({ name }) => name).join(", ");
}

function isBehind(point: MapPoint | undefined): boolean {
  return point?.prospect === "trodden" || point?.prospect === "here";
}

function rowsOf({ points }: ActMap): number {
  return (points.at(-1)?.row ?? 0) + 1;
}

/** Drawn with the rows along x; an upright screen turns them. */
function Ways({ map }: { map: ActMap }) {
  const rows = rowsOf(map);
  const at = (row: number, lane: number) =>
    map.points.find((point) => point.row === row && point.lane === lane);
  const ways = map.points.flatMap((to) => {
    const into = to.from.map((lane) => ({ ...to, from: at(to.row - 1, lane), start: lane }));
    const onward = { from: to, row: rows, lane: (map.lanes - 1) / 2, start: to.lane };
    return (to.row === rows - 1 ? [...into, onward] : into).map((way) => ({
      path: `M${way.row - 0.5} ${way.start + 0.5}l1 ${way.lane - way.start}`,
      lost: way.from?.prospect === "missed" || to.prospect === "missed",
      taken: isBehind(way.from) && isBehind(to),
    }));
  });
  return (
    <svg class="gl-ways" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <g>
        {ways.map(({ path, lost, taken }) => (
          <path
            key={path}
            d={path}
            transform={`scale(${1 / (rows + 1)} ${1 / map.lanes})`}
            class={classes(lost && "lost", taken && "taken")}
          />
        ))}
      </g>
    </svg>
  );
}

interface AtlasProps {
  map: ActMap;
  champion: Champion;
  /** Absent where the map is only looked at. */
  onGo?(lane: number): void;
}

function Atlas({ map, champion, onGo }: AtlasProps) {
  const { points, boss } = map;
  const rows = rowsOf(map);
  const open = points.findIndex(({ prospect }) => prospect === "open");
  // At the gate there is nothing to choose, and the boss is the news.
  const [picked, pick] = useState<Pick>(open > 0 ? open : "boss");
  const point = picked === "boss" ? undefined : points[picked];
  const way = open === 0 ? points[0] : point?.prospect === "open" ? point : undefined;
  const him = points.filter(isBehind).at(-1);

  const place = (index: Pick, row: number, lane: number, node: ComponentChildren) => (
    <div
      key={index}
      class="gl-place"
      style={{ "--row": (row + 0.5) / (rows + 1), "--lane": (lane + 0.5) / map.lanes }}
      onFocusIn={() => ["keys", "pad"].includes(inHand.value) && pick(index)}
    >
      {node}
    </div>
  );
  return (
    <>
      <div class="gl-scroll gl-atlas">
        <div>
          <Ways map={map} />
          {points.map((one, index) =>
            place(
              index,
              one.row,
              one.lane,
              <Button
                bare
                class={classes("gl-point", one.prospect)}
                tone={lookOf(one).tone}
                label={`${lookOf(one).name}, then ${companyOf(one, map)}: ${one.prospect}`}
                pressed={index === picked}
                first={open > 0 && index === open}
                onPress={() => (index === picked && one === way ? onGo?.(one.lane) : pick(index))}
              >
                <span class="gl-seal">
                  <Picture
                    of={one === him ? FACES[champion] : one.path ? PATHS[one.path] : swords}
                  />
                </span>
                <span class="gl-company">
                  {one.foes.map(({ kind }, mark) => (
                    <Picture key={mark} of={PORTRAITS[kind]} />
                  ))}
                </span>
              </Button>,
            ),
          )}
          {place(
            "boss",
            rows,
            (map.lanes - 1) / 2,
            <Button
              bare
              class="gl-point boss"
              tone="purple"
              label={`Boss: ${boss.name}`}
              pressed={picked === "boss"}
              onPress={() => pick("boss")}
            >
              <span class="gl-seal">
                <Picture of={PORTRAITS[boss.kind]} />
              </span>
            </Button>,
          )}
        </div>
      </div>
      <footer class="gl-legend">
        <p class="gl-slab">
          {point && (
            <span>
              <b>{lookOf(point).name}.</b> {lookOf(point).text} Then: {companyOf(point, map)}.
            </span>
          )}
          <span>
            <em>Boss: {boss.name}.</em> {boss.tactic}
          </span>
        </p>
        {onGo && (
          <Button
            class="gl-battle"
            tone="red"
            first={open === 0}
            disabled={!way}
            onPress={() => way && onGo(way.lane)}
          >
            Go on
            <Picture of={arrow} />
          </Button>
        )}
      </footer>
    </>
  );
}

export function Fork({ panel }: PanelProps) {
  const answer = useAnswer({ panel });
  useLayoutEffect(guardAgainstMashing, []);
  const { map, champion } = panel;
  if (!map) return null;
  const atGate = map.points[0]?.prospect === "open";
  return (
    <Menu class="overlay pausable gl-fork">
      <TopBar panel={panel} />
      <h1 class="ribbon inked tone-red">
        <span>{atGate ? map.name : "Choose your road"}</span>
      </h1>
      <Atlas map={map} champion={champion} onGo={(pick) => answer({ pick })} />
    </Menu>
  );
}

export function MapButton({ panel: { map, champion } }: PanelProps) {
  if (!map) return null;
  const opens = (onClose: () => void) => (
    <Dialog title={map.name} class="gl-chart" onClose={onClose}>
      <Atlas map={map} champion={champion} />
    </Dialog>
  );
  return (
    <DialogButton class="gl-map-button" tone="gold" opens={opens}>
      <Picture of={scroll} />
      Map
    </DialogButton>
  );
}
