// What comes in from outside: picked files, pastes and drops.
import { make } from "./dom";
import { isTyping } from "./keys";
import type { Model } from "./model";

/** One byte more than the model takes, so that it can tell a file that is too long. */
const mostBytes = (128 << 20) + 1;

/** Among several files, a longer one is neither a source nor its data. */
const mostBytesAmongFiles = 8 << 20;
const mostFiles = 2000;
const isClutter = (path: string) => /(^|\/)(\.|node_modules(\/|$))/.test(path);

export async function open(model: Model, contents: Blob | string): Promise<void> {
  const bytes = await new Blob([contents]).slice(0, mostBytes).arrayBuffer();
  model.send({ call: "open", name: contents instanceof File ? contents.name : "" }, new Uint8Array(bytes));
}

/** Names may have folders in them. A folder that holds everything is left out. */
export async function openFiles(model: Model, all: File[]): Promise<void> {
  if (all.length === 1 && all[0]) return open(model, new File(all, all[0].name.replace(/.*\//, "")));
  const top = /^[^/]*\//.exec(all[0]?.name ?? "")?.[0] ?? "";
  const skipped = all.every(({ name }) => name.startsWith(top)) ? top.length : 0;
  const kept = all.filter(({ name, size }) => size <= mostBytesAmongFiles && !isClutter(name.slice(skipped)));
  const bytes = new Blob(kept);
  if (kept.length > mostFiles || bytes.size > mostBytes)
    throw new Error("That is too much to open: choose the folder of one program.");
  const files = kept.map(({ name, size }) => ({ name: name.slice(skipped), size }));
  model.send({ call: "openFiles", files }, new Uint8Array(await bytes.arrayBuffer()));
}

export function pickFiles(isFolder: boolean): Promise<File[]> {
  return new Promise((resolve) => {
    const input = Object.assign(make("input"), { type: "file", multiple: true, webkitdirectory: isFolder });
    input.addEventListener("change", () => {
      const files = [...(input.files ?? [])].map(
        (file) => new File([file], file.webkitRelativePath || file.name),
      );
      if (files.length > 0) resolve(files);
    });
    input.click();
  });
}

/** Adds a dropped file, or what a dropped folder holds. */
async function collect(entry: FileSystemEntry, found: File[]): Promise<void> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    found.push(new File([file], entry.fullPath.slice(1)));
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = () => new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
  for (let entries = await next(); entries.length > 0; entries = await next())
    for (const inner of entries)
      if (!isClutter(inner.name) && found.length <= mostFiles) await collect(inner, found);
}

async function filesIn({ items, files }: DataTransfer): Promise<File[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...files];
  const found: File[] = [];
  for (const entry of entries) await collect(entry, found);
  return found;
}

export function watchTransfers(model: Model, report: (work: Promise<unknown>) => void): void {
  const take = (event: Event, data: DataTransfer | null) => {
    // The editor would put a file's text in the middle of the program.
    if (!data || (isTyping(event.target) && (event.type === "paste" || data.files.length === 0))) return;
    event.preventDefault();
    event.stopPropagation();
    report(
      data.files.length > 0
        ? filesIn(data).then((files) => openFiles(model, files))
        : open(model, data.getData("text/plain")),
    );
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer), { capture: true });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("keydown", (event) => {
    const copies = (event.ctrlKey || event.metaKey) && event.key === "c";
    if (copies && !isTyping(event.target) && !getSelection()?.toString()) model.run("copy");
  });
}
