// One instance of the C++.
import create from "@wasm/queens.mjs";

export type Core = (message: object, bytes?: Uint8Array) => unknown;

export async function startCore(
  wasm: ArrayBuffer,
  onProgress: (reply: string) => void = () => undefined,
): Promise<Core> {
  const instance = await create({ wasmBinary: wasm, locateFile: () => "", print: onProgress });
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  return (message, bytes = new Uint8Array()) => {
    const text = encoder.encode(JSON.stringify(message) + "\0");
    const at = instance._malloc(text.length + bytes.length) >>> 0;
    instance.HEAPU8.set(text, at);
    instance.HEAPU8.set(bytes, at + text.length);
    const start = instance._queens_call(at, at + text.length, bytes.length) >>> 0;
    instance._free(at);
    const heap = instance.HEAPU8;
    const answer: unknown = JSON.parse(decoder.decode(heap.subarray(start, heap.indexOf(0, start))));
    if (answer instanceof Object && "error" in answer) throw new Error(String(answer.error));
    return answer;
  };
}
