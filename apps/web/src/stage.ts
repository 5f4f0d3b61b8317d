// Puts a view into the page of index.html. The style sheet arranges it for each size of screen.
import { Widgets } from "./controls";
import { changeWatch, find, make, setChildren, setText } from "./dom";
import { Dialogs } from "./menu";
import type { Model } from "./model";
import { Picture } from "./picture";
import type { View } from "./protocol";
import { CaptionPanel, CodePanel, StackPanel } from "./text-panels";

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];

export class Stage {
  private readonly pictures = new Map<string, Picture>();
  private readonly captions = all("[data-caption]").map((holder) => new CaptionPanel(holder));
  private readonly code = new CodePanel();
  private readonly themeChanged = changeWatch();
  private page = "";
  private readonly stack: StackPanel;
  private readonly widgets: Widgets;
  private readonly dialogs: Dialogs;

  constructor(model: Model) {
    this.widgets = new Widgets(false, (id, value) => model.run(id, value));
    this.stack = new StackPanel((call) => model.run(`${this.page}.call`, String(call)));
    this.dialogs = new Dialogs(model);
    for (const card of all("[data-card]")) {
      const id = card.dataset.card ?? "";
      const bar = make("div");
      bar.dataset.bar = id;
      if (card.childElementCount === 0) card.appendChild(make("div")).dataset.panel = id;
      card.prepend(make("div", "heading", make("h2"), bar));
    }
    // Their type is sized by this. A container query would do, but makes each layout several times as slow.
    for (const card of all("#lists > [data-card]")) {
      new ResizeObserver(([entry]) =>
        card.style.setProperty("--width", `${entry?.contentRect.width ?? 0}px`),
      ).observe(card);
    }
    for (const holder of all("[data-panel]")) {
      const id = holder.dataset.panel ?? "";
      this.pictures.set(id, new Picture(model, id, holder));
    }
  }

  show(view: View): void {
    this.page = view.page;
    this.showTheme(view.theme);
    document.title = `${view.title} · Queens`;
    setText(find("#title"), view.title);
    const panel = (id = "") => view.panels.find((each) => each.id === id);

    for (const bar of all("[data-bar]")) {
      const controls = view.controls.filter((control) => control.bar === bar.dataset.bar);
      setChildren(
        bar,
        controls.map((control) => this.widgets.element(control)),
      );
      bar.hidden = controls.every((control) => control.kind === "gap");
    }
    for (const holder of all("[data-panel], [data-card]")) {
      const shown = panel(holder.dataset.panel ?? holder.dataset.card);
      holder.hidden = !shown;
      if (shown && holder.dataset.card) setText(find("h2", holder), shown.name);
    }
    for (const group of [...all(".lane, #lists"), find("#side")]) {
      group.hidden = [...group.children].every((part) => part.hasAttribute("hidden"));
    }
    find("#app").className = [
      view.page,
      view.page === "code" && !panel("board0") ? "not-run" : "",
      find("#side").hidden ? "" : "with-side",
      view.captions.length > 1 ? "comparing" : "",
    ].join(" ");

    this.captions.forEach((caption, lane) => caption.show(view.captions[lane]));
    this.code.show(view.code);
    this.stack.show(view);
    this.showGuide(view.guide);
    this.dialogs.show(view);
    for (const [id, picture] of this.pictures) picture.show(panel(id));
    setText(find("#announcement"), view.announcement);
    setText(find("#notice"), view.notice);
  }

  private showTheme(theme: View["theme"]): void {
    if (!this.themeChanged(theme)) return;
    const { style } = document.documentElement;
    for (const [name, colour] of Object.entries(theme.colours)) style.setProperty(`--${name}`, colour);
    style.colorScheme = theme.dark ? "dark" : "light";
    style.fontSize = `${100 * theme.scale}%`;
  }

  private showGuide(guide: View["guide"]): void {
    const card = find("#guide");
    card.hidden = !guide;
    if (!guide) return;
    card.className = guide.done ? "good" : "plain";
    setText(find("h2", card), guide.heading);
    setText(find(".note", card), guide.note);
    setText(find(".task", card), guide.task);
  }
}
