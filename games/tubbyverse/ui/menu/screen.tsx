import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { answerBack, armBack } from "../../../../web/history.ts";
import { Button } from "../../../../web/widgets/button.tsx";
import { Icon } from "../../../../web/widgets/icon.tsx";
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
  const leave = useRef(onBack);
  leave.current = onBack;
  useLayoutEffect(() => {
    armBack();
    return answerBack(() => {
      leave.current();
      return true;
    });
  }, []);
  return (
    <Menu class={`overlay tv-menu ${rest.class}`}>
      <header>
        <Button label="Back" tone="red" round back onPress={onBack}>
          <Icon shape={back} />
        </Button>
        <h1 class="inked">{title}</h1>
        {corner}
      </header>
      {children}
    </Menu>
  );
}
