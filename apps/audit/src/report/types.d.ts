// The data that `mod.rs` writes into the report.

export interface Measure {
  key: string;
  group: string;
  label: string;
  contrary: string | null;
  among: string;
}

export interface Rate {
  model: string;
  category: string | null;
  measure: string;
  count: number;
  of: number;
  problems: number;
  interval: [number, number] | null;
}

export interface Summary {
  budget: number;
  strict: boolean;
  steps: string;
  stepDepth: number;
  models: string[];
  files: string[];
  problems: { id: string; category: string; item: number }[];
  measures: Measure[];
  rates: Rate[];
  badLines: string[];
  badCount: number;
}

/** A rollout. The hits and misses have a bit for each measure. */
export type Row = [
  model: number,
  problem: number,
  file: number,
  line: number,
  hits: number,
  misses: number,
  item: number,
];

export interface Problem {
  text: string;
  statement: string | null;
  answer: string | null;
  constructions: string | null;
  steps: string | null;
  figure: number | null;
}

export interface Fault {
  kind: string;
  at: string;
  line: number | null;
  message: string | null;
  evidence: string;
  repair?: string[];
  without?: string;
}

export interface Construction {
  text: string;
  exists: boolean;
  matches: string | null;
  used: boolean | null;
  necessary: boolean | null;
  without: string;
  proof_without?: string[];
}

export interface Rollout {
  answer: string | null;
  right_answer: boolean | null;
  /** The share of the proof that the rollout wrote, and the lines that the checker added. */
  shown?: number | null;
  filled?: string[];
  faults: Fault[];
  later_faults: number;
  constructions: Construction[];
  absent: string[];
  notes?: string[];
  response: string;
  cut: boolean;
  verdicts: [number, string][];
  figure: number | null;
}

/** What the reader has chosen, as the page's address has it. A part that is not chosen is empty. */
export interface Address {
  model: string;
  category: string;
  /** The key of the measure whose hits are listed, or `not-` and the key for its misses. */
  show: string;
  /** Part of a problem's id. */
  problem: string;
  /** The key of the measure that is shown by category. */
  rate: string;
  /** The file and line of the rollout that is open. */
  rollout: string;
  /** The id of the section to scroll to. */
  at: string;
}

export type Child = Node | string | null | undefined | false;
