import fc from "fast-check";

const TEXTS = [
  "",
  " ",
  "A",
  "AA",
  "aa",
  "8H",
  "H8",
  "?",
  "en",
  "es",
  "__proto__",
  "constructor",
  "\u0000",
  "\ud800",
  "'; DROP TABLE log; --",
  "<script>",
  "[CH]",
  "İß",
  "😀".repeat(50),
  "x".repeat(5000),
];
const NUMBERS = [0, 1, 2, 3, 5, 7, 60, -1, 0.5, 1000, 2 ** 31, 2 ** 53, -1e308];

const text = fc.oneof(fc.constantFrom(...TEXTS), fc.string({ unit: "binary", maxLength: 12 }));
const junk = fc.oneof(text, fc.constantFrom(...NUMBERS), fc.jsonValue({ maxDepth: 2 }));

function fitting(schema, document) {
  const inner = (other) => valuesFor(other, document);
  if (schema.$ref)
    return fitting(document.components.schemas[schema.$ref.split("/").at(-1)], document);
  const choices = schema.oneOf ?? schema.anyOf ?? schema.allOf;
  if (choices) return fc.oneof(...choices.map((choice) => fitting(choice, document)));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  switch ([schema.type].flat()[0]) {
    case "object":
      return schema.properties
        ? fc.record(
            Object.fromEntries(
              Object.entries(schema.properties).map(([name, property]) => [name, inner(property)]),
            ),
            { requiredKeys: schema.required ?? [] },
          )
        : fc.dictionary(text, inner(schema.additionalProperties ?? {}), { maxKeys: 3 });
    case "array":
      return fc.array(inner(schema.items ?? {}), { maxLength: 4 });
    case "string":
      return text;
    case "boolean":
      return fc.boolean();
    case "number":
    case "integer":
      return fc.oneof(fc.nat(3), fc.constantFrom(...NUMBERS));
    default:
      return junk;
  }
}

/** Values for an OpenAPI schema: mostly of the right shape with awkward contents, and now and then anything. */
export function valuesFor(schema, document) {
  return fc.oneof(
    { arbitrary: fitting(schema, document), weight: 14 },
    { arbitrary: junk, weight: 1 },
  );
}
