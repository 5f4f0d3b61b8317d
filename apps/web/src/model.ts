// Gives the C++ model its clock and its timer, and hands on what comes out of it.
import type { Core } from "./core";
import type { Changes, Effect, Mark, Message, Outcome, View } from "./protocol";

const frameMilliseconds = 16;

export class Model {
  onView: (view: View) => void = () => undefined;
  onEffect: (effect: Effect) => void = () => undefined;
  /** Stores them, and returns whether it could. */
  onChanges: (changes: Changes) => boolean = () => true;
  private canSave = true;
  private timer = 0;

  /** Wakes it at once, which a timer would put off for 4 ms. */
  private readonly channel = new MessageChannel();
  private waking = false;

  constructor(private readonly core: Core) {
    this.channel.port1.onmessage = () => {
      if (!this.waking) return;
      this.waking = false;
      this.send({ call: "tick" });
    };
  }

  send(message: Message, bytes?: Uint8Array): void {
    const outcome = this.core({ ...message, now: performance.now() }, bytes) as Outcome;
    this.wakeAt(outcome.wake, outcome.view !== undefined);
    if (outcome.changes && this.onChanges(outcome.changes) !== this.canSave) {
      this.canSave = !this.canSave;
      queueMicrotask(() => this.send({ call: "canSave", canSave: this.canSave }));
    }
    // Jobs first: showing a view may bring further messages, whose effects must come after these.
    for (const effect of outcome.effects) this.onEffect(effect);
    if (outcome.view) this.onView(outcome.view);
  }

  private wakeAt(time: number | null, afterFrame: boolean): void {
    clearTimeout(this.timer);
    this.waking &&= !afterFrame;
    if (time === null) return;
    const delay = time - performance.now();
    if (delay > 0.01) {
      this.timer = window.setTimeout(() => this.send({ call: "tick" }), Math.ceil(delay));
    } else if (afterFrame) {
      // More searching now would hold the new view back.
      this.timer = window.setTimeout(() => this.send({ call: "tick" }), frameMilliseconds);
    } else if (!this.waking) {
      this.waking = true;
      this.channel.port2.postMessage(null);
    }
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
