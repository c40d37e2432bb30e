// Arrow keys and gamepads in menus. A menu is an element marked `data-menu`; the last one in the
// page is on top. Its `data-first` control gets the focus, and Escape presses its `data-back` one.
// The focus would rather stay within a `data-group`, such as a list that scrolls.
import { settings } from "../settings/settings.ts";
import { keysOf, MOVE } from "./bindings.ts";
import { type Axes, hasButton, listedDevices, PAD, PadReader } from "./gamepad.ts";
import { isForBrowser } from "./keyboard.ts";

const DIRECTIONS = [
  { control: MOVE.up, arrow: "ArrowUp", x: 0, y: 1 },
  { control: MOVE.down, arrow: "ArrowDown", x: 0, y: -1 },
  { control: MOVE.left, arrow: "ArrowLeft", x: -1, y: 0 },
  { control: MOVE.right, arrow: "ArrowRight", x: 1, y: 0 },
];
const REPEAT_MS = { first: 400, later: 150 };

export function topMenu(): HTMLElement | undefined {
  return [...document.querySelectorAll<HTMLElement>("[data-menu]")].at(-1);
}

function controlsOf(menu: HTMLElement): HTMLElement[] {
  const controls = "button, a[href], input:not([hidden]), textarea, select";
  return [...menu.querySelectorAll<HTMLElement>(controls)];
}

export function focusFirst(menu: HTMLElement): void {
  const first = menu.querySelector<HTMLElement>("[data-first]") ?? controlsOf(menu)[0];
  first?.focus({ preventScroll: true });
}

function focusedIn(menu: HTMLElement): HTMLElement | undefined {
  return controlsOf(menu).find((control) => control === document.activeElement);
}

/** How far `to` is from `from` going one way; straying sideways costs more. */
function distance(from: DOMRect, to: DOMRect, { x, y }: Axes): number {
  const dx = to.x + to.width / 2 - (from.x + from.width / 2);
  const dy = from.y + from.height / 2 - (to.y + to.height / 2);
  const ahead = dx * x + dy * y;
  if (ahead < (x === 0 ? from.height : from.width) / 2) return Infinity;
  const aside =
    x === 0
      ? Math.abs(dx) - (from.width + to.width) / 2
      : Math.abs(dy) - (from.height + to.height) / 2;
  return ahead + 3 * Math.max(0, aside) + 0.1 * Math.abs(x === 0 ? dx : dy);
}

function slide(slider: HTMLInputElement, steps: number): void {
  slider.stepUp(steps);
  for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type, { bubbles: true }));
}

/** A gamepad cannot work the browser's own list, so its button takes the next option. */
function confirm(control: HTMLElement): void {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + 1) % control.length;
    control.dispatchEvent(new Event("change", { bubbles: true }));
  } else {
    control.click();
  }
}

function moveFocus(menu: HTMLElement, direction: Axes): void {
  const from = focusedIn(menu);
  if (!from) {
    focusFirst(menu);
  } else if (from instanceof HTMLInputElement && from.type === "range" && direction.x !== 0) {
    slide(from, direction.x);
  } else {
    const here = from.getBoundingClientRect();
    const group = from.closest("[data-group]");
    const costOf = (to: HTMLElement): number =>
      distance(here, to.getBoundingClientRect(), direction) * (group?.contains(to) ? 0.25 : 1);
    const [nearest] = controlsOf(menu)
      .map((to) => ({ to, cost: costOf(to) }))
      .filter(({ cost }) => cost < Infinity)
      .sort((a, b) => a.cost - b.cost);
    nearest?.to.focus({ preventScroll: true });
    nearest?.to.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/** Presses the top menu's way out or, in play, the pause button. */
function goBack(): void {
  (topMenu() ?? document).querySelector<HTMLElement>("[data-back]")?.click();
}

function onKey(event: KeyboardEvent): void {
  if (event.code === "Escape" && !event.repeat && !event.isComposing) goBack();
  if (isForBrowser(event)) return;
  const menu = topMenu();
  if (menu) steer(menu, event);
}

/** Lets keys work `choice` while no menu is open, until the returned function is called. */
export function driveChoice(choice: HTMLElement): () => void {
  const onChoiceKey = (event: KeyboardEvent): void => {
    if (!topMenu() && !isForBrowser(event)) steer(choice, event);
  };
  if (!topMenu()) focusFirst(choice);
  addEventListener("keydown", onChoiceKey);
  return () => removeEventListener("keydown", onChoiceKey);
}

function steer(menu: HTMLElement, event: KeyboardEvent): void {
  // A held key must not press whatever takes the focus next.
  if (event.repeat && (event.key === "Enter" || event.key === " ")) event.preventDefault();
  const direction = DIRECTIONS.find(
    ({ control, arrow }) =>
      event.code === arrow || keysOf(settings.value.keys, control).includes(event.code),
  );
  if (!direction || event.code === "Enter") return;
  event.preventDefault();
  // A key still held from steering must not wander through a menu that has just opened.
  if (!event.repeat || event.target instanceof HTMLInputElement) moveFocus(menu, direction);
}

function followPads(): void {
  const reader = new PadReader();
  let polling = false;
  let leaning: Axes | undefined;
  let repeatAt = 0;

  const poll = (now: number): void => {
    const { move, pressed } = reader.read();
    const menu = topMenu();
    const direction = DIRECTIONS.find(({ x, y }) => move.x * x + move.y * y > 0.6);
    if (!menu) {
      repeatAt = Infinity;
    } else if (direction && (direction !== leaning || now >= repeatAt)) {
      repeatAt = now + (direction === leaning ? REPEAT_MS.later : REPEAT_MS.first);
      moveFocus(menu, direction);
    }
    leaning = direction;

    if (hasButton(pressed, PAD.start) || (menu && hasButton(pressed, PAD.back))) {
      goBack();
    } else if (menu && hasButton(pressed, PAD.confirm)) {
      const focused = focusedIn(menu);
      if (focused) confirm(focused);
      else focusFirst(menu);
    }
    polling = listedDevices().some(Boolean);
    if (polling) requestAnimationFrame(poll);
  };
  const begin = (): void => {
    if (polling || !listedDevices().some(Boolean)) return;
    polling = true;
    requestAnimationFrame(poll);
  };
  addEventListener("gamepadconnected", begin);
  begin();
}

export function driveMenus(): void {
  addEventListener("keydown", onKey);
  followPads();
}
