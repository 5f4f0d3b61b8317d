// The browser's side of draw::Canvas.
import type { Mark } from "./protocol";

const aligns = ["left", "center", "right"] as const;
const families = ['system-ui, "DejaVu Sans", sans-serif', '"DejaVu Sans Mono", Menlo, monospace'];

const css = (colour: number) => "#" + colour.toString(16).padStart(8, "0");

/** Clears the canvas, gives it that size at that scale, and draws the marks. */
export function replay(
  canvas: HTMLCanvasElement,
  marks: Mark[],
  width: number,
  height: number,
  scale: number,
): CanvasRenderingContext2D {
  const across = Math.max(1, Math.round(width * scale));
  const down = Math.max(1, Math.round(height * scale));
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw");
  context.setTransform(scale, 0, 0, scale, 0, 0);
  context.clearRect(0, 0, width + 1, height + 1);
  context.lineCap = context.lineJoin = "round";

  for (const mark of marks) {
    context.fillStyle = css(mark[2]);
    if (mark[0] === 3) {
      const [, text, , align, bold, mono, size, x, y] = mark;
      context.font = `${bold ? "bold " : ""}${size / 100}px ${families[mono] ?? ""}`;
      context.textAlign = aligns[align] ?? "left";
      context.fillText(text, x / 100, y / 100);
      continue;
    }
    const [kind, , fill, edge, lineWidth, dash, radius, ...hundredths] = mark;
    const at = (index: number) => (hundredths[index] ?? 0) / 100;
    context.beginPath();
    if (kind === 0) context.roundRect(at(0), at(1), at(2), at(3), radius / 100);
    else for (let index = 0; index < hundredths.length; index += 2) context.lineTo(at(index), at(index + 1));
    if (kind === 2) context.closePath();
    if (fill % 256 > 0) context.fill();
    if (edge % 256 === 0) continue;
    context.strokeStyle = css(edge);
    context.lineWidth = lineWidth / 100;
    context.setLineDash(dash > 0 ? [dash / 100] : []);
    context.stroke();
  }
  return context;
}
