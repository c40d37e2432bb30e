// A menu can be reached past a paused match, by way of a room or another tab.
import { useEffect, useState } from "preact/hooks";
import { hasPausedMatch } from "../saves/kept-matches.ts";
import { useSignal } from "../signal.ts";
import { Offer } from "../widgets/offer.tsx";
import type { Play } from "./play.ts";

export function PausedOffer({ play }: { play: Play }) {
  const { id } = play.opening.game;
  const [waits, setWaits] = useState(() => hasPausedMatch(id));
  const online = useSignal(play.door.online);
  const [inRoom, setInRoom] = useState(false);
  useEffect(() => {
    const look = (): void => setWaits(hasPausedMatch(id));
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, [id]);
  useEffect(() => {
    setInRoom(!!online?.stay.value);
    return online?.stay.watch((stay) => setInRoom(!!stay));
  }, [online]);
  if (!waits || inRoom) return null;
  const close = (): void => setWaits(false);
  const resume = (): void => {
    close();
    play.takeUpPaused();
  };
  const text = "You have a paused match.";
  return (
    <Offer label="Paused match" text={text} action="Go to it" onTake={resume} onClose={close} />
  );
}
