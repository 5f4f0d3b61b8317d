// Does what only the browser can do for the model.
import { saveDocument } from "./documents";
import { ask, download, find, make } from "./dom";
import { open, openFiles, pickFiles } from "./files";
import { Jobs } from "./jobs";
import type { Model } from "./model";
import { fetched, saveOneFile } from "./one-file";
import type { Programs } from "./programs";
import type { Effect } from "./protocol";

/** Plain http and some frames have no clipboard, so there the user is handed the text. */
async function copy(model: Model, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    model.notify("");
    const box = Object.assign(make("textarea"), { value: text, readOnly: true, ariaLabel: "Text to copy" });
    find("h2", ask("Copy this", []).dialog).after(box);
    box.select();
  }
}

async function pastedText(): Promise<string> {
  try {
    return await navigator.clipboard.readText();
  } catch {
    const { dialog, answer } = ask("Paste a board here", ["Open"]);
    const box = Object.assign(make("textarea"), { ariaLabel: "Board" });
    find("h2", dialog).after(box);
    box.focus();
    return (await answer) ? box.value : "";
  }
}

export function effectPerformer(
  model: Model,
  wasm: ArrayBuffer,
  programs: Programs,
): (effect: Effect) => Promise<void> {
  const jobs = new Jobs(model, wasm);
  return async ({ kind, text, name, job, document: about }) => {
    if (kind === "startJob") jobs.start(name, job, text);
    if (kind === "cancelJob") jobs.cancel(name);
    if (kind === "copy") await copy(model, text);
    if (kind === "copyLink") await copy(model, `${location.href.replace(/[?#].*/, "")}#${text}`);
    if (kind === "open") await openFiles(model, await pickFiles(name === "folder"));
    if (kind === "save") download(name, text, "application/octet-stream");
    if (kind === "saveApp") await saveOneFile(name, text, wasm);
    if (kind === "saveDocument" && about) await saveDocument(model, name, about);
    if (kind === "runProgram") await programs.run(text);
    if (kind === "stopProgram") programs.stop();
    if (kind === "askInput") await programs.askInput(text);
    if (kind === "nameFile") await programs.nameFile();
    if (kind === "download") download(name, await (await fetched(name)).blob(), "application/octet-stream");
    if (kind === "paste") {
      const pasted = await pastedText();
      if (pasted) await open(model, pasted);
    }
    if (kind === "toggleFullScreen" && !document.fullscreenElement) {
      await document.documentElement.requestFullscreen();
    } else if (kind.endsWith("FullScreen") && document.fullscreenElement) {
      await document.exitFullscreen();
    }
  };
}
