import { api, Refusal } from "../../shell/api.js";

/**
 * What the server says of rules that ought to be sound; or a thrown Refusal.
 * @param {string | import("../../wire.js").Tables} rules
 * @returns {Promise<import("./draft/types.js").Checked>}
 */
export async function checked(rules) {
  const answer = await api("workshop/check", { body: { rules } });
  const [problem] = answer.problems;
  if (problem) throw new Refusal({ code: "bad-rules", message: problem.reason });
  return answer;
}
