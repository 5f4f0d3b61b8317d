// Tells the recorder the program's types, variables and functions, in the terms of recorders/values.h.
import type { Node } from "./metadata";

export const wordBytes = 4;

interface Type {
  kind: string;
  size: number;
  element?: number;
  count?: number;
  bound?: number;
  fields?: Slot[];
}

/** A field, or a variable whose address is kept at `offset` in its call's table. */
export interface Slot {
  name: string;
  type: number;
  offset: number;
  /** It is in scope at the sites from `low` to before `high`, and after `line`. */
  low?: number;
  high?: number;
  line?: number;
}

interface Function {
  name: string;
  line: number;
  variables: Slot[];
}

const aliases = /typedef|const_type|volatile_type|restrict_type|atomic_type/;
const scalars: Record<string, string> = { boolean: "b", signed: "i", unsigned: "u", UTF: "u" };
const containers: Record<string, string> = { vector: "V", deque: "D", list: "L", set: "T", map: "T" };
const wrappers = ["array", "stack", "queue", "bitset"];

const isFromLibrary = (node: Node) => node.file.startsWith("/usr/");
const roundUp = (bytes: number, unit: number) => Math.ceil(bytes / unit) * unit;

function peeled(node: Node | undefined): Node | undefined {
  return node && aliases.test(node.text("tag")) ? peeled(node.node("baseType")) : node;
}

export class Layout {
  readonly globals: Slot[] = [];
  readonly functions: Function[] = [{ name: "globals", line: 0, variables: this.globals }];
  /** Where in a call's table the last index is kept, for each length of an array that is known only then. */
  readonly bounds = new Map<Node, number>();
  private readonly types: Type[] = [{ kind: "?", size: 0 }];
  private readonly known = new Map<Node, number>();

  kindOf(type: number): string {
    return this.type(type).kind;
  }

  typeOf(named: Node | undefined): number {
    const node = peeled(named);
    if (!node) return 0;
    let number = this.known.get(node);
    if (number !== undefined) return number;
    // Numbered before it is described, because a type may point to itself.
    this.known.set(node, (number = this.add({ kind: "?", size: node.number("size") / 8 })));
    this.types[number] = this.describe(node);
    return number;
  }

  /** As `read_layout` in recorders/steps.h reads it. */
  text(): string {
    const slots: string[] = [];
    const place = (all: Slot[], where: string) => {
      for (const { name, type, offset, low = 0, high = 0, line = 0 } of all)
        slots.push([name, where, type, offset, low, high, line].join(" "));
      return `${slots.length - all.length} ${all.length}`;
    };
    const types = this.types.map(({ kind, size, element = 0, count = 0, bound = 0, fields = [] }) =>
      [kind, size, element, count, bound, place(fields, "f")].join(" "),
    );
    const functions = this.functions.map(
      ({ name, line, variables }) => `${name} 0 0 ${line} ${place(variables, "b")}`,
    );
    return [types, slots, functions].flatMap((table) => [table.length, ...table]).join(" ");
  }

  private type(number: number): Type {
    return this.types[number] ?? { kind: "?", size: 0 };
  }

  private add(type: Type): number {
    return this.types.push(type) - 1;
  }

  private alignmentOf(number: number): number {
    const { kind, size, element = 0, fields = [] } = this.type(number);
    if (kind === "A") return this.alignmentOf(element);
    if (kind === "O") return Math.max(...fields.map((field) => this.alignmentOf(field.type)));
    return Math.max(1, Math.min(size, "iu?".includes(kind) ? 8 : wordBytes));
  }

  private describe(node: Node): Type {
    const [tag, size] = [node.text("tag"), node.number("size") / 8];
    if (node.kind === "BasicType") {
      const encoding = node.text("encoding").replace("DW_ATE_", "");
      if (encoding.endsWith("_char")) return { kind: node.name === "char" ? "c" : "i", size };
      return { kind: scalars[encoding] ?? "?", size };
    }
    if (tag.includes("enumeration")) return { kind: "i", size };
    if (/pointer|reference/.test(tag)) {
      const element = this.typeOf(node.node("baseType"));
      return { kind: tag.includes("pointer") ? "P" : "R", size: wordBytes, element };
    }
    if (tag.includes("array")) return this.describeArray(node);
    return /structure|class/.test(tag) ? this.describeClass(node, size) : { kind: "?", size };
  }

  private describeArray(node: Node): Type {
    let element = this.typeOf(node.node("baseType"));
    for (const range of node.list("elements").reverse()) {
      const [count, length] = [Math.max(0, range.number("count")), range.node("count")];
      const bound = length && this.bounds.get(length);
      element = this.add({ kind: "A", size: count * this.type(element).size, element, count, bound });
    }
    return this.type(element);
  }

  private fieldsOf(node: Node | undefined, base = 0): Slot[] {
    return (peeled(node)?.list("elements") ?? []).flatMap((member) => {
      const [tag, offset] = [member.text("tag"), base + member.number("offset") / 8];
      if (tag === "DW_TAG_inheritance") return this.fieldsOf(member.node("baseType"), offset);
      const isPlain = !["StaticMember", "Artificial", "BitField"].some((flag) => member.has(flag));
      if (tag !== "DW_TAG_member" || !isPlain || !member.name) return [];
      return { name: member.name, type: this.typeOf(member.node("baseType")), offset };
    });
  }

  private describeContainer(node: Node, kind: string, size: number): Type {
    if (node.text("name").startsWith("vector<bool,")) return { kind: "B", size };
    const parameters = node.list("templateParams").slice(0, node.name === "map" ? 2 : 1);
    const [first = 0, second] = parameters.map((parameter) => this.typeOf(parameter.node("type")));
    if (this.type(first).size === 0) return { kind: "?", size };
    let element = first;
    if (second !== undefined) {
      const offset = roundUp(this.type(first).size, this.alignmentOf(second));
      const fields = [
        { name: "first", type: first, offset: 0 },
        { name: "second", type: second, offset },
      ];
      element = this.add({ kind: "O", size: 0, fields });
    }
    // A tree's node begins with three pointers and its colour.
    return { kind, size, element, count: roundUp(3 * wordBytes + 1, this.alignmentOf(element)) };
  }

  private describeClass(node: Node, size: number): Type {
    const name = isFromLibrary(node) ? node.name : "";
    // The library's strings are built elsewhere, so their size may not be stated.
    if (name === "basic_string") return { kind: "S", size: 3 * wordBytes };
    const container = containers[name];
    if (container) return this.describeContainer(node, container, size);
    if (name && ![...wrappers, "pair", "tuple"].includes(name)) return { kind: "?", size };
    let fields = this.fieldsOf(node);
    if (wrappers.includes(name)) return { ...this.type(fields[0]?.type ?? 0), size };
    if (name === "tuple") {
      const [base] = node.list("elements").filter((member) => member.name === "__base_");
      fields = this.fieldsOf(base?.node("baseType")).map((it, index) => ({ ...it, name: `get${index}` }));
    }
    fields = fields.filter((field) => !field.name.startsWith("__"));
    return { kind: fields.length > 0 ? "O" : "?", size, fields };
  }
}
