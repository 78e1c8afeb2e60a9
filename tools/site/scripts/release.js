// Keeps the page at the host's newest release. A page names its data by content, so it can never
// take in a part of another release; but a cache may hand out the whole of an old one. So the page
// asks the host for itself again, and makes way if the stamp has changed.

import { h } from "./dom.js";
import { ROOT } from "./loading.js";
import { randomId } from "./random.js";
import { showScreen } from "./screen.js";
import { store } from "./session.js";
import { say } from "./words.js";

// On a line this bad, the learner goes on with the release that the page has.
const LONGEST_WAIT = 4000;

const { stamp, assets } = document.documentElement.dataset;
// Some caches ignore the version in a script's address.
export const IS_OWN_SCRIPT = Reflect.get(document.currentScript ?? {}, "qbankData") === assets;
// The stamp that an older page was after when it made way for this one.
export const SOUGHT_STAMP = new URLSearchParams(location.search).get("stamp");
if (SOUGHT_STAMP) history.replaceState(null, "", addressWith(undefined));

/** @type {Promise<unknown> | undefined} */
let check;
let isLeaving = false;
let isAnswering = true;

/** @param {string | undefined} wanted A new one gives an address that no cache knows. */
function addressWith(wanted) {
  const url = new URL(location.href);
  if (wanted) url.searchParams.set("stamp", wanted);
  else url.searchParams.delete("stamp");
  return url;
}

/** @param {string | undefined} wanted */
function makeWayFor(wanted) {
  if (!wanted || wanted === SOUGHT_STAMP || store.hasUnsaved()) return;
  isLeaving = true;
  location.replace(addressWith(wanted));
}

function showWithdrawn() {
  const home = h("a", { href: new URL("index.html", ROOT).href }, say("go-home"));
  showScreen(say("withdrawn-title"), h("h1", {}, say("withdrawn-heading")), h("p", {}, home));
}

async function askHost() {
  const response = await fetch(addressWith(randomId()), { cache: "no-store" });
  const isGone = response.status === 404 || response.status === 410;
  if (isGone && document.body.dataset.page !== "study") return showWithdrawn();
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const newest = page.documentElement.dataset.stamp;
  if (!response.ok || !newest || newest === stamp) return;
  // This replaces the browser's own copy, for the next visit.
  fetch(location.href, { cache: "reload", keepalive: true }).catch(() => {});
  makeWayFor(newest);
}

/** @param {{lacksFile?: boolean}} [why] */
export function checkRelease({ lacksFile = false } = {}) {
  // A folder cannot be asked, but a new export shows in the files that it took away.
  if (location.protocol === "file:") return lacksFile ? makeWayFor(stamp) : undefined;
  if (check) return;
  const answer = askHost()
    .catch(() => {})
    .then(() => (isAnswering = true));
  // Nobody waits twice for a host that hangs.
  if (!isAnswering) return;
  const silence = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT, false));
  check = Promise.race([answer, silence]).then((hasAnswered) => {
    isAnswering = Boolean(hasAnswered);
    check = undefined;
  });
}

/** @param {() => void} act Waits for a check under way, and is dropped if the page makes way. */
export function whenCurrent(act) {
  if (check) check.then(() => isLeaving || act());
  else if (!isLeaving) act();
}
