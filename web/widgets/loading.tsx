import { Coin } from "./icon.tsx";

export function Loading({ title }: { title: string }) {
  return (
    <div class="loading inked" role="status" aria-label={`Loading ${title}`}>
      <Coin />
      {title}
    </div>
  );
}
