/** What is wrong with one field of an input, named by its dotted path. */
export interface FieldProblem {
  field: string;
  detail: string;
}

export type RefusalKind =
  | "malformed"
  | "unidentified"
  | "forbidden"
  | "missing"
  | "conflict"
  | "too-large"
  | "illegal"
  | "too-fast"
  | "unavailable";

/** A refusal is a value, so that it crosses an object's RPC boundary whole. */
export interface Refusal {
  ok: false;
  kind: RefusalKind;
  code: string;
  detail: string;
  errors?: FieldProblem[];
  /** The words at fault, when a play is refused for them. */
  words?: string[];
}

export type Result<Value> = { ok: true; value: Value } | Refusal;

export function accept<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function refuse(code: string, detail: string, kind: RefusalKind = "illegal"): Refusal {
  return { ok: false, kind, code, detail };
}

export function refuseFields(
  code: string,
  errors: FieldProblem[],
  kind: RefusalKind = "illegal",
): Refusal {
  const shown = errors.slice(0, 3).map((error) => error.detail);
  return { ...refuse(code, shown.join(" "), kind), errors };
}

/** Every value, or the first refusal. */
export function allOf<Value>(results: readonly Result<Value>[]): Result<Value[]> {
  return (
    results.find((result) => !result.ok) ??
    accept(results.flatMap((result) => (result.ok ? [result.value] : [])))
  );
}
