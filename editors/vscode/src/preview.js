// Shows the page of `qbank preview` in one panel beside the editor.
const vscode = require("vscode");
const { showTrouble } = require("./messages");
const { PreviewServer, pageAt } = require("./preview_server");

/**
 * VS Code forwards the port when the bank is on another machine. An editor in a browser would use
 * a proxy under its own host name instead, which the preview refuses.
 * @param {string} address
 */
async function reachable(address) {
  if (vscode.env.uiKind === vscode.UIKind.Web) return address;
  return (await vscode.env.asExternalUri(vscode.Uri.parse(address))).toString();
}

/**
 * @param {URL} page From pageAt, which leaves no quote in it.
 * @param {number} count VS Code loads only HTML that has changed, and the reader may have moved on.
 */
function frameFor(page, count) {
  return `<!DOCTYPE html>
    <meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; frame-src ${page.origin}">
    <iframe title="Preview" data-count="${count}" src="${page.href.replaceAll("&", "&amp;")}"
      style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
}

class Preview {
  /** @type {PreviewServer | undefined} */
  #server;
  /** @type {vscode.WebviewPanel | undefined} */
  #panel;
  #count = 0;

  /**
   * @param {string} program
   * @param {string} bank
   * @param {string} file
   * @param {number} line From 1.
   */
  async show(program, bank, file, line) {
    const server = this.#server?.bank === bank ? this.#server : this.#start(program, bank);
    const own = await server.address;
    const address = own && (await reachable(own));
    if (!address || server !== this.#server) return;
    if (!this.#panel) this.#panel = this.#openPanel();
    else if (!this.#panel.visible) this.#panel.reveal(vscode.ViewColumn.Beside, true);
    this.#panel.webview.html = frameFor(pageAt(address, file, line), ++this.#count);
  }

  /**
   * @param {string} program
   * @param {string} bank
   */
  #start(program, bank) {
    this.#server?.stop();
    const server = (this.#server = new PreviewServer(program, bank));
    server.ended.then((reason) => {
      if (server !== this.#server) return;
      this.dispose();
      showTrouble(`The preview stopped. ${reason}`);
    });
    return server;
  }

  #openPanel() {
    const panel = vscode.window.createWebviewPanel(
      "qbank.preview",
      "Question Preview",
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [] },
    );
    panel.onDidDispose(() => {
      this.#panel = undefined;
      this.dispose();
    });
    return panel;
  }

  dispose() {
    this.#server?.stop();
    this.#server = undefined;
    this.#panel?.dispose();
  }
}

module.exports = { Preview };
