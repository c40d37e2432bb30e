// The way from an open game to its online play, which is downloaded only once it is wanted.
import type { GameUi } from "../game.ts";
import type { Online } from "../online/online.ts";
import { PLACE_KEY, SEAT_KEY } from "../route.ts";
import { Signal } from "../signal.ts";
import { reportMissingPart } from "../widgets/failure.tsx";
import type { Play } from "./play.ts";

function holds(area: "sessionStorage" | "localStorage", key: string): boolean {
  try {
    return globalThis[area].getItem(key) !== null;
  } catch {
    return false;
  }
}

export class OnlineDoor {
  readonly online = new Signal<Online | null>(null);

  constructor(
    private readonly play: Play,
    private readonly offer: GameUi["online"],
  ) {}

  leadsToRoom(code: string | null): boolean {
    return !!this.offer && (code !== null || holds("sessionStorage", PLACE_KEY));
  }

  /** Goes to the link's room, or back to the one that a tab left. Settles on getting there. */
  async arrive(code: string | null): Promise<void> {
    if (this.play.practice || !this.offer) return;
    const seated = holds("localStorage", SEAT_KEY + this.play.opening.game.id);
    if (seated || this.leadsToRoom(code)) await this.use((online) => online.arrive(code));
    // The player has asked for nothing yet, so a failure can wait until he does.
    else if (this.offer.accounts) this.load().catch(() => {});
  }

  async use(job: (online: Online) => unknown): Promise<void> {
    const online = await this.load().catch(() => reportMissingPart("Online play"));
    if (online) await job(online);
  }

  private async load(): Promise<Online | null> {
    const open = await this.offer?.load();
    if (!open || this.play.signal.aborted) return null;
    if (!this.online.value) this.online.set(open.default(this.play));
    return this.online.value;
  }
}
