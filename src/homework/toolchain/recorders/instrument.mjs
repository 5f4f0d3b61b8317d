// Rewrites a JavaScript module so that it calls the recorder, `$q`, before each statement, and turns its imports
// and exports into those of CommonJS.

const isFunction = (node) => /Function(Declaration|Expression)$/.test(node.type);
const isNode = (value) => typeof value?.type === "string";
const childrenOf = (node) => Object.values(node).flat().filter(isNode);

function namesIn(pattern) {
  if (!pattern) return [];
  if (pattern.type === "Identifier") return [pattern.name];
  const parts = pattern.declarations ?? pattern.properties ?? pattern.elements;
  return parts
    ? parts.flatMap(namesIn)
    : namesIn(pattern.id ?? pattern.left ?? pattern.argument ?? pattern.value);
}

function parsed(text, parse) {
  const options = { ecmaVersion: "latest", locations: true, allowHashBang: true };
  try {
    return parse(text, { ...options, allowReturnOutsideFunction: true });
  } catch (asScript) {
    try {
      return parse(text, { ...options, sourceType: "module" });
    } catch (asModule) {
      throw asModule.pos > asScript.pos ? asModule : asScript;
    }
  }
}

class Rewriter {
  constructor({ text, line }, isRecorded) {
    Object.assign(this, { text, linesBefore: line - 1, isRecorded });
    this.out = "";
    this.copied = 0;
    this.exported = [];
    this.assigned = new Set();
    this.warnings = [];
    this.awaits = false;
    // The function at hand: its variables in scope so far, those of the functions around it, and whether it
    // has steps.
    this.within = { names: [], outer: null, steps: isRecorded };
  }

  /** Edits are made from the start of the text to its end. */
  put(at, added, skipTo = at) {
    this.out += this.text.slice(this.copied, at) + added;
    this.copied = Math.max(this.copied, skipTo);
  }

  lineOf(node) {
    return node.loc.start.line + this.linesBefore;
  }

  variables() {
    const names = [...new Set(this.within.names)];
    return `"${names.join(" ")}",()=>[${names}]`;
  }

  step(node) {
    const line = this.lineOf(node);
    return `($q.on?$q.line($f,${line},${this.variables()}):$q.at=${line})`;
  }

  scoped(visit) {
    const count = this.within.names.length;
    visit();
    this.within.names.length = count;
  }

  visit(node, parent) {
    if (isFunction(node)) this.function(node, parent);
    else if (this[node.type]) this[node.type](node);
    else this.children(node);
  }

  children(node) {
    for (const child of childrenOf(node).sort((a, b) => a.start - b.start)) this.visit(child, node);
  }

  statements(list) {
    for (const node of list) {
      const isQuiet = /^(Block|Empty|Function|Class|Import|Export)/.test(node.type) || node.directive;
      if (this.within.steps && !isQuiet) this.put(node.start, `;${this.step(node)};`);
      this.visit(node);
    }
  }

  /** Of a branch or a loop, which may lack braces. */
  body(node, opening = "") {
    this.put(node.start, `{${opening}`);
    this.scoped(() => this.statements([node]));
    this.put(node.end, "}");
  }

  function(node, parent) {
    const outer = this.within;
    const holder = parent?.key ?? parent?.id ?? parent?.left;
    const name = node.id?.name ?? holder?.name ?? holder?.property?.name;
    const hasBlock = node.body.type === "BlockStatement";
    const steps = this.isRecorded && (hasBlock || name !== undefined);
    // A closure may outlive the call that made it, so it has its own view of what it uses from there.
    const words = new Set(this.text.slice(node.start, node.end).match(/[\w$]+/g));
    const around = outer.outer ? [...outer.around, ...outer.names] : [];
    const names = [...around.filter((word) => words.has(word)), ...node.params.flatMap(namesIn)];
    if (words.has("this") && node.type !== "ArrowFunctionExpression") names.unshift("this");
    this.within = { names, around, outer, steps: false };
    for (const parameter of node.params) this.visit(parameter, node);
    this.within.steps = steps;

    const line = this.lineOf(node);
    const enter = `const $f=$q.on&&$q.enter(${line},"${name ?? `lambda@${line}`}",${this.variables()});try{`;
    const leave = "}catch($e){throw $q.thrown($f,$e)}finally{$q.on&&$q.leave($f)}";
    if (hasBlock) {
      const directives = node.body.body.filter((statement) => statement.directive);
      if (steps) this.put(directives.at(-1)?.end ?? node.body.start + 1, `;${enter}`);
      this.statements(node.body.body.slice(directives.length));
      if (steps) this.put(node.body.end - 1, leave);
    } else if (steps) {
      // The body's own brackets are not part of its node.
      const arrow = this.text.lastIndexOf("=>", node.body.start) + 2;
      this.put(arrow, `{${enter}${this.step(node.body)};return $q.result($f,(`);
      this.visit(node.body, node);
      this.put(node.end, `))${leave}}`);
    } else {
      this.visit(node.body, node);
    }
    this.within = outer;
  }

  Program(node) {
    if (this.text.startsWith("#!")) this.put(0, "//");
    this.statements(node.body);
    this.put(this.text.length, this.isRecorded ? `\n;$q.keep($f,${this.variables()});` : "\n;");
  }

