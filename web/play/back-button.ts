// Makes Back pause a match first and leave it second, through one extra entry in the history.

const MARK = "pentacade-match";

export class BackButton {
  private onMark = history.state === MARK;

  /** `pause` tells whether there was a running match to pause. */
  constructor(pause: () => boolean, signal: AbortSignal) {
    const link = location.hash;
    const onPop = (): void => {
      const leftMark = this.onMark && history.state !== MARK && location.hash === link;
      this.onMark = history.state === MARK;
      if (leftMark && !pause()) history.back();
    };
    addEventListener("popstate", onPop, { signal });
  }

  arm(): void {
    if (history.state !== MARK) history.pushState(MARK, "");
    this.onMark = true;
  }
}
