// The WebAssembly build and the native one get the same messages, and must give the same answers.
import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { build } from "./host";
import { wasmCore } from "./wasm";

for (const seed of [1, 2, 3, 4]) {
  test(`both builds give the same views for seed ${seed} @laptop`, async () => {
    const core = await wasmCore();
    const messages: string[] = [];
    const answers: string[] = [];
    let state = seed;
    const below = (bound: number) => (state = (state * 48271) % 2147483647) % bound;
    const pick = <Item>(items: Item[]) => items[below(items.length)];
    let view!: { controls: { id: string }[]; panels: { id: string }[] };
    let now = 0;

    const send = (message: object) => {
      messages.push(JSON.stringify({ ...message, now }));
      answers.push(core(messages.at(-1)!));
      const answer = JSON.parse(answers.at(-1)!);
      expect(answer.error).toBeUndefined();
      view = answer.view ?? view;
      for (const { kind, text, job } of answer.effects ?? []) {
        if (kind === "startJob")
          send({ call: "deliver", job, last: true, reply: send({ call: "perform", request: text }) });
      }
      return answer;
    };

    const host = {
      embedded: false,
      touch: seed % 2 === 0,
      dark: seed > 2,
      still: false,
      cores: 2,
      width: 400 * seed,
      height: 800,
    };
    send({ call: "start", host, settings: {} });
    // Sizes stay small, so that no batch of a listing ends by the clock.
    send({
      call: "link",
      link: ["n=6&panels=code,stack,tree", "n=7&page=play", "n=6&page=browse", "course=first&stop=3"][
        seed - 1
      ],
    });
    for (let move = 0; move < 300; move++) {
      now += below(500);
      const { id } = pick(view.controls);
      if (!id.endsWith("larger")) send({ call: "run", id, value: String(below(8)) });
      const input = { call: "input", panel: pick(view.panels).id, x: below(480), y: below(480) };
      for (const kind of ["press", pick(["release", "release", "move", "secondary"])])
        send({ ...input, kind });
      send({ call: "paint", panel: pick(view.panels).id });
    }

    const native = execFileSync(`${build}/dev/bin/queens_bridge`, {
      input: messages.join("\n") + "\n",
      maxBuffer: 1 << 30,
    });
    const lines = String(native).trimEnd().split("\n");
    expect(lines.length).toBe(answers.length);
    const differing = lines.findIndex((line, index) => line !== answers[index]);
    if (differing >= 0)
      expect(JSON.parse(answers[differing]), messages[differing]).toEqual(JSON.parse(lines[differing]));
    expect(differing).toBe(-1);
  });
}
