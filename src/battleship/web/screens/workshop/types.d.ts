import type { Guide, Layout } from "../game/types.js";

/** A number, or whatever was typed in its place; the server says what is wrong with that. */
export type Typed = number | string;

/** A rule file with every key spelt out, as the server writes it. */
export interface Tables {
  name: string;
  description?: string;
  board: { width: Typed; height: Typed };
  fleet: {
    ships?: Typed[] | Record<string, Typed>;
    touching: string;
    admiral: boolean;
    admiral_lead?: Typed;
  } & Partial<Limits>;
  turn: { sinking: string; salvo: boolean; again_on_hit: boolean };
  weapons?: Record<string, Omit<Weapon, "name">>;
  scans?: Record<string, Omit<Scan, "name">>;
  intel?: { uses: Typed; places: boolean };
  [key: string]: unknown;
}

export type Limits = Record<`${"min" | "max"}_${"ships" | "length" | "squares"}`, Typed>;

export interface Weapon {
  name: string;
  pattern: string[];
  uses: Typed;
  colour: string;
  diagonal: boolean;
  sinks: boolean;
}

export interface Scan {
  name: string;
  /** Left out for any rectangle. */
  pattern?: string[];
  reports: string;
  uses: Typed;
}

/**
 * The form's state. Unlike tables it keeps what is switched off, and has lists where they have
 * names, so that two things may share a name for as long as it takes to type another.
 */
export interface Draft {
  name: string;
  description: string;
  board: Tables["board"];
  fleet: {
    kind: string;
    named: boolean;
    ships: { name: string; length: Typed }[];
    limits: Limits;
    touching: string;
    admiral: boolean;
    exposed: string;
    lead: Typed;
  };
  turn: Tables["turn"];
  weapons: Weapon[];
  scans: Scan[];
  intel: { on: boolean; uses: Typed; places: boolean };
}

export interface Problem {
  /** Dotted. In the form, ships, weapons and scans go by their place in the list. */
  key: string;
  reason: string;
}

/** What the server says of sound rules. */
export interface Checked {
  rules: Tables;
  guide: Guide;
  sample: Layout;
  toml: string;
  /** For a link. */
  code: string;
  /** For a file's name. */
  stem: string;
  /** The characters that a paper sheet cannot show. */
  unprintable: string;
}

export interface Setup {
  default: string;
  presets: { key: string; name: string }[];
  levels: string[];
}

export interface LabNews {
  state: "starting" | "running" | "done" | "cancelled" | "failed";
  done: number;
  total: number;
  error: string | null;
  html?: string;
  page?: string;
}
