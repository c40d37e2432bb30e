// The page's link and the browser's Back. Back closes a dialog or pauses a match before it leaves,
// through one extra entry in the history.
import { Signal } from "@preact/signals";

/** The state of a page's own entry, and of the extra one above it. The two share an `id`. */
interface Place {
  id?: number;
  extra?: boolean;
}

const placeNow = (): Place => history.state ?? {};

let place = placeNow();
let link = location.hash;
const answers: (() => boolean)[] = [];

/** The link last followed. Each visit has its own number. */
export const visit = new Signal({ link, number: 0 });

/** Changes the address of the page that is showing, without opening it afresh. */
export function rewriteLink(to: string): void {
  link = to;
  if (location.hash !== to) history.replaceState(history.state, "", to);
}

/** Lets the page answer the next Back, unless it is in a frame, where Back is its host's. */
export function armBack(): void {
  if (placeNow().extra || window !== top) return;
  const id = Math.random();
  history.replaceState({ id }, "");
  place = { id, extra: true };
  history.pushState(place, "");
}

/** `answer` tells whether it had something to close or pause. The newest is asked first. */
export function answerBack(answer: () => boolean): () => void {
  answers.unshift(answer);
  return () => void answers.splice(answers.indexOf(answer), 1);
}

addEventListener("popstate", () => {
  const left = place;
  place = placeNow();
  if (!left.extra || place.extra || place.id !== left.id) return;
  // The lower entry may still hold the link from before a rewrite.
  rewriteLink(link);
  if (!answers.some((answer) => answer())) history.back();
});

addEventListener("hashchange", () => {
  place = placeNow();
  if (location.hash === link) return;
  link = location.hash;
  visit.value = { link, number: visit.value.number + 1 };
});
