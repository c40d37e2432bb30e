import type { PadSeats } from "./pad-seats.ts";

/** Says whose gamepad has gone, until another takes its place. */
export function LostPads({ seats }: { seats: PadSeats }) {
  return seats.lost.value.map((seat) => (
    <p key={seat} class="lost-pad" role="alert">
      {`${seats.shared ? `Player ${seat + 1}'s` : "Your"} gamepad is disconnected. `}
      Connect it or another, and press a button on it.
    </p>
  ));
}
