// Tries what needs no editor, of the extension that vscode_test.cpp has unpacked into vsix/.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { test } from "node:test";

const load = createRequire(resolve("vsix/extension/package.json"));
const manifest = load("./package.json");
const { bankNear } = load("./src/bank");
const { PreviewServer, pageAt } = load("./src/preview_server");
const { findProgram } = load("./src/programs");
const BIN = `${process.env.BUILD_DIR}/bin`;

/**
 * @param {string} file
 * @param {string} text
 */
function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { mode: 0o755 });
}

test("has qbank's version, and each library with its licence and what it loads", () => {
  assert.equal(manifest.version, process.env.VERSION);
  assert.ok(existsSync(load.resolve(manifest.main)));
  assert.ok(existsSync(load.resolve("vscode-languageclient/node")));
  const names = new Set(Object.keys(manifest.dependencies));
  for (const name of names) {
    const folder = `vsix/extension/node_modules/${name}`;
    assert.match(readdirSync(folder).join(), /licen[cs]e/i, name);
    const { dependencies = {} } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    Object.keys(dependencies).forEach((each) => names.add(each));
  }
  assert.ok(existsSync(load.resolve("minimatch")));
  assert.ok(load("vscode-languageserver-protocol/node").StreamMessageReader);
});

test("lets no repository choose the program", async (t) => {
  assert.equal(
    manifest.contributes.configuration.properties["qbank.programFolder"].scope,
    "machine",
  );
  assert.equal(manifest.capabilities.untrustedWorkspaces.supported, false);
  const { PATH } = process.env;
  t.after(() => (process.env.PATH = PATH));
  for (const file of ["qlint", "tools/qlint"]) write(file, "#!/bin/sh\necho '  --lsp'\n");
  process.env.PATH = ":.:tools";
  await assert.rejects(findProgram("qlint", ""), /was not found\. Install qbank/);
  await assert.rejects(findProgram("qlint", "tools"), /no qlint in "tools".* full path/);
  process.env.PATH = `:.:tools:${BIN}`;
  assert.equal(await findProgram("qlint", ""), `${BIN}/qlint`);
});

test("takes the setting as people write it, and then never PATH", async () => {
  for (const setting of [BIN, ` "${BIN}" `, dirname(BIN)]) {
    assert.equal(await findProgram("qbank", setting), `${BIN}/qbank`);
  }
  write(`${process.env.HOME}/a b;c/qlint`, "#!/bin/sh\necho '  --lsp'\n");
  assert.equal(await findProgram("qlint", "~/a b;c"), `${process.env.HOME}/a b;c/qlint`);
  await assert.rejects(findProgram("qbank", "~/a b;c"), /There is no qbank in/);
});

test("says what to do about an old or broken program", async () => {
  write("old/qlint", "#!/bin/sh\necho '  --fix'\n");
  await assert.rejects(findProgram("qlint", resolve("old")), /too old.* install the latest/);
  write("broken/qlint", "#!/bin/sh\nexit 3\n");
  await assert.rejects(findProgram("qlint", resolve("broken")), /does not run \(3\)\. Install/);
});

test("sees a bank only where there may be one", () => {
  const near = (file = "", text = "") => bankNear({ fileName: resolve(file), getText: () => text });
  write("course/.qlint.yaml", "bank: questions\n");
  assert.equal(near("course/questions/a.yml"), resolve("course/.qlint.yaml"));
  assert.equal(near("bank/exam/new.json"), resolve("bank"));
  assert.equal(near("bank/notes.md"), undefined);
  assert.equal(near("app/config.yaml", "system: x\noptions: []\n"), undefined);
  assert.equal(near("loose.json", '{"stem": "Why?", "options": []}'), resolve("loose.json"));
});

test("starts and ends the preview", async (t) => {
  const server = new PreviewServer(`${BIN}/qbank`, resolve("bank"));
  t.after(() => server.stop());
  const page = pageAt(await server.address, resolve("bank/a.yaml"), 1);
  assert.equal((await fetch(page)).status, 200);
  server.stop();
  await server.ended;
  await assert.rejects(fetch(page));
});

test("tells why the preview did not start", async () => {
  const server = new PreviewServer(`${BIN}/qbank`, resolve("gone"));
  assert.equal(await server.address, undefined);
  assert.match(await server.ended, /no such file or folder/);
});

test("keeps any file name whole in the address", () => {
  const file = 'C:\\bank\\C++ & "C#" 100%41 <問>.yaml';
  const page = pageAt("http://127.0.0.1:1/", file, 7);
  assert.deepEqual(Object.fromEntries(page.searchParams), { file, line: "7" });
  assert.doesNotMatch(page.href, /["<>]/);
});
