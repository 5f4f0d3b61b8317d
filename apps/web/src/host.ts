// What the model needs to know of this browser, and what it has this browser remember.
import { changeWatch } from "./dom";
import { isOneFile } from "./one-file";
import type { Host } from "./protocol";

const touch = matchMedia("(pointer: coarse)");
const dark = matchMedia("(prefers-color-scheme: dark)");
const still = matchMedia("(prefers-reduced-motion: reduce)");
const storageKey = "queens-settings-1";

export function currentHost(): Host {
  return {
    embedded: new URLSearchParams(location.search).has("embed"),
    oneFile: isOneFile,
    touch: touch.matches,
    dark: dark.matches,
    still: still.matches,
    cores: navigator.hardwareConcurrency || 1,
    width: innerWidth,
    height: innerHeight,
  };
}

export function watchHost(changed: () => void): void {
  addEventListener("resize", changed);
  for (const query of [touch, dark, still]) query.addEventListener("change", changed);
}

// Storage may be turned off, full or damaged. The app then only forgets.

export function loadSettings(): Record<string, string> {
  try {
    const saved = JSON.parse(localStorage.getItem(storageKey) ?? "{}") as object;
    return Object.fromEntries(Object.entries(saved).map(([name, value]) => [name, String(value)]));
  } catch {
    return {};
  }
}

const settingsChanged = changeWatch();

export function saveSettings(settings: Record<string, string>): void {
  try {
    if (settingsChanged(settings))
      localStorage.setItem(storageKey, JSON.stringify({ ...loadSettings(), ...settings }));
  } catch {
    return;
  }
}