  BlockStatement(node) {
    this.scoped(() => this.statements(node.body));
  }

  SwitchCase(node) {
    this.scoped(() => this.statements(node.consequent));
  }

  VariableDeclaration(node) {
    this.children(node);
    const isData = ({ init }) => !init || !(isFunction(init) || init.callee?.name === "require");
    this.within.names.push(...node.declarations.filter(isData).flatMap(namesIn));
  }

  AssignmentExpression(node) {
    if (node.left.type === "Identifier") this.assigned.add(node.left.name);
    this.children(node);
  }

  ExpressionStatement(node) {
    if (/^===?$/.test(node.expression.operator)) this.warnings.push(this.lineOf(node));
    this.children(node);
  }

  IfStatement(node) {
    this.visit(node.test, node);
    for (const branch of [node.consequent, node.alternate]) if (branch) this.body(branch);
  }

  ForStatement(node) {
    this.scoped(() => {
      if (node.init) this.visit(node.init, node);
      if (node.test && this.within.steps) this.put(node.test.start, `${this.step(node)},`);
      for (const part of [node.test, node.update]) if (part) this.visit(part, node);
      this.body(node.body, !node.test && this.within.steps ? `${this.step(node)};` : "");
    });
  }

  WhileStatement(node) {
    this.ForStatement(node);
  }

  DoWhileStatement(node) {
    this.body(node.body);
    if (this.within.steps) this.put(node.test.start, `${this.step(node.test)},`);
    this.visit(node.test, node);
  }

  ForOfStatement(node) {
    this.awaits ||= node.await && !this.within.outer;
    this.scoped(() => {
      this.visit(node.right, node);
      if (node.left.declarations) this.within.names.push(...namesIn(node.left));
      this.body(node.body, this.within.steps ? `${this.step(node)};` : "");
    });
  }

  ForInStatement(node) {
    this.ForOfStatement(node);
  }

  /** Passes the value that follows the keyword through a method of the recorder. */
  through(method, node, keyword) {
    const isPassed = this.within.steps && node.argument && !node.delegate;
    if (isPassed) this.put(node.start + keyword.length, ` $q.${method}($f,(`);
    if (node.argument) this.visit(node.argument, node);
    if (isPassed) this.put(node.end - (this.text[node.end - 1] === ";" ? 1 : 0), "))");
  }

  ReturnStatement(node) {
    this.through("result", node, "return");
  }

  YieldExpression(node) {
    this.through("pause", node, "yield");
  }

  AwaitExpression(node) {
    this.awaits ||= !this.within.outer;
    this.through("pause", node, "await");
  }

  MetaProperty(node) {
    if (node.meta.name === "import") this.put(node.start, "({url:__filename,main:true})", node.end);
  }

  ImportExpression(node) {
    this.put(node.start, "(async(name)=>$q.imported(require(name)))", node.start + "import".length);
    this.children(node);
  }

  ImportDeclaration(node) {
    const module = `$q.imported(require(${node.source.raw}))`;
    const bindings = node.specifiers.map(({ type, local, imported }) => {
      const member = type === "ImportDefaultSpecifier" ? ".default" : imported ? `.${imported.name}` : "";
      return `var ${local.name}=${module}${member};`;
    });
    this.put(node.start, `;${module};${bindings.join("")}`, node.end);
  }

  ExportAllDeclaration(node) {
    this.put(node.start, `;Object.assign(exports,require(${node.source.raw}));`, node.end);
  }

  ExportNamedDeclaration(node) {
    const from = node.source ? `require(${node.source.raw}).` : "";
    for (const { local, exported } of node.specifiers) this.exported.push([exported.name, from + local.name]);
    for (const name of namesIn(node.declaration)) this.exported.push([name, name]);
    this.put(node.start, ";", node.declaration?.start ?? node.end);
    if (node.declaration) this.statements([node.declaration]);
  }

  ExportDefaultDeclaration(node) {
    const name = /Declaration$/.test(node.declaration.type) && node.declaration.id?.name;
    if (name) this.exported.push(["default", name]);
    this.put(node.start, name ? ";" : ";exports.default=", this.text.indexOf("default", node.start) + 7);
    this.visit(node.declaration, { id: { name: "default" } });
    this.put(node.end, ";");
  }
}

/**
 * Returns the `code` of a function's body, whether that `awaits`, the names that are `assigned` to, and the lines
 * of `warnings` about a comparison that is ignored. Throws acorn's SyntaxError.
 */
export function instrument(source, parse, isRecorded) {
  const tree = parsed(source.text, parse);
  const rewriter = new Rewriter(source, isRecorded);
  rewriter.visit(tree);
  const { out, exported, awaits, assigned, warnings } = rewriter;
  const isModule = tree.sourceType === "module";
  const isStrict = isModule || tree.body[0]?.directive === "use strict";
  const getters = exported.map(([name, value]) => `${name}:{enumerable:true,get:()=>${value}}`);
  const exports = isModule ? `Object.defineProperties(exports,{__esModule:{value:true},${getters}});` : "";
  return { code: (isStrict ? '"use strict";' : "") + exports + out, awaits, assigned, warnings };
}
