// What the preview's server answers, and what it refuses.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { test } from "node:test";
import { BLUEPRINT, Preview, eventually, item, picture } from "./harness.mjs";

const IRON = item("Does iron rust?");
const GOLD = item("Is gold soft?");
const ZINC = item("Is zinc brittle when cold?");
const BANK = { "bank/blueprint.yaml": BLUEPRINT, "bank/a.yaml": IRON + GOLD + ZINC };

/** @param {any} view */
const nameOfOpen = ({ list, open }) =>
  list.rows.find((/** @type {any} */ row) => row.serial === open.serial).name;

/** @param {any} view */
const listed = ({ list }) => list.rows.map((/** @type {any} */ row) => row.name ?? row.path);

/**
 * @param {Preview} preview
 * @param {string[]} words
 */
const run = (preview, ...words) =>
  spawnSync(words[0], words.slice(1), { cwd: preview.folder, encoding: "utf8", timeout: 60_000 });

test("prints one line, keeps its port, writes nothing and ends quietly", async (t) => {
  const preview = await Preview.over(t, BANK);
  await preview.view();
  const second = run(preview, "qbank", "preview", "--port", preview.port);
  assert.deepEqual([second.status, second.stdout], [2, ""]);
  assert.match(second.stderr, /cannot use port \d+: it is taken/);
  assert.equal(await preview.stop(), 0);
  assert.equal(preview.printed, `The preview is at ${preview.address} (Ctrl-C ends it)\n`);
  assert.deepEqual(readdirSync(preview.folder), ["bank"]);
  assert.deepEqual(readdirSync(preview.path("bank")).sort(), ["a.yaml", "blueprint.yaml"]);
  assert.equal(readFileSync(preview.path("bank/a.yaml"), "utf8"), BANK["bank/a.yaml"]);

  assert.match(run(preview, "qbank", "preview", "absent").stderr, /absent: there is no such file/);
  rmSync(preview.path("bank"), { recursive: true });
  assert.match(run(preview, "qbank", "preview").stderr, /there is no folder named bank/);
});

test("answers only under its own name, and only to its own page", async (t) => {
  const preview = await Preview.over(t, BANK);
  const { port } = preview;
  for (const path of ["/", "/view", "/assets/preview.js"]) {
    for (const host of [`127.0.0.1:${port}`, `LocalHost:${port}`]) {
      const { status, headers } = await preview.ask(path, { host, "accept-encoding": "br, gzip" });
      assert.equal(status, 200);
      assert.equal(headers["content-encoding"], undefined);
      assert.equal(headers["access-control-allow-origin"], undefined);
      assert.equal(headers["x-content-type-options"], "nosniff");
    }
    for (const host of [
      `a.test:${port}`,
      `localhost.a.test:${port}`,
      "localhost",
      `localhost:${port}0`,
    ]) {
      assert.equal((await preview.ask(path, { host })).status, 403, host);
    }
    for (const site of ["cross-site", "same-site"]) {
      const { status } = await preview.ask(path, { "sec-fetch-site": site });
      assert.equal(status, path === "/" ? 200 : 403);
    }
    assert.equal((await preview.ask(path, {}, "POST")).status, 405);
  }
});

