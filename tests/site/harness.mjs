// Builds sites with the real qexport in the current folder, and plays the learner in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchBrowser } from "../helpers/browser.mjs";

export const DAY = 24 * 60 * 60 * 1000;
export const START = Date.UTC(2027, 0, 4, 12);

export const BLUEPRINT = {
  code: "NET",
  title: "Networks",
  questions: 10,
  minutes: 20,
  pass: 70,
  domains: [
    { id: "wires", title: "Wires", weight: 70 },
    { id: "names", title: "Names", weight: 30 },
  ],
};

/** The key reads "Right", and the pinned option "None". */
export function question(id, more = {}) {
  return {
    id,
    domain: "wires",
    stem: `What is ${id}?`,
    trap: "A common slip.",
    explanation: "The long story.",
    options: [
      { text: "Right", correct: true, rationale: "It fits." },
      { text: "Wrong", rationale: "It does not fit." },
      { text: "Worse", rationale: "It is far off." },
      { text: "None", pin: true, rationale: "One does fit." },
    ],
    ...more,
  };
}

export function questions(wires, names) {
  return [
    ...Array.from({ length: wires }, (_, i) => question(`w${i}`)),
    ...Array.from({ length: names }, (_, i) => question(`n${i}`, { domain: "names" })),
  ];
}

const banks = new Map();

/** The bank from which a site was last made. */
export const bankOf = (site) => banks.get(site);

/** Returns the site's folder. */
export function exportSite(list, options = {}) {
  const { folder = mkdtempSync("site-"), blueprint = BLUEPRINT, files = {} } = options;
  const { flags = [] } = options;
  const bank = join(mkdtempSync("source-"), "bank");
  mkdirSync(bank);
  if (blueprint) writeFileSync(join(bank, "blueprint.yaml"), JSON.stringify(blueprint));
  writeFileSync(join(bank, "all.json"), JSON.stringify(list));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(bank, "..", name), text);
  execFileSync("qexport", [bank, "--format", "site", "-o", folder, ...flags], { stdio: "pipe" });
  banks.set(resolve(folder), bank);
  return resolve(folder);
}

export class Learner {
  /** Fails the journey on any script error, failed load or request that leaves the machine. */
  static async open(context, site, faults) {
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => {
      // On a host, journeys cut the line and take files away.
      const isExpected = /^Failed to load/.test(line.text()) && site.startsWith("http://127.");
      if (line.type() === "error" && !isExpected) faults.push(line.text());
    });
    const requests = [];
    page.on("request", (request) => {
      requests.push(request);
      if (!/^(file:|data:|blob:|http:\/\/(localhost\/|127\.0\.0\.1:))/.test(request.url()))
        faults.push(request.url());
    });
    return Object.assign(new Learner(), { page, context, site, faults, requests });
  }

  newTab(site = this.site) {
    return Learner.open(this.context, site, this.faults);
  }

  async visit(path) {
    const root = this.site.startsWith("http") ? this.site : pathToFileURL(this.site).href;
    await this.page.goto(`${root}/${path}`);
    await this.page.locator("h1:visible").waitFor();
  }

  /** Waits until the host has answered all that the page has asked so far. */
  async heardFromHost() {
    await this.page.evaluate("0");
    await Promise.all(this.requests.splice(0).map((request) => request.response()));
  }

  /** Spares the journey the pause that a learner makes between two taps. */
  async click(target) {
    await target.evaluate(() =>
      globalThis.document.getAnimations().forEach((animation) => animation.finish()),
    );
    await target.click();
  }

  press(name) {
    return this.click(this.page.getByRole("button", { name, exact: true }).first());
  }

  choose(text) {
    return this.click(this.page.locator(".choice", { hasText: text }));
  }

  box(selector) {
    return this.page.locator(selector).first().boundingBox();
  }

  /** The events in localStorage. */
  async stored() {
    const values = await this.page.evaluate("Object.values(localStorage)");
    return values.flatMap((json) => JSON.parse(json).events).sort((a, b) => a.time - b.time);
  }

  /** The figures of the practice form: all, unseen, missed, flagged and due. */
  async pools() {
    await this.visit("study.html?view=practice");
    return (await this.texts("[data-pool]")).map(Number);
  }

  async answer(id, text) {
    await this.visit(`q/${id}.html`);
    await this.choose(text);
    await this.press("Check answer");
    // An answer is marked and stored only once the host has confirmed the release.
    await this.page.locator(".verdict").waitFor();
  }

  sees(text) {
    return this.page.getByText(text).locator("visible=true").first().waitFor();
  }

  async seesNo(text) {
    assert.doesNotMatch(await this.page.innerText("body"), text);
  }

  texts(selector) {
    return this.page.locator(selector).allInnerTexts();
  }

  /** Answers each question of a round or a mock exam; `pick` gets its id and gives an option. */
  async work(count, pick, { mock = false, upTo = count } = {}) {
    const ids = [];
    for (let number = 1; number <= upTo; ++number) {
      await this.sees(`Question ${number} of ${count}`);
      ids.push(await this.page.getAttribute("article", "data-id"));
      await this.choose(pick(ids.at(-1)));
      if (!mock) await this.press("Check answer");
      if (!mock) await this.press(number < count ? "Next question" : "See results");
      else if (number < count) await this.press("Next");
    }
    return ids;
  }

  /** Like `work`, but without waiting for each control to settle, which takes frames. */
  async rush(count, pick, { mock = false } = {}) {
    for (let number = 1; number <= count; ++number) {
      await this.sees(`Question ${number} of`);
      const article = this.page.locator("article:not(.revealed)");
      const text = pick(await article.getAttribute("data-id"));
      await article.evaluate(
        (element, [wanted, presses]) => {
          const choices = [...element.querySelectorAll(".choice")];
          choices.find((choice) => choice.textContent.includes(wanted)).click();
          for (const label of presses) {
            const button = element.parentElement.querySelector(".primary");
            if (button.textContent.match(label)) button.click();
          }
        },
        [text, mock ? ["Next"] : ["Check", "Next|See"]],
      );
    }
  }

  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFileSync(await file.path(), "utf8");
  }

  restore(text) {
    const file = { name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) };
    return this.page.setInputFiles("input[type=file]", file);
  }

  /** The clock stands still there. */
  setTime(time) {
    return this.context.clock.setFixedTime(time);
  }
}

/**
 * Runs each journey in a browser profile of its own. `arrive` opens a site in it.
 * An argument keeps to the journeys whose names hold it.
 */
export function journeys(list) {
  test("journeys", async (suite) => {
    const browser = await launchBrowser();
    try {
      for (const [name, journey] of Object.entries(list)) {
        if (!name.includes(process.argv[2] ?? "")) continue;
        await suite.test(name, async () => {
          const faults = [];
          await journey(async (site, options) =>
            Learner.open(await browser.newContext(options), site, faults),
          );
          assert.deepEqual(faults, []);
        });
        for (const context of browser.contexts()) await context.close();
      }
    } finally {
      await browser.close();
    }
  });
}
