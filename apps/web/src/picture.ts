// A panel that the model paints. A clear surface over the canvas takes the input, the focus and the scrolling.
import { make, setText } from "./dom";
import { watchGestures } from "./gestures";
import { keyName } from "./keys";
import type { Model } from "./model";
import type { Input, Panel } from "./protocol";
import { replay } from "./replay";

/** Browsers cap an element's height, so a longer list scrolls faster instead. */
const tallest = 8_000_000;

/** In pixels, for a canvas that has been zoomed in on. */
const widest = 3000;

export class Picture {
  private readonly canvas = make("canvas");
  private readonly spacer = make("div");
  private readonly surface = make("div", "surface", this.spacer);
  private readonly description = make("p", "unseen");
  private panel: Panel | undefined;
  private painted = -1;
  private frame = 0;
  private scrolledTo = 0;

  constructor(
    private readonly model: Model,
    private readonly id: string,
    holder: HTMLElement,
  ) {
    const { surface } = this;
    const send = (input: Input) => model.send({ call: "input", panel: id, ...input });
    holder.classList.add("picture");
    holder.append(this.canvas, surface, this.description);
    this.canvas.setAttribute("aria-hidden", "true");
    this.description.id = `${id}-description`;
    surface.setAttribute("aria-describedby", this.description.id);

    new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = surface;
      if (width === 0 || height === 0) return;
      model.send({ call: "resize", panel: id, width, height });
      this.paint(); // In this very frame, so that no stretched picture is seen.
    }).observe(surface);
    // A pinch enlarges the page, and a large board must then still be sharp.
    visualViewport?.addEventListener(
      "resize",
      () => (this.frame ||= requestAnimationFrame(() => this.paint())),
    );
    watchGestures(surface, id.startsWith("tree"), send);
    surface.addEventListener("scroll", () => {
      if (Math.abs(surface.scrollTop - this.scrolledTo) < 1) return;
      this.scrolledTo = surface.scrollTop;
      send({ kind: "scroll", amount: surface.scrollTop * this.stretch() });
    });
    // A click must not take the arrow keys away from stepping.
    surface.addEventListener("mousedown", (event) => {
      if (!this.panel?.scroll && !this.panel?.keys.includes("Space")) event.preventDefault();
    });
    surface.addEventListener("focus", () => {
      this.description.setAttribute("aria-live", "polite");
      if (surface.matches(":focus-visible")) send({ kind: "focus" });
    });
    surface.addEventListener("blur", () => {
      this.description.removeAttribute("aria-live");
      queueMicrotask(() => send({ kind: "leave" }));
    });
    surface.addEventListener("keydown", (event) => {
      const key = keyName(event);
      if (!this.panel?.keys.includes(key)) return;
      event.preventDefault();
      send({ kind: "key", key });
    });
  }

  show(panel: Panel | undefined): void {
    this.panel = panel;
    if (!panel) {
      this.painted = -1;
      return;
    }
    const { surface } = this;
    surface.role = panel.keys.length > 0 ? "application" : "img";
    if (panel.keys.length > 0) surface.tabIndex = 0;
    surface.ariaLabel = panel.name;
    surface.title = panel.tip;
    surface.classList.toggle("drags", panel.drags);
    surface.classList.toggle("scrolls", panel.scroll !== null);
    setText(this.description, panel.description);
    if (panel.scroll) {
      this.spacer.style.height = `${Math.min(panel.scroll.extent, tallest)}px`;
      const top = panel.scroll.position / this.stretch();
      if (Math.abs(top - this.scrolledTo) >= 1) {
        surface.scrollTop = top;
        this.scrolledTo = surface.scrollTop;
      }
    }
    if (panel.revision !== this.painted) this.frame ||= requestAnimationFrame(() => this.paint());
  }

  private stretch(): number {
    const extent = this.panel?.scroll?.extent ?? 0;
    const view = this.surface.clientHeight;
    return extent > tallest ? (extent - view) / (tallest - view) : 1;
  }

  private paint(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    if (!this.panel) return;
    this.painted = this.panel.revision;
    const { clientWidth: width, clientHeight: height } = this.surface;
    Object.assign(this.canvas.style, { width: `${width}px`, height: `${height}px` });
    const scale = Math.max(
      devicePixelRatio,
      Math.min(devicePixelRatio * (visualViewport?.scale ?? 1), widest / Math.max(width, height)),
    );
    replay(this.canvas, this.model.paint(this.id), width, height, scale);
  }
}
