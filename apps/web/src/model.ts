// Gives the C++ model its clock and its timer, and hands on what comes out of it.
import type { Core } from "./core";
import type { Effect, Mark, Message, Outcome, View } from "./protocol";

export class Model {
  onView: (view: View) => void = () => undefined;
  onEffect: (effect: Effect) => void = () => undefined;
  onSettings: (settings: Record<string, string>) => void = () => undefined;
  private timer = 0;

  constructor(private readonly core: Core) {}

  send(message: Message, bytes?: Uint8Array): void {
    const outcome = this.core({ ...message, now: performance.now() }, bytes) as Outcome;
    clearTimeout(this.timer);
    if (outcome.wake !== null) {
      this.timer = window.setTimeout(
        () => this.send({ call: "tick" }),
        Math.ceil(outcome.wake - performance.now()),
      );
    }
    if (outcome.settings) this.onSettings(outcome.settings);
    // Jobs first: showing a view may bring further messages, whose effects must come after these.
    for (const effect of outcome.effects) this.onEffect(effect);
    if (outcome.view) this.onView(outcome.view);
  }

  run(id: string, value = ""): void {
    this.send({ call: "run", id, value });
  }

  notify(text: string): void {
    this.send({ call: "notify", text });
  }

  paint(panel: string): Mark[] {
    return this.core({ call: "paint", panel }) as Mark[];
  }

  /** These two are of the document that was last to be saved. */
  page(page: number): Mark[] {
    return this.core({ call: "page", page }) as Mark[];
  }

  svg(page: number): string {
    return this.core({ call: "svg", page }) as string;
  }
}
