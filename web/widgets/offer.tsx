// A toast with a button, which floats over a menu and can be ignored.
import { createPortal } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import * as icons from "./icons.ts";
import { keepClearOfControls } from "./keep-clear.ts";
import { toastShelf } from "./toast.tsx";
import "./offer.css";

const PLACING_MS = 400;

interface OfferProps {
  label: string;
  text: string;
  /** The words on the button. */
  action: string;
  onTake(): void;
  onClose(): void;
}

export function Offer({ label, text, action, onTake, onClose }: OfferProps) {
  const box = useRef<HTMLElement>(null);
  // After every render, since the screen under it may have changed.
  useLayoutEffect(() => {
    const offer = box.current;
    if (!offer) return;
    // It has no size while a dialog hides it.
    const placing = new ResizeObserver(() => keepClearOfControls(offer));
    for (const part of [offer, toastShelf, document.documentElement]) placing.observe(part);
    // A menu can also change its page without this being told.
    const timer = setInterval(() => keepClearOfControls(offer), PLACING_MS);
    return () => {
      placing.disconnect();
      clearInterval(timer);
    };
  });
  return createPortal(
    <section ref={box} class="toast offer" aria-label={label}>
      <p>{text}</p>
      <Button tone="green" onPress={onTake}>
        {action}
      </Button>
      <Button label="Not now" tone="plain" round icon={icons.close} onPress={onClose} />
    </section>,
    toastShelf,
  );
}
