/** The first game's fleets. They are always the same, so that its lessons can say where to aim. */

const OWN = "B2-F2, I4-I7, A5-A7, D6-F6, C9-E9, H10-I10";

/** The enemy's ships: few enough to be sunk with one of each action. */
export const ENEMY = [
  { squares: ["G3", "G4", "G5", "G6", "G7"], middle: "G5", across: false },
  { squares: ["B8", "C8", "D8"], middle: "C8", across: true },
];

/** Where a scan and a question find the second ship. */
export const [AREA, ROW] = [{ from: "A6", to: "E10" }, 8];

export const RECORD = `Battleship record 1
rules: tactical
first fleet: ${OWN}
second fleet: ${ENEMY.map(({ squares }) => squares.join("+")).join(", ")}
`;
