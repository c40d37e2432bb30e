// Whose gamepad is whose. A pad keeps its seat for the whole match, whatever others come and go.
import { Signal } from "@preact/signals";
import { isPad, listedDevices } from "./gamepad.ts";
import { inHand } from "./in-hand.ts";

export class PadSeats {
  /** The seats whose pad has gone and has not been replaced. */
  readonly lost = new Signal<readonly number[]>([]);
  /** Counts the times that a pad in use has gone. */
  readonly drops = new Signal(0);
  /** By seat: the place of its pad in the browser's list, or null if it has none. */
  private places: (number | null)[] = [];
  private connected = 0;

  /** Several people play, so a seat has a name. */
  get shared(): boolean {
    return this.places.length > 1;
  }

  /** For a match begun from the menu, where the pads are dealt afresh. A rematch keeps the seats. */
  clear(): void {
    this.places = [];
    this.connected = 0;
    this.lost.value = [];
  }

  /** For a match that is resumed in a new page, which is shown no pad until its button is pressed. */
  expect(people: number): void {
    this.share(people);
    this.lost.value = this.places.flatMap((place, seat) =>
      seat > 0 && place === null ? [seat] : [],
    );
  }

  /** Each person's pads. Someone who plays alone has them all. */
  share(people: number): Gamepad[][] {
    const devices = listedDevices();
    // As in nearly every frame on a phone.
    const unchanged = this.connected + this.places.length + this.lost.value.length === 0;
    if (people === 1 && unchanged && !devices.some(isPad)) return [];
    const present = devices.flatMap((device, place) => (isPad(device) ? [place] : []));
    const pads = (places: (number | null)[]): Gamepad[] =>
      places.map((place) => devices[place ?? -1]).filter(isPad);
    if (people === 1) {
      this.followAlone(present.length);
      return [pads(present)];
    }
    if (this.places.length !== people) this.deal(people, present);
    this.follow(present);
    return this.places.map((place) => pads([place]));
  }

  /** With too few to go round, the first person has the keys and the screen. */
  private deal(people: number, present: readonly number[]): void {
    const without = present.length < people ? 1 : 0;
    this.places = Array.from({ length: people }, (_, seat) => present[seat - without] ?? null);
  }

  private followAlone(connected: number): void {
    const before = this.connected;
    this.connected = connected;
    this.places = [];
    const inUse = inHand.value === "pad";
    if (connected < before && inUse) this.report([], [0]);
    else if (this.lost.value.length > 0 && (connected > before || !inUse)) this.report([], []);
  }

  private follow(present: readonly number[]): void {
    const seats = [...this.places.keys()];
    const gone = seats.filter((seat) => {
      const place = this.places[seat] ?? null;
      return place !== null && !present.includes(place);
    });
    for (const seat of gone) this.places[seat] = null;
    if (gone.length > 0) {
      this.report(this.lost.value, gone);
      return;
    }
    // A spare pad goes first to whoever has waited longest, and last to the one who has the keys.
    const spare = present.filter((place) => !this.places.includes(place));
    for (const seat of [...this.lost.value, ...seats.slice(1), 0]) {
      this.places[seat] ??= spare.shift() ?? null;
    }
    const waiting = this.lost.value.filter((seat) => this.places[seat] === null);
    if (waiting.length < this.lost.value.length) this.report(waiting, []);
  }

  private report(waiting: readonly number[], gone: readonly number[]): void {
    this.lost.value = [...waiting, ...gone];
    if (gone.length > 0) this.drops.value++;
  }
}
