// Shows what the programs say.
const vscode = require("vscode");

/**
 * The text may quote the bank, and VS Code would turn [text](command:...) in it into a link.
 * @param {string} text
 */
function showTrouble(text) {
  vscode.window.showErrorMessage(text.replaceAll("](", "] ("));
}

module.exports = { showTrouble };
