// A HUD is drawn afresh whenever any number on it changes, and most of it is pictures that do not.
import { type FunctionComponent, h } from "preact";
import { useMemo } from "preact/hooks";

/** Skips `component` while its props are the same. preact/compat's would change how events work. */
export function memo<Props extends object>(
  component: FunctionComponent<Props>,
): FunctionComponent<Props> {
  return (props) => useMemo(() => h(component, props), Object.values(props));
}
