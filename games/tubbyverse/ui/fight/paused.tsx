export function Paused() {
  return null;
}
