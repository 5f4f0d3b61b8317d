// The editor of Your code. It imports none of the page's code, which must stay in one file.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Editor } from "../protocol";

export { run } from "./run";

const languages: Record<string, () => Extension> = { python, c: cpp, cpp, java, javascript };
const highlighting = new Compartment();

const colours = HighlightStyle.define([
  { tag: tags.keyword, class: "keyword" },
  { tag: tags.processingInstruction, class: "keyword" },
  { tag: tags.literal, class: "literal" },
  { tag: tags.comment, class: "comment" },
]);

const markLine = StateEffect.define<Editor>();

/** The line that the run is at, and the one that caused the mistake. Any edit takes the marks away. */
const mark = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    for (const effect of effects) {
      if (!effect.is(markLine)) continue;
      const { marked, tone, cause } = effect.value;
      const at = (line: number, name: string) =>
        line >= 0 && line < newDoc.lines
          ? [Decoration.line({ class: name }).range(newDoc.line(line + 1).from)]
          : [];
      return Decoration.set([...at(marked, `marked ${tone}`), ...at(cause, "cause")], true);
    }
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface Commands {
  edit(source: string): void;
  run(): void;
}

export class CodeEditor {
  private readonly view: EditorView;
  /** As the model has it, which may be with other line ends. */
  private source: string | undefined;
  private marked = "";
  private language: string | undefined;

  constructor(
    parent: HTMLElement,
    private readonly commands: Commands,
  ) {
    this.view = new EditorView({ parent });
  }

  show(program: Editor): void {
    // A text that was not typed here is another program, or another tab's, and Ctrl+Z must not undo that.
    if (program.source !== this.source) {
      this.view.setState(this.stateFor((this.source = program.source)));
      [this.marked, this.language] = ["", undefined];
    }
    // This may be called from within the editor's own update, when a paste has changed the language.
    if (program.language !== this.language) {
      const effects = highlighting.reconfigure(languages[(this.language = program.language)]?.() ?? []);
      queueMicrotask(() => this.view.dispatch({ effects }));
    }
    const marked = `${program.marked} ${program.tone} ${program.cause}`;
    if (marked === this.marked) return;
    this.marked = marked;
    const effects: StateEffect<unknown>[] = [markLine.of(program)];
    const { doc } = this.view.state;
    if (program.marked >= 0 && program.marked < doc.lines)
      effects.push(EditorView.scrollIntoView(doc.line(program.marked + 1).from, { yMargin: 40 }));
    this.view.dispatch({ effects });
  }

  private stateFor(doc: string): EditorState {
    return EditorState.create({
      doc,
      extensions: [
        [lineNumbers(), history(), indentOnInput(), bracketMatching(), indentUnit.of("    "), mark],
        [highlighting.of([]), syntaxHighlighting(colours)],
        keymap.of([
          { key: "Mod-Enter", run: () => (this.commands.run(), true) },
          indentWithTab,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.contentAttributes.of({ "aria-label": "Your program", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) this.commands.edit((this.source = state.doc.toString()));
        }),
      ],
    });
  }
}
