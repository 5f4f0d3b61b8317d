// Every command in one sheet, and the dialog that the model opens.
import { Widgets } from "./controls";
import { changeWatch, find, icon, make, setChildren, setText } from "./dom";
import type { Model } from "./model";
import type { Control, View } from "./protocol";

export class Dialogs {
  private readonly menu = find("#menu") as HTMLDialogElement;
  private readonly dialog = find("#dialog") as HTMLDialogElement;
  private readonly sections = new Map<string, { section: HTMLElement; heading: HTMLElement }>();
  private readonly keysChanged = changeWatch();
  private readonly widgets: Widgets;
  private controls: Control[] = [];

  constructor(model: Model) {
    this.widgets = new Widgets(true, (id, value) => {
      // A button has done its work at once; anything else shows its new state here.
      const control = this.controls.find((each) => each.id === id);
      if (control?.kind === "button" || control?.bar === "pages") this.menu.close();
      model.run(id, value);
    });
    const opener = find("#open-menu");
    opener.append(icon("M4 7h16M4 12h16M4 17h16"));
    opener.addEventListener("click", () => {
      this.fillMenu();
      this.menu.showModal();
    });
    this.dialog.addEventListener("cancel", () => model.run("close"));
    this.menu.addEventListener("click", (event) => {
      if (event.target === this.menu && event.offsetX < 0) this.menu.close(); // On the backdrop.
    });
  }

  show(view: View): void {
    this.controls = view.controls;
    if (this.menu.open) this.fillMenu();
    setText(find("#dialog-title"), view.dialog);
    setText(find("#dialog-text"), view.dialogText);
    find("#help").hidden = !view.help;
    const keyed = view.help ? view.controls.filter((control) => control.keys.length > 0) : [];
    if (this.keysChanged(keyed.map((control) => control.id))) {
      find("#keys").replaceChildren(
        ...keyed.map(({ keys, name }) =>
          make("div", "", make("dt", "", make("kbd", "", keys[0] ?? "")), make("dd", "", name)),
        ),
      );
    }
    if (!view.dialog) this.dialog.close();
    if (view.dialog && !this.dialog.open) {
      this.dialog.showModal();
      this.dialog.querySelector<HTMLElement>("input, select")?.focus();
    }
    // A modal dialog would cover the notice, and hide it from screen readers.
    const top = [this.dialog, this.menu].find((dialog) => dialog.open) ?? find("main");
    if (find("#notice").parentElement !== top) top.append(find("#notice"));
  }

  private fillMenu(): void {
    const listed = this.controls.filter(
      ({ menu, kind }) => menu && kind !== "text" && kind !== "gap" && kind !== "progress",
    );
    const sections = [...new Set(listed.map((control) => control.menu))].map((name) => {
      const made = this.sections.get(name) ?? {
        section: Object.assign(make("details"), { name: "menu" }),
        heading: make("summary", "", name),
      };
      this.sections.set(name, made);
      const entries = listed
        .filter((control) => control.menu === name)
        .map((control) => this.widgets.element(control));
      setChildren(made.section, [made.heading, ...entries]);
      return made.section;
    });
    setChildren(find("#menus"), sections);
  }
}
