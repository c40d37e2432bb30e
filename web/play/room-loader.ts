// The way from an open game to its online play.
import { Signal } from "@preact/signals";
import { PLACE_KEY, SEAT_KEY } from "../route.ts";
import { storedRecord } from "../stored-fields.ts";
import { reportMissingPart } from "../widgets/failure.tsx";
import type { OpenRooms, RoomHost, Rooms, RoomsOffer } from "./rooms.ts";

export class RoomLoader {
  readonly rooms = new Signal<ReturnType<OpenRooms> | null>(null);

  constructor(
    private readonly offer: RoomsOffer | undefined,
    private readonly host: RoomHost,
  ) {}

  leadsToRoom(code: string | null): boolean {
    return !!this.offer && (code !== null || !!storedRecord("sessionStorage", PLACE_KEY));
  }

  /** Goes to the link's room, or back to the one that a tab left. Settles on getting there. */
  async arrive(code: string | null): Promise<void> {
    if (!this.offer) return;
    const seated = !!storedRecord("localStorage", SEAT_KEY + this.host.game.id);
    if (seated || this.leadsToRoom(code)) await this.use((rooms) => rooms.arrive(code));
    // The player has asked for nothing yet, so a failure can wait until he does.
    else if (this.offer.accounts) this.load().catch(() => {});
  }

  async use(job: (rooms: Rooms) => unknown): Promise<void> {
    const rooms = await this.load().catch(() => reportMissingPart("Online play"));
    if (rooms) await job(rooms);
  }

  private async load(): Promise<Rooms | null> {
    if (!this.offer) return null;
    const { default: open } = await this.offer.load();
    if (this.host.signal.aborted) return null;
    this.rooms.value ??= open(this.host, this.offer.accounts);
    return this.rooms.value;
  }
}
