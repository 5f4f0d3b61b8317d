// The debugging information in a module of LLVM's assembly language. Nodes are read only when asked for, since
// nearly all of them describe the library.

/** Such as `!DIBasicType(name: "int", size: 32)`, or a list of other nodes. */
export class Node {
  readonly kind: string;
  private readonly fields = new Map<string, string>();

  constructor(
    private readonly metadata: Metadata,
    private readonly written: string,
  ) {
    this.kind = /!DI(\w+)\(/.exec(written)?.[1] ?? "";
    for (const [, name = "", value = ""] of written.matchAll(/(\w+): (?:("[^"]*"|[^,)]*))/g))
      this.fields.set(name, value.replace(/^"|"$/g, ""));
  }

  text(field: string): string {
    return this.fields.get(field) ?? "";
  }

  number(field: string): number {
    return Number(this.text(field)) || 0;
  }

  node(field: string): Node | undefined {
    return this.metadata.get(this.text(field));
  }

  list(field: string): Node[] {
    const names = this.node(field)?.written.match(/!\d+/g) ?? [];
    return names.flatMap((name) => this.metadata.get(name) ?? []);
  }

  has(flag: string): boolean {
    return this.text("flags").includes(`DIFlag${flag}`);
  }

  /** Without template arguments or spaces, and short enough for the recorder. */
  get name(): string {
    return this.text("name").replace(/<.*/, "").replace(/[ \\]/g, "_").slice(0, 63);
  }

  get file(): string {
    return this.node("file")?.text("filename").replace(/^\.\//, "") ?? "";
  }
}

export class Metadata {
  private readonly nodes = new Map<string, string | Node>();

  constructor(lines: string[]) {
    for (const line of lines) {
      const end = line.indexOf(" = ");
      if (line.startsWith("!")) this.nodes.set(line.slice(0, end), line.slice(end + 3));
    }
  }

  get(name: string | undefined = ""): Node | undefined {
    const found = this.nodes.get(name);
    if (typeof found !== "string") return found;
    const node = new Node(this, found);
    this.nodes.set(name, node);
    return node;
  }

  /** The node that an instruction, a function or a global is marked with. */
  of(line: string): Node | undefined {
    const at = line.lastIndexOf(" !dbg ");
    return at < 0 ? undefined : this.get(/!\d+/.exec(line.slice(at))?.[0]);
  }
}
