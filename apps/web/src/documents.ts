// Saves or prints what the model exports.
import { ask, download, find, make } from "./dom";
import type { GifMessage } from "./gif";
import { startWorker } from "./jobs";
import type { Model } from "./model";
import type { Document } from "./protocol";
import { replay } from "./replay";

const formatNames: Record<string, string> = { svg: "SVG", png: "PNG", pdf: "Print or PDF", gif: "GIF" };
/** The most that phones allow a canvas. */
const mostPixels = 16_000_000;

function draw(model: Model, about: Document, page: number, scale: number): CanvasRenderingContext2D {
  const fitted = Math.min(scale, Math.sqrt(mostPixels / (about.width * about.height)));
  return replay(make("canvas"), model.page(page), about.width, about.height, fitted);
}

function print(model: Model, about: Document): void {
  const pages = about.centiseconds.map(
    (_, page) => new DOMParser().parseFromString(model.svg(page), "image/svg+xml").documentElement,
  );
  const style = make("style", "", `@page { size: ${about.width}pt ${about.height}pt; margin: 0 }`);
  document.querySelector(".printed")?.remove();
  const printed = document.body.appendChild(make("div", "printed", style, ...pages));
  addEventListener("afterprint", () => printed.remove(), { once: true });
  window.print();
}

async function saveGif(model: Model, name: string, about: Document): Promise<void> {
  const { dialog, answer } = ask("Making the animation…", []);
  const frames = about.centiseconds.length;
  const progress = Object.assign(make("progress"), { max: frames, ariaLabel: "Frames done" });
  find("h2", dialog).after(progress);
  const worker = startWorker();
  void answer.then(() => worker.terminate());
  const hand = (message: GifMessage) =>
    new Promise<Uint8Array<ArrayBuffer>>((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Uint8Array<ArrayBuffer>>) => resolve(data);
      worker.postMessage(message);
    });
  const image = (page: number) => {
    const context = draw(model, about, page, 1);
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  };

  const samples = [0, 1, 2, 3, 4, 5].map((sample) => image(Math.floor((sample * (frames - 1)) / 5)).data);
  await hand({ gif: "palette", pixels: new Uint8ClampedArray(await new Blob(samples).arrayBuffer()) });
  for (const [page, centiseconds] of about.centiseconds.entries()) {
    await hand({ gif: "frame", image: image(page), centiseconds });
    progress.value = page + 1;
  }
  download(`${name}.gif`, await hand({ gif: "finish" }), "image/gif");
  dialog.close();
}

export async function saveDocument(model: Model, name: string, about: Document): Promise<void> {
  const names = about.formats.map((format) => formatNames[format] ?? format);
  const chosen = names.length > 1 ? await ask("Export as", names).answer : (names[0] ?? "");
  const format = about.formats[names.indexOf(chosen)];
  if (format === "svg") download(`${name}.svg`, model.svg(0), "image/svg+xml");
  if (format === "pdf") print(model, about);
  if (format === "gif") await saveGif(model, name, about);
  if (format !== "png") return;
  draw(model, about, 0, 2).canvas.toBlob((blob) => {
    if (blob) download(`${name}.png`, blob, "image/png");
  });
}
