// The inside of the worker that runs a program, whatever its language. sandbox.ts shuts it in.
import type { Job, Report } from "./messages";

const mostEventBytes = 64 << 20;

const report = (message: Report) => postMessage(message);

/** Sends text on at once while there is little of it, so that a program which is stopped loses nothing. */
class Sender {
  private held = "";
  private pieces = 0;

  constructor(private readonly kind: "events" | "output") {}

  send(text: string): void {
    this.held += text;
    if (++this.pieces <= 2000 || this.held.length >= 4096) this.flush();
  }

  flush(): void {
    if (this.held) report({ kind: this.kind, text: this.held });
    this.held = "";
  }
}

export class Console {
  private readonly events = new Sender("events");
  private readonly output = new Sender("output");
  private readonly lines: string[];
  private written = 0;

  constructor(input: string) {
    this.lines = input === "" ? [] : input.replace(/\n$/, "").split("\n");
  }

  readonly start = () => report({ kind: "started" });
  readonly print = (text: string) => this.output.send(text);
  /** A line without its end. */
  readonly input = () => this.lines.shift() ?? null;

  /** Takes events. Returns false when there is no more room for steps. */
  readonly write = (text: string): boolean => {
    const isStep = /^[clrvo]/.test(text);
    if (isStep && (this.written += text.length) > mostEventBytes) return false;
    this.events.send(text);
    if (!isStep) this.flush();
    return true;
  };

  flush(): void {
    this.output.flush();
    this.events.flush();
  }
}

export function serve<Tools>(run: (job: Job<Tools>, console: Console) => Promise<void>): void {
  onmessage = ({ data: job }: MessageEvent<Job<Tools>>) => {
    const console = new Console(job.input);
    run(job, console)
      .finally(() => console.flush())
      .then(
        () => report({ kind: "finished" }),
        (error: unknown) => report({ kind: "failed", text: String(error) }),
      );
  };
}
