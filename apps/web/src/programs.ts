// The editor and the interpreter of Your code. Neither is loaded until that page is first shown.
import { causeOf, find, setText } from "./dom";
import type { Model } from "./model";
import type { View } from "./protocol";
import type { CodeEditor } from "./python/editor";

const load = () => import("./python/editor");

export class Programs {
  private readonly input = find("#program-input") as HTMLTextAreaElement;
  private program: View["editor"] = null;
  private editor: CodeEditor | undefined;
  private isLoading = false;
  private running = new AbortController();

  constructor(private readonly model: Model) {
    this.input.addEventListener("input", () => this.edit(this.program?.source ?? ""));
  }

  show({ editor: program }: View): void {
    this.program = program;
    find("#editor").hidden = !program;
    find("#code").hidden = program !== null;
    if (!program) return;
    if (this.input.value !== program.input) this.input.value = program.input;
    this.editor?.show(program);
    if (!this.editor && !this.isLoading) void this.makeEditor();
  }

  private async makeEditor(): Promise<void> {
    const holder = find("#source");
    this.isLoading = true;
    try {
      const { CodeEditor } = await load();
      holder.replaceChildren();
      this.editor = new CodeEditor(holder, {
        edit: (source) => this.edit(source),
        run: () => this.model.run("code.run"),
      });
      if (this.program) this.editor.show(this.program);
    } catch {
      setText(holder, "The editor could not be loaded. Reload the page when you are online.");
    }
  }

  private edit(source: string): void {
    this.model.send({ call: "edit", source, input: this.input.value });
  }

  async run(file: string): Promise<void> {
    if (!this.program) return;
    const { source, input } = this.program;
    const { signal } = (this.running = new AbortController());
    let [recording, trouble] = ["", ""];
    try {
      const onStart = () => this.model.send({ call: "running", text: "Running…" });
      recording = await (await load()).runPython({ file, source, input }, signal, onStart);
    } catch (error) {
      trouble = `Python could not be started: ${causeOf(error)}.`;
    }
    this.model.send({ call: "ran", trouble }, new TextEncoder().encode(recording));
  }

  stop(): void {
    this.running.abort();
  }
}
