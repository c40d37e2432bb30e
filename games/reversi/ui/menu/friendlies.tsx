// The saved games with friends, each of which opens at its review.
import { useMatch } from "../../../../web/play/hooks.ts";
import { Dialog } from "../../../../web/widgets/dialog.tsx";
import type { Menu } from "../messages.gen.ts";
import { openReview } from "../review/open.ts";
import { GameList } from "./game-list.tsx";

export function FriendliesDialog({ menu, onClose }: { menu: Menu; onClose(): void }) {
  const match = useMatch();
  const rows = menu.with_friends.map((listed) => ({
    ...listed,
    first_name: listed.game.yellow,
    second_name: listed.game.blue,
  }));
  return (
    <Dialog title="With friends" class="rv-paste" onClose={onClose}>
      <GameList games={rows} onOpen={({ game }) => openReview(match, game)} />
    </Dialog>
  );
}
