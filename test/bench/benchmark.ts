import type { Bundle } from "../support/server.ts";

export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** Left out for a figure that is only reported. */
  target?: { atMost: number } | { under: number };
}

/** The default export of each `NAME.bench.ts` in this folder. */
export type Benchmark = (getBundle: () => Promise<Bundle>) => Promise<Figure[]>;

export function percentile(samples: readonly number[], fraction: number): number {
  const value = samples.toSorted((a, b) => a - b)[Math.floor(samples.length * fraction)];
  if (value === undefined) throw new Error("Nothing was measured.");
  return value;
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}

export function meetsTarget({ value, target }: Figure): boolean {
  return !target || ("under" in target ? value < target.under : value <= target.atMost);
}

export function describeFigure(figure: Figure): string {
  const { name, value, unit, target } = figure;
  const measured = `${name.padEnd(52)} ${String(Number(value.toFixed(2))).padStart(8)} ${unit}`;
  if (!target) return measured.trimEnd();
  const limit = "under" in target ? `under ${target.under}` : `at most ${target.atMost}`;
  return `${measured.padEnd(68)} ${meetsTarget(figure) ? "met" : "MISSED"}: ${limit} ${unit}`.trimEnd();
}
