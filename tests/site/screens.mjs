// Walks through every screen at two sizes, light and dark, and checks each with axe-core.
// With SCREENSHOTS set to a folder, it saves a picture of each there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { DAY, START, exportSite, journeys, question } from "./harness.mjs";
import { blueprint, translatedBank } from "./translated.mjs";

const starter = resolve("starter");
const starterBank = fileURLToPath(new URL("../../bank", import.meta.url));
execFileSync("qexport", [starterBank, "-f", "site", "-o", starter], { stdio: "pipe" });

const hard = exportSite([
  question("rich", {
    type: "multiple",
    title: "Everything at once",
    tags: ["c++", "slow start"],
    difficulty: "hard",
    author: { name: "The authors", credentials: "PhD", role: "Editors" },
    review: { by: "The editors", date: "2026-09", blueprint: "2026" },
    references: [{ title: "The standard", url: "https://example.org/rfc" }, { title: "A book" }],
    exhibits: [
      {
        text: `def grow(w):\n\n    return w << 1  # ${"long ".repeat(30)}`,
        syntax: "python",
        caption: "The sender",
      },
    ],
    stem: `# A heading\n\nWhat is $w_3$, given\n\n$$w_n = \\sum_{i=0}^{n} \\frac{x_i}{2}$$\n\n| | Window |\n|-|-:|\n| ${"wide".repeat(25)} | 2<sup>0</sup> |\n\n${"unbroken".repeat(12)}`,
    options: [
      { text: "`4` or $2^2$", correct: true, rationale: "It **doubles** twice." },
      { text: "```c\nint w = 4;\n```", correct: true, rationale: "- One\n- Two" },
      { text: "[Eight](https://example.org)", rationale: "That is one round too many." },
    ],
  }),
  question("arabic", {
    language: "ar",
    stem: "TCP ما هو المنفذ الافتراضي للأمر `ssh -p`؟",
    trap: "الخلط بين المنافذ.",
    explanation: "المنفذ 22 مسجل لهذا البروتوكول.",
    options: [
      { text: "المنفذ 22.", correct: true, rationale: "هذا صحيح." },
      { text: "-p 23", rationale: "هذا منفذ آخر." },
    ],
  }),
]);

const translated = exportSite(translatedBank(), { blueprint });

function tour(name, viewport, colorScheme) {
  return async (arrive) => {
    const learner = await arrive(starter, { viewport, colorScheme });
    const { page } = learner;
    const check = async (screen, landmark) => {
      await learner.sees(landmark);
      await page.evaluate("document.fonts.ready");
      if (process.env.SCREENSHOTS) {
        await page.screenshot({
          path: `${process.env.SCREENSHOTS}/${name}-${screen}.png`,
          fullPage: true,
        });
      }
      if (await page.evaluate("!window.axe")) await page.evaluate(axe.source);
      const { violations } = await page.evaluate(
        "axe.run({ resultTypes: ['violations'], preload: false })",
      );
      assert.deepEqual(
        violations.map(
          ({ id, nodes }) => `${screen} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
        ),
        [],
      );
      const spill = await page.evaluate("document.documentElement.scrollWidth - innerWidth");
      assert.ok(spill <= 0, `${screen} scrolls sideways`);
    };

    await learner.setTime(START);
    await learner.visit("study.html?view=progress");
    await check("progress-empty", "Not enough answers yet");
    await learner.visit("study.html?view=practice&exam=NCP-AIO&length=5");
    await check("practice-setup", "30 questions to draw from");
    await learner.press("Start practice");
    for (let number = 1; number <= 2; ++number) {
      await learner.sees(`Question ${number} of 5`);
      await page.locator(".choice").first().click();
      await learner.press("Check answer");
      if (number === 1) await check("practice-answered", "Option by option");
      await learner.press(number === 1 ? "Next question" : "End round");
    }
    await check("practice-summary", "Round complete");

    await learner.setTime(START + 2 * DAY);
    await learner.visit("study.html?view=mock&exam=NCP-AIO");
    await check("mock-start", "120 minutes");
    await learner.press("Start mock exam");
    for (let number = 1; number <= 28; ++number) {
      await learner.sees(`Question ${number} of 30`);
      await page.locator(".choice input").first().dispatchEvent("click");
      if (number === 3) await learner.press("Flag");
      if (number === 6) await check("mock-question", "left");
      await page.locator(".actions .primary").dispatchEvent("click");
    }
    await learner.press("Finish exam");
    await check("mock-confirm", "Finish the exam?");
    await learner.press("Finish and score");
    await page.locator(".review summary").nth(1).click();
    await check("mock-results", "Option by option");

    await learner.visit("study.html?view=progress");
    await check("progress", "Likely between");
    await learner.visit("study.html?view=search&q=gpu+node");
    await check("search", "questions found");
    await learner.visit("index.html");
    await check("home", "answered");
    await learner.visit("exam/ncp-aio/index.html");
    await check("exam", "Study next");
    await learner.visit("exam/ncp-aio/installation/1.html");
    await check("domain", "Practise this topic");

    learner.site = hard;
    await learner.visit("q/rich.html");
    await page.locator(".katex-display").waitFor();
    await page.locator(".hljs-keyword").first().waitFor();
    await page.click(".hint summary");
    await check("question", "A common slip");
    await learner.choose("int w");
    await learner.press("Check answer");
    await check("question-answered", "Not correct");
    await learner.answer("arabic", "23");
    await check("right-to-left", "Not correct");
    const [letter, text] = [
      await page.locator(".choice .letter").first().boundingBox(),
      await page.locator(".choice .text").first().boundingBox(),
    ];
    assert.ok(letter.x > text.x, "a right-to-left option has its letter on the right");

    learner.site = translated;
    await learner.visit("exam/net/wires/1-es.html");
    await check("languages-list", "Not translated");
    await learner.visit("study-es.html?view=practice");
    await check("languages-practice", "not translated");
    await learner.visit("q/w1.html?language=es");
    await page.click(".languages summary");
    await check("languages-switch", "العربية");
  };
}

journeys({
  "desktop, light": tour("desktop", { width: 1200, height: 800 }, "light"),
  "phone, dark": tour("phone", { width: 360, height: 740 }, "dark"),
});
