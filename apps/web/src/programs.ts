// The editor of Your code, and the running of programs. Neither is loaded until that page is first shown.
import { ask, causeOf, find, make, setText } from "./dom";
import type { Model } from "./model";
import type { View } from "./protocol";
import type { CodeEditor } from "./programs/editor";
import type { Order } from "./programs/messages";

const load = () => import("./programs/editor");
const toolNames: Record<string, string> = { python: "Python", javascript: "JavaScript" };

/** Returns the line that is typed, or nothing if that is cancelled. */
async function askLine(title: string, above: string, button: string): Promise<string | undefined> {
  const { dialog, answer } = ask(title, [button]);
  const field = Object.assign(make("input", "line"), {
    ariaLabel: title,
    spellcheck: false,
    autocapitalize: "off",
  });
  find("form", dialog).before(...(above ? [make("pre", "prompt", above)] : []));
  find("form", dialog).prepend(field);
  field.focus();
  return (await answer) ? field.value : undefined;
}

export class Programs {
  private readonly input = find("#program-input") as HTMLTextAreaElement;
  private readonly arguments = find("#program-arguments") as HTMLInputElement;
  private program: View["editor"] = null;
  private editor: CodeEditor | undefined;
  private isLoading = false;
  private running = new AbortController();

  constructor(private readonly model: Model) {
    for (const field of [this.input, this.arguments])
      field.addEventListener("input", () => this.edit(this.program?.source ?? ""));
  }

  show({ editor: program }: View): void {
    this.program = program;
    find("#editor").hidden = !program;
    find("#code").hidden = program !== null;
    if (!program) return;
    if (this.input.value !== program.input) this.input.value = program.input;
    if (this.arguments.value !== program.arguments) this.arguments.value = program.arguments;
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
    this.model.send({ call: "edit", source, input: this.input.value, arguments: this.arguments.value });
  }

  async run(written: string): Promise<void> {
    const order = JSON.parse(written) as Order;
    const { signal } = (this.running = new AbortController());
    const onProgress = (text: string, fraction?: number) =>
      this.model.send({ call: "running", text, fraction });
    let [result, trouble] = [{ events: "", output: "", messages: "" }, ""];
    try {
      result = await (await load()).run(order, signal, onProgress);
    } catch (error) {
      trouble = `${toolNames[order.language] ?? "The compiler"} could not be started: ${causeOf(error)}.`;
    }
    const { events, output, messages } = result;
    this.model.send(
      { call: "ran", output: output.toWellFormed(), messages, trouble },
      new TextEncoder().encode(events),
    );
  }

  async askInput(prompt: string): Promise<void> {
    const text = await askLine("The program waits for input", prompt, "Enter");
    if (text !== undefined) this.model.send({ call: "addInput", text });
  }

  async nameFile(): Promise<void> {
    const text = await askLine("The new file's name", "", "Add");
    if (text) this.model.send({ call: "addFile", text: text.trim() });
  }

  stop(): void {
    this.running.abort();
  }
}
