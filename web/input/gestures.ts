// Keeps the browser's own reactions to a touch out of the games.

let claimed = false;

/**
 * Says that the press now beginning is handled through pointer events. The `click` that may follow
 * is dropped: it would land on whatever has appeared under the finger since.
 */
export function claimPress(): void {
  claimed = true;
}

export function tameGestures(): void {
  const dropClaimedClick = (event: MouseEvent): void => {
    // Clicks made by keys or by code have no `detail`.
    if (!claimed || event.detail === 0) return;
    claimed = false;
    event.preventDefault();
    event.stopPropagation();
  };
  const unclaim = (): void => {
    claimed = false;
  };
  addEventListener("pointerdown", unclaim, true);
  addEventListener("click", dropClaimedClick, true);

  const blockInGame = (event: Event): void => {
    const typing = event.target instanceof Element && event.target.matches("input, textarea");
    if (!typing && document.querySelector(".game")) event.preventDefault();
  };
  addEventListener("contextmenu", blockInGame);
  // Safari's pinch, which ignores `touch-action`.
  addEventListener("gesturestart", blockInGame);

  // An on-screen keyboard shrinks the viewport over the field that called it up.
  (window.visualViewport ?? window).addEventListener("resize", () => {
    const field = document.activeElement;
    if (field?.matches("input, textarea")) field.scrollIntoView({ block: "center" });
  });
}