test("serves no file by its name, and no image from outside the bank", async (t) => {
  const preview = await Preview.over(t, {
    "bank/a.yaml": item("Is ![one](../out.svg) like ![two](link.svg) or ![three](in.svg)?"),
    "bank/in.svg": picture(41),
    "out.svg": picture(42),
    "out.yaml": GOLD,
  });
  symlinkSync("../out.svg", preview.path("bank/link.svg"));
  const { open } = await preview.view();
  const images = [...open.question.article.matchAll(/base64,([^"]*)/g)].map(([, data]) =>
    atob(data),
  );
  assert.deepEqual(images, [picture(41)]);
  for (const path of [
    "/in.svg",
    "/bank/a.yaml",
    "/../out.svg",
    "/assets/%2e%2e/out.svg",
    preview.path("out.svg"),
  ]) {
    assert.equal((await preview.ask(path)).status, 404, path);
  }
  assert.equal((await preview.view({ file: preview.path("out.yaml") })).open, undefined);
});

test("opens the question at or above a line", async (t) => {
  const name = "bank/é 100% a+b&c.yaml";
  const preview = await Preview.over(t, { [name]: `# Metals\n${IRON}\n${GOLD}` });
  symlinkSync("bank", preview.path("link"));
  for (const file of [name, name.replace("bank", "link")].map((path) => preview.path(path))) {
    for (const line of ["1", "2", "10", "", "x", "-1", "9".repeat(30)]) {
      assert.equal(nameOfOpen(await preview.view({ file, line })), "Does iron rust?", line);
    }
    for (const line of ["11", "18", "9999"]) {
      assert.equal(nameOfOpen(await preview.view({ file, line })), "Is gold soft?", line);
    }
  }
});

test("follows a question through edits", async (t) => {
  const preview = await Preview.over(t, BANK);
  const file = preview.path("bank/a.yaml");
  const { serial } = (await preview.view({ file, line: "9" })).open;
  const [tin, lead] = [item("Is tin rare?"), item("Is lead dense?")];
  /** @type {[string, number][]} */
  const steps = [
    [tin + IRON + GOLD + ZINC, 17],
    [GOLD + ZINC + IRON, 1],
    [tin + ZINC + IRON + GOLD.replace("No", "Never"), 25],
    [`\n${tin}${ZINC}${IRON}${lead}`, 26],
    [`${tin}${ZINC}${IRON}${IRON}`, 25],
    [`\n${tin}${ZINC}${IRON}${GOLD}`, 26],
    ["- {[", 0],
    ["", 0],
    [tin + ZINC + IRON + lead, 25],
    [`\n${tin}${ZINC}${IRON}${lead.replace("No", "Hardly")}`, 26],
    [tin + ZINC + IRON + GOLD + lead.replace("No", "Hardly").replace("dense", "heavy"), 33],
  ];
  for (const [text, line] of steps) {
    preview.write("bank/a.yaml", text);
    await eventually(async () => (await preview.view({ file, serial })).open.line, line);
  }
});

test("shows the findings of qlint, each beside its question or file", async (t) => {
  const preview = await Preview.over(t, {
    "bank/blueprint.yaml": BLUEPRINT,
    "bank/a.yaml":
      IRON + IRON + GOLD.replace("true", "false") + item("Is tin rare?", "status: draft"),
    "bank/b.yaml": "- {[",
    "bank/c.yaml": `- stem: Alone\n- options: 3\n- {id: "a b", options: [${"{text: x},".repeat(40)}]}\n- 7\n`,
    "bank/d/blueprint.yaml": "code: []\n",
    "bank/e.yaml": item("Is lead dense?", "status: retired", "domain: heavy"),
  });
  const shown = [];
  for (const { file, serial, line } of (await preview.view()).list.rows) {
    const { open } = await preview.view({ file, serial, line });
    assert.equal(open.serial, serial);
    assert.equal("question" in open, serial !== 0);
    for (const { rule, line, message } of open.findings)
      shown.push([open.path, line, rule, message]);
  }
  const { findings } = JSON.parse(run(preview, "qlint", "--format", "json").stdout);
  const expected = findings.map((/** @type {any} */ f) => [f.path, f.line, f.rule, f.message]);
  assert.deepEqual(shown.sort(), expected.sort());

  const copies = await preview.view({ finding: "rule:duplicate-question" });
  assert.deepEqual([copies.list.count, copies.open.line], [1, 9]);
  assert.deepEqual(listed(await preview.view({ status: "draft" })), ["Is tin rare?"]);
  assert.deepEqual(listed(await preview.view({ domain: "MET/heavy" })), ["Is lead dense?"]);
  assert.deepEqual(listed(await preview.view({ text: "GOLD", finding: "error" })), [
    "Is gold soft?",
  ]);
  assert.deepEqual(listed(await preview.view({ text: "gold", finding: "none" })), []);
});

test("lists only what is named, and checks it against the whole bank", async (t) => {
  const preview = await Preview.over(t, { ...BANK, "bank/b.yaml": GOLD }, "bank/b.yaml");
  const view = await preview.view({ finding: "rule:duplicate-question" });
  assert.deepEqual([listed(view), view.choices.status], [["Is gold soft?"], { published: 1 }]);
});

test("sends nothing while nothing changes, and sees each kind of change", async (t) => {
  const files = { ...BANK, "bank/b.yaml": GOLD, ".qlint.yaml": "site: {title: Old}\n" };
  const preview = await Preview.over(t, files);
  const settle = () => {
    for (const name of [".qlint.yaml", "bank/a.yaml", "bank/blueprint.yaml"])
      utimesSync(preview.path(name), 1, 1);
    return eventually(async () => {
      const { version } = await preview.view();
      await new Promise((resolve) => setTimeout(resolve, 300));
      return (await preview.ask(`/view?version=${version}`)).status;
    }, 204);
  };
  utimesSync(preview.path("bank/b.yaml"), 1, 1);
  await settle();
  rmSync(preview.path("bank/b.yaml"));
  await eventually(async () => (await preview.view()).choices.status.published, 3);
  await settle();
  const { version } = await preview.view();
  preview.write(".qlint.yaml", "site: {title: New}\n");
  await eventually(async () => (await preview.ask(`/view?version=${version}`)).status, 200);
  assert.equal((await preview.view()).title, "New");
});
