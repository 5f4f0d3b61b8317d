// Runs the jobs of one slot in an instance of its own, or encodes one GIF.
import { startCore, type Core } from "./core";
import { GifWriter, type GifMessage } from "./gif";

export type JobMessage = { wasm: ArrayBuffer } | { job: number; request: string };
export interface JobReply {
  job: number;
  reply?: string;
  last: boolean;
  failure?: string;
}

let core: Promise<Core> | undefined;
let job = 0;
const gif = new GifWriter();
const answer = (reply: JobReply) => postMessage(reply);

addEventListener("message", ({ data }: MessageEvent<JobMessage | GifMessage>) => {
  if ("gif" in data) {
    postMessage(gif.take(data));
  } else if ("wasm" in data) {
    core = startCore(data.wasm, (reply) => answer({ job, reply, last: false }));
  } else {
    job = data.job;
    core
      ?.then((call) =>
        answer({ job, reply: call({ call: "perform", request: data.request }) as string, last: true }),
      )
      .catch((error: unknown) => answer({ job, last: true, failure: String(error) }));
  }
});
