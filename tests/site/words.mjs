// Replaced words. The first journey replaces every one by a marked one, in a bank that has no Latin
// word of its own, and goes wherever a word can appear.
/* global document, MutationObserver, DOMParser, Node */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  DAY,
  START,
  bankOf,
  exportSite,
  journeys,
  question,
  questions,
} from "./harness.mjs";
import { startHost } from "./host.mjs";
import { blueprint, translatedBank } from "./translated.mjs";

const run = (command, ...words) =>
  execFileSync(command, words, { stdio: "pipe" }).toString();

// Each text starts with its entry's number, and has Cyrillic in place of its Latin letters.
const names = [];
const marked = run("qbank", "words").replace(
  /^([\w-]+):|(?<=^[^#\n]*: ")(.*)(?="$)/gm,
  (all, name) => {
    if (name) return names.push(name) && all;
    const text = all.replace(/\{\w+\}|[a-z]/gi, (part) =>
      part.length > 1 ? part : "ж",
    );
    return `⟦${names.length - 1}⟧${text}`;
  },
);
const mark = (name) => `⟦${names.indexOf(name)}⟧`;
const markedFor = (words) => ({
  ".qlint.yaml": JSON.stringify({
    words,
    rules: { "missing-rationale": "off" },
  }),
  "all.yaml": marked,
});
const files = markedFor({ ru: "all.yaml", uk: "all.yaml" });

function greek(id, more = {}) {
  const options = [
    { text: "Ναι", correct: true, rationale: "Σωστό." },
    { text: "Όχι", rationale: "Λάθος." },
    { text: "Ίσως" },
  ];
  const texts = {
    stem: `Τι είναι ${id};`,
    trap: "Παγίδα.",
    explanation: "Εξήγηση.",
  };
  return {
    id: String(id),
    language: "ru",
    domain: "1",
    ...texts,
    options,
    ...more,
  };
}

const several = [
  { text: "Ναι", correct: true },
  { text: "Βέβαια", correct: true },
  { text: "Όχι", rationale: "Λάθος." },
];
const exam = {
  code: "101",
  title: "Δίκτυα",
  version: "7",
  source: "Πηγή",
  questions: 10,
  minutes: 20,
  pass: 70,
  domains: [
    {
      id: "1",
      title: "Πρώτο",
      weight: 62.5,
      objectives: [{ id: "11", title: "Στόχος" }],
    },
    { id: "2", title: "Δεύτερο", weight: 27.5 },
    { id: "3", title: "Άδειο", weight: 10 },
  ],
};
const [by, date] = ["Άννα", "2026-09-03"];
const details = [
  {
    type: "multiple",
    options: several,
    objective: "11",
    also: [{ domain: "2" }],
  },
  { difficulty: "easy", origin: "original", review: { by }, tags: ["α", "β"] },
  {
    difficulty: "medium",
    origin: "adapted",
    review: { blueprint: "7" },
    license: "Άδεια",
  },
  { difficulty: "hard", origin: "generated", review: { by, blueprint: "7" } },
  {
    review: { by, date },
    author: { name: by },
    references: [{ title: "Βιβλίο" }],
  },
  { review: { date: "2026-09", blueprint: "7" } },
  { review: { by, date, blueprint: "7", revision: "0123456789abcdef" } },
  { status: "draft" },
  { status: "retired" },
];
const large = [
  ...Array.from({ length: 105 }, (_, i) => greek(100 + i, details[i])),
  ...[300, 301, 302].map((id) => greek(id, { domain: "2" })),
  greek(400, { language: "uk", translation: { of: "300" }, domain: undefined }),
];
const small = [
  greek(1, { domain: undefined }),
  greek(2, { domain: undefined }),
  greek(3, { exam: "5", domain: "1" }),
  greek(4, {
    exam: "5",
    domain: undefined,
    language: "uk",
    type: "multiple",
    options: several,
  }),
];

/** Runs in each page, and hands `heard` all that is ever shown or said there. */
function listen() {
  const SAID = ["aria-label", "title", "alt", "placeholder"];
  const read = (node) => {
    // Until the script has named it, a language stands as its tag.
    const holder = node.nodeType === Node.TEXT_NODE ? node.parentElement : node;
    if (holder?.closest?.("script, .languages bdi, head noscript")) return [];
    if (node.nodeName === "STYLE")
      return node.textContent.match(/(?<=content: ")[^"]*/g) ?? [];
    if (node.nodeType === Node.TEXT_NODE)
      return holder?.matches("style, noscript") ? [] : node.data;
    const own = SAID.flatMap((name) => node.getAttribute?.(name) ?? []);
    if (node.name === "description") own.push(node.content);
    return [
      ...own,
      ...[
        ...(node.nodeName === "TEMPLATE" ? node.content : node).childNodes,
      ].flatMap(read),
    ];
  };
  globalThis.readPage = (html) =>
    globalThis.heard(read(new DOMParser().parseFromString(html, "text/html")));
  new MutationObserver((changes) =>
    globalThis.heard(
      changes.flatMap(({ addedNodes, target, type }) =>
        type === "attributes" ? read(target) : [...addedNodes].flatMap(read),
      ),
    ),
  ).observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: SAID,
  });
}

