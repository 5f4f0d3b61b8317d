// What comes in from outside: picked files, pastes and drops.
import { make } from "./dom";
import { isTyping } from "./keys";
import type { Model } from "./model";

/** One byte more than the model takes, so that it can tell a file that is too long. */
const mostBytes = (128 << 20) + 1;

export async function open(model: Model, contents: Blob | string): Promise<void> {
  const bytes = await new Blob([contents]).slice(0, mostBytes).arrayBuffer();
  model.send({ call: "open", name: contents instanceof File ? contents.name : "" }, new Uint8Array(bytes));
}

export function pickFile(): Promise<File> {
  return new Promise((resolve) => {
    const input = Object.assign(make("input"), { type: "file" });
    input.addEventListener("change", () => {
      if (input.files?.[0]) resolve(input.files[0]);
    });
    input.click();
  });
}

export function watchTransfers(model: Model, report: (work: Promise<unknown>) => void): void {
  const take = (event: Event, data: DataTransfer | null) => {
    if (!data || isTyping(event.target)) return;
    event.preventDefault();
    report(open(model, data.files[0] ?? data.getData("text/plain")));
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("keydown", (event) => {
    const copies = (event.ctrlKey || event.metaKey) && event.key === "c";
    if (copies && !isTyping(event.target) && !getSelection()?.toString()) model.run("copy");
  });
}
