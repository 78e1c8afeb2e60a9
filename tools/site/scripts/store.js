// Keeps events in localStorage. Each page that is opened writes to a key of its own, so that no
// tab can overwrite another's.

/** @import {Happening, StudyEvent} from "./types.js" */
import { Refusal, inOrder, readProgress, writeProgress } from "./events.js";
import { additions } from "./merge.js";
import { eraseOverflow, readOverflow, writeOverflow } from "./overflow.js";
import { randomId } from "./random.js";

// Each write repeats its key's events, so a long sitting moves on to another.
const EVENTS_PER_KEY = 200;

/**
 * @param {Happening} happening
 * @returns {string | undefined} What it changes, if a later event can change that again.
 */
function subjectOf(happening) {
  if (happening.type === "flag") return happening.question;
  return "mock" in happening ? happening.mock : undefined;
}

export class Store {
  /** @type {StudyEvent[]} Those that the browser has not taken yet. */
  #unsaved = [];
  /** @type {string[]} */
  #overflow = [];
  /** @type {Map<string, StudyEvent[]>} By the stored text. */
  #parsed = new Map();
  /** @type {StudyEvent[] | undefined} */
  #events;
  #changes = new EventTarget();
  #prefix;
  #key;
  #warn;
  #otherTabs;
  #lastTime = 0;

  /**
   * @param {string} site Tells this site from others on the host.
   * @param {(trouble: "full" | "damaged", isThere: boolean) => void} warn
   */
  constructor(site, warn) {
    this.#prefix = `qbank|${encodeURIComponent(site)}|`;
    this.#key = this.#newKey();
    this.#warn = warn;
    this.#otherTabs = new BroadcastChannel(this.#prefix);
    this.#otherTabs.onmessage = () => this.open();
    addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith(this.#prefix)) this.#announce();
    });
    // A page that the Back button wakes, or that slept in a phone, has heard nothing meanwhile.
    document.addEventListener("visibilitychange", () => document.hidden || this.open());
  }

  /** Wait for this before the first use. */
  async open() {
    this.#overflow = await readOverflow(this.#prefix).catch(() => this.#overflow);
    this.#announce();
  }

  /** @returns {StudyEvent[]} In order of time. */
  events() {
    if (!this.#events) {
      const texts = [...this.#keys().map((key) => localStorage.getItem(key)), ...this.#overflow];
      this.#parsed = new Map(texts.flatMap((json) => (json ? [[json, this.#read(json)]] : [])));
      this.#events = inOrder([...this.#parsed.values(), this.#unsaved].flat());
    }
    return this.#events;
  }

  /** @param {Happening} happening */
  add(happening) {
    const events = this.events();
    // A step follows the one before, also when that came from a clock that was ahead.
    const subject = subjectOf(happening);
    const before = subject ? events.findLast((event) => subjectOf(event) === subject) : undefined;
    /** @type {StudyEvent[]} */
    const added = [];
    if (!events.some((event) => event.type === "learner")) {
      added.push({ type: "learner", id: randomId(), time: this.#now() });
    }
    added.push({ ...happening, time: this.#now(before?.time) });
    this.#unsaved.push(...added);
    this.#events = inOrder([...events, ...added]);
    this.#save().then(
      () => this.#warn("full", false),
      () => this.#warn("full", true),
    );
  }

  /**
   * Adds a saved file's events to what is here, in one step.
   * @param {StudyEvent[]} events
   * @returns {Promise<boolean>} Whether any was new.
   */
  async restore(events) {
    const added = additions(this.events(), events, Date.now());
    if (added.length === 0) return false;
    const json = writeProgress(added);
    try {
      localStorage.setItem(this.#newKey(), json);
    } catch {
      await this.#spill(json).catch(() => {
        throw new Refusal("not-restored-full");
      });
    }
    this.#announce();
    return true;
  }

  async erase() {
    if (this.#overflow.length > 0) await eraseOverflow(this.#prefix);
    for (const key of this.#keys()) localStorage.removeItem(key);
    this.#overflow = [];
    this.#unsaved = [];
    this.#warn("full", false);
    this.#warn("damaged", false);
    this.#otherTabs.postMessage("");
    this.#announce();
  }

  hasUnsaved() {
    return this.#unsaved.length > 0;
  }

  /**
   * @param {() => void} listener Called when the progress may have changed, other than by `add`.
   * @param {AbortSignal} [signal]
   */
  onChange(listener, signal) {
    this.#changes.addEventListener("change", listener, { signal });
  }

  #announce() {
    this.#events = undefined;
    this.#changes.dispatchEvent(new Event("change"));
  }

  async #save() {
    const events = [...this.#unsaved];
    try {
      const json = localStorage.getItem(this.#key);
      const earlier = json ? this.#read(json) : [];
      const goesOn = earlier.length > 0 && earlier.length < EVENTS_PER_KEY;
      if (!goesOn) this.#key = this.#newKey();
      localStorage.setItem(this.#key, writeProgress(goesOn ? [...earlier, ...events] : events));
    } catch {
      await this.#spill(writeProgress(events));
    }
    this.#unsaved = this.#unsaved.filter((event) => !events.includes(event));
  }

  /** @param {string} json */
  async #spill(json) {
    await writeOverflow(this.#newKey(), json);
    this.#overflow.push(json);
    this.#otherTabs.postMessage("");
  }

  #newKey() {
    return this.#prefix + randomId();
  }

  // No two events of one page have the same time, so their order survives any merge.
  #now(after = 0) {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    return Math.max(this.#lastTime, after + 1);
  }

  #keys() {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
    } catch {
      return [];
    }
  }

  /**
   * What cannot be read stays in the storage as it is.
   * @param {string} json
   */
  #read(json) {
    try {
      return this.#parsed.get(json) ?? readProgress(json).events;
    } catch {
      this.#warn("damaged", true);
      return [];
    }
  }
}
