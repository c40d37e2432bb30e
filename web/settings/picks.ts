// What was last picked in a game's menu. The settings keep it, and each game checks its own.
import { changeSettings, settings } from "./settings.ts";

export class MenuPicks<Fields extends object> {
  constructor(private readonly gameId: string) {}

  read(name: keyof Fields & string): unknown {
    return settings.value.picks[`${this.gameId}.${name}`];
  }

  /** The option that was picked, unless it is no longer among these. */
  oneOf<Option>(name: keyof Fields & string, options: readonly Option[]): Option | undefined {
    return options.find((option) => option === this.read(name));
  }

  change(fields: Partial<Fields>): void {
    const named = Object.entries(fields).map(([name, value]) => [`${this.gameId}.${name}`, value]);
    changeSettings({ picks: { ...settings.value.picks, ...Object.fromEntries(named) } });
  }
}
