// Runs a program in a worker, in a frame that has an origin of its own and may load nothing. The worker
// inherits both, so the program reaches neither the network nor what this site has stored.
import { eventOf, type Job, type Order, type Report } from "./messages";

const limits = { seconds: 20, output: 4 << 20, events: 65 << 20 };
/** A program that finds no input at all has this long to do without, before the user is asked for some. */
const secondsWithoutInput = 0.5;

const policy = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";
const framePage = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>
  onmessage = ({ source, data: { script, job }, ports: [port] }) => {
    if (source !== parent) return;
    const worker = new Worker("data:text/javascript," + encodeURIComponent(script), { type: "module" });
    worker.onmessage = ({ data }) => port.postMessage(data);
    worker.onerror = () => port.postMessage({ kind: "failed", text: "the browser could not start a worker" });
    port.onmessage = () => worker.terminate();
    worker.postMessage(job);
  };
</script>`;

/** Has no events if it is stopped before it has started. A run that is cut off keeps what was recorded. */
export async function runInSandbox(
  script: string,
  order: Order,
  tools: unknown,
  stop: AbortSignal,
  onStart: () => void,
) {
  const job: Job<unknown> = { ...order, tools, seconds: limits.seconds / 2 };
  const { port1: port, port2 } = new MessageChannel();
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: framePage });
  frame.setAttribute("sandbox", "allow-scripts");
  frame.onload = () => frame.contentWindow?.postMessage({ script, job }, "*", [port2]);
  document.body.append(frame);

  const got = { events: "", output: "", started: false, timer: 0 };
  try {
    const ending = await new Promise<string>((resolve, reject) => {
      stop.addEventListener("abort", () => resolve("stopped"));
      port.onmessage = ({ data }: MessageEvent<Report>) => {
        if (data.kind === "events" || data.kind === "output") {
          got[data.kind] += data.text;
          if (got[data.kind].length > limits[data.kind]) resolve("too-much-output");
          if (data.kind === "events" && order.input === "" && /^i$/m.test(data.text))
            setTimeout(() => resolve("stopped"), 1000 * secondsWithoutInput);
        } else if (data.kind === "started" && !got.started) {
          got.started = true;
          got.timer = window.setTimeout(() => resolve("out-of-time"), 1000 * limits.seconds);
          onStart();
        } else if (data.kind === "failed" && !got.started) {
          reject(new Error(data.text));
        } else {
          resolve(data.kind === "finished" ? "exited" : "stopped");
        }
      };
    });
    return { events: got.started ? got.events + eventOf({ kind: ending }) : "", output: got.output };
  } finally {
    clearTimeout(got.timer);
    port.postMessage("stop");
    port.close();
    frame.remove();
  }
}
