// Keeps the site for use offline. It stands alone: a service worker's script must import nothing here.

interface LifeEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends LifeEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const registration: { scope: string };
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;
/** Filled in by vite.config.ts. */
declare const __BUILD__: { version: string; files: string[]; rest: string[]; later: string[] };

const { version, files, rest, later } = __BUILD__;
// Several copies of the site may share a host.
const prefix = `queens ${registration.scope} `;
const cache = caches.open(prefix + version);
const patienceMilliseconds = 3000;

/** Whether all that a page needs in order to start is here, or can be fetched whole now. */
async function isComplete(page: Response, kept: Cache): Promise<boolean> {
  const listed = /<meta name="needs" content="([^"]*)"/.exec(await page.text())?.[1];
  if (listed === undefined) return false;
  await Promise.all(listed.split(" ").map((file) => asset(new Request(file), kept)));
  return true;
}

/** The host is asked first, so that a new release is seen at once; but only a whole one replaces ours. */
async function page(request: Request, kept: Cache): Promise<Response> {
  const older = await kept.match("./");
  const fetchWhole = async () => {
    const fresh = await fetch(request.url, { cache: "no-cache", redirect: "manual" });
    const isGood = fresh.type === "opaqueredirect" || (fresh.ok && (await isComplete(fresh.clone(), kept)));
    return isGood ? fresh : (older ?? fresh);
  };
  if (!older) return fetchWhole();
  const patience = new Promise<Response>((resolve) => setTimeout(resolve, patienceMilliseconds, older));
  return Promise.race([fetchWhole().catch(() => older), patience]);
}

/** These are named by their hash, so a copy is never out of date. */
async function asset(request: Request, kept: Cache): Promise<Response> {
  const known = await kept.match(request, { ignoreVary: true });
  if (known) return known;
  const response = await fetch(request);
  if (!response.ok) throw new Error(`${request.url} could not be loaded`);
  // Reading it to its end finds a download that was cut. A full cache is no reason to do without it.
  const whole = new Response(await response.blob(), {
    headers: { "content-type": response.headers.get("content-type") ?? "" },
  });
  await kept.put(request, whole.clone()).catch(() => undefined);
  return whole;
}

/** These are large, so they are passed on as they come. A download that is cut is not kept. */
async function compilerPart(event: FetchEvent, kept: Cache): Promise<Response> {
  const known = await kept.match(event.request, { ignoreVary: true });
  if (known) return known;
  const response = await fetch(event.request);
  const isPart = response.ok && !response.headers.get("content-type")?.includes("html");
  if (isPart) event.waitUntil(kept.put(event.request, response.clone()).catch(() => undefined));
  return response;
}

async function respond(event: FetchEvent): Promise<Response> {
  const { request } = event;
  if (request.url.startsWith(`${registration.scope}compiler/`)) return compilerPart(event, await cache);
  return (request.mode === "navigate" ? page : asset)(request, await cache);
}

function isOurs({ method, url, mode }: Request): boolean {
  if (method !== "GET" || !url.startsWith(registration.scope)) return false;
  const path = url.slice(registration.scope.length).replace(/[?#].*/, "");
  return mode === "navigate" ? path === "" || path === "index.html" : /^(assets|compiler)\//.test(path);
}

addEventListener("install", (event) => {
  const fill = async () => {
    const kept = await cache;
    const copyOf = (file: string) => caches.match(file, { ignoreVary: true });
    for (const file of [...files, ...rest, ...later]) {
      const copy = await copyOf(file);
      if (copy) await kept.put(file, copy);
      else if (files.includes(file)) await kept.add(new Request(file, { cache: "force-cache" }));
    }
    await kept.add(new Request("./", { cache: "no-cache" }));
    await skipWaiting();
  };
  (event as LifeEvent).waitUntil(fill());
});

addEventListener("activate", (event) => {
  const forgetOlder = async () => {
    for (const name of await caches.keys())
      if (name.startsWith(prefix) && name !== prefix + version) await caches.delete(name);
    await clients.claim();
  };
  (event as LifeEvent).waitUntil(forgetOlder());
});

addEventListener("message", (event) => {
  const keep = async (file: string) => asset(new Request(file), await cache);
  (event as Event as LifeEvent).waitUntil(Promise.allSettled(rest.map(keep)));
});

addEventListener("fetch", (event) => {
  const { request } = event as FetchEvent;
  if (isOurs(request)) (event as FetchEvent).respondWith(respond(event as FetchEvent));
});

export {};
