// What each arena adds to the HUD, under the timer.
import { classes } from "../../../web/widgets/button.tsx";
import { Icon } from "../../../web/widgets/icon.tsx";
import { check, warning } from "../../../web/widgets/icons.ts";
import { usePageFlag } from "../../../web/widgets/page-flag.ts";
import { OUTFITS } from "./art/clothes.ts";
import { Sticker } from "./art/sticker.tsx";
import * as art from "./art/things.ts";
import type {
  Bar,
  CallCard,
  GoalsCard,
  HuntCard,
  QueueCard,
  RaceCard,
  StoreysCard,
  Team,
  WearerRow,
} from "./messages.gen.ts";

export function ordinal(place: number): string {
  return `${place}${["", "st", "nd", "rd"][place] ?? "th"}`;
}

export function Seats({ taken, seats }: { taken: number; seats: number }) {
  return (
    <div>
      {Array.from({ length: seats }, (_, seat) => (
        <i key={seat} class={classes(seat < taken && "taken")} style={{ "--seat": seat }} />
      ))}
    </div>
  );
}

export function Queue({ queue: { names, seats } }: { queue: QueueCard }) {
  usePageFlag("room-bar");
  return (
    <div class="dd-card dd-queue">
      <p class="inked">
        {names.length < seats ? "Bots are joining" : "Everyone is here!"}{" "}
        <b>
          {names.length}/{seats}
        </b>
      </p>
      <Seats taken={names.length} seats={seats} />
      <small key={names.length}>
        {names.length > 1 ? `${names.at(-1)} joined` : "Warm up while you wait"}
      </small>
    </div>
  );
}

export function Call({ call: { color, count, on_it } }: { call: CallCard }) {
  return (
    <div class={`dd-card dd-call dd-${color}`} role="status">
      <Sticker of={art.SYMBOLS[color]} />
      <p class="inked">
        <small>
          {on_it ? (
            <>
              <Icon shape={check} /> Safe on
            </>
          ) : count > 0 ? (
            "Get on"
          ) : (
            "It was"
          )}
        </small>{" "}
        {color}
      </p>
      {count > 0 && (
        <b key={count} class="inked">
          {count}
        </b>
      )}
    </div>
  );
}

export function Race({ race }: { race: RaceCard }) {
  const at = (share: number): { left: string } => ({ left: `${100 * share}%` });
  return (
    <div class="dd-card dd-race" role="img" aria-label={`${ordinal(race.place)} in the race`}>
      <b class="inked">{ordinal(race.place)}</b>
      <div style={{ "--done": `${100 * race.progress}%`, "--burnt": `${100 * (race.fire ?? 0)}%` }}>
        {race.rivals.map((share, rival) => (
          <i key={rival} style={at(share)} />
        ))}
        {race.fire !== null && (
          <span style={at(race.fire)}>
            <Sticker of={art.flame} />
          </span>
        )}
        <span style={at(race.progress)}>
          <Sticker of={OUTFITS.dude} />
        </span>
      </div>
      <Sticker of={art.flag} />
    </div>
  );
}

export function Hunt({ hunt }: { hunt: HuntCard }) {
  const { safe_seconds, chased } = hunt;
  return (
    <div class={classes("dd-card dd-hunt", chased && "chased", hunt.has_key && "has-key")}>
      <Sticker of={chased ? art.villain : art.key} />
      <p class="inked">
        {hunt.task}
        {chased && (
          <small>
            <Icon shape={warning} /> He is after you!
          </small>
        )}
        {!chased && hunt.hiding && <small>Hidden. Keep still…</small>}
        {safe_seconds !== null && !hunt.hiding && <small>Safe until he rides in</small>}
      </p>
      {safe_seconds !== null && (
        <b key={safe_seconds} class="inked">
          {safe_seconds}
        </b>
      )}
    </div>
  );
}

export function Storeys({ storeys: { players, own } }: { storeys: StoreysCard }) {
  return (
    <div
      class="dd-card dd-side dd-storeys"
      role="img"
      aria-label={`On storey ${players.length - own} of ${players.length}`}
    >
      {players.map((count, storey) => (
        <p key={storey} class={classes("inked", storey === own && "own")}>
          {storey === own && <Sticker of={OUTFITS.dude} />}
          {count > 0 && <b>{count}</b>}
        </p>
      ))}
    </div>
  );
}

export function BarCue({ bar }: { bar: Bar }) {
  const high = bar === "high";
  return (
    <div class={`dd-card dd-call dd-cue dd-${high ? "blue" : "red"}`}>
      <Sticker of={high ? art.dive : art.jump} />
      <p class="inked">{high ? "Duck" : "Jump"}</p>
    </div>
  );
}

export function Wearers({ rows }: { rows: readonly WearerRow[] }) {
  return (
    <ol class="dd-card dd-side dd-wearers">
      {rows.map(({ place, name, seconds, own, crowned }) => (
        <li key={place} class={classes(own && "own")}>
          <i>{crowned ? <Sticker of={art.crown} /> : place}</i>
          <span>{name}</span>
          <b>{seconds}</b>
        </li>
      ))}
    </ol>
  );
}

export function Goals({ goals }: { goals: GoalsCard }) {
  const side = (team: Team) => (
    <p class={`dd-${team} inked`}>
      <Sticker of={art.SYMBOLS[team === "stars" ? "yellow" : "red"]} />
      <b key={goals[team]}>{goals[team]}</b>
      {team === goals.own && <small>You</small>}
    </p>
  );
  return (
    <div
      class="dd-card dd-side dd-goals"
      role="status"
      aria-label={`Stars ${goals.stars}, Hearts ${goals.hearts}`}
    >
      {side("stars")}
      {side("hearts")}
      {goals.golden && <small class="inked">Next goal wins</small>}
    </div>
  );
}
