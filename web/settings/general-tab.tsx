import type { ComponentChildren } from "preact";
import { canFullscreen, fullscreen, setFullscreen } from "../device/fullscreen.ts";
import { canVibrate } from "../device/haptics.ts";
import { Button, buttonPresses } from "../widgets/button.tsx";
import { Icon } from "../widgets/icon.tsx";
import * as icons from "../widgets/icons.ts";
import { changeSettings, QUALITIES, settings } from "./settings.ts";

interface Named {
  name: string;
  icon: string;
}

function Row({ name, icon, children }: Named & { children: ComponentChildren }) {
  return (
    <div class="setting">
      <Icon shape={icon} />
      <span class="setting-name">{name}</span>
      {children}
    </div>
  );
}

function Volume({ field, ...named }: Named & { field: "music" | "effects" }) {
  const percent = Math.round(settings.value[field] * 100);
  return (
    <Row {...named}>
      <input
        type="range"
        aria-label={`${named.name} volume`}
        step={10}
        value={percent}
        style={{ "--filled": `${percent}%` }}
        onInput={(event) => changeSettings({ [field]: event.currentTarget.valueAsNumber / 100 })}
        onChange={() => {
          buttonPresses.value++;
        }}
      />
    </Row>
  );
}

function Switch({ on, onChange, ...named }: Named & { on: boolean; onChange(on: boolean): void }) {
  return (
    <Row {...named}>
      <Button bare class="switch" label={named.name} pressed={on} onPress={() => onChange(!on)}>
        <span class="switch-track own-colours" data-mark={on ? "On" : "Off"} />
      </Button>
    </Row>
  );
}

export function GeneralTab() {
  const { haptics, reduced_motion, quality } = settings.value;
  const filled = fullscreen.value;
  const nextQuality = QUALITIES[(QUALITIES.indexOf(quality) + 1) % QUALITIES.length] ?? "auto";
  return (
    <div class="settings-grid">
      <Volume name="Music" icon={icons.music} field="music" />
      <Volume name="Effects" icon={icons.speaker} field="effects" />
      <Row name="Graphics" icon={icons.sparkle}>
        <Button
          class="quality"
          label={`Graphics: ${quality}`}
          onPress={() => changeSettings({ quality: nextQuality })}
        >
          {quality}
        </Button>
      </Row>
      <Switch
        name="Reduced motion"
        icon={icons.wind}
        on={reduced_motion}
        onChange={(on) => changeSettings({ reduced_motion: on })}
      />
      {canVibrate() && (
        <Switch
          name="Haptics"
          icon={icons.vibrate}
          on={haptics}
          onChange={(on) => changeSettings({ haptics: on })}
        />
      )}
      {canFullscreen() && (
        <Switch name="Fullscreen" icon={icons.corners} on={filled} onChange={setFullscreen} />
      )}
    </div>
  );
}
