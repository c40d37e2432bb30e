// The wheel of fortune. A spin is stored first; the wheel then turns to the wedge that was stored.
import { useEffect, useRef, useState } from "preact/hooks";
import { runFrames } from "../../../web/play/clock.ts";
import type { PlaySound } from "../../../web/play/hooks.ts";
import { useSound } from "../../../web/play/hooks.ts";
import { settings } from "../../../web/settings/settings.ts";
import { Button, classes } from "../../../web/widgets/button.tsx";
import { Dialog } from "../../../web/widgets/dialog.tsx";
import { Price } from "../../../web/widgets/shop-card.tsx";
import { OUTFITS } from "./art/clothes.ts";
import {
  BLUE,
  CYAN,
  GOLD,
  INK,
  LIME,
  Parts,
  PINK,
  RED,
  VIOLET,
  WHITE,
  YELLOW,
} from "./art/sticker.tsx";
import { type DialogProps, useAct } from "./hooks.ts";
import type { Menu, PrizeCard } from "./messages.gen.ts";
import { Prizes, Purse, prizeDrawing } from "./prizes.tsx";

const COLOURS = [PINK, BLUE, LIME, VIOLET, CYAN];
const RADIUS = 100;
const SPIN_SECONDS = 4;
const SPIN_TURNS = 4;

function Face({ wedges }: { wedges: readonly PrizeCard[] }) {
  const half = Math.PI / wedges.length;
  const [x, y] = [RADIUS * Math.sin(half), -RADIUS * Math.cos(half)];
  const around = (index: number): string => `rotate(${(360 * index) / wedges.length})`;
  return (
    <>
      <circle r={RADIUS + 11} fill={GOLD} stroke={INK} stroke-width="4" />
      {wedges.map((prize, index) => (
        <g key={index} transform={around(index)}>
          <path
            d={`M0 0L${-x} ${y}A${RADIUS} ${RADIUS} 0 0 1 ${x} ${y}Z`}
            fill={COLOURS[index % COLOURS.length]}
            stroke={INK}
            stroke-width="2"
          />
          <g transform="translate(-16 -94) scale(.5)">
            <Parts of={prizeDrawing(prize)} />
          </g>
          <text y="-47">
            {prize.good === "coins" ? prize.amount : prize.good ? `×${prize.amount}` : "?"}
          </text>
          <circle
            cy={-RADIUS - 5}
            r="3.5"
            fill={WHITE}
            stroke={INK}
            stroke-width="1.5"
            transform={around(0.5)}
          />
        </g>
      ))}
    </>
  );
}

/** Slows to a stop, ticking at each peg. Positions are in wedges; `show` is given each one. */
function turn(
  sound: PlaySound,
  from: number,
  to: number,
  show: (at: number) => void,
  closed: AbortSignal,
): Promise<void> {
  return new Promise((resolve) => {
    const stopped = new AbortController();
    let time = settings.value.reduced_motion ? SPIN_SECONDS : 0;
    let peg = Math.round(from);
    runFrames((seconds) => {
      time += seconds;
      const at = to + (from - to) * Math.max(0, 1 - time / SPIN_SECONDS) ** 3;
      show(at);
      if (Math.round(at) !== peg) sound("ratchet", 1.2 - (0.3 * time) / SPIN_SECONDS);
      peg = Math.round(at);
      if (time < SPIN_SECONDS && !closed.aborted) return;
      stopped.abort();
      resolve();
    }, stopped.signal);
  });
}

export function Wheel({ menu, onClose }: DialogProps) {
  const sound = useSound();
  const act = useAct();
  /** The menu from before the spin, shown while the wheel turns so that nothing gives it away. */
  const [held, setHeld] = useState<Menu | null>(null);
  const [won, setWon] = useState<readonly PrizeCard[] | null>(null);
  const [wedges, setWedges] = useState(menu.wheel.wedges);
  const [at, setAt] = useState(menu.wheel.wedge ?? 0);
  const closed = useRef(new AbortController()).current;
  useEffect(() => () => closed.abort(), [closed]);
  const { coins, wheel } = held ?? menu;
  const count = wedges.length;

  const spin = async (): Promise<void> => {
    setHeld(menu);
    setWon(null);
    setWedges(wheel.wedges);
    const after = (await act({ deed: "spin", number: wheel.next_number })).wheel;
    if (after.next_number > wheel.next_number && after.wedge !== null) {
      const to = (Math.ceil(at / count) + SPIN_TURNS) * count + after.wedge;
      await turn(sound, at, to, setAt, closed.signal);
      if (!closed.signal.aborted) sound("gift");
      setWon(after.latest);
    }
    setHeld(null);
  };

  // The pointer is pushed aside as a peg comes up to it, and springs back.
  const flick = Math.max(0, 1 - 3 * Math.abs((at % 1) - 0.5));
  return (
    <Dialog
      title="Wheel of Fortune"
      class="dd-wheel"
      corner={<Purse coins={coins} />}
      onClose={onClose}
    >
      <div class={classes("dd-spotlight", won && "bursting")}>
        <div
          class="dd-disc"
          role="img"
          aria-label={`The wheel points at ${wedges[Math.round(at) % count]?.name}`}
        >
          <svg
            viewBox="-120 -120 240 240"
            aria-hidden="true"
            style={{ rotate: `${-at / count}turn` }}
          >
            <Face wedges={wedges} />
          </svg>
          <svg viewBox="-120 -120 240 240" aria-hidden="true">
            <circle r="25" fill={YELLOW} stroke={INK} stroke-width="4" />
            <g transform="translate(-19 -20) scale(.6)">
              <Parts of={OUTFITS.dude} />
            </g>
            <path
              d="M0 22-9 3a10 10 0 1 1 18 0Z"
              transform={`translate(0 -111) rotate(${30 * flick})`}
              fill={RED}
              stroke={INK}
              stroke-width="3.5"
              stroke-linejoin="round"
            />
          </svg>
        </div>
        <div class="dd-spin">
          <div role="status">
            {won ? (
              <Prizes prizes={won} />
            ) : (
              <p class="inked">
                {held ? "Round it goes…" : "Coins, boosters, lifelines and special shoes!"}
              </p>
            )}
          </div>
          <Button
            tone="gold"
            first
            spends
            disabled={!wheel.enabled || held !== null}
            onPress={() => void spin()}
          >
            SPIN{" "}
            {wheel.free_spins > 0 ? (
              <small>{wheel.free_spins} free</small>
            ) : (
              <Price price={wheel.price} maxed={false} />
            )}
          </Button>
          <small>Each new level brings a free spin</small>
        </div>
      </div>
    </Dialog>
  );
}
