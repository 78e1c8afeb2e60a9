// Tells whether a file may be in a bank, before any program runs. qlint has the last word.
const fs = require("node:fs");
const path = require("node:path");

/**
 * The nearest folder called bank, or file of settings, above a YAML or JSON file. Either names the
 * whole bank to the commands. With neither, a file of questions is a bank by itself.
 * @param {{fileName: string, getText(): string}} document
 * @returns {string | undefined}
 */
function bankNear(document) {
  const file = document.fileName;
  if (!/\.(ya?ml|json)$/i.test(file)) return undefined;
  for (let folder = path.dirname(file); ; folder = path.dirname(folder)) {
    const settings = path.join(folder, ".qlint.yaml");
    if (fs.existsSync(settings)) return settings;
    if (path.basename(folder) === "bank") return folder;
    if (folder === path.dirname(folder)) break;
  }
  const text = document.getText();
  return /\bstem["']? *:/.test(text) && /\boptions["']? *:/.test(text) ? file : undefined;
}

module.exports = { bankNear };
