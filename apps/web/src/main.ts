import { builtInLink, isOneFile, loadWasm } from "./one-file";
import { Address } from "./address";
import { startCore } from "./core";
import { causeOf, find } from "./dom";
import { effectPerformer } from "./effects";
import { watchTransfers } from "./files";
import { currentHost, watchHost } from "./host";
import { watchKeys } from "./keys";
import { Model } from "./model";
import type { Control } from "./protocol";
import { Programs } from "./programs";
import { Stage } from "./stage";
import { Store } from "./storage";
import "./style/controls.css";
import "./style/panels.css";
import "./style/editor.css";
import "./style/layout.css";

/** The editor is fetched for use offline only once the first page has long been drawn. */
const restAfterMilliseconds = 3000;

async function start(): Promise<void> {
  const wasm = await loadWasm();
  const model = new Model(await startCore(wasm));
  const stage = new Stage(model);
  const address = new Address(model);
  const store = new Store();
  const programs = new Programs(model);
  const perform = effectPerformer(model, wasm, programs);
  const report = (work: Promise<unknown>) =>
    void work.catch((error: unknown) => model.notify(causeOf(error)));
  let controls: Control[] = [];

  model.onChanges = (changes) => store.save(changes);
  model.onEffect = (effect) => report(perform(effect));
  model.onView = (view) => {
    controls = view.controls;
    stage.show(view);
    programs.show(view);
    address.show(view);
  };
  watchKeys(
    () => controls,
    (id) => model.run(id),
  );
  store.watch(() => model.send({ call: "stored", settings: store.load() }));
  watchTransfers(model, report);
  watchHost(() => model.send({ call: "host", host: currentHost() }));

  const host = currentHost();
  document.body.classList.toggle("embedded", host.embedded);
  find("#loading").remove();
  find("#app").hidden = false;
  model.send({ call: "start", host, settings: store.load() });
  const link = location.hash.slice(1) || builtInLink;
  if (link) address.openAtStart(link);
  else if (!host.embedded) model.send({ call: "welcome" });

  // Without one, as on plain http, the site still works; only not offline.
  if (isOneFile || !("serviceWorker" in navigator)) return;
  navigator.serviceWorker.register("service-worker.js").catch(() => undefined);
  const { active } = await navigator.serviceWorker.ready;
  setTimeout(() => active?.postMessage("keep the rest"), restAfterMilliseconds);
}

start().catch((error: unknown) => {
  document.body.textContent = `Queens cannot start in this browser: ${causeOf(error)}`;
});
