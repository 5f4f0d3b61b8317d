// Mends what GCC accepts and Clang refuses, as far as students write it. No line changes its number.

export interface Diagnostic {
  file: string;
  line: number;
  column: number;
  kind: string;
  message: string;
  notes: Diagnostic[];
}

export function diagnosticsIn(messages: string): Diagnostic[] {
  const all: Diagnostic[] = [];
  const pattern = /^(.+?):(\d+):(\d+): (?:fatal )?(error|warning|note): (.*)/gm;
  for (const [, file = "", line, column, kind = "", message = ""] of messages.matchAll(pattern)) {
    const found = {
      file: file.replace(/^\.\//, ""),
      line: Number(line),
      column: Number(column),
      kind,
      message,
    };
    (kind === "note" ? all.at(-1)?.notes : all)?.push({ ...found, notes: [] });
  }
  return all;
}

/** Where a diagnostic points, in a text whose lines `#line` may have renumbered. */
function offsetOf(text: string, { line, column }: Diagnostic): number | undefined {
  let [offset, number] = [0, 1];
  for (const written of text.split("\n")) {
    const renumbered = /^#line (\d+)/.exec(written)?.[1];
    if (number === line && !renumbered)
      return offset + new TextDecoder().decode(new TextEncoder().encode(written).slice(0, column - 1)).length;
    number = renumbered ? Number(renumbered) : number + 1;
    offset += written.length + 1;
  }
}

/** Takes the text before and from the error's place, and returns the whole. */
type Repair = (before: string, rest: string, error: Diagnostic) => string;

/** Clang's <iostream> declares more than GCC's, such as `count`, which then clashes with a global. */
const ownName: Repair = (before, rest, { notes }) => {
  const clashesInGcc =
    notes.some(({ file }) => file.includes("__algorithm/")) && /<(algorithm|bits\/stdc\+\+\.h)>/.test(before);
  return clashesInGcc || before.endsWith("::") ? before + rest : `${before} ::${rest}`;
};

/** As in `int board[n][n] = {0}`. A further variable in the same declaration does the filling. */
const filledArray: Repair = (before, rest) => {
  // The error points into the brackets.
  const start = before.search(/\b\w+(\s*\[[^\]]*\])*\s*\[[^\]]*$/);
  const declarator = /^(\w+)((?:\s*\[[^\]]*\])+) *=? *(?:\{ *)+([^{},\n]*),?(?: *\})+/;
  const filled = (_: string, name: string, sizes: string, first: string) =>
    `${name}${sizes}, __${name} = (__builtin_memset(${name}, 0, sizeof ${name}), ` +
    `*(decltype(__${name})*)${name} = ${first.trim() || "0"})`;
  return before.slice(0, start) + (before.slice(start) + rest).replace(declarator, filled);
};

/** Old C calls a void function before it is declared. */
const declaredFirst: Repair = (before, rest, { notes }) => {
  const isLate = /\bvoid\s+$/.test(before) && notes.some(({ message }) => message.includes("implicit"));
  return (isLate ? `void ${/^\w+/.exec(rest)?.[0]}();\n` : "") + before + rest;
};

const repairs: Record<string, [RegExp, Repair][]> = {
  c: [[/^conflicting types/, declaredFirst]],
  cpp: [
    [/^reference to '\w+' is ambiguous/, ownName],
    [/^variable-sized object may not be initialized/, filledArray],
  ],
};

/** Changes `files`, and returns whether anything could be mended. */
export function repair(language: string, files: Record<string, string>, errors: Diagnostic[]): boolean {
  let hasMended = false;
  // From the end, so that the columns still hold; and once for each place, though a template repeats its errors.
  const places = new Map(errors.map((error) => [`${error.file}:${error.line}:${error.column}`, error]));
  for (const error of [...places.values()].sort((a, b) => b.line - a.line || b.column - a.column)) {
    const text = files[error.file] ?? "";
    const mend = repairs[language]?.find(([pattern]) => pattern.test(error.message))?.[1];
    const offset = offsetOf(text, error);
    if (!text || !mend || offset === undefined) continue;
    files[error.file] = mend(text.slice(0, offset), text.slice(offset), error);
    hasMended ||= files[error.file] !== text;
  }
  return hasMended;
}
