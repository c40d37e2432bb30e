import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { focusFirst, topMenu } from "../input/menus.ts";
import { dropTapGuardInPlay, guardTaps } from "../input/tap-guard.ts";
import { Button, type ButtonProps, classes } from "./button.tsx";
import { useBack } from "./effects.ts";
import * as icons from "./icons.ts";
import { usePageFlag } from "./page-flag.ts";

/** Leaves only the newest dialog, or the page when there is none, open to the keyboard and pointer. */
function shieldLowerLayers(): void {
  const layers = [...document.querySelectorAll<HTMLElement>("#app, .layer")];
  for (const layer of layers) layer.inert = layer !== layers.at(-1);
}

/**
 * A layer above everything else. It is not a `<dialog>`, which on Android would take the Back
 * button away from pausing and leaving. Its first class is also a page flag.
 */
export function Modal(props: { label: string; class: string; children: ComponentChildren }) {
  const [layer] = useState(() => document.createElement("div"));
  usePageFlag("menu");
  usePageFlag(props.class.split(" ")[0] ?? false);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    layer.className = "layer";
    document.body.append(layer);
    shieldLowerLayers();
    focusFirst(layer);
    guardTaps();
    return () => {
      layer.remove();
      shieldLowerLayers();
      if (topMenu()) guardTaps();
      dropTapGuardInPlay();
      const inMenu = opener?.closest("[data-menu], [data-choice]");
      if (opener instanceof HTMLElement && inMenu) opener.focus();
    };
  }, [layer]);
  return createPortal(
    <div class={props.class} role="dialog" aria-modal="true" aria-label={props.label} data-menu>
      {props.children}
    </div>,
    layer,
  );
}

interface DialogProps {
  title: string;
  class?: string;
  /** Stands at the left of the title, such as a purse. */
  corner?: ComponentChildren;
  onClose?(): void;
  children: ComponentChildren;
}

/** The browser's Back presses it too. */
function CloseButton({ onClose }: { onClose(): void }) {
  useBack(onClose);
  return <Button label="Close" tone="red" round back icon={icons.close} onPress={onClose} />;
}

export function Dialog({ title, corner, onClose, children, ...rest }: DialogProps) {
  return (
    <Modal label={title} class={classes("dialog", rest.class)}>
      <header class="dialog-head">
        <div class="dialog-corner">{corner}</div>
        <h2 class="inked">{title}</h2>
        {onClose && <CloseButton onClose={onClose} />}
      </header>
      <div class="dialog-body">{children}</div>
    </Modal>
  );
}

/** A button that opens a dialog. */
export function DialogButton(
  props: Omit<ButtonProps, "onPress"> & { opens(onClose: () => void): ComponentChildren },
) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...props} onPress={() => setOpen(true)} />
      {open && props.opens(() => setOpen(false))}
    </>
  );
}
