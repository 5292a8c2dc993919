// What the server sends. A key that ends in `html` holds markup that it has escaped; all else is text.

/** A question is a flat map of texts. An entry's settings are named after it, as in `entry.flags`. */
type Fields = Record<string, string>;

interface Named {
  id: string;
  name: string;
}

interface Setting {
  key: string;
  scope: "question" | "entry";
  label: string;
  about: string;
  type: "text" | "switch" | "lines" | "code";
  values: string[];
}

interface Catalogue {
  challenges: Named[];
  languages: Named[];
  folder: string;
  settings: Setting[];
}

interface Version {
  id: string;
  score: number;
  score_text: string;
  language: string;
  language_name: string;
  time: number;
  code: string;
  is_current: boolean;
  fields: Fields;
}

interface Conflict {
  id: string;
  field: string;
  text: string;
  time: number;
}

interface Saved {
  revisions: Fields;
  conflicts: Conflict[];
}

interface StoredQuestion extends Saved {
  id: string;
  fields: Fields;
  versions: Version[];
}

interface Listed {
  id: string;
  title: string;
  changed: number;
  best: string;
}

interface Listing {
  questions: Listed[];
  deleted: Listed[];
}

/** A button. It sets fields, or leads to one, or runs a job. */
interface Choice {
  label: string;
  set?: Fields;
  focus?: string;
  job?: string;
}

interface Doubt {
  text: string;
  choices: Choice[];
}

interface Case {
  name: string;
  line: number;
  input: string;
  expected: string;
  values?: unknown[];
  answer?: unknown;
  doubted?: boolean;
  verdict?: string;
  output?: string;
  output_value?: unknown;
  message?: string;
}

interface Reading {
  about: string;
  compare: string;
  cases: Case[];
  count: number;
  warnings: string[];
  skipped_lines: number[];
  left_out: { text: string; choice: Choice }[];
  choice?: Choice;
}

interface ReadResult {
  readings?: Reading[];
  spec?: string;
  statement_html?: string;
}

interface Score {
  score: number | null;
  score_text: string;
  unit: string;
  language: string;
  language_name: string;
  highlighting: string;
  is_posted: boolean;
  unpack: Fields | null;
  doubts: Doubt[];
}

interface Crash {
  entry: string;
  error: string;
  line: number | null;
  output: string;
}

interface Failure extends Case {
  given: string;
  stderr: string;
}

interface Report {
  verdict: string;
  message: string;
  facts: string;
  score: number | null;
  language: string;
  language_name: string;
  called: string;
  notes: Doubt[];
  doubts: Doubt[];
  crash: Crash | null;
  cases: Case[];
  failure: Failure | null;
  html: string;
  versions?: Version[];
  best?: number | null;
  recheck?: boolean;
  add?: Choice;
}

interface Gap {
  what: string;
  kind: string;
  mutant?: { line: number; before: string; after: string };
  input?: string;
  expected?: string;
  wrong_output?: string;
  closed_by: number | null;
}

interface Audit {
  weak: boolean;
  headline: string;
  facts: string;
  gaps: Gap[];
  cases: { input: string; expected: string; why: string; oddity?: string }[];
  notes: string[];
  block: string;
}

interface Pasted {
  text: string;
  kind: "question" | "post" | "thread" | "plain";
  title?: string;
}

interface Results {
  read: ReadResult;
  correct: { set: Fields };
  "leave-out": { set: Fields };
  add: { set: Fields };
  paste: Pasted;
  score: Score;
  judge: Report;
  best: { versions: Version[] };
  fuzz: Report;
  audit: Audit;
  post: { post: string; link: string; site: string; notes: string[] };
  rank: { html: string; markdown: string };
}

interface Step {
  phase: string;
  done: number;
  fraction: number | null;
}

/** It has a result or an error. */
interface Reply<Result> {
  result?: Result;
  warnings?: string[];
  error?: string;
  choices?: Choice[];
  crash?: Crash;
}

/** From the reports' own script. */
declare function startPlayers(): void;
