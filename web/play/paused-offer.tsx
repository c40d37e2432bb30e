// A menu can be reached past a paused match, by way of a room or another tab.
import { useEffect, useState } from "preact/hooks";
import { hasPausedMatch } from "../saves/kept-matches.ts";
import { Offer } from "../widgets/offer.tsx";

export function PausedOffer({ gameId, onTake }: { gameId: string; onTake(): void }) {
  const [waits, setWaits] = useState(() => hasPausedMatch(gameId));
  useEffect(() => {
    const look = (): void => setWaits(hasPausedMatch(gameId));
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, [gameId]);
  if (!waits) return null;
  const close = (): void => setWaits(false);
  const resume = (): void => {
    close();
    onTake();
  };
  const text = "You have a paused match.";
  return (
    <Offer label="Paused match" text={text} action="Go to it" onTake={resume} onClose={close} />
  );
}
