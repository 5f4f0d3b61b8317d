// Puts calls to compiler/recorder.c into a program, which Clang has turned into LLVM's assembly language.
import { Layout, type Slot, wordBytes } from "./layout";
import { Metadata, type Node } from "./metadata";

const hooks = `
declare void @queens_enter(i32, ptr)
declare void @queens_line(i32, i32)
declare void @queens_leave()
declare void @queens_load(ptr, ptr)
declare void @queens_store(ptr, ptr)
declare void @queens_may_store()`;

const declaration = /^\s+#dbg_declare\(ptr (\S+), (!\d+), !DIExpression\((.*?)\), (!\d+)\)/;
/** After these there is no need to look at the callers' variables again: `a[i]`, `size()` and `abs`. */
const changesNothing = /@(_ZNK|_ZNSt3__26vector\w*ix|_Z\w*3abs|abs\(|queens_|__ubsan)/;

/** Whether this is written in one of the user's own files. */
const isOwn = (node: Node | undefined) => /^(?!\/|<|queens-caller$)./.test(node?.file ?? "");

const withoutMetadata = (line: string) => line.replace(/,? ![\w.]+ !\d+(?=[^"]*$)/g, "");

function isWithin(inner: Node | undefined, outer: Node | undefined): boolean {
  return inner !== undefined && (inner === outer || isWithin(inner.node("scope"), outer));
}

/** Rewrites one of the user's functions. A call keeps its variables' addresses in a table on the stack. */
class Rewriter {
  private readonly written: string[] = [];
  private readonly variables: Slot[] = [];
  private readonly scopes = new Map<Slot, Node | undefined>();
  /** The place in the table of each variable on the stack, by the name of its address. */
  private readonly places = new Map<string, string>();
  private readonly onStack = new Set<string>();
  /** For each address of an item or a field, the pointer that it was worked out from. */
  private readonly bases = new Map<string, string>();
  private tableSize = 1; // Offset 0 means none.
  private site = 0;
  private line = 0;

  constructor(
    private readonly layout: Layout,
    private readonly metadata: Metadata,
    private readonly source: string[],
    private readonly about: Node,
  ) {}

  rewrite(body: string[], statics: Map<string, Node>): string[] {
    const { layout, about } = this;
    const line = about.number("scopeLine") || about.number("line");
    const name = this.isLambda() ? `lambda@${line}` : about.name;
    const number = layout.functions.push({ name, line, variables: this.variables }) - 1;
    for (const [address, variable] of statics)
      if (isWithin(variable.node("scope"), about)) this.declare(address, variable);

    // The call begins once its parameters are in place.
    const isParameter = (text: string) => this.metadata.get(declaration.exec(text)?.[2])?.number("arg");
    const begins = Math.max(body.findLastIndex(isParameter), 0);
    body.forEach((text, index) => {
      if (index > 0) this.visit(text, index > begins);
      if (index === begins) this.write(`call void @queens_enter(i32 ${number}, ptr %queens.table)`);
    });
    const table = `[${this.tableSize} x ptr]`;
    const start = [`%queens.table = alloca ${table}`, `store ${table} zeroinitializer, ptr %queens.table`];
    return [body[0] ?? "", ...start, ...this.written];
  }

  private isLambda(): boolean {
    return this.about.name === "operator()" && !this.about.node("scope")?.name;
  }

  private write(text: string): void {
    this.written.push(text);
  }

  private value(instruction: string): string {
    const name = `%queens.${this.written.length}`;
    this.write(`${name} = ${instruction}`);
    return name;
  }

  private keep(typedValue: string): { offset: number; place: string } {
    const offset = wordBytes * this.tableSize++;
    const place = this.value(`getelementptr i8, ptr %queens.table, i32 ${offset}`);
    this.write(`store ${typedValue}, ptr ${place}`);
    return { offset, place };
  }

  private declare(address: string, variable: Node): void {
    const { layout } = this;
    if (variable.name.startsWith("__vla_expr")) {
      const last = this.value(`sub i32 ${this.value(`load i32, ptr ${address}`)}, 1`);
      layout.bounds.set(variable, this.keep(`i32 ${last}`).offset);
    }
    if (/^(__|$)/.test(variable.name) || (variable.name === "this" && this.isLambda())) return;
    const type = layout.typeOf(variable.node("type"));
    if (layout.kindOf(type) === "?") return;
    const { offset } = this.keep(`ptr ${address}`);
    this.places.set(address, `getelementptr i8, ptr %queens.table, i32 ${offset}`);
    const isParameter = variable.number("arg") > 0;
    const low = isParameter ? 0 : this.site + 1;
    // A loop's own counter is in use on the line that declares it.
    const line = isParameter || "iu".includes(layout.kindOf(type)) ? 0 : variable.number("line");
    const slot = { name: variable.name, type, offset, low, high: this.site + 1, line };
    this.variables.push(slot);
    this.scopes.set(slot, variable.node("scope"));
  }

  private arrive(location: Node | undefined): void {
    const line = location?.number("line") ?? 0;
    const scope = location?.node("scope");
    if (line === 0 || line === this.line || !isOwn(scope)) return;
    // What a closing brace runs is the compiler's own tidying up.
    if (/^\s*\}[\s;}]*(\/[/*].*)?$/.test(this.source[line - 1] ?? "")) return;
    this.write(`call void @queens_line(i32 ${++this.site}, i32 ${(this.line = line)})`);
    for (const [slot, home] of this.scopes) if (isWithin(scope, home)) slot.high = this.site + 1;
  }

  private watchMemory(text: string): void {
    const [, access, address = ""] = /^ {2}(?:\S+ = )?(load|store) .*, ptr (%[^\s,]+)/.exec(text) ?? [];
    const baseOf = (name: string) => this.bases.get(name) ?? name;
    if (access && !this.onStack.has(address))
      this.write(`call void @queens_${access}(ptr ${baseOf(address)}, ptr ${address})`);
    const [, item, base = ""] = /^ {2}(\S+) = getelementptr .*?, ptr ([%@][^\s,]+), /.exec(text) ?? [];
    // The compiler's own check covers an array that is named.
    if (item && base.startsWith("%") && !this.onStack.has(base)) this.bases.set(item, baseOf(base));
    // A destroyed container looks empty, which is no move of the search.
    const place = this.places.get(/@_ZN\S*D[12](?:B\w+)?Ev\(ptr [^%]*(%[^\s,)]+)\)/.exec(text)?.[1] ?? "");
    if (place) this.write(`store ptr null, ptr ${this.value(place)}`);
  }

  private visit(text: string, hasBegun: boolean): void {
    const [, address = "", name, expression, location] = declaration.exec(text) ?? [];
    const variable = this.metadata.get(name);
    if (variable) {
      if (hasBegun) this.arrive(this.metadata.get(location));
      if (expression === "") this.declare(address, variable);
      if (expression === "DW_OP_deref") this.declare(this.value(`load ptr, ptr ${address}`), variable);
    }
    if (text.includes("#dbg_")) return;
    if (/^\S+:/.test(text)) this.line = 0;
    const allocated = /^ {2}(\S+) = alloca /.exec(text)?.[1];
    if (allocated) this.onStack.add(allocated);
    // Nothing may stand before a phi, or within a switch.
    if (hasBegun && !/^ {2}(\S+ = phi |\])/.test(text)) {
      this.arrive(this.metadata.of(text));
      this.watchMemory(text);
    }
    if (text.startsWith("  ret ")) this.write("call void @queens_leave()");
    this.write(withoutMetadata(text));
    if (/^ {2}(\S+ = )?call /.test(text) && !changesNothing.test(text))
      this.write("call void @queens_may_store()");
  }
}

function instrumentModule(module: string, layout: Layout, source: string[]): string {
  const lines = module.split("\n");
  const metadata = new Metadata(lines);
  const isUsers = (node: Node | undefined): node is Node =>
    node !== undefined && node.name !== "" && !node.has("Artificial") && isOwn(node);
  const written: string[] = [];
  const statics = new Map<string, Node>();
  const globals: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    if (line.startsWith("!") || line.startsWith("    #dbg_")) continue;
    written.push(line.includes(" !") ? withoutMetadata(line) : line);
    if (line.startsWith("@")) {
      const [address, variable] = [line.slice(0, line.indexOf(" = ")), metadata.of(line)?.node("var")];
      if (!isUsers(variable) || line.includes(" thread_local ")) continue;
      const type = layout.typeOf(variable.node("type"));
      if (/Subprogram|LexicalBlock/.test(variable.node("scope")?.kind ?? "")) {
        statics.set(address, variable);
      } else if (layout.kindOf(type) !== "?") {
        layout.globals.push({ name: variable.name, type, offset: wordBytes * layout.globals.length });
        globals.push(`ptr ${address}`);
      }
    } else if (line.startsWith("define ")) {
      const about = metadata.of(line);
      if (!isUsers(about)) continue;
      const body = lines.slice(index + 1, lines.indexOf("}", index));
      written.push(new Rewriter(layout, metadata, source, about).rewrite(body, statics).join("\n"));
      index += body.length;
    }
  }
  // The linker joins these tables in the order of the modules.
  const table = `@queens.globals = internal constant [${globals.length} x ptr] [${globals.join(", ")}]`;
  written.push(`${table}, section "queens_globals", align ${wordBytes}`, hooks);
  written.push(`@llvm.used = appending global [1 x ptr] [ptr @queens.globals], section "llvm.metadata"`);
  return written.join("\n");
}

/** A global called `open` or `clock` must not take the place of the library's function. */
function withOwnNames(modules: string[]): string[] {
  const definition = /^(?:define [^@]*@([a-z]\w*)\(|@([a-z]\w*) = (?!external))/gm;
  const defined = new Set([...modules.join("\n").matchAll(definition)].map((found) => found[1] ?? found[2]));
  defined.add("__main_argc_argv").add("__main_void");
  return modules.map((module) =>
    module.replace(/"[^"]*"|@([\w.]+)/g, (whole, name?: string) =>
      name && defined.has(name) ? `@user.${name}` : whole,
    ),
  );
}

/** WebAssembly checks the type of every call, and students' `main` has several. */
function callerOfMain(module: string): string {
  const main = /^define .*?(\w+) (@user\.(?:main|__main_argc_argv))\((.*)\).* \{$/m.exec(module);
  if (!main) return "";
  const [, result, name, parameters = ""] = main;
  const given = ["i32 %count", "ptr %words", "ptr null"].slice(0, parameters.split("%").length - 1);
  return `define i32 @__main_argc_argv(i32 %count, ptr %words) {
    call ${result} ${name}(${given.join(", ")})
    ret i32 0
  }`;
}

/** `source` has the program's lines. The modules come back without their debugging information. */
export function instrument(modules: string[], source: string[]): string[] {
  const layout = new Layout();
  const rewritten = withOwnNames(modules.map((module) => instrumentModule(module, layout, source)));
  const text = layout.text();
  // The engines of <random> are templates, so the linker has no call to wrap. They are compiled only if used.
  const hasEngine = modules.some((module) =>
    /^define .*(mersenne_twister|linear_congruential)_engine/m.test(module),
  );
  const described = `@queens_layout = constant [${text.length + 1} x i8] c"${text}\\00"
    @queens_has_engine = constant i8 ${Number(hasEngine)}`;
  return rewritten.map((module, index) => [module, callerOfMain(module), index ? "" : described].join("\n"));
}
