// Keys, by the names that the table of commands uses.
import type { Control } from "./protocol";

const names: Record<string, string> = {
  " ": "Space",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ArrowUp: "Up",
  ArrowDown: "Down",
  PageUp: "PgUp",
  PageDown: "PgDown",
  Enter: "Return",
  Escape: "Esc",
  Delete: "Del",
};

export function keyName(event: KeyboardEvent): string {
  const { key } = event;
  // A sign or a digit is the same key however this keyboard gets at it: with Shift, or with AltGr.
  const isSign = key.length === 1 && key !== " " && key.toLowerCase() === key.toUpperCase();
  const control = (event.ctrlKey || event.metaKey) && !(isSign && event.altKey);
  const modifiers = isSign ? "" : (event.altKey ? "Alt+" : "") + (event.shiftKey ? "Shift+" : "");
  return (control ? "Ctrl+" : "") + modifiers + (names[key] ?? (key.length === 1 ? key.toUpperCase() : key));
}

export function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches("input:not([type=range]), textarea"))
  );
}

/** Whether the element with the focus has its own use for the key. */
function isTaken(target: EventTarget | null, key: string): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (isTyping(target) || target.matches("select")) return true;
  if (target.matches("button")) return key === "Space";
  return target.matches("input") && /^(Left|Right|PgUp|PgDown|Home|End)$/.test(key);
}

export function watchKeys(controls: () => Control[], run: (id: string) => void): void {
  addEventListener("keydown", (event) => {
    const key = keyName(event);
    if (event.defaultPrevented || document.querySelector("dialog[open]") || isTaken(event.target, key))
      return;
    const command = controls().find((control) => control.keys.includes(key));
    if (!command) return;
    event.preventDefault();
    run(command.id);
  });
}
