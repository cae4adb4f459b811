import { type Figure, median, percentile } from "./benchmark.ts";

/** BENCH_SCALE=0.1 runs the large benchmarks at a tenth of their size. */
export function scaled(count: number): number {
  return Math.ceil(count * Number(process.env.BENCH_SCALE ?? 1));
}

/** The median and the 99th percentile. The target is for the latter. */
export function spreadOf(name: string, samples: number[], target?: Figure["target"]): Figure[] {
  return [
    { name: `${name}, p50`, value: median(samples), unit: "ms" },
    { name: `${name}, p99`, value: percentile(samples, 0.99), unit: "ms", target },
  ];
}
