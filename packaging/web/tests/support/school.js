// The school's real server, on this machine.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { REPOSITORY, SITE } from "./host.js";

export class School {
  address = "http://127.0.0.1:0/";
  /** All that it has ever printed. */
  log = "";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  /** @param {string} data Its data folder. */
  constructor(data) {
    this.data = data;
  }

  /** After a kill, it has the address that it had before. */
  async start() {
    const options = ["--data", this.data, "--site", SITE, "--listen", new URL(this.address).host];
    const command = ["run", "--quiet", "--bin", "falling-banana-server", "--", ...options];
    const { stdout, stderr } = (this.#process = spawn("cargo", command, { cwd: REPOSITORY }));
    for (const stream of [stdout, stderr]) stream.on("data", (text) => (this.log += text));
    const [printed] = await Promise.race([once(stdout, "data"), once(stdout, "end")]);
    if (!printed) throw new Error(`The server did not start: ${this.log}`);
    this.address = String(printed).trim();
    return this;
  }

  /** It is given no chance to tidy up. */
  async kill() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  /** Every byte in its folder. */
  disk() {
    const files = readdirSync(this.data).map((name) => readFileSync(join(this.data, name)));
    return Buffer.concat(files);
  }

  /** @param {import("./teacher.js").Teacher} teacher */
  async connect(teacher) {
    await teacher.press("School server");
    if (!teacher.host) await teacher.fill("The server's address", this.address);
    await teacher.fill("This class's name", "Kingfishers");
    await teacher.fill("Joining code", readFileSync(join(this.data, "joining-code.txt"), "utf8"));
    return (await teacher.press("Connect")).sees(/Everything here has reached the server/);
  }
}
