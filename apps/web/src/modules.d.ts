declare module "@wasm/queens.mjs" {
  export interface Instance {
    HEAPU8: Uint8Array;
    _malloc(size: number): number;
    _free(address: number): void;
    _queens_call(message: number, bytes: number, length: number): number;
  }
  export default function create(options: {
    wasmBinary: ArrayBuffer;
    locateFile(): string;
    print(line: string): void;
  }): Promise<Instance>;
}

declare module "gifenc" {
  export type Palette = number[][];
  export interface Encoder {
    writeFrame(indices: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  }
  export function GIFEncoder(): Encoder;
  export function quantize(pixels: Uint8ClampedArray, colours: number): Palette;
  export function applyPalette(pixels: Uint8ClampedArray, palette: Palette): Uint8Array;
}

declare module "@recorders/recorder.mjs" {
  export function record(request: object, host: object): Promise<void>;
}

declare module "virtual:compiler" {
  /** By the name of each part, where it is in the site and how many bytes it has there. */
  export const files: Record<string, { path: string; size: number }>;
}
