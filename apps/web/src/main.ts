import { builtInLink, isOneFile, loadWasm } from "./one-file";
import { Address } from "./address";
import { startCore } from "./core";
import { find } from "./dom";
import { effectPerformer } from "./effects";
import { watchTransfers } from "./files";
import { currentHost, loadSettings, saveSettings, watchHost } from "./host";
import { watchKeys } from "./keys";
import { Model } from "./model";
import type { Control } from "./protocol";
import { Stage } from "./stage";
import "./style/controls.css";
import "./style/panels.css";
import "./style/layout.css";

const causeOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

async function start(): Promise<void> {
  const wasm = await loadWasm();
  const model = new Model(await startCore(wasm));
  const stage = new Stage(model);
  const address = new Address(model);
  const perform = effectPerformer(model, wasm);
  const report = (work: Promise<unknown>) =>
    void work.catch((error: unknown) => model.notify(causeOf(error)));
  let controls: Control[] = [];

  model.onSettings = saveSettings;
  model.onEffect = (effect) => report(perform(effect));
  model.onView = (view) => {
    controls = view.controls;
    stage.show(view);
    address.show(view);
  };
  watchKeys(
    () => controls,
    (id) => model.run(id),
  );
  watchTransfers(model, report);
  watchHost(() => model.send({ call: "host", host: currentHost() }));

  const host = currentHost();
  document.body.classList.toggle("embedded", host.embedded);
  find("#loading").remove();
  find("#app").hidden = false;
  model.send({ call: "start", host, settings: loadSettings() });
  const link = location.hash.slice(1) || builtInLink;
  if (link) address.open(link);
  else if (!host.embedded) model.send({ call: "welcome" });

  // Without one, as on plain http, the site still works; only not offline.
  if (!isOneFile && "serviceWorker" in navigator)
    navigator.serviceWorker.register("service-worker.js").catch(() => undefined);
}

start().catch((error: unknown) => {
  document.body.textContent = `Queens cannot start in this browser: ${causeOf(error)}`;
});
