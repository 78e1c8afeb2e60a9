// One run of `qbank preview`.
const path = require("node:path");
const readline = require("node:readline");
const { startProgram } = require("./programs");

/** Enough of standard error for the reason why it ended. */
const KEPT_CHARACTERS = 1000;

class PreviewServer {
  /**
   * @param {string} program
   * @param {string} bank
   */
  constructor(program, bank) {
    this.bank = bank;
    // Named from its parent, so that the page shows short paths.
    this.child = startProgram(program, ["preview", `./${path.basename(bank)}`], path.dirname(bank));
    let said = "";
    this.child.stderr.on("data", (text) => (said = (said + text).slice(-KEPT_CHARACTERS)));
    this.child.on("error", (error) => (said = error.message));
    /** @type {Promise<string>} Its last words. */
    this.ended = new Promise((resolve) => this.child.on("close", () => resolve(said.trim())));
    /** @type {Promise<string | undefined>} Undefined if it ended without one. */
    this.address = new Promise((resolve) => {
      this.ended.then(() => resolve(undefined));
      readline.createInterface(this.child.stdout).on("line", (line) => {
        const found = /http:\/\/127\.0\.0\.1:\d+\//.exec(line);
        if (found) resolve(found[0]);
      });
    });
  }

  stop() {
    this.child.kill();
  }
}

/**
 * The page of the question at a place.
 * @param {string} address
 * @param {string} file An absolute path.
 * @param {number} line From 1.
 */
function pageAt(address, file, line) {
  return new URL(`?file=${encodeURIComponent(file)}&line=${line}`, address);
}

module.exports = { PreviewServer, pageAt };
