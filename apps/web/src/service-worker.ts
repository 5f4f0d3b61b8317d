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
declare const __BUILD__: { version: string; files: string[] };

const { version, files } = __BUILD__;
// Several copies of the site may share a host.
const prefix = `queens ${registration.scope} `;
const cache = caches.open(prefix + version);
const patienceMilliseconds = 3000;

async function respond(request: Request): Promise<Response> {
  const kept = await cache;
  if (request.mode === "navigate") {
    // The page itself is asked for first, so that a new release is seen at once. All else is named by its hash.
    const fresh = fetch(request.url, {
      redirect: "manual",
      signal: AbortSignal.timeout(patienceMilliseconds),
    });
    return fresh.catch(async () => (await kept.match("./")) ?? Response.error());
  }
  const known = await kept.match(request, { ignoreVary: true });
  if (known) return known;
  const response = await fetch(request);
  if (response.ok) await kept.put(request, response.clone());
  return response;
}

function isOurs({ method, url, mode }: Request): boolean {
  if (method !== "GET" || !url.startsWith(registration.scope)) return false;
  const path = url.slice(registration.scope.length).replace(/[?#].*/, "");
  return mode === "navigate" ? path === "" || path === "index.html" : path.startsWith("assets/");
}

addEventListener("install", (event) => {
  (event as LifeEvent).waitUntil(
    cache
      .then((kept) =>
        kept.addAll(
          files.map((file) => new Request(file, { cache: file === "./" ? "no-cache" : "force-cache" })),
        ),
      )
      .then(skipWaiting),
  );
});

addEventListener("activate", (event) => {
  const forgetOlder = async () => {
    for (const name of await caches.keys())
      if (name.startsWith(prefix) && name !== prefix + version) await caches.delete(name);
    await clients.claim();
  };
  (event as LifeEvent).waitUntil(forgetOlder());
});

addEventListener("fetch", (event) => {
  const { request } = event as FetchEvent;
  if (isOurs(request)) (event as FetchEvent).respondWith(respond(request));
});

export {};
