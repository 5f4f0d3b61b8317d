// Mouse, pen and fingers as the model's inputs. A long touch is a right click, and a pinch is the wheel.
import type { Input } from "./protocol";

const longTouchMilliseconds = 500;
const slipPixels = 8;

export function watchGestures(surface: HTMLElement, zooms: boolean, send: (input: Input) => void): void {
  const fingers = new Map<number, { x: number; y: number }>();
  let timer = 0;
  let start = { x: 0, y: 0 };
  /** The rest of this touch means nothing: it has been a pinch. */
  let spent = false;

  const place = (event: MouseEvent) => {
    const box = surface.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  };
  const pinch = () => {
    const [a = start, b = start] = fingers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)) };
  };

  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  surface.addEventListener("pointerdown", (event) => {
    start = place(event);
    clearTimeout(timer);
    if (event.pointerType !== "mouse") {
      fingers.set(event.pointerId, start);
      spent = fingers.size > 1;
      if (spent) {
        send({ kind: "leave" });
        return;
      }
      timer = window.setTimeout(() => send({ kind: "secondary", ...start }), longTouchMilliseconds);
    }
    send({ kind: event.button === 2 || event.shiftKey ? "secondary" : "press", ...start });
  });
  surface.addEventListener("pointermove", (event) => {
    const at = place(event);
    const before = pinch();
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, at);
    if (Math.hypot(at.x - start.x, at.y - start.y) > slipPixels) clearTimeout(timer);
    const { x, y, span } = pinch();
    if (fingers.size === 2) send({ kind: "zoom", x, y, amount: span / before.span });
    else if (!spent) send({ kind: "move", ...at });
  });
  surface.addEventListener("pointerup", (event) => {
    if (!spent && event.button === 0) send({ kind: "release", ...place(event) });
  });
  for (const type of ["pointerleave", "pointercancel"] as const) {
    surface.addEventListener(type, (event) => {
      clearTimeout(timer);
      fingers.delete(event.pointerId);
      spent &&= fingers.size > 0;
      send({ kind: "leave" });
    });
  }
  if (!zooms) return;
  surface.classList.add("zooms");
  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      send({
        kind: "zoom",
        ...place(event),
        amount: 1.3 ** (-Math.sign(event.deltaY) * Math.min(1, Math.abs(event.deltaY) / 40)),
      });
    },
    { passive: false },
  );
}
