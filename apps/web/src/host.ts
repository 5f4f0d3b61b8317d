// What the model needs to know of this browser.
import { isOneFile } from "./one-file";
import type { Host } from "./protocol";

const touch = matchMedia("(pointer: coarse)");
const dark = matchMedia("(prefers-color-scheme: dark)");
const still = matchMedia("(prefers-reduced-motion: reduce)");
const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));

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
    seed,
  };
}

export function watchHost(changed: () => void): void {
  addEventListener("resize", changed);
  for (const query of [touch, dark, still]) query.addEventListener("change", changed);
}
