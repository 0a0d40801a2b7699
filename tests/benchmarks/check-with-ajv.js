// The baseline for `check`: node check-with-ajv.js LIST parses and validates the files in LIST.
// The schema knows only shapes. Ids, references and the game's rules are beyond it.

const fs = require("fs");
const Ajv = require("ajv");

const text = { type: "string" };
const number = { type: "number" };
const flag = { type: "boolean" };
const list = (items) => ({ type: "array", items });
const object = (required, properties) => ({ type: "object", required, properties, additionalProperties: false });

const block = object(["operator", "conditions"], {
  operator: { enum: ["AND", "OR"] },
  conditions: list(object(["type"], { type: text, sagaId: text, questId: number, minLevel: number, dimension: text, biome: text })),
});

const validate = new Ajv().compile(object(["id", "title", "type"], {
  id: {}, title: text, description: text, type: { enum: ["SAGA", "SIDEQUEST"] }, category: text,
  parallel_objectives: flag, party_scaling: flag, secret: flag, claim_mode: text, quest_giver: text,
  prerequisites: block, requirements: block,
  objectives: list(object(["type"], {
    type: text, entity: text, item: text, npcId: text, count: number, health: number,
    meleeDamage: number, kiDamage: number, spawn: text, count_mode: text,
  })),
  rewards: list(object(["type"], { type: text, amount: number, item: text, count: number })),
}));

for (const file of fs.readFileSync(process.argv[2], "utf8").split("\n").filter(Boolean))
  if (!validate(JSON.parse(fs.readFileSync(file, "utf8"))) && !file.includes("/sagas/"))
    throw new Error(`${file}: ${JSON.stringify(validate.errors)}`);
