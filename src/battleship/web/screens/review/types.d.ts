import type { Ratings, Replay as WireReplay } from "../../wire.js";

export interface Replay extends WireReplay {
  /** The reader's own side, if they had one. */
  you: number | null;
  /** The computer's, if it played. */
  level?: string | null;
}

export interface RecordFile {
  id: string;
  name: string;
  /** In base 64. */
  bytes: string;
}

/** Where in the game the review stands, and its ratings once they have come. */
export interface Cursor {
  replay: Replay;
  ratings?: Ratings;
  /** How many actions have been taken. */
  at: number;
  end: number;
  seek(at: number): void;
}
