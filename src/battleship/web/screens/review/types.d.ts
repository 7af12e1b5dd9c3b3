import type { Guide, Layout, LogLine, Report } from "../game/types.js";

/** A finished game. Its pairs go by player, the one who moved first being first. */
export interface Replay {
  guide: Guide;
  players: string[];
  layouts: Layout[];
  reports: Report[];
  log: LogLine[];
  verdict: string;
}

export type Grade = "best" | "good" | "inaccurate" | "mistake" | "blunder";

export interface Rating {
  grade: Grade;
  /** Roughly the turns given up against the best action. */
  loss: number;
  reason: string;
  best: { action: string; label: string; squares: string[]; reason: string };
}

export interface Step {
  rating: Rating | null;
  /** The turns gained or lost by how it came out. */
  luck: number | null;
}

export interface Form {
  accuracy: number | null;
  loss: number;
  luck: number;
  grades: Record<Grade, number>;
}

export interface Moment {
  /** Of the action, counting from 1. */
  number: number;
  player: number;
  kind: "luck" | "skill";
  swing: number;
  text: string;
}

export interface Ratings {
  steps: Step[];
  players: Form[];
  moments: Moment[];
}
