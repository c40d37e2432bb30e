import { Button, type ButtonProps, classes } from "../../../web/widgets/button.tsx";

/** A button with its name in small letters under its icon. */
export function Tool({ name, children, ...button }: ButtonProps & { name: string }) {
  return (
    <Button {...button} class={classes("rv-tool", button.class)}>
      <small>{name}</small>
      {children}
    </Button>
  );
}
