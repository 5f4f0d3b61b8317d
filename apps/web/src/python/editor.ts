// The dialog in which the user writes Python and runs it. Nothing here is loaded until it is first opened.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { loadDraft, saveDraft, starterDraft } from "./draft";
import { runPython } from "./sandbox";
import "./editor.css";

const mostSourceBytes = 256 << 10;

const colours = HighlightStyle.define([
  { tag: tags.keyword, class: "keyword" },
  { tag: tags.literal, class: "literal" },
  { tag: tags.comment, class: "comment" },
]);

/** What the editor needs of the page. It imports none of the page's code, which must stay in one file. */
export interface Surroundings {
  make: typeof import("../dom").make;
  watch(recording: string): Promise<void>;
}

export class Editor {
  private readonly dialog: HTMLDialogElement;
  private readonly view: EditorView;
  private readonly input: HTMLTextAreaElement;
  private readonly status: HTMLElement;
  private readonly runButton: HTMLButtonElement;
  private running: AbortController | undefined;

  constructor(private readonly surroundings: Surroundings) {
    const { make } = surroundings;
    const button = (words: string, look: string, onclick: () => void) =>
      Object.assign(make("button", look, words), { onclick });
    const draft = loadDraft();
    this.view = new EditorView({
      doc: draft.source,
      extensions: [
        [
          lineNumbers(),
          highlightActiveLine(),
          history(),
          indentOnInput(),
          bracketMatching(),
          indentUnit.of("    "),
        ],
        [python(), syntaxHighlighting(colours)],
        keymap.of([
          { key: "Mod-Enter", run: () => (this.runOrStop(), true) },
          indentWithTab,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.contentAttributes.of({ "aria-label": "Your Python program", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && this.keep()),
      ],
    });
    this.input = Object.assign(make("textarea"), { value: draft.input, rows: 1, oninput: () => this.keep() });
    this.status = Object.assign(make("p", "note", "Ctrl+Enter runs it. Esc, then Tab, leaves the editor."), {
      role: "status",
    });
    this.runButton = button("Run", "primary", () => this.runOrStop());
    const actions = make(
      "div",
      "answers",
      this.runButton,
      make("label", "", "Input", this.input),
      button("Start over", "flat", () => this.startOver()),
      button("Close", "", () => this.dialog.close()),
    );
    this.dialog = document.body.appendChild(
      make("dialog", "", make("h2", "", "Your own solver, in Python"), this.view.dom, this.status, actions),
    );
    this.dialog.id = "editor";
    this.dialog.setAttribute("aria-label", "Your own solver");
    this.dialog.addEventListener("close", () => this.running?.abort());
    // In the editor, Esc only frees the Tab key.
    this.view.dom.addEventListener("keydown", (event) => event.key === "Escape" && event.preventDefault());
  }

  show(): void {
    this.dialog.showModal();
    this.view.focus();
  }

  private say(words: string, isTrouble = false): void {
    this.status.textContent = words;
    this.status.className = isTrouble ? "bad" : "note";
  }

  private keep(): void {
    const kept = saveDraft({ source: this.view.state.doc.toString(), input: this.input.value });
    if (!kept) this.say("This browser will not keep your code: copy it before you leave.", true);
  }

  private startOver(): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: starterDraft.source } });
    this.view.focus();
    this.say("This is the starter program. Ctrl+Z brings yours back.");
  }

  private runOrStop(): void {
    if (this.running) {
      this.running.abort();
      return;
    }
    this.running = new AbortController();
    this.runButton.textContent = "Stop";
    this.run(this.running.signal)
      .catch((error: unknown) =>
        this.say(`It cannot be run: ${error instanceof Error ? error.message : String(error)}.`, true),
      )
      .finally(() => {
        this.running = undefined;
        this.runButton.textContent = "Run";
      });
  }

  private async run(stop: AbortSignal): Promise<void> {
    const source = this.view.state.doc.toString();
    if (source.length > mostSourceBytes) throw new Error("a program may have 256 KiB");
    this.say("Starting Python… The first time, it is a download of 13 MB.");
    const run = await runPython(source, this.input.value, stop, () => this.say("Running…"));
    if (!run || !this.dialog.open) {
      this.say("Stopped.");
      return;
    }
    if (run.syntaxError) {
      const { doc } = this.view.state;
      const line = doc.line(Math.min(Math.max(1, run.syntaxError.line), doc.lines));
      this.view.dispatch({ selection: { anchor: line.to }, scrollIntoView: true });
      this.view.focus();
      this.say(`Line ${line.number} does not compile: ${run.syntaxError.message}.`, true);
      return;
    }
    await this.surroundings.watch(run.recording);
    this.say("Ctrl+Enter runs it again.");
    this.dialog.close();
  }
}
