import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createPipeline } from "../js/data/pipeline.js";

const read = (name) => [name, JSON.parse(readFileSync(`api/${name}.json`))];
const at = (site) => ({ from: "2025-10-13", to: "2025-11-02", site, band: "", meter: "" });

test("a correction, made or taken back, leaves the answers for other sites in the cache", () => {
  const pipeline = createPipeline();
  pipeline.load(Object.fromEntries(["meters", "readings", "corrections", "tariffs"].map(read)));
  const mill = pipeline.total(at("Mill"));
  const green = pipeline.total(at("Green"));
  pipeline.setEdits([{ reading: "R64", value: null }]);
  assert.ok(pipeline.total(at("Green")).wh < green.wh);
  assert.equal(pipeline.total(at("Mill")), mill);
  pipeline.setEdits([]);
  assert.deepEqual(pipeline.total(at("Green")), green);
  assert.equal(pipeline.total(at("Mill")), mill);
});
