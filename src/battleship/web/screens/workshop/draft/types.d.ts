import type { Example, Checked as WireChecked, Setup as WireSetup } from "../../../wire.js";

/** A number, or whatever was typed in its place; the server says what is wrong with that. */
export type Typed = number | string;

/** One side's rule file, as the server writes it. */
export interface Tables {
  name: string;
  description?: string;
  board: { width: Typed; height: Typed; map?: string[] };
  fleet: {
    ships?: ShipTable[] | Record<string, ShipTable>;
    touching: string;
    admiral: boolean;
    admiral_lead?: Typed;
  } & Partial<Limits> &
    Pick<Fleet, "shapes" | "mines" | "decoys">;
  turn: Draft["turn"] & { shots?: Typed; ammo?: Typed };
  weapons?: Record<string, Omit<Weapon, "name">>;
  scans?: Record<string, Omit<Scan, "name">>;
  intel?: Omit<Side["intel"], "on">;
  points?: Points;
  [key: string]: unknown;
}

export type ShipTable = Typed | Partial<Omit<Ship, "name">>;

export type Limits = Record<`${"min" | "max"}_${"ships" | "length" | "squares"}`, Typed>;

export type Points = Partial<Record<"start" | "per_turn" | "per_hit", Typed>>;

/** What it takes to use a weapon, a scan or Intel. */
export interface Terms {
  uses: Typed;
  cost?: Typed;
  needs?: string;
}

export interface Ability extends Terms {
  name: string;
  /** Left out for any rectangle, for a distance and for what travels. */
  pattern?: string[];
  overhang?: boolean;
}

export interface Weapon extends Ability {
  colour: string;
  diagonal: boolean;
  sinks: boolean;
  travels?: boolean;
}

export interface Scan extends Ability {
  reports: string;
}

export interface Ship {
  name: string;
  length: Typed;
  /** Where there is one, `length` is only what it goes back to. */
  pattern?: string[];
  count?: Typed;
  shots?: Typed;
}

export interface Fleet {
  kind: string;
  named: boolean;
  ships: Ship[];
  limits: Limits;
  shapes?: string[][];
  touching: string;
  admiral: boolean;
  exposed: string;
  lead: Typed;
  mines?: Typed;
  decoys?: Typed;
}

/** The topics in which two players' rules may differ. */
export interface Side {
  fleet: Fleet;
  weapons: Weapon[];
  scans: Scan[];
  intel: Terms & { on: boolean; places: boolean };
  shots?: Typed;
  ammo?: Typed;
  points?: Points;
}

/**
 * The form's state. Unlike tables it keeps what is switched off, and has lists where they have
 * names, so that two things may share a name for as long as it takes to type another.
 */
export interface Draft extends Side {
  name: string;
  description: string;
  board: { width: Typed; height: Typed; land?: string[] };
  turn: { sinking: string; salvo: boolean; again_on_hit: boolean; hits?: string; return_fire?: boolean };
  /** The topics in which the second player's rules are their own. */
  second?: Partial<Side>;
  /** Those whose fields are shown. */
  mechanics?: string[];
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
  sides: Tables[];
}

/** What the server offers the editor. */
export interface Setup extends WireSetup {
  examples: Example[];
  /** Each one's name and ink. */
  colours: Record<string, string>;
}
