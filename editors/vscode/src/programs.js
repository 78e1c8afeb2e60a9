// Finds and starts qbank's programs. Nothing in an opened folder has a say in which file runs.
const { execFile, spawn } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { promisify } = require("node:util");

/** What each program's help must name. Asking for that also refuses another program of the name. */
const NEEDS = { qlint: /^\s+--lsp\b/m, qbank: /^\s+preview\b/m };
const HELP_MILLISECONDS = 30_000;

/** A program is missing, too old or broken. The message says what to do. */
class InstallError extends Error {}

/** @param {string} file */
function isProgram(file) {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * Windows allows quotes in PATH, and its "Copy as path" adds them.
 * @param {string} text
 */
const unquoted = (text) => text.trim().replace(/^"(.*)"$/, "$1");

/**
 * Searches by itself, since the system would also try the current folder: Windows always, and the
 * others for a relative entry of PATH.
 * @param {string} name
 * @param {string} setting
 */
function locate(name, setting) {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const chosen = unquoted(setting).replace(/^~(?=[/\\]|$)/, () => os.homedir());
  const folders = chosen
    ? [chosen, path.join(chosen, "bin")]
    : (process.env.PATH ?? "").split(path.delimiter).map(unquoted);
  const found = folders
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, file))
    .find(isProgram);
  if (found) return found;
  throw new InstallError(
    chosen
      ? `There is no ${file} in "${chosen}". Set Program Folder to the full path of the folder ` +
          "that holds it, or leave that setting empty."
      : `The program ${name} was not found. Install qbank, then quit VS Code and open it again. ` +
          "If it is installed, name its folder in the setting Program Folder.",
  );
}

/**
 * The full path of a program that can do what the extension asks of it.
 * @param {keyof typeof NEEDS} name
 * @param {string} setting The folder that the user named; empty for PATH.
 */
async function findProgram(name, setting) {
  const program = locate(name, setting);
  const options = { windowsHide: true, timeout: HELP_MILLISECONDS };
  const help = await promisify(execFile)(program, ["--help"], options).catch((error) => {
    throw new InstallError(
      `${program} does not run (${error.signal ?? error.code}). Install qbank again, with the ` +
        "download for your system.",
    );
  });
  if (NEEDS[name].test(help.stdout)) return program;
  throw new InstallError(
    `${program} is too old for this extension. Quit VS Code, and install the latest qbank.`,
  );
}

/** @type {Set<import("node:child_process").ChildProcess>} */
const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill()));

/**
 * Starts a program, which ends with this process at the latest.
 * @param {string} program From findProgram.
 * @param {string[]} args
 * @param {string} folder The current one, from which its messages name files.
 */
function startProgram(program, args, folder) {
  const child = spawn(program, args, { cwd: folder, windowsHide: true });
  running.add(child);
  child.on("close", () => running.delete(child));
  child.stderr.setEncoding("utf8");
  return child;
}

module.exports = { InstallError, findProgram, startProgram };
