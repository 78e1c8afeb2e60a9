// The usual way to check YAML against a schema in Node, as a peer for the benchmark.
// Usage: node ajv-peer.mjs SCHEMA FOLDER...
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { CORE_SCHEMA, load } from "js-yaml";

/**
 * Yields the YAML files in a folder and the folders below it.
 * @param {string} folder
 * @returns {Generator<string>}
 */
function* yamlFiles(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* yamlFiles(path);
    else if (entry.name.endsWith(".yaml")) yield path;
  }
}

const [schemaPath, ...folders] = process.argv.slice(2);
// Strict mode refuses union types and the keywords that are there for editors.
const ajv = new Ajv({ strict: false, validateFormats: false });
const validate = ajv.compile(JSON.parse(readFileSync(schemaPath, "utf8")));

for (const folder of folders) {
  for (const path of yamlFiles(folder)) {
    // The core schema leaves dates as text, which is what a JSON Schema expects.
    if (!validate(load(readFileSync(path, "utf8"), { filename: path, schema: CORE_SCHEMA }))) {
      console.error(`${path}: ${ajv.errorsText(validate.errors)}`);
      process.exitCode = 1;
    }
  }
}