/** A learner who knows the words by their names, and whose past can be made up. */
async function walker(arrive, site, texts) {
  const learner = await arrive(site, { timezoneId: "UTC" });
  const { page, context } = learner;
  await context.exposeFunction("heard", (some) =>
    some.forEach((text) => texts.add(text)),
  );
  await context.addInitScript(listen);
  await learner.setTime(START);
  return {
    learner,
    page,
    sees: (name) =>
      page.getByText(mark(name)).first().waitFor({ state: "attached" }),
    press: (name) =>
      page
        .locator("button", { hasText: mark(name) })
        .first()
        .dispatchEvent("click"),
    choose: (text) =>
      page
        .locator(".choice", { hasText: text })
        .locator("input")
        .dispatchEvent("click"),
    async read(folder) {
      const pages = readdirSync(folder, { recursive: true }).filter((name) =>
        name.endsWith(".html"),
      );
      const all = pages.map((name) => readFileSync(join(folder, name), "utf8"));
      await page.evaluate(
        (list) => Promise.all(list.map(globalThis.readPage)),
        all,
      );
    },
    async open(path, events) {
      if (events) {
        await page.evaluate((json) => {
          const key = `qbank|${encodeURIComponent(new URL(document.documentElement.dataset.root || ".", document.URL).pathname)}|past`;
          localStorage.clear();
          localStorage.setItem(key, json);
        }, progressFile(events));
      }
      await learner.visit(path);
    },
  };
}

const progressFile = (events, more) =>
  JSON.stringify({ format: "qbank-progress", version: 1, events, ...more });

/** Makes up events for the questions of a site. */
function pastOf(site) {
  const bundle = JSON.parse(
    run("qexport", bankOf(site), "-f", "json", "--status", "published"),
  );
  let tick = 0;
  const response = (id, isRight) => {
    const { hash, options } = bundle.questions.find(
      (one) => one.id === String(id),
    );
    const ids = (correct) =>
      options
        .filter((one) => Boolean(one.correct) === correct)
        .map((one) => one.id);
    const [key, others] = [ids(true), ids(false)];
    return {
      question: String(id),
      hash,
      key,
      others,
      chosen: isRight ? key : [others[0]],
      seconds: 5,
    };
  };
  const at = (time, event) => ({ ...event, time: time + ++tick });
  const oldKey = { key: ["0badf00d"], chosen: ["0badf00d"], hash: "0" };
  const answer = (id, isRight, time = START - 60_000, more = {}) =>
    at(time, {
      type: "answer",
      mode: "practice",
      ...response(id, isRight),
      ...more,
    });
  const mock = (ids, steps, time, plan = {}) => [
    at(time, {
      type: "start",
      mock: "1",
      exam: "101",
      seed: 1,
      minutes: 20,
      pass: 70,
      questions: ids.map((id) => ({ id: String(id), domain: "1" })),
      ...plan,
    }),
    ...steps.map((step) => at(time, { mock: "1", ...step })),
  ];
  const pick = (id, isRight, more) => ({
    type: "pick",
    ...response(id, isRight),
    ...more,
  });
  return { answer, mock, pick, oldKey };
}

