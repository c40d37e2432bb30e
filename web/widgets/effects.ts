// What a component listens for, for as long as it is shown. Each calls the job of the latest render.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { answerBack, armBack } from "../history.ts";

function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  capture = false,
): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    const hear: typeof listener = (event) => latest.current(event);
    addEventListener(type, hear, capture);
    return () => removeEventListener(type, hear, capture);
  }, []);
}

/** The wait begins when `waiting` becomes true, and again whenever it changes. */
export function useTimeout(job: () => void, ms: number, waiting: unknown = true): void {
  const latest = useLatest(job);
  useEffect(() => {
    const timer = waiting ? setTimeout(() => latest.current(), ms) : undefined;
    return () => clearTimeout(timer);
  }, [waiting]);
}

/** Answers the browser's Back. */
export function useBack(leave: () => void): void {
  const latest = useLatest(leave);
  useLayoutEffect(() => {
    armBack();
    return answerBack(() => {
      latest.current();
      return true;
    });
  }, []);
}
