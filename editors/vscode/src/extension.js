// Joins VS Code's events and commands to the checks and the preview.
const os = require("node:os");
const vscode = require("vscode");
const { bankNear } = require("./bank");
const { startChecks } = require("./checks");
const { Preview } = require("./preview");
const { InstallError, findProgram } = require("./programs");

/** Its scope is "machine", so VS Code ignores it in a repository's settings. */
const SETTING = "qbank.programFolder";

/** @type {vscode.LogOutputChannel | undefined} */
let log;
/** @type {Promise<(() => Promise<void>) | undefined> | undefined} What stops the last start. */
let checks;

/**
 * Tells the user what to do if the program cannot be had.
 * @param {"qlint" | "qbank"} name
 */
async function programOrAdvice(name) {
  try {
    return await findProgram(name, String(vscode.workspace.getConfiguration().get(SETTING) ?? ""));
  } catch (error) {
    if (!(error instanceof InstallError)) throw error;
    vscode.window.showErrorMessage(error.message, "Open Setting").then((chosen) => {
      // With the bank on another machine, only that machine's tab has the setting.
      const command = vscode.env.remoteName ? "openRemoteSettings" : "openSettings";
      if (chosen) vscode.commands.executeCommand(`workbench.action.${command}`, { query: SETTING });
    });
    return undefined;
  }
}

async function stopChecks() {
  const stop = await checks?.catch(() => undefined);
  await stop?.();
}

function restartChecks() {
  checks = stopChecks().then(async () => {
    const program = await programOrAdvice("qlint");
    if (!program) return undefined;
    log ??= vscode.window.createOutputChannel("qbank", { log: true });
    const folder = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? os.homedir();
    return startChecks(program, folder, log);
  });
}

/** Gives the button to the open files of a bank, and starts the checks for the first of them. */
function noticeBanks() {
  const files = vscode.workspace.textDocuments
    .filter((document) => document.uri.scheme === "file" && bankNear(document))
    .map((document) => document.uri);
  vscode.commands.executeCommand("setContext", "qbank.files", files);
  if (files.length > 0 && !checks) restartChecks();
}

/**
 * @param {Preview} preview
 * @param {vscode.Uri} [uri] The file whose button was pressed.
 */
async function previewQuestion(preview, uri) {
  // The preview itself may have the focus.
  const editor = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find(
    (each) => each?.document.uri.scheme === "file" && (!uri || each.document.uri.path === uri.path),
  );
  const bank = editor && bankNear(editor.document);
  if (!bank) {
    vscode.window.showInformationMessage(
      "Open a question file first. If it is new, save it in your bank.",
    );
    return;
  }
  const program = await programOrAdvice("qbank");
  // The preview reads the disk, where the cursor's line could be that of another question.
  if (!program || (editor.document.isDirty && !(await editor.document.save()))) return;
  await preview.show(program, bank, editor.document.fileName, editor.selection.active.line + 1);
}

/** @param {vscode.ExtensionContext} context */
function activate(context) {
  const preview = new Preview();
  context.subscriptions.push(
    preview,
    vscode.commands.registerCommand("qbank.preview", (uri) => previewQuestion(preview, uri)),
    vscode.commands.registerCommand("qbank.restart", restartChecks),
    vscode.window.onDidChangeVisibleTextEditors(noticeBanks),
    vscode.workspace.onDidSaveTextDocument(noticeBanks),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (checks && change.affectsConfiguration(SETTING)) restartChecks();
    }),
  );
  noticeBanks();
}

module.exports = { activate, deactivate: stopChecks };
