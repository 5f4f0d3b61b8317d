// The caption, the code and the call stack as real text, which can be selected and read aloud.
import { changeWatch, find, make, setChildren, setText } from "./dom";
import type { Call, Caption, Code, View } from "./protocol";

/** Scrolls the list alone, never the page around it. It waits for the frame, which lays the page out anyway. */
function reveal(list: HTMLElement, selector: string): void {
  requestAnimationFrame(() => {
    const row = list.querySelector<HTMLElement>(selector);
    if (!row) return;
    const lowest = row.offsetTop + 2 * row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(row.offsetTop, Math.max(0, lowest));
  });
}

export class CaptionPanel {
  private readonly badge = make("h2");
  private readonly text = make("p", "sentence");
  private readonly note = make("p", "note");
  private readonly figures = make("ul", "figures");
  private readonly figuresChanged = changeWatch();

  constructor(private readonly holder: HTMLElement) {
    holder.append(make("div", "words", this.badge, this.text, this.note), this.figures);
  }

  show(caption: Caption | undefined): void {
    this.holder.hidden = !caption;
    if (!caption) return;
    this.holder.className = `caption ${caption.tone}`;
    setText(this.badge, caption.badge);
    setText(this.text, caption.text);
    setText(this.note, caption.note);
    if (!this.figuresChanged(caption.figures)) return;
    this.figures.replaceChildren(
      ...caption.figures.map(({ name, value }) => make("li", "", make("b", "", value), ` ${name}`)),
    );
  }
}

export class CodePanel {
  private readonly list = find("#code");
  private readonly linesChanged = changeWatch();
  private readonly markChanged = changeWatch();

  constructor() {
    new ResizeObserver(() => reveal(this.list, ".marked")).observe(this.list);
  }

  show(code: Code): void {
    const { list } = this;
    const rewritten = this.linesChanged(code.lines);
    if (rewritten) {
      list.replaceChildren(
        ...code.lines.map((line) => make("li", "", ...line.map(([kind, text]) => make("span", kind, text)))),
      );
      const widths = code.lines.map((line) => line.reduce((sum, [, text]) => sum + text.length, 0));
      list.style.setProperty("--columns", String(Math.max(30, ...widths) + 5));
    }
    if (!this.markChanged([code.marked, code.tone, code.waiting]) && !rewritten) return;
    [...list.children].forEach((line, index) => {
      line.className =
        index === code.marked ? `marked ${code.tone}` : code.waiting.includes(index) ? "waiting" : "";
      line.ariaCurrent = index === code.marked ? "step" : null;
    });
    reveal(list, ".marked");
  }
}

export class StackPanel {
  private readonly list = find("#stack");
  private readonly rows: HTMLButtonElement[] = [];
  private readonly empty = make("p", "note");
  private readonly changed = changeWatch();

  constructor(private readonly choose: (call: number) => void) {}

  show({ stack, noStack, selectedCall }: View): void {
    if (!this.changed([stack, noStack, selectedCall])) return;
    setText(this.empty, noStack);
    const rows = stack.map((call, index) => this.row(call, index, index === selectedCall));
    setChildren(this.list, rows.length > 0 ? rows : [this.empty]);
    if (selectedCall < 0) reveal(this.list, ".running");
  }

  private row(call: Call, index: number, selected: boolean): HTMLElement {
    const row = (this.rows[index] ??= Object.assign(make("button"), { onclick: () => this.choose(index) }));
    const shown = JSON.stringify([call, selected]);
    if (row.value === shown) return row;
    row.value = shown;
    row.className = `${call.standing} ${call.tone}`;
    row.ariaPressed = String(selected);
    row.replaceChildren(
      make("b", "", call.name),
      " ",
      make("span", "", call.variables),
      " ",
      make("i", "", call.status),
    );
    return row;
  }
}