async function walkQuestions(
  { open, sees, press, choose, page },
  { answer, oldKey },
) {
  await open("q/100.html");
  await press("check-answer");
  await choose("Ναι");
  await choose("Όχι");
  await press("check-answer");
  await sees("verdict-wrong");
  await open("q/100.html");
  await press("show-answer");
  await sees("verdict-unanswered");
  await open("q/101.html", [answer(101, true, START - DAY, oldKey)]);
  await sees("question-changed");

  await open("study.html?view=practice&pool=flagged");
  await open("study.html?view=practice&domain=2&length=2");
  await page.locator("form .primary").click();
  await press("show-answer");
  await press("next-question");
  await page.locator("article:not(.revealed)").waitFor();
  const round = page.url().replace(/.*\//, "");
  await open("study.html?view=practice");
  await sees("round-under-way");
  await open(`${round}&stamp=1`);
  await choose("Ναι");
  await press("check-answer");
  await press("see-results");
  await sees("round-complete");
  await open("study.html?view=practice");
  await open("study.html?view=search&q=Τι");
  await sees("show-more");
  await page.fill("input", "ωωω");
  await sees("search-nothing");
}

async function walkMocks({ open, sees, press, page }, { mock, pick, oldKey }) {
  const flag = (id) => ({ type: "mark", question: String(id), on: true });
  const [changed, end] = [pick(104, true, oldKey), { type: "finish" }];
  const steps = [
    pick(101, true),
    pick(102, true),
    changed,
    flag(101),
    flag(103),
    flag(9),
  ];
  await open(
    "study.html?view=mock",
    mock([104, 9, 8, 101, 102, 103], steps, START - 16 * 60_000),
  );
  await press("discard-mock");
  await press("go-back");
  await press("resume-mock");
  await sees("time-warning");
  await press("mock-next");
  await sees("mock-question-gone");
  await press("finish-mock");
  await press("finish-confirm");
  await sees("results-heading");

  await open(
    "study.html?view=mock&id=1",
    mock([400], [pick(400, true)], START - 60_000),
  );
  await press("finish-mock");
  await press("finish-confirm");
  await sees("results-passed");
  await open(
    "study.html?view=mock&id=1",
    mock([104, 101], [changed, pick(101, true), end], START - DAY),
  );
  await page.locator(".review summary").first().click();
  await sees("flag-for-practice");
  await open(
    "study.html?view=mock&id=1",
    mock([101], [pick(101, false)], START - DAY, { full: 10 }),
  );
  await open("study.html?view=mock");
  await sees("history-heading");
  await open("study-uk.html?view=mock");
  await sees("mock-untranslated");
  await open("study.html?view=mock&language=ru");
}

async function walkProgress({ open, sees, learner }, { answer }) {
  const ids = [...Array.from({ length: 30 }, (_, i) => 110 + i), 300, 301, 302];
  const showing = async (name, events) => {
    await open("study.html?view=progress", events);
    await sees(name);
  };
  await showing("progress-empty", []);
  await showing(
    "readiness-above",
    ids.map((id) => answer(id, true)),
  );
  await showing(
    "readiness-close",
    ids.map((id) => answer(id, id % 4 > 0)),
  );
  await showing(
    "readiness-below",
    ids.map((id) => answer(id, false)),
  );
  await sees("mistakes-picked");
  await showing("due-now", [answer(101, false, START - 2 * DAY)]);
  await open("index.html");
  await sees("domain-progress");
  await learner.setTime(START + DAY - 10 * 60 * 60_000);
  await showing("due-this-morning", [answer(101, false)]);
  await learner.setTime(START);
}

async function walkFiles(
  { open, sees, press, page, learner },
  { answer, mock, oldKey },
) {
  await open("study.html?view=progress", []);
  const restore = async (name, text) => {
    await learner.restore(text);
    await sees(name);
  };
  const some = [
    answer(101, true),
    answer(102, true, START - DAY, oldKey),
    ...mock([101], [], START - 1000),
  ];
  await restore("restored-mock", progressFile(some));
  await restore("restored-nothing", progressFile(some));
  await restore(
    "restored-file",
    progressFile([{ type: "flag", question: "101", on: true, time: START }]),
  );
  await restore("not-restored-other-kind", "{}");
  await restore("not-restored-cut-off", progressFile([]).slice(0, -1));
  await restore("not-restored-damaged", progressFile([1]));
  await restore("not-restored-newer", progressFile([], { version: 2 }));
  for (const name of ["", "Αλλού"]) {
    await restore(
      "restore-question",
      progressFile([], { site: { name, title: "Άλλο" } }),
    );
    await press("go-back");
    await page.locator("dialog").waitFor({ state: "detached" });
  }
  await press("erase-progress");
  await press("erase-confirm");
  await sees("erase-done");
  await open("study.html?view=progress", [1]);
  await sees("storage-damaged");
  await page.evaluate(
    "indexedDB.open = Storage.prototype.setItem = () => { throw new Error(); }; 0",
  );
  await restore("not-restored-full", progressFile(some));
  await page.evaluate(
    "FileReader.prototype.readAsText = function () { this.onerror(); }; 0",
  );
  await restore("not-restored-unreadable", "{}");
  await open("q/101.html");
  await page.evaluate(
    "indexedDB.open = Storage.prototype.setItem = () => { throw new Error(); }; 0",
  );
  await press("flag-question");
  await sees("storage-full");
}

async function walkOtherSites({ open, sees, read, learner }) {
  const forms = async (site, code, count, more = []) => {
    run(
      "qbank",
      "exam",
      bankOf(site),
      "--exam",
      code,
      "--questions",
      count,
      "-o",
      `${site}/forms`,
      ...more,
    );
    await read(`${site}/forms`);
  };
  const untimed = {
    code: "6",
    title: "Άλλο",
    questions: 4,
    domains: exam.domains.slice(1),
  };
  const site = exportSite(small, { blueprint: null, files });
  learner.site = site;
  await open("study.html?view=practice");
  await open("study.html?view=mock&exam=5");
  await open("study.html?view=progress");
  await read(site);
  await forms(site, "5", "1", ["--language", "uk"]);
  run("qbank", "exam", bankOf(site), "-o", `${site}/untitled`);
  await read(`${site}/untitled`);

  const halves = {
    ...untimed,
    domains: exam.domains.slice(1).map((one) => ({ ...one, weight: 50 })),
  };
  learner.site = exportSite(
    [
      greek(1, { domain: "2" }),
      greek(2, { domain: undefined, language: "uk" }),
    ],
    { blueprint: halves, files },
  );
  await open("study.html?view=mock");
  await learner.page.selectOption("select", "uk");
  await sees("mock-empty");

  const timed = exportSite([greek(1, { ...details[1], ...details[4] })], {
    blueprint: { ...exam, domains: [{ id: "1", title: "Πρώτο", weight: 100 }] },
    files,
  });
  await forms(timed, "101", "1");
  const sat = exportSite([greek(1), greek(2), greek(3)], {
    blueprint: null,
    files,
  });
  run("qbank", "exam", bankOf(sat), "--as-written", "-o", `${sat}/forms`);
  writeFileSync(
    `${sat}/s.csv`,
    "Name,Form,1,2,3\nΆλφα,A,A,?,A\nΒήτα,A,B,A,A\n",
  );
  const regrade = [
    "--accept",
    "A:1=B",
    "--drop",
    "A:3",
    "--feedback",
    `${sat}/pages`,
  ];
  run(
    "qbank",
    "grade",
    `${sat}/s.csv`,
    "--bank",
    bankOf(sat),
    "--form",
    `${sat}/forms`,
    ...regrade,
  );
  await read(`${sat}/pages`);
  const english = markedFor({ en: "all.yaml" });
  learner.site = exportSite([greek(1, { status: "draft" })], {
    blueprint: exam,
    files: english,
  });
  await open("study.html");
}

async function walkHost({ open, sees, page }, host, folder) {
  host.refuses = /data\/index/;
  await page.goto(`${host.site}/study.html`);
  await sees("loading-failed");
  host.refuses = undefined;
  await open("q/101.html");
  rmSync(`${folder}/q/101.html`);
  await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
  await sees("withdrawn-heading");
  const script = `${folder}/assets/site.js`;
  writeFileSync(
    script,
    readFileSync(script, "utf8").replace('qbankData = "', "$&old"),
  );
  await page.goto(pathToFileURL(`${folder}/index.html`).href);
  await sees("site-updating");
}

const withWords = (list, words, more) =>
  exportSite(list, {
    files: { ".qlint.yaml": JSON.stringify({ words }) },
    ...more,
  });
const inLanguage = (list, language) =>
  list.map((one) => ({ ...one, language }));

journeys({
  async "no English is left, and every word is used"(arrive) {
    const flags = ["published", "draft", "retired"].flatMap((status) => [
      "--status",
      status,
    ]);
    const site = exportSite(large, { blueprint: exam, files, flags });
    const texts = new Set();
    const walk = await walker(arrive, site, texts);
    const past = pastOf(site);
    await walk.open("index.html");
    await walk.read(site);
    for (const part of [walkQuestions, walkMocks, walkProgress, walkFiles])
      await part(walk, past);
    await walkOtherSites(walk);
    const host = await startHost(site);
    await walkHost(await walker(arrive, host.site, texts), host, site);

    const styles = readFileSync(`${site}/assets/site.css`, "utf8");
    const generated = styles.match(/(?<=\scontent: ).*/g);
    // The file that the learner chose has a name, and a style spells some characters in hex.
    const all = [...texts, ...generated].map((text) =>
      text.replace(/mine\.json|\\[0-9a-f]{6} /g, ""),
    );
    assert.deepEqual(
      all.filter((text) => /[a-z]|[A-Z]{2}/.test(text)),
      [],
    );
    const whole = all.join();
    assert.deepEqual(
      names.filter((name) => !whole.includes(mark(name))),
      [],
    );
  },

  async "plurals, numbers and dates are those of the language"(arrive) {
    const forms = {
      one: "{count} pytanie",
      few: "{count} pytania",
      other: "{count} pytań",
      0: "",
    };
    const words = {
      pl: {
        "pool-size": forms,
        "round-length": { ...forms, 50: "<b>pół setki</b>" },
      },
      ja: { "pool-size": "{count}問から出題" },
    };
    const more = { blueprint: { ...blueprint, pass: 62.5 } };
    const learner = await arrive(
      withWords(inLanguage(questions(22, 1), "pl"), words, more),
    );
    await learner.setTime(START);
    await learner.visit("study.html?view=practice&domain=wires&length=1");
    await learner.sees("22 pytania");
    assert.deepEqual(await learner.texts("[name=length] option"), [
      "1 pytanie",
      "5 pytań",
      "10 pytań",
      "20 pytań",
      "<b>pół setki</b>",
    ]);
    await learner.visit("study.html?view=mock");
    await learner.sees("62,5%");
    await learner.answer("w0", "Right");
    await learner.visit("q/w0.html");
    await learner.sees("on 4 sty:");

    learner.site = withWords(inLanguage([question("w0")], "ja-JP"), words);
    await learner.visit("study.html?view=practice");
    await learner.sees("1問から出題");
    // Japanese has no form for one, but what falls back to English does.
    await learner.visit("study.html?view=search&q=w0");
    await learner.sees("1 question found.");
  },

  async "a page loads one language's words, and a stand-in changes to the learner's"(
    arrive,
  ) {
    const words = {
      es: {
        "check-answer": "Comprobar",
        "choose-answers": "Elige.",
        "correct-answers": "Clave",
        "site-title": "Preguntas",
      },
      ar: "ar.yaml",
    };
    const settings = {
      ".qlint.yaml": JSON.stringify({ words }),
      "ar.yaml": marked.replaceAll("ж", "ع"),
    };
    const learner = await arrive(
      exportSite(translatedBank(), { blueprint, files: settings }),
    );
    const { page } = learner;
    const loaded = () =>
      learner.requests.splice(0).filter((one) => /data\/words/.test(one.url()))
        .length;
    await learner.visit("q/w1.html");
    await learner.sees("Check answer");
    assert.equal(loaded(), 0);
    await learner.visit("q/w1.html?language=es");
    await learner.sees("Elige.");
    await learner.choose("Right");
    await learner.press("Comprobar");
    await learner.sees("Clave");
    assert.equal(loaded(), 1);
    assert.match(await page.title(), /· Preguntas$/);
    assert.equal(await page.getAttribute("html", "lang"), "es");
    assert.equal(await page.getAttribute(".prompt", "lang"), "en");

    await learner.visit(
      "study-ar.html?view=practice&untranslated=yes&domain=names",
    );
    await page.click("form .primary");
    await learner.sees(mark("choose-answers"));
    assert.equal(loaded(), 1);
    assert.equal(await page.getAttribute("html", "dir"), "rtl");
    assert.equal(await page.getAttribute(".prompt", "dir"), "ltr");
  },
});
