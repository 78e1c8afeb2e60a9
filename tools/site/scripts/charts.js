// Charts whose figures are also there as text.

import { h, svg } from "./dom.js";
import { percent } from "./wording.js";
import { say } from "./words.js";

/**
 * @param {number} share
 * @param {number} [paleShare] A longer, paler bar behind it.
 */
export function bar(share, paleShare = 0) {
  /** @type {(look: string, part: number) => HTMLElement} */
  const part = (look, size) => h("span", { class: look, style: `width: ${size * 100}%` });
  return h(
    "span",
    { class: "bar", "aria-hidden": "true" },
    part("pale", paleShare),
    part("full", share),
  );
}

/** @param {{label: string, share: number, figure: string, href?: string}[]} rows */
export function barChart(rows) {
  const items = rows.map(({ label, share, figure, href }) =>
    h(
      "li",
      {},
      h(href ? "a" : "span", { href, dir: "auto" }, label),
      h("span", { class: "figure" }, figure),
      bar(share),
    ),
  );
  return h("ul", { class: "bar-chart" }, items);
}

/**
 * Shares over time. Only x and y are scaled, so that text keeps its size on a phone.
 * @param {string} title
 * @param {{label: string, share: number}[]} points
 * @param {number} [pass] In percent.
 */
export function lineChart(title, points, pass) {
  /** @param {number} index */
  const x = (index) => `${((index + 0.5) / points.length) * 100}%`;
  /** @param {number} share */
  const y = (share) => 10 + (1 - share) * 140;
  /** @type {(share: number, look: string) => SVGElement} */
  const rule = (share, look) =>
    svg("line", { class: look, x1: 0, x2: "100%", y1: y(share), y2: y(share) });
  const labelEvery = Math.ceil(points.length / 4);
  const said = points.map(({ label, share }) =>
    say("chart-point", { date: label, score: percent(share) }),
  );
  const marks = points.flatMap(({ label, share }, index) => [
    index > 0 &&
      svg("line", {
        class: "line",
        x1: x(index - 1),
        y1: y(points[index - 1].share),
        x2: x(index),
        y2: y(share),
      }),
    svg("circle", { cx: x(index), cy: y(share), r: 4 }, svg("title", {}, said[index])),
    index % labelEvery === 0 &&
      svg("text", { x: x(index), y: 172, "text-anchor": "middle" }, label),
  ]);
  return h(
    "div",
    { class: "line-chart" },
    svg(
      "svg",
      {
        role: "img",
        "aria-label": say("chart-label", { title, points: said.join("; ") }),
        width: "100%",
        height: 180,
      },
      [0, 0.5, 1].flatMap((share) => [
        rule(share, "grid"),
        svg("text", { x: -8, y: y(share) + 4, "text-anchor": "end" }, percent(share)),
      ]),
      pass !== undefined && rule(pass / 100, "pass"),
      marks,
    ),
  );
}

/**
 * An estimate and its interval on a scale from 0 to 100%.
 * @param {{value: number, low: number, high: number}} estimate
 * @param {number} [pass] In percent.
 */
export function intervalChart({ value, low, high }, pass) {
  return h(
    "div",
    { class: "interval", "aria-hidden": "true" },
    h("span", { class: "range", style: `left: ${low * 100}%; width: ${(high - low) * 100}%` }),
    pass !== undefined &&
      h(
        "span",
        { class: "pass", style: `left: ${pass}%` },
        h("span", {}, say("readiness-pass-mark", { pass })),
      ),
    h("span", { class: "point", style: `left: ${value * 100}%` }),
  );
}
