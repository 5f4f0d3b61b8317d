// Frames share one palette, so that each can leave the pixels that have not changed transparent.
import { applyPalette, GIFEncoder, quantize, type Palette } from "gifenc";

export type GifMessage =
  | { gif: "palette"; pixels: Uint8ClampedArray }
  | { gif: "frame"; image: ImageData; centiseconds: number }
  | { gif: "finish" };

const unchanged = 255;

export class GifWriter {
  private readonly encoder = GIFEncoder();
  private palette: Palette = [];
  private previous: Uint8Array | undefined;

  /** Returns the file at the finish. */
  take(message: GifMessage): Uint8Array | null {
    if (message.gif === "palette") this.palette = quantize(message.pixels, unchanged);
    if (message.gif === "frame") this.write(message.image, message.centiseconds);
    if (message.gif !== "finish") return null;
    this.encoder.finish();
    return this.encoder.bytes();
  }

  private write({ data, width, height }: ImageData, centiseconds: number): void {
    const { previous } = this;
    const indices = (this.previous = applyPalette(data, this.palette));
    const padded = Array.from({ length: 256 }, (_, index) => this.palette[index] ?? [0, 0, 0]);
    this.encoder.writeFrame(
      indices.map((index, at) => (index === previous?.[at] ? unchanged : index)),
      width,
      height,
      {
        palette: previous ? undefined : padded,
        delay: 10 * centiseconds,
        transparent: previous !== undefined,
        transparentIndex: unchanged,
        dispose: 1,
      },
    );
  }
}
