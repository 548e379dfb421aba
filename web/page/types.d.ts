/** The engine's replies. `src/page/` and `src/game/view.rs` define them. */

type Mark = "x" | "o" | "_";

interface Row { symbols: string[]; exact: number; misplaced: number; marks?: Mark[] }

interface Key { symbol: string; marks: Mark[]; crossed: boolean }

interface View {
  game: "safe" | "words";
  title: string;
  id: string;
  daily: string | null;
  phase: "guessing" | "bonus" | "over";
  outcome: string | null;
  length: number;
  limit: number;
  sum: number | null;
  status: string;
  progress: string;
  legend: [Mark, string][];
  rows: Row[];
  spoken: string[];
  draft: string[];
  answers: string[][];
  unscrambled: boolean;
  keys: Key[][];
  needs_keyboard: boolean;
  share: string | null;
}

interface Table {
  view: View;
  link: string;
  /** The storage keys that can hold this game. */
  keys: string[];
  hint: { text: string; clues: number[] } | null;
  coach: boolean;
  known: { left: string; places: string[] } | null;
  warning: string | null;
}

interface Reply {
  result?: unknown;
  error?: string;
  table?: Table;
  writes: [string, string | null][];
  notices: string[];
}

interface RuleChoice { rules?: string; length?: number; symbols?: string; no_sum?: boolean; distinct?: boolean }

interface Settings { safe: RuleChoice; level: string; wordlist: string | null; clues: string; bonus: boolean; coach: boolean }

interface Options { settings: Settings; named: string | null; lists: [string, string][]; list: string }

interface Order { rules: RuleChoice | null; level: string; seed: string }

interface Riddle { clues: (Row & { text: string })[]; steps: string[]; level: string; question: string }

interface Stats { title: string; figures: [string, string][]; lengths: number[] }

/** What each request answers with. */
interface Results {
  "start": null;
  "open": null;
  "next": null;
  "play": null;
  "refresh": null;
  "review": { summary: string[]; turns: { guess: string; codes: string; grade: string; remark: string }[] };
  "settings": Options;
  "read-list": { summary: string; words: string; skips: string[] } | null;
  "own-list": object;
  "make-id": string;
  "stats": Stats[];
  "export": string;
  "import": string;
  "solve": { lines: string[]; next: string | null; suspects: number[] | null; won: boolean };
  "riddle": Riddle;
  "sheet": string;
  "about": { rules: [string, string][]; notices: string };
}

/** `boot.js` starts it. */
declare var engineThread: Worker;
