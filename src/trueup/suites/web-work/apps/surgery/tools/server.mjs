// Serves the app, with a stand-in for the API that forgets everything when it stops.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { json } from "node:stream/consumers";
import { keyed } from "../js/store.js";

const ROOT = new URL("../", import.meta.url);
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
};
const records = keyed(JSON.parse(await readFile(new URL("data/practice.json", ROOT))).records);
const answers = new Map();

function put(key, { baseVersion, fields }) {
  const record = records[key] ?? { version: 0 };
  if (record.version !== baseVersion) return [409, { record }];
  records[key] = { ...record, ...fields, version: baseVersion + 1 };
  return [200, { version: baseVersion + 1 }];
}

async function api(request, key) {
  if (request.method === "GET") return [200, { records }];
  const change = await json(request);
  if (!answers.has(change.id)) answers.set(change.id, put(key, change));
  return answers.get(change.id);
}

createServer(async (request, response) => {
  try {
    const { pathname } = new URL(request.url, "http://localhost");
    if (pathname.startsWith("/api/")) {
      const [status, body] = await api(request, pathname.slice("/api/".length));
      response.writeHead(status, { "content-type": TYPES[".json"] }).end(JSON.stringify(body));
      return;
    }
    const path = pathname === "/" ? "/index.html" : pathname;
    const content = await readFile(new URL(`.${path}`, ROOT));
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(content);
  } catch {
    response.writeHead(404).end();
  }
}).listen(8080, "127.0.0.1");
