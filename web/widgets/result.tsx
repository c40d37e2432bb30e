import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { guardAgainstMashing } from "../input/tap-guard.ts";
import { Button, classes } from "./button.tsx";
import { Modal } from "./dialog.tsx";
import { Icon, Stars } from "./icon.tsx";
import * as icons from "./icons.ts";
import "./result.css";

interface ResultProps {
  /** A win or a record: the ribbon is gold. */
  won: boolean;
  headline: string;
  reason: string;
  /** Left out in a mode without stars. */
  stars?: number;
  /** Stands above the headline, such as a medal. */
  crest?: ComponentChildren;
  goals: readonly { text: string; met: boolean }[];
  figures: readonly { name: string; icon: ComponentChildren; value: string }[];
  /** Fills a row under the figures, such as a bar of experience. */
  progress?: ComponentChildren;
  /** A line under the figures. */
  note?: string;
  onMenu(): void;
  onAgain(): void;
  onNext?(): void;
  /** Stand in for the Menu and Again buttons, as in a room. */
  ways?: { out: ComponentChildren; on: ComponentChildren };
  /** The game's own buttons. */
  children?: ComponentChildren;
}

export function ResultScreen(props: ResultProps) {
  const { won, headline, stars, goals, onNext } = props;
  useLayoutEffect(guardAgainstMashing, []);
  return (
    <Modal label={headline} class={classes("result", won ? "won" : "lost")}>
      {stars !== undefined && <Stars count={stars} />}
      {props.crest}
      <h2 class="ribbon inked">
        <span>{headline}</span>
      </h2>
      <div class="result-sheet">
        <p class="result-reason">{props.reason}</p>
        {goals.length > 0 && (
          <ul class="result-goals">
            {goals.map(({ text, met }) => (
              <li
                key={text}
                class={classes(met && "met")}
                aria-label={`${text}: ${met ? "done" : "missed"}`}
              >
                <Icon shape={met ? icons.check : icons.close} />
                {text}
              </li>
            ))}
          </ul>
        )}
        <ul class="result-figures">
          {props.figures.map(({ name, icon, value }) => (
            <li key={name}>
              {icon}
              <b>{value}</b>
              <small>{name}</small>
            </li>
          ))}
        </ul>
        {props.progress}
        {props.note && <p class="result-note">{props.note}</p>}
      </div>
      <div class="button-row">
        {props.ways?.out ?? (
          <Button label="Menu" round back icon={icons.home} onPress={props.onMenu} />
        )}
        {props.children}
        {props.ways?.on ?? (
          <Button
            tone={onNext ? "blue" : "green"}
            first={!onNext}
            icon={icons.again}
            onPress={props.onAgain}
          >
            Again
          </Button>
        )}
        {onNext && (
          <Button tone="green" first icon={icons.next} onPress={onNext}>
            Next
          </Button>
        )}
      </div>
    </Modal>
  );
}
