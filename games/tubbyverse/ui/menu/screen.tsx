import type { ComponentChildren } from "preact";
import { Button } from "../../../../web/widgets/button.tsx";
import { useBack } from "../../../../web/widgets/effects.ts";
import { back } from "../../../../web/widgets/icons.ts";
import { Menu } from "../../../../web/widgets/menu.tsx";

interface ScreenProps {
  title: string;
  class: string;
  /** Stands at the right of the title. */
  corner?: ComponentChildren;
  onBack(): void;
  children: ComponentChildren;
}

/** A screen below the title screen. The browser's Back leaves it too. */
export function Screen({ title, corner, onBack, children, ...rest }: ScreenProps) {
  useBack(onBack);
  return (
    <Menu class={`overlay tv-menu ${rest.class}`}>
      <header>
        <Button label="Back" tone="red" round back icon={back} onPress={onBack} />
        <h1 class="inked">{title}</h1>
        {corner}
      </header>
      {children}
    </Menu>
  );
}
