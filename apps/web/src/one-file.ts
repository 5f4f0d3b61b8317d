// The whole app as a single HTML file, which works from disk.
import wasmUrl from "@wasm/queens.wasm?url";
import { download } from "./dom";

/** The page as it came, before any view was put into it. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;
const payload = document.querySelector<HTMLElement>("#payload");

export const isOneFile = payload !== null;
/** The lesson that a single file was made with. */
export const builtInLink = payload?.dataset.link;

export async function fetched(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded`);
  return response;
}

export async function loadWasm(): Promise<ArrayBuffer> {
  return (await fetched(payload?.textContent ?? wasmUrl)).arrayBuffer();
}

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(blob);
  });
}

export async function saveOneFile(name: string, link: string, wasm: ArrayBuffer): Promise<void> {
  const page = pristine.cloneNode(true) as HTMLElement;
  for (const script of page.querySelectorAll<HTMLScriptElement>("script[src]")) {
    // Neither of these may stand in an inline script. In the strings that hold them, the escape means the same.
    script.textContent = (await (await fetched(script.src)).text()).replace(/<(?=\/script|!--)/gi, "\\x3C");
    script.removeAttribute("src");
  }
  for (const linked of page.querySelectorAll<HTMLLinkElement>("link[href]")) {
    linked.href = await dataUrl(await (await fetched(linked.href)).blob());
    linked.removeAttribute("crossorigin");
  }
  const data = page.querySelector<HTMLElement>("#payload") ?? document.createElement("script");
  data.setAttribute("type", "text/plain");
  data.id = "payload";
  data.dataset.link = link;
  data.textContent = await dataUrl(new Blob([wasm], { type: "application/wasm" }));
  page.querySelector("head")?.append(data);
  download(name, `<!doctype html>\n${page.outerHTML}`, "text/html");
}
