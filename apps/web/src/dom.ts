// Text only ever enters the page as text nodes, so none of it can become markup.

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export const causeOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export function find(selector: string, within: ParentNode = document): HTMLElement {
  const element = within.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

/** Leaves text that is the same alone, so that a selection survives and a screen reader does not repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Leaves children that are the same alone, so that the focus survives. */
export function setChildren(parent: Element, children: Element[]): void {
  for (const old of [...parent.children]) if (!children.includes(old)) old.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/** Returns a test of whether a value differs from the one that it was last given. */
export function changeWatch(): (value: unknown) => boolean {
  let last: string | undefined;
  return (value) => {
    const before = last;
    last = JSON.stringify(value);
    return last !== before;
  };
}

export function icon(path: string): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", path);
  return svg;
}

export function download(name: string, contents: BlobPart, type: string): void {
  const link = make("a");
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A dialog with a button for each answer, and Cancel. `answer` is "" if it is cancelled. */
export function ask(
  title: string,
  answers: string[],
): { dialog: HTMLDialogElement; answer: Promise<string> } {
  const buttons = answers.map((answer) => Object.assign(make("button", "", answer), { value: answer }));
  const form = make("form", "answers", ...buttons, make("button", "flat", "Cancel"));
  form.method = "dialog";
  const dialog = document.body.appendChild(make("dialog", "", make("h2", "", title), form));
  dialog.setAttribute("aria-label", title);
  dialog.showModal();
  const answer = new Promise<string>((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
  return { dialog, answer };
}
