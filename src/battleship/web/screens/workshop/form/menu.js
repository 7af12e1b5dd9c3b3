/** Adding and removing mechanics, and choosing how the sides differ. */

import { Button, Check, IconButton } from "../../../shell/controls.js";
import { confirmed, openDialog } from "../../../shell/dialog.js";
import { useRedraw } from "../../../shell/hooks.js";
import { announce } from "../../../shell/notices.js";
import { h, useRef } from "../../../shell/preact.js";
import { handFocus } from "../../../shell/presses.js";
import { t } from "../../../shell/text.js";
import { mechanics, withMechanic, withoutMechanic } from "../draft/mechanics.js";
import { alike, WITHOUT } from "../draft/tables.js";
import { Card, Group } from "./fields.js";

/** @typedef {import("../draft/place.js").Place<import("../draft/types.js").Draft>} Root */
/** @typedef {import("../draft/mechanics.js").Key} Key */

/** @param {import("../draft/mechanics.js").Mechanic} mechanic */
const described = ({ name, about }) => [
  h("strong", null, name),
  h("span", { class: "soft" }, " ", about),
];

/** @param {{root: Root, colours: Record<string, string>}} props */
export function MechanicsCard({ root, colours }) {
  const adder = useRef(/** @type {HTMLButtonElement | null} */ (null));

  async function add() {
    const spare = mechanics().filter(([key]) => !root.shows(key));
    const chosen = await openDialog(
      t("Add a mechanic"),
      (/** @type {(key?: Key) => void} */ close) => {
        const items = spare.map(([key, mechanic]) =>
          h("li", null, h(Button, { class: "", onClick: () => close(key) }, described(mechanic))),
        );
        return h("ul", { class: "mechanic-menu plain" }, items);
      },
    );
    if (!chosen) return;
    const { draft, field } = withMechanic(root.value, chosen, colours);
    root.focus(field);
    root.set(draft);
  }

  const added = mechanics().filter(([key]) => root.shows(key));
  const items = added.map(([key, mechanic]) => {
    const { name } = mechanic;
    const remove = () => {
      root.set(withoutMechanic(root.value, key));
      handFocus(adder.current, { preventScroll: true });
      announce(t("Removed: {name}.", { name }));
    };
    const label = t("Remove {name}", { name });
    const remover = h(IconButton, { icon: "trash", label, onClick: remove });
    return h("li", { key }, h("span", null, described(mechanic)), remover);
  });
  const lead = t("Land, shaped ships, mines, torpedoes, points, uneven sides and more.");
  return h(
    Card,
    { title: t("More mechanics") },
    items.length ? h("ul", { class: "added plain" }, items) : h("p", { class: "soft" }, lead),
    h("div", null, h(Button, { icon: "plus", element: adder, onClick: add }, t("Add a mechanic"))),
  );
}

/** @param {{root: Root}} props */
export function UnevenCard({ root }) {
  const second = root.at("second");
  const redraw = useRedraw();
  const topics = {
    fleet: t("Fleet"),
    shots: root.shows("volleys") && t("Volleys"),
    ammo: root.shows("ammo") && t("Limited turns"),
    points: root.shows("points") && t("Points"),
    weapons: t("Weapons"),
    scans: t("Scans"),
    intel: t("Intel"),
  };
  const ticks = Object.entries(topics).map(([key, label]) => {
    const topic = /** @type {keyof typeof topics} */ (key);
    const { [topic]: own, ...others } = second.value ?? {};
    const first = root.value[topic] ?? Object(WITHOUT)[topic];
    const onChange = async (/** @type {boolean} */ differs) => {
      const warning = t("What the second player has of their own here will be lost.");
      const agreed = () =>
        confirmed(t("Give both the first player’s?"), warning, t("Make them the same"));
      if (differs) second.set({ ...others, [topic]: first });
      else if (alike(own, first) || (await agreed())) second.set(others);
      else redraw();
    };
    return label && h(Check, { label, checked: own !== undefined, onChange });
  });
  const lead = t(
    "Tick what differs, and each player gets their own below. The first player starts.",
  );
  return h(
    Card,
    { title: t("Uneven sides") },
    h("p", { class: "soft" }, lead),
    h(Group, { place: second, label: t("What differs"), class: "numbers" }, ticks),
  );
}
