// A worker for each of the model's slots. Cancelling ends the worker, since nothing else interrupts WebAssembly.
import type { Model } from "./model";
import type { JobMessage, JobReply } from "./worker";
import InlineWorker from "./worker?worker&inline";

/** Its script is part of the page's, so that it also starts from a single file on disk. */
export const startWorker = (): Worker => new InlineWorker();

export class Jobs {
  private readonly workers = new Map<string, Worker>();

  constructor(
    private readonly model: Model,
    private readonly wasm: ArrayBuffer,
  ) {}

  start(slot: string, job: number, request: string): void {
    let worker = this.workers.get(slot);
    if (!worker) {
      this.workers.set(slot, (worker = startWorker()));
      worker.postMessage({ wasm: this.wasm } satisfies JobMessage);
    }
    const fail = (cause: string) => {
      this.cancel(slot);
      this.model.send({ call: "fail", job, cause });
    };
    worker.onerror = () => fail("the browser could not start a worker");
    worker.onmessage = ({ data: { reply, last, failure } }: MessageEvent<JobReply>) => {
      if (reply === undefined) fail(failure ?? "");
      else this.model.send({ call: "deliver", job, reply, last });
    };
    worker.postMessage({ job, request } satisfies JobMessage);
  }

  cancel(slot: string): void {
    this.workers.get(slot)?.terminate();
    this.workers.delete(slot);
  }
}
