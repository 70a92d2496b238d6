import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import Ajv from "ajv/dist/2020.js";
import { project, records, sample, tesuji } from "./tesuji.mjs";

const schema = JSON.parse(readFileSync(project("docs/records.schema.json"), "utf8"));
const ajv = new Ajv({ strictTypes: false }).addSchema(schema, "records");
const check = (value, part = "records") =>
  assert.ok(ajv.validate(part, value), `${ajv.errorsText()}: ${JSON.stringify(value).slice(0, 600)}`);

const good = ["easy", "medium", "hard", "expert", "extreme"].map(sample);
const input = [...good, `${good[0]}: a note`, good[0].slice(1), ".".repeat(81), "1".repeat(81)].join("\n");

test("every kind of record fits the schema", () => {
  const lines = [
    "grade --minutes",
    "grade -p classic",
    "grade --max-rating 3",
    "solve",
    "solve -p se",
    "solve -p classic",
    "steps",
    "dedupe",
    "report",
  ];
  for (const line of [...lines, "puzzles place --all", "puzzles jump --from 5 --to 10 --jumps 4,3"]) {
    for (const record of records(line, input)) check(record);
  }
  for (const record of records("verify", `${tesuji("solve --format jsonl", input)}{}`)) check(record);
  for (const puzzle of [good[0], "1".repeat(81)]) check(records("hint --reveal answer", puzzle)[0]);
});

test("the records of variants fit the schema", () => {
  const stored = readFileSync(project("tests/data/format-1/variants.txt"), "utf8");
  const made = ["4x4,killer", "6x6,jigsaw", "diagonal,anti-king"].flatMap((rules) =>
    records(`generate --seed 1 --rules ${rules}`),
  );
  for (const record of made) {
    check(record);
    assert.match(record.puzzle, /^rules=/);
    check(records("hint --reveal answer", record.puzzle)[0]);
  }
  const clues = "rules=4x4+thermometer-r1c1r1c2r1c3r1c4:....34..2.....2.";
  const variants = [stored.trim(), ...made.map((record) => record.puzzle), clues].join("\n");
  for (const line of ["grade", "solve", "solve --omit text,highlights", "steps"]) {
    for (const record of records(line, variants)) check(record);
  }
});

test("the records that the first release stored fit the schema", () => {
  for (const name of [
    "grades.jsonl",
    "variant-grades.jsonl",
    "traces.jsonl.gz",
    "master-and-variant-traces.jsonl.gz",
  ]) {
    const bytes = readFileSync(project(`tests/data/format-1/${name}`));
    const text = (name.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
    for (const line of text.trim().split("\n")) check(JSON.parse(line));
  }
});

test("every technique's lesson and evidence fit the schema", () => {
  for (const lesson of records("techniques")) check(lesson, "records#/$defs/lesson");
});

test("the schema describes every field, and refuses a damaged record", () => {
  const [record] = records("solve", good[2]);
  assert.deepEqual(
    Object.keys(record).filter((key) => !(key in schema.$defs.puzzleRecord.properties)),
    [],
  );
  record.steps[0].place[0].cell = "r0c1";
  assert.equal(ajv.validate("records", record), false);
});
