import type { Problem, Checked as WireChecked } from "../../wire.js";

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

/** A draft, and where it came from. */
export interface Version {
  /** The same through all the edits to one draft. */
  id: string;
  draft: Draft;
  /** The address, after `rules/`, that it was opened from; empty once it is edited. */
  path: string;
  /** The saved rules that it began as. */
  original?: { name: string };
}

/** What the server says of sound rules. */
export interface Checked extends WireChecked {
  rules: Tables;
  cautions?: Problem[];
}
