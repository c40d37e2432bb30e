export function Result() {
  return null;
}
