// A static host on this machine, with the site in a sub-folder.

import { cpSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const REPOSITORY = fileURLToPath(new URL("../../../../", import.meta.url));
export const SITE = join(REPOSITORY, "target/web");

const FOLDER = "/class/3b/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/** @param {(path: string) => boolean} isCounted */
export function gzippedBytes(isCounted) {
  const paths = readdirSync(SITE, { recursive: true }).map((name) => join(SITE, name));
  const files = paths.filter((path) => statSync(path).isFile() && isCounted(path));
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
}

/**
 * Copies the site to `folder` as its next version, whose own folder is app-next.
 * @param {string} folder
 */
export function nextVersion(folder) {
  const old = readdirSync(SITE).find((name) => name.startsWith("app-"));
  cpSync(SITE, folder, { recursive: true });
  renameSync(join(folder, old), join(folder, "app-next"));
  for (const file of ["index.html", "desk/index.html", "offline.js"].map((name) =>
    join(folder, name),
  )) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "app-next"));
  }
  return folder;
}

export class Host {
  root = SITE;
  types = { ...TYPES };
  /** @type {string[]} */
  asked = [];
  /** @type {RegExp | undefined} The connection is cut for these. */
  failing;
  /** Whether it gzips its files, as GitHub Pages does. */
  compresses = false;
  /** The bytes of all the files that it has sent. */
  sent = 0;
  address = "";

  #server = createServer(async (request, response) => {
    const path = request.url ?? "";
    this.asked.push(path);
    if (this.failing?.test(path)) return request.socket.destroy();
    const name = path
      .split("?")[0]
      .slice(FOLDER.length)
      .replace(/(^|\/)$/, "$1index.html");
    const isOurs = path.startsWith(FOLDER) && !name.includes("..");
    const body = isOurs && (await readFile(join(this.root, name)).catch(() => undefined));
    if (!body) return response.writeHead(404).end();
    const type = this.types[extname(name)] ?? "application/octet-stream";
    // As many hosts do, which is how a stale page comes about.
    const headers = { "content-type": type, "cache-control": "max-age=600" };
    const content = this.compresses ? this.#gzipped(name, body) : body;
    if (this.compresses) headers["content-encoding"] = "gzip";
    this.sent += content.length;
    response.writeHead(200, headers).end(content);
  });

  /** @type {Map<string, Buffer>} */
  #packed = new Map();

  /** @type {(name: string, body: Buffer) => Buffer} */
  #gzipped(name, body) {
    if (!this.#packed.has(name)) this.#packed.set(name, gzipSync(body));
    return this.#packed.get(name);
  }

  static async start() {
    const host = new Host();
    await new Promise((resolve) => host.#server.listen(0, "127.0.0.1", resolve));
    host.address = `http://127.0.0.1:${host.#server.address().port}${FOLDER}`;
    return host;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
