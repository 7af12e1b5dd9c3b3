/** What the server sends, as far as the page uses it. `docs/http.md` describes it all. */

/** A preset's key, or a rule set's tables. */
export type RulesGiven = string | Record<string, unknown>;

export interface Ability {
  name: string;
  kind: "attack" | "scan" | "intel";
  help: string;
  example: string | null;
  /** Null is unlimited. */
  uses: number | null;
  /** Each way that it can lie, as steps from its top left; null is any rectangle. */
  orientations: [number, number][][] | null;
  ink: string | null;
  sinks: boolean;
}

export interface ShipKind {
  name: string | null;
  length: number | null;
}

export interface Guide {
  name: string;
  description: string;
  width: number;
  height: number;
  explain: { topic: string; text: string }[];
  fleet: {
    designed: boolean;
    min_ships: number;
    max_ships: number;
    min_length: number;
    max_length: number;
    min_squares: number;
    max_squares: number;
    touching: "allowed" | "corners" | "never";
    admiral: boolean;
    ships: ShipKind[];
  };
  abilities: Ability[];
}

export interface Layout {
  fleet: string;
  ships: { name: string | null; squares: string[] }[];
  admiral: string | null;
}

export interface Report {
  player: number;
  action: string;
  hits?: string[];
  misses?: string[];
  sunk?: { name?: string; squares?: string[] }[];
  admiral?: string;
  count?: number;
  answer?: boolean | null;
  reading?: string;
  question?: string;
}

export interface LogLine {
  text: string;
  name: string;
  squares: string[];
}

/** One player's waters, and that player's uses left. */
export interface Side {
  hits: string[];
  misses: string[];
  empty: string[];
  sunk: { name?: string; squares?: string[] }[];
  afloat: ShipKind[] | null;
  uses: Record<string, number | null>;
  bombs: number;
  admiral_exposed?: boolean;
}

export interface Seat {
  name: string;
  label: string;
  joined: boolean;
  ready: boolean;
  present: boolean;
  player: number | null;
  hash: string | null;
  salt: string | null;
  score: number;
}

export interface View {
  id: string;
  phase: "deploying" | "battle" | "over";
  opponent: "computer" | "friend" | "local";
  level: string | null;
  rules: { fleet: { admiral_lead?: number }; scans?: Record<string, { reports: string }> };
  guide: Guide;
  /** Null for a watcher. A seat is fixed; which player it is comes from the lot. */
  seat: number | null;
  seats: Seat[];
  you: number | null;
  /** With `sides`, null until the battle starts. */
  turn: number;
  sides: Side[];
  over: boolean;
  winner: number | null;
  verdict: string | null;
  number: number;
  reports: Report[];
  log: LogLine[];
  layout: Layout | null;
  layouts: Layout[] | null;
  question: string | null;
  asks_left: number;
  can_ask: boolean;
  clock: { seconds: number; left: number | null } | null;
  called_off_in: number | null;
  call_off: { wait: number } | null;
  can_invite: boolean;
  unread: number;
  ending: string | null;
  chat: { seat: number; text: string }[];
  rematch: { offered_by: number | null; maker_left: boolean; game: string | null };
}

export interface Reading {
  action: string;
  reading: string | null;
  name: string;
  squares: string[];
}

export interface Picker {
  start: string;
  steps: Record<
    string,
    { prompt: string; choices: { label: string; text: string; next: string | null }[] }
  >;
}

export interface Summary {
  id: string;
  gone: boolean;
  rules: string;
  opponent: View["opponent"];
  level: string | null;
  phase: View["phase"];
  seat: number;
  labels: string[];
  your_turn: boolean;
  won: boolean | null;
  rematch: string | null;
  updated: number;
  unread: number;
  offered_by: number | null;
  ending: string | null;
}
