// The address follows the view, and the view follows the address. The work itself is in the workspace.
import type { Model } from "./model";
import type { View } from "./protocol";

/** Safari allows a hundred changes of address in half a minute. */
const quietMilliseconds = 350;

/** Marks the entries of the history that we have been at, as against a link that has just been opened. */
const visited = "queens";

export class Address {
  private place: string | undefined;
  private link = "";
  private timer = 0;
  private opening = false;

  constructor(private readonly model: Model) {
    addEventListener("hashchange", () => this.open(location.hash.slice(1)));
    addEventListener("beforeunload", () => this.write());
  }

  /** A reload can drop the mark, so how the page was loaded counts too. */
  openAtStart(link: string): void {
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (load?.type === "reload" || load?.type === "back_forward") history.replaceState(visited, "");
    this.open(link);
  }

  private open(link: string): void {
    this.rest();
    this.opening = true;
    this.model.send({ call: "link", link, isReturn: history.state === visited });
    history.replaceState(visited, "");
    this.opening = false;
  }

  show(view: View): void {
    const moved = this.place !== undefined && this.place !== view.place && !this.opening;
    const changed = this.place !== undefined && this.link !== view.link && !this.opening;
    // Frames share the history of the page around them, which is not ours to fill.
    if (moved && window === window.top) {
      this.write();
      history.pushState(visited, "", `#${view.link}`);
    } else if (changed && this.timer === 0) {
      this.timer = window.setTimeout(() => this.write(), quietMilliseconds);
    }
    this.place = view.place;
    this.link = view.link;
  }

  private write(): void {
    if (this.timer !== 0) history.replaceState(visited, "", `#${this.link}`);
    this.rest();
  }

  private rest(): void {
    clearTimeout(this.timer);
    this.timer = 0;
  }
}
