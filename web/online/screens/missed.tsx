// Tells a player who is back in a room what became of their seat meanwhile.
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../widgets/button.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { showToast } from "../../widgets/toast.tsx";
import type { RoomView } from "../messages.gen.ts";
import type { RoomSession } from "../room-session.ts";
import { isPlaying } from "../room-view.ts";

export function Missed({ session, room }: { session: RoomSession; room: RoomView }) {
  const { missed } = room;
  // It closes without the server's answer, which may never come.
  const [read, setRead] = useState(false);
  const note = (): void => {
    setRead(true);
    session.ask({ noted: true });
  };
  // A dialog would keep a player from a match that is on.
  const busy = isPlaying(room);
  useEffect(() => setRead(false), [missed]);
  useEffect(() => {
    if (!missed || !busy) return;
    showToast(missed);
    note();
  }, [missed, busy]);
  if (!missed || busy || read) return null;
  return (
    <Dialog title="While you were away" class="on-small">
      <p role="alert">{missed}</p>
      <Button first back onPress={note}>
        OK
      </Button>
    </Dialog>
  );
}
