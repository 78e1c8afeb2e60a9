// Plays the author in Chromium. With SCREENSHOTS set to a folder, it saves pictures there.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { createServer } from "node:http";
import { once } from "node:events";
import { after, test } from "node:test";
import axe from "axe-core";
import { launchBrowser } from "../helpers/browser.mjs";
import { BLUEPRINT, Preview, eventually, item, picture } from "./harness.mjs";

const browser = await launchBrowser();
after(() => browser.close());

const STORY = `explanation: ${JSON.stringify("A long story.\n\n".repeat(60))}`;
const IRON = item("Does iron rust?");
const gold = (stem = "Is gold soft?") => item(stem, "status: draft", STORY);
const BANK = { "bank/blueprint.yaml": BLUEPRINT, "bank/a.yaml": IRON + gold() };

/**
 * Fails the test on any script error.
 * @param {import("node:test").TestContext} t
 * @param {Preview} preview
 * @param {string} [name]
 */
async function open(t, preview, name = "", line = 1) {
  const page = await browser.newPage({ viewport: { width: 1300, height: 700 } });
  /** @type {Error[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  t.after(() => page.close().then(() => assert.deepEqual(errors, [])));
  const query = name && `?file=${encodeURIComponent(preview.path(name))}&line=${line}`;
  await page.goto(preview.address + query);
  /** @type {(selector: string, text: string) => Promise<void>} */
  const sees = (selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
  return { page, sees };
}

test("a saved question keeps its place, its filter and its answer", async (t) => {
  const preview = await Preview.over(t, BANK);
  const { page, sees } = await open(t, preview, "bank/a.yaml", 12);
  await sees(".prompt", "Is gold soft?");
  await page.getByLabel("Status").selectOption("draft");
  await page.locator(".choice", { hasText: "No" }).click();
  await page.getByLabel("Show the answer").check();
  await page.evaluate("scrollTo(0, 900)");
  const expectSamePlace = async () => {
    await sees(".verdict", "Not correct.");
    await sees("#count", "1 listed");
    assert.equal(await page.evaluate("scrollY"), 900);
    assert.equal(await page.getByLabel("Status").inputValue(), "draft");
  };

  preview.write("bank/a.yaml", item("Is tin rare?") + IRON + gold());
  await sees(".eyebrow", "bank/a.yaml:17");
  preview.write("bank/a.yaml", item("Is tin rare?") + IRON + gold("Is gold hard?"));
  await sees(".prompt", "Is gold hard?");
  await expectSamePlace();

  preview.write("bank/a.yaml", `${item("Is tin rare?")}${IRON}- {[`);
  await sees(".finding", "syntax");
  assert.equal(await page.locator("article").count(), 0);
  preview.write("bank/a.yaml", item("Is tin rare?") + IRON + gold("Is gold heavy?"));
  await sees(".prompt", "Is gold heavy?");
  await expectSamePlace();

  preview.write(".qlint.yaml", "rules: {no-such-rule: off}\n");
  await sees(".quoted", "no-such-rule");
  rmSync(preview.path(".qlint.yaml"));
  await expectSamePlace();

  await preview.stop();
  await sees("[role=alert]", "The preview has stopped");
  await preview.start("--port", preview.port);
  await page.locator("[role=alert] p").waitFor({ state: "detached" });
  await page.reload();
  await sees(".prompt", "Is gold heavy?");
  await sees(".key", "Yes");
});

test("maths, code and pictures show, and follow the disk as do blueprint and settings", async (t) => {
  const stem = "Is $x^2$ here?\n\n```python\nimport os\n```\n\n![A bar](bar.svg)";
  const files = {
    "bank/a.yaml": item(stem, "explanation: So $y^3$ is."),
    "bank/bar.svg": picture(50),
    ".qlint.yaml": "[",
  };
  const preview = await Preview.over(t, { ...BANK, ...files });
  const { page, sees } = await open(t, preview);
  await sees(".quoted", ".qlint.yaml:1");
  preview.write(".qlint.yaml", "site: {title: Forge, accent: '#700'}\n");
  await sees(".brand", "Forge");
  const accent = "getComputedStyle(document.body).getPropertyValue('--accent')";
  await eventually(() => page.evaluate(accent), "rgb(119 0 0)");
  await sees(".katex", "x");
  await sees(".hljs-keyword", "import");
  await page.getByLabel("Show the answer").check();
  await sees(".key .katex", "y");
  const hasFont = "[...document.fonts].some((font) => font.status === 'loaded')";
  await eventually(() => page.evaluate(hasFont), true);

  const width = () => page.evaluate("document.images[0].naturalWidth");
  await eventually(width, 50);
  preview.write("bank/bar.svg", picture(60));
  await eventually(width, 60);
  preview.write("bank/blueprint.yaml", BLUEPRINT.replace("Light metals", "Airy metals"));
  await sees("h1", "Airy metals");
});

test("texts, names and pictures run no script", async (t) => {
  const markup = `"><img src=x onerror="window.ran=1" class="planted">`;
  const fields = ["id", "title", "domain", "language", markup].map(
    (name) => `'${name}': '${markup}'`,
  );
  const svg = picture(50).replace("<rect", "<script>top.ran=1</script><rect");
  const name = `bank/${markup}.yaml`;
  const text = item(`${markup} ![A bar](bar.svg)`, ...fields).replace("  domain: light\n", "");
  const preview = await Preview.over(t, { [name]: text, "bank/bar.svg": svg });
  const { page, sees } = await open(t, preview, name);
  for (const selector of [".eyebrow", "h1", ".prompt", "#rows", ".finding"])
    await sees(selector, markup);
  await eventually(() => page.evaluate("document.images[0].naturalWidth"), 50);
  assert.equal(await page.locator(".planted").count(), 0);
  assert.equal(await page.evaluate("window.ran"), undefined);
});

test("a long list comes in pages, and can be walked through", async (t) => {
  const items = Array.from({ length: 230 }, (_, i) =>
    item(`Is ${i} even?`, `domain: ${i % 2 ? "heavy" : "light"}`),
  );
  const preview = await Preview.over(t, { ...BANK, "bank/a.yaml": items.join("") });
  const { page, sees } = await open(t, preview, "bank/a.yaml", 199 * 8 + 1);
  await sees("#count", "101–200 of");
  await page.getByRole("button", { name: "Next" }).click();
  await sees("#rows [aria-current]", "Is 200 even?");
  await page.getByLabel("Domain").selectOption({ label: "Heavy metals (115)" });
  await sees("#count", "1–100 of 115");
  await page.getByRole("button", { name: "Later" }).click();
  await page.getByRole("link", { name: "Is 229 even?" }).click();
  await sees(".prompt", "Is 229 even?");
  await page.goBack();
  await sees(".prompt", "Is 200 even?");
  await page.getByRole("button", { name: "Previous" }).click();
  await sees(".prompt", "Is 199 even?");
  await page.getByLabel("Search").fill("is 11 ");
  await eventually(() => page.locator("#rows .name").allTextContents(), ["Is 11 even?"]);
});

test("another site's page can frame it, and read nothing", async (t) => {
  const preview = await Preview.over(t, BANK);
  const editor = createServer((_, response) => {
    response.setHeader("content-type", "text/html");
    response.end(`<iframe src="${preview.address}" width="600" height="600"></iframe>`);
  });
  await once(editor.listen(0, "127.0.0.1"), "listening");
  t.after(() => editor.close());
  const { page } = await open(t, preview);
  await page.goto(`http://localhost:${Object(editor.address()).port}/`);
  await page.frameLocator("iframe").locator(".prompt", { hasText: "Does iron rust?" }).waitFor();
  await assert.rejects(page.evaluate(`fetch("${preview.address}view")`));
  await assert.rejects(page.evaluate("frames[0].document"));
});

test("each screen passes axe, wide and narrow, light and dark", async (t) => {
  const faulty = item("Is tin rare?", "colour: grey", "tags: [tin]") + IRON + IRON;
  const preview = await Preview.over(t, { ...BANK, "bank/a.yaml": faulty, "bank/b.yaml": "- {[" });
  const { page, sees } = await open(t, preview);
  await page.evaluate(axe.source);
  /** @param {string} screen */
  const check = async (screen) => {
    for (const width of [340, 1300]) {
      await page.setViewportSize({ width, height: 700 });
      await page.emulateMedia({ colorScheme: width < 1000 ? "dark" : "light" });
      const violations = await page.evaluate(
        "axe.run({ preload: false }).then((r) => r.violations.map((v) => v.id + v.nodes[0].html))",
      );
      assert.deepEqual(violations, [], screen);
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width, screen);
      const folder = process.env.SCREENSHOTS;
      if (folder) await page.screenshot({ path: `${folder}/preview-${screen}-${width}.png` });
    }
  };
  await page.getByLabel("Show the answer").check();
  await sees(".finding", "colour");
  await check("question");
  await page.getByRole("link", { name: "bank/b.yaml" }).click();
  await sees(".finding", "syntax");
  await check("file");
  preview.write(".qlint.yaml", "[");
  await sees("h1", "cannot be checked");
  await preview.stop();
  await sees("[role=alert]", "stopped");
  await check("trouble");
});
