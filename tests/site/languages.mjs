// A bank with translations: each family counts once, and the learner works in one language.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { START, bankOf, exportSite, journeys } from "./harness.mjs";
import { startHost } from "./host.mjs";
import { blueprint, translatedBank, unlinked } from "./translated.mjs";

const folder = exportSite(translatedBank(), { blueprint });
const { site } = await startHost(folder);
const SPANISH = { locale: "es-MX" };
const frozen = (name) => readFileSync(new URL(`../frozen/${name}`, import.meta.url), "utf8");
const shownId = ({ page }) => page.getAttribute("article", "data-id");
const right = (id) => (/^(es|solo)/.test(id) ? "Cierto" : "Right");

async function switchTo(learner, name) {
  await learner.click(learner.page.locator(".languages summary"));
  await learner.click(learner.page.getByRole("link", { name }));
  await speaks(learner, name);
}

function speaks({ page }, name) {
  return page.locator(".languages summary", { hasText: name }).waitFor();
}

async function follow(learner, name) {
  await learner.click(learner.page.getByRole("link", { name, exact: true }).first());
  await learner.page.waitForLoadState();
}

journeys({
  async "the first guess is the browser's, and a choice outlasts it"(arrive) {
    const learner = await arrive(site, SPANISH);
    await learner.visit("index.html");
    await speaks(learner, "Español");
    await learner.sees("7 questions to practise");
    assert.deepEqual(await learner.page.locator(".languages a").allTextContents(), [
      "English",
      "العربية",
      "Español",
    ]);
    await switchTo(learner, "English");
    await learner.page.goBack();
    await speaks(learner, "Español");
    await learner.page.goForward();
    await speaks(learner, "English");
    const tab = await learner.newTab();
    await tab.visit("exam/net/index.html");
    await speaks(tab, "English");
    await tab.visit("index-ar.html");
    await speaks(tab, "العربية");

    const stranger = await arrive(site, { locale: "fi" });
    await stranger.visit("index.html");
    await speaks(stranger, "English");
    await stranger.page.locator(".languages summary").press("Enter");
    await stranger.page.keyboard.press("Tab");
    await stranger.page.keyboard.press("Escape");
    assert.equal(await stranger.page.locator(".languages:not([open]) summary:focus").count(), 1);
  },

  async "without storage, the browser's language does not overrule the switch"(arrive) {
    const learner = await arrive(folder, SPANISH);
    await learner.page.addInitScript(
      "Object.defineProperty(window, 'localStorage', { get() { throw new Error('off'); } })",
    );
    await learner.visit("index-es.html");
    await switchTo(learner, "English");
    await follow(learner, "Practice");
    await learner.sees("6 questions to draw from");
    await speaks(learner, "English");
  },

  async "rounds, exams and search keep to one language, and load no other"(arrive) {
    const learner = await arrive(site, SPANISH);
    assert.deepEqual(await learner.pools(), [6, 6, 0, 0, 0]);
    await learner.press("Start practice");
    const ids = await learner.work(6, right);
    assert.deepEqual(ids.sort(), ["es-n0", "es-n1", "es-w0", "es-w2", "es-w3", "solo"]);
    await learner.visit("study.html?view=mock");
    await learner.sees("1 untranslated question");
    await learner.press("Start mock exam");
    const drawn = await learner.work(4, right, { mock: true });
    assert.ok(drawn.every((id) => ids.includes(id)));
    await learner.visit("study.html?view=search&q=w0");
    await learner.sees("1 question found");
    assert.deepEqual(await learner.texts(".search-results a[lang=es]"), ["¿Qué es w0?"]);

    const loaded = learner.requests.flatMap((request) => request.url().match(/data\/.*/) ?? []);
    const texts = loaded.map((name) => readFileSync(join(folder, name), "utf8")).join();
    assert.match(texts, /Qué es/);
    assert.doesNotMatch(texts, /What is|السؤال/);
  },

  async "a question's page leads to its other languages, and on in its own"(arrive) {
    const learner = await arrive(site);
    await learner.visit("q/w0.html");
    assert.equal(await learner.page.locator(".languages [hreflang=ar] [lang=ar]").count(), 1);
    await switchTo(learner, "Español");
    assert.equal(await shownId(learner), "es-w0");
    await follow(learner, "Next question");
    await learner.sees("¿Qué es w2?");

    await follow(learner, "Wires");
    await learner.sees("5 questions");
    assert.deepEqual(await learner.texts(".question-list li:has(.badge) a"), ["What is w1?"]);
    await follow(learner, "What is w1?");
    await learner.sees("not translated into your language");
    await speaks(learner, "Español");
    await follow(learner, "Next question");
    await learner.sees("¿Qué es w2?");

    await learner.visit("study.html?view=practice&domain=wires");
    await learner.page.getByLabel("Include questions that are not translated").check();
    await learner.sees("5 questions to draw from");
  },

  async "a family has one history, and the responses name what was shown"(arrive) {
    const learner = await arrive(site);
    await learner.answer("w0", "Wrong");
    await learner.press("Flag");
    await learner.answer("w1", "Wrong");
    await learner.visit("q/es-w0.html?language=es");
    await learner.sees("Your last try");
    await learner.answer("es-w0", "Falso");
    assert.deepEqual(await learner.pools(), [6, 5, 2, 1, 0]);
    await learner.visit("study.html?view=progress");
    await learner.sees("All 3 answers");
    await learner.page.locator(".mistakes li", { hasText: /Picked 2 times\s*Falso/ }).waitFor();
    const csv = await learner.download("Download responses (CSV)");
    const [english, , spanish] = csv.split("\r\n").slice(1);
    assert.match(english, /,w0,/);
    const option = await learner.page.evaluate(async () => {
      const page = await (await fetch("q/es-w0.html")).text();
      return page.match(/value="(\w+)">(?:(?!<label).)*Falso/)[1];
    });
    assert.match(spanish, new RegExp(`,es-w0,\\w+,${option},`));

    await learner.answer("es-w0", "Cierto");
    await learner.press("Flag");
    await learner.visit("index.html?language=en");
    await learner.sees("2 answered, 1 right");
    assert.deepEqual(await learner.pools(), [6, 4, 1, 0, 0]);
  },

  async "a round follows the switch, and a mock exam stays as it began"(arrive) {
    const learner = await arrive(site);
    await learner.visit("study.html?view=practice&domain=names");
    await learner.press("Start practice");
    const [first] = await learner.work(2, right, { upTo: 1 });
    await learner.sees("Question 2 of 2");
    await switchTo(learner, "Español");
    await learner.sees("Question 2 of 2");
    assert.equal(await shownId(learner), first === "n0" ? "es-n1" : "es-n0");

    await learner.visit("study.html?view=mock");
    await learner.press("Start mock exam");
    await learner.work(4, right, { mock: true, upTo: 2 });
    await learner.sees("Question 3 of 4");
    await switchTo(learner, "English");
    await learner.sees("stays in the language in which it began");
    await learner.choose("Cierto");
    await learner.press("Finish exam");
    await learner.press("Finish and score");
    await learner.sees("3 of 4 right");
  },

  async "linking the bank during a round repeats no question"(arrive) {
    const list = translatedBank().filter(({ domain }) => domain === "names");
    const own = exportSite(unlinked(list), { blueprint });
    const learner = await arrive((await startHost(own)).site, SPANISH);
    await learner.visit("study.html?view=practice");
    assert.equal(await learner.page.locator(".languages").count(), 0);
    await learner.page.getByLabel("Language").waitFor();
    await learner.press("Start practice");
    await learner.work(4, right, { upTo: 1 });
    await learner.sees("Question 2 of 4");
    await learner.heardFromHost();
    exportSite(list, { blueprint, folder: own });
    await learner.page.reload();
    await learner.sees("Question 2 of 2");
    assert.match(await shownId(learner), /^es-n/);
  },

  async "what release 0.1.0 stored in two languages opens whole"(arrive) {
    const learner = await arrive(site);
    await learner.setTime(START + 60_000);
    await learner.visit("q/w0.html");
    const items = JSON.parse(frozen("site-storage-two-languages.json"));
    await learner.page.evaluate((all) => Object.assign(globalThis.localStorage, all), items);
    await learner.visit("study.html?view=mock");
    await speaks(learner, "Español");
    await learner.press("Resume");
    await learner.sees("Question 3 of 4");
    assert.equal(await learner.page.locator(".question-map .answered").count(), 2);
    // w0 was wrong in English and then right in Spanish; w2 was flagged in both.
    assert.deepEqual(await learner.pools(), [6, 3, 1, 1, 0]);
    await learner.visit("study.html?view=progress");
    await learner.sees("All 4 answers");
    await learner.seesNo(/No longer counted/);
  },

  async "a site in one language works without the originals"(arrive) {
    const alone = resolve("spanish");
    execFileSync("qexport", [bankOf(folder), "-f", "site", "--language", "es", "-o", alone], {
      stdio: "pipe",
    });
    assert.deepEqual(
      readdirSync(alone).filter((name) => name.endsWith(".html")),
      ["index.html", "study.html"],
    );
    const learner = await arrive(alone);
    await learner.answer("es-w0", "Falso");
    assert.deepEqual(await learner.pools(), [6, 5, 1, 0, 0]);
    assert.equal(await learner.page.locator(".languages").count(), 0);
  },
});
