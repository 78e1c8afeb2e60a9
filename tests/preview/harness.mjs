// Runs the real `qbank preview` on a bank in the current folder.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const BLUEPRINT = `code: MET
title: Metals
domains:
  - {id: light, title: Light metals, weight: 50}
  - {id: heavy, title: Heavy metals, weight: 50}
`;

/** @param {number} width */
export const picture = (width) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="40"><rect width="40" height="40"/></svg>`;

/**
 * A sound question of eight lines and `more`, as an item of a list.
 * @param {string} stem
 * @param {string[]} more
 */
export function item(stem, ...more) {
  const domain = more.some((line) => line.startsWith("domain:")) ? [] : ["domain: light"];
  const lines = [`stem: ${JSON.stringify(stem)}`, ...domain, ...more, "options:"];
  lines.push("  - text: Yes", "    correct: true", "    rationale: That is how it behaves.");
  lines.push("  - text: No", "    rationale: Its nature says otherwise.");
  return `- ${lines.join("\n  ")}\n`;
}

/**
 * Waits until `read` gives what is expected.
 * @param {() => Promise<unknown>} read
 * @param {unknown} expected
 */
export async function eventually(read, expected) {
  for (let tries = 600; ; tries--) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (tries === 0) throw error;
      await sleep(50);
    }
  }
}

export class Preview {
  folder = resolve(mkdtempSync("preview-"));
  address = "";
  printed = "";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  /**
   * @param {import("node:test").TestContext} test
   * @param {Record<string, string>} files
   * @param {string[]} flags
   */
  static async over(test, files, ...flags) {
    const preview = new Preview();
    for (const [name, text] of Object.entries(files)) preview.write(name, text);
    test.after(() => preview.#process?.kill("SIGKILL"));
    await preview.start(...flags);
    return preview;
  }

  /** @param {string[]} flags */
  async start(...flags) {
    const child = (this.#process = spawn("qbank", ["preview", ...flags], { cwd: this.folder }));
    this.printed = "";
    child.stdout.on("data", (data) => (this.printed += data));
    child.stderr.on("data", (data) => (this.printed += data));
    await Promise.race([once(child.stdout, "data"), once(child, "close")]);
    this.address =
      /http:\/\/127\.0\.0\.1:\d+\//.exec(this.printed)?.[0] ?? assert.fail(this.printed);
  }

  /** Presses Ctrl-C, and gives the exit status. */
  async stop() {
    const child = this.#process ?? assert.fail();
    child.kill("SIGINT");
    return (await once(child, "close"))[0];
  }

  get port() {
    return new URL(this.address).port;
  }

  /** @param {string} name */
  path(name) {
    return join(this.folder, name);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
  }

  /**
   * Sends the path and the headers as they are given.
   * @param {string} path
   * @param {Record<string, string>} [headers]
   * @param {string} [method]
   */
  async ask(path, headers = {}, method = "GET") {
    const request = get({ host: "127.0.0.1", port: this.port, path, headers, method });
    const [response] = await once(request, "response");
    let body = "";
    for await (const chunk of response.setEncoding("utf8")) body += chunk;
    return { status: response.statusCode, headers: response.headers, body };
  }

  /** @param {Record<string, string>} [query] */
  async view(query = {}) {
    return JSON.parse((await this.ask(`/view?${new URLSearchParams(query)}`)).body);
  }
}
