// The model's workspace in this browser's storage, an item for each entry. Storage may be blocked or full.
import type { Changes } from "./protocol";

const prefix = "queens-";

export class Store {
  /** What storage has not taken yet. It is offered again with every later change. */
  private readonly unsaved = new Map<string, string | null>();

  load(): Record<string, string> {
    const entries = new Map<string, string | null>();
    try {
      for (const key of Object.keys(localStorage))
        if (key.startsWith(prefix)) entries.set(key.slice(prefix.length), localStorage.getItem(key));
    } catch {
      // The first attempt to save will tell.
    }
    const all = [...new Map([...entries, ...this.unsaved])];
    return Object.fromEntries(all.filter((entry): entry is [string, string] => entry[1] !== null));
  }

  /** Returns whether everything is saved. An old version goes only once the new one is in. */
  save(changes: Changes): boolean {
    for (const [name, value] of Object.entries(changes)) this.unsaved.set(name, value);
    try {
      for (const [name, value] of this.unsaved) {
        if (value === null) continue;
        localStorage.setItem(prefix + name, value);
        this.unsaved.delete(name);
      }
      for (const name of this.unsaved.keys()) localStorage.removeItem(prefix + name);
      this.unsaved.clear();
      return true;
    } catch {
      return false;
    }
  }

  /** Calls back when another tab may have changed something. */
  watch(changed: () => void): void {
    addEventListener("storage", changed);
    // A page that Back brings out of the browser's cache has heard nothing meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && changed());
  }
}
