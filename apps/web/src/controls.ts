// The model's table of commands as HTML controls, for a bar or for the menu.
import { changeWatch, icon, make, setText } from "./dom";
import type { Control } from "./protocol";

export type Run = (id: string, value?: string) => void;

interface Widget {
  element: HTMLElement;
  show(control: Control): void;
}

function describe(element: HTMLElement, control: Control, label = ""): void {
  // Someone who speaks to the computer says the words that they see.
  const seen = control.name.toLowerCase().includes(label.toLowerCase());
  element.ariaLabel = seen ? control.name : `${label}: ${control.name}`;
  element.title = control.keys[0] ? `${control.name} (${control.keys[0]})` : control.name;
  element.dataset.id = control.id;
}

function labelled(field: HTMLElement, text: string): HTMLElement {
  return text ? make("label", "", make("span", "", text), field) : field;
}

function button({ id }: Control, inMenu: boolean, run: Run): Widget {
  const element = make("button");
  element.addEventListener("click", () => run(id));
  // With the focus, it would take Space away from Start.
  if (!inMenu)
    element.addEventListener("mousedown", (event) => {
      if (!element.closest("dialog")) event.preventDefault();
    });
  const face = changeWatch();
  return {
    element,
    show(control) {
      const label = inMenu ? control.name : control.label;
      describe(element, control, label);
      element.className = inMenu ? "flat" : control.look;
      element.disabled = !control.enabled;
      if (control.kind === "toggle") element.ariaPressed = String(control.checked);
      if (!face([label, control.icon])) return;
      element.replaceChildren(
        ...(control.icon && !inMenu ? [icon(control.icon)] : []),
        ...(label ? [make("span", "", label)] : []),
      );
      if (inMenu && control.keys[0]) element.append(make("kbd", "", control.keys[0]));
    },
  };
}

function choice(first: Control, inMenu: boolean, run: Run): Widget {
  const select = make("select", first.look);
  let pointed = false;
  select.addEventListener("pointerdown", () => (pointed = true));
  select.addEventListener("blur", () => (pointed = false));
  select.addEventListener("change", () => {
    run(first.id, String(select.selectedIndex));
    if (pointed && !inMenu) select.blur(); // So that the arrow keys step again.
  });
  const options = changeWatch();
  return {
    element: labelled(select, inMenu ? first.name : ""),
    show(control) {
      describe(select, control);
      if (options(control.options))
        select.replaceChildren(...control.options.map((text) => make("option", "", text)));
      select.selectedIndex = control.position;
    },
  };
}

function number(first: Control, inMenu: boolean, run: Run): Widget {
  const input = make("input", first.most < 100 ? "short" : "");
  input.inputMode = "numeric";
  let value = "";
  const enter = () => {
    const typed = input.value;
    input.value = value; // The model puts it in again if it is any good.
    if (typed !== value) run(first.id, typed);
  };
  input.addEventListener("change", enter);
  input.addEventListener("focus", () => input.select());
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    enter();
    if (!input.closest("dialog")) input.blur();
  });
  return {
    element: labelled(input, inMenu ? first.name : first.label),
    show(control) {
      describe(input, control);
      if (value !== control.value) input.value = value = control.value;
    },
  };
}

function slider(first: Control, inMenu: boolean, run: Run): Widget {
  const input = make("input", first.look);
  input.type = "range";
  input.addEventListener("input", () => run(first.id, input.value));
  input.addEventListener("pointerup", () => input.blur());
  return {
    element: labelled(input, inMenu ? first.name : ""),
    show(control) {
      describe(input, control);
      input.max = String(control.most);
      input.value = String(control.position);
      input.ariaValueText = control.value;
    },
  };
}

function progress(): Widget {
  const element = make("progress");
  return {
    element,
    show(control) {
      describe(element, control);
      Object.assign(element, { max: control.most, value: control.position });
    },
  };
}

function text({ id, kind }: Control): Widget {
  const element = make("span", kind);
  element.dataset.id = id;
  return {
    element,
    show(control) {
      setText(element, control.label);
      element.dataset.widest = control.value;
    },
  };
}

const makers = { button, toggle: button, choice, number, slider, progress, text, gap: text };

export class Widgets {
  private readonly made = new Map<string, Widget & { changed: (value: unknown) => boolean }>();

  constructor(
    private readonly inMenu: boolean,
    private readonly run: Run,
  ) {}

  /** The same element every time, brought up to date. */
  element(control: Control): HTMLElement {
    let widget = this.made.get(control.id);
    if (!widget) {
      widget = { ...makers[control.kind](control, this.inMenu, this.run), changed: changeWatch() };
      this.made.set(control.id, widget);
    }
    if (widget.changed(control)) widget.show(control);
    return widget.element;
  }
}
