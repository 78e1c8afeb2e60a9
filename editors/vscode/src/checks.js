// Runs `qlint --lsp`.
const { once } = require("node:events");
const { showTrouble } = require("./messages");
const { startProgram } = require("./programs");

/**
 * @param {string} program
 * @param {string} folder
 * @param {import("vscode").LogOutputChannel} log
 * @returns {Promise<() => Promise<void>>} What stops it.
 */
async function startChecks(program, folder, log) {
  // Loaded late, so that a project with no bank does not pay for it.
  const { LanguageClient } = require("vscode-languageclient/node");
  /** @type {ReturnType<typeof startProgram> | undefined} */
  let child;
  // The client gets only the streams. It would end a process with a shell, or on Windows with a
  // taskkill that it seeks in the current folder.
  const connect = async () => {
    child?.kill();
    const started = (child = startProgram(program, ["--lsp"], folder));
    started.stderr.on("data", (text) => log.error(text.trimEnd()));
    await once(started, "spawn");
    return { reader: started.stdout, writer: started.stdin };
  };
  const client = new LanguageClient("qbank", "qlint", connect, {
    documentSelector: [{ scheme: "file", pattern: "**/*.{yaml,yml,json}" }],
    outputChannel: log,
  });
  client.onNotification("window/showMessage", ({ message }) => showTrouble(message));
  const stop = async () => {
    await client.dispose().catch((error) => log.warn(error.message));
    child?.kill();
  };
  // The client shows its own failures.
  await client.start().catch((error) => log.error(error));
  return stop;
}

module.exports = { startChecks };
