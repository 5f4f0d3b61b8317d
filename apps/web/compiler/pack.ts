// Makes the site's folder `compiler`: Clang from npm, and what is built with it in advance. The files are
// compressed here, so that their size does not depend on the host, and none has more than 25 MB.
import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { existsSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { runLLVM } from "@yowasp/clang";
import { optionsFor } from "../src/programs/clang/options.ts";
import { runTool, treeOf } from "../src/programs/clang/tools.ts";

type Files = Record<string, string>;

async function filesIn(folder: string, home: string): Promise<Files> {
  const files: Files = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = resolve(entry.parentPath, entry.name);
    if (/\.[ch]$/.test(path)) files[`${home}/${relative(folder, path)}`] = await readFile(path, "utf8");
  }
  return files;
}

async function compiled(words: string[], files: Files): Promise<Uint8Array> {
  await runLLVM(undefined, {}, { fetchProgress: () => undefined });
  return (await runTool(runLLVM, words, treeOf(files))).bytes;
}

/** Returns the path of each file, by the name that the compiler's worker asks for. `cache` keeps them. */
export async function packCompiler(web: string, recorders: string, cache: string): Promise<Files> {
  const paths: Files = {};
  const clang = resolve(web, "node_modules/@yowasp/clang");
  const version = await readFile(resolve(clang, "package.json"), "utf8");
  const keep = async (name: string, recipe: unknown, make: () => Promise<Uint8Array | string>) => {
    const hash = createHash("sha256").update(JSON.stringify([version, recipe]));
    const isScript = name.endsWith(".js");
    const file = `${name.replace(/\.\w+$/, "")}-${hash.digest("hex").slice(0, 8)}.${isScript ? "js" : "bin"}`;
    const path = (paths[name] = resolve(cache, file));
    if (existsSync(path)) return;
    await writeFile(`${path}.part`, isScript ? await make() : await promisify(gzip)(await make()));
    await rename(`${path}.part`, path);
  };

  await mkdir(cache, { recursive: true });
  const published = resolve(clang, "gen");
  const copying = (await readdir(published)).map((name) =>
    keep(name, "", () => readFile(resolve(published, name))),
  );
  const ours = {
    ...(await filesIn(recorders, "/queens")),
    ...(await filesIn(resolve(web, "compiler"), "/queens")),
  };
  const headers = Object.fromEntries(Object.entries(ours).filter(([path]) => path.includes("/include/")));
  await keep("headers.json", headers, () => Promise.resolve(JSON.stringify(headers)));

  const recorder = [
    ...optionsFor.c,
    "-D_WASI_EMULATED_MMAN",
    "-O2",
    "-Wall",
    "-Wextra",
    "-Werror",
    "-emit-obj",
    "/queens/recorder.c",
  ];
  await keep("recorder.o", [recorder, ours], () => compiled(recorder, ours));
  const all = "/queens/precompiled.h";
  const library = [...optionsFor.cpp, "-xc++-header", "-emit-pch", "-fpch-instantiate-templates", all];
  await keep("library.pch", [library, ours[all], ours["/queens/include/bits/stdc++.h"]], () =>
    compiled(library, ours),
  );
  await Promise.all(copying);

  const wanted = Object.values(paths).map((path) => basename(path));
  for (const name of await readdir(cache)) if (!wanted.includes(name)) await rm(resolve(cache, name));
  return paths;
}
