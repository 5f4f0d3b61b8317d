// Runs Clang or its linker on files in memory.
import type { Command, Tree } from "@yowasp/clang";

/** A tool has refused its input, with this message. */
export class Refusal extends Error {}

export function treeOf(files: Record<string, string | Uint8Array>): Tree {
  const root: Tree = {};
  for (const [path, contents] of Object.entries(files)) {
    const names = path.split("/").filter(Boolean);
    const last = names.pop() ?? "";
    names.reduce((folder, name) => (folder[name] ??= {}) as Tree, root)[last] = contents;
  }
  return root;
}

class Collector {
  private buffer = new Uint8Array(1 << 16);
  private length = 0;

  readonly take = (bytes: Uint8Array | null): void => {
    if (!bytes) return;
    if (this.length + bytes.length > this.buffer.length) {
      const larger = new Uint8Array(2 * (this.length + bytes.length));
      larger.set(this.buffer);
      this.buffer = larger;
    }
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
  };

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.buffer.slice(0, this.length);
  }
}

/** The result comes through the standard output, since the tools' own files are copied at every write. */
export async function runTool(llvm: Command, words: string[], files: Tree) {
  const [output, errors] = [new Collector(), new Collector()];
  const messages = () => new TextDecoder().decode(errors.bytes);
  try {
    await llvm([...words, "-o", "-"], files, {
      stdout: output.take,
      stderr: errors.take,
      decodeASCII: false,
    });
  } catch (error) {
    throw error instanceof Error && "files" in error ? new Refusal(messages()) : error;
  }
  return { bytes: output.bytes, messages: messages() };
}
