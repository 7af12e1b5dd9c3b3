/** The dialog that saves the fleet on the board by name, and offers the saved ones that fit. */

import { Button, Field, Form, IconButton, TextInput } from "../../shell/controls.js";
import { askWhich, confirmed } from "../../shell/dialog.js";
import { useAnswer, useRedraw } from "../../shell/hooks.js";
import { announce } from "../../shell/notices.js";
import { h, useRef, useState } from "../../shell/preact.js";
import { handFocus } from "../../shell/presses.js";
import { t } from "../../shell/text.js";
import { allFavourites, favouritesKey, forgetFavourite, saveFavourite } from "./stored-fleets.js";

/** @typedef {import("./stored-fleets.js").Favourite} Favourite */

const LONGEST_NAME = 40;

/**
 * Two who share a screen each see only their own favourites, since any of them may be at sea.
 * Those saved outside pass-and-play count as the first player's.
 * @param {import("../../wire.js").View} view
 * @returns {{owner?: string, sees: (favourite: Favourite) => boolean}}
 */
function privacy({ opponent, seat, seats }) {
  if (opponent !== "local") return { sees: () => true };
  const [own, other] = (seat ? [1, 0] : [0, 1]).map((i) => seats[i].name.toLowerCase());
  const owner = own && own !== other ? `name ${own}` : `seat ${seat}`;
  return { owner, sees: (favourite) => (favourite.owner ? favourite.owner === owner : seat === 0) };
}

/**
 * @param {object} props
 * @param {import("../../wire.js").View} props.view
 * @param {import("./fleet-client.js").FleetClient} props.client
 * @param {() => void} props.onClose
 */
export function Favourites({ view, client, onClose }) {
  const { owner, sees } = privacy(view);
  const [title, setTitle] = useState("");
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const redraw = useRedraw();
  const saved = allFavourites(view.guide).filter(sees);
  const fleets = saved.map((each) => each.fleet);
  const { answer: layouts, refusal } = useAnswer(() => client.fit(fleets), [fleets.join("\n")]);

  /** @param {string} news */
  function done(news) {
    redraw();
    announce(news);
    handFocus(input.current);
  }

  async function save() {
    const key = favouritesKey(view.guide);
    const fleet = await client.fleet();
    const namesake = (/** @type {string} */ name) =>
      saved.find((each) => each.key === key && each.name === name);
    const wanted = title.trim() || t("My fleet");
    const old = namesake(wanted);
    const deed = old && old.fleet !== fleet ? await askAboutNamesake(wanted) : "replace";
    if (!deed) return;
    if (old && deed === "replace") forgetFavourite(old);
    let name = wanted;
    for (let n = 2; deed === "both" && namesake(name); n++) name = `${wanted} (${n})`;
    saveFavourite({ key, name, fleet, owner });
    setTitle("");
    done(t("Saved."));
  }

  /** @param {Favourite} favourite */
  async function forget(favourite) {
    const warning = t("“{name}” will be gone from this browser.", { name: favourite.name });
    if (!(await confirmed(t("Delete this fleet?"), warning, t("Delete")))) return;
    forgetFavourite(favourite);
    done(t("Deleted."));
  }

  const rows = saved.flatMap((each, i) => {
    const layout = layouts?.[i];
    if (!layout) return [];
    const use = () => {
      onClose();
      client.adopt(layout);
    };
    const label = t("Delete {name}", { name: each.name });
    return h(
      "li",
      null,
      h(
        Button,
        { onClick: use },
        h("strong", null, each.name),
        h("span", { class: "soft" }, each.fleet),
      ),
      h(IconButton, { icon: "trash", label, onClick: () => forget(each) }),
    );
  });
  const none = layouts ? t("None saved yet for these rules.") : refusal?.message;
  const box = { value: title, onInput: setTitle, limit: LONGEST_NAME, element: input };
  return [
    h(
      Form,
      { class: "entry", onSubmit: save },
      h(
        Field,
        { label: t("Name this fleet") },
        h(TextInput, { ...box, required: true, autocomplete: "off" }),
      ),
      h(Button, { type: "submit", kind: "primary" }, t("Save")),
    ),
    h("ul", { class: "plain favourites" }, rows.length ? rows : h("li", { class: "soft" }, none)),
    owner && h("p", { class: "soft" }, t("In pass and play, each player sees only their own.")),
  ];
}

/** @param {string} name */
function askAboutNamesake(name) {
  return askWhich(t("Replace that fleet?"), t("Another fleet is saved as “{name}”.", { name }), [
    ["both", t("Keep both")],
    ["replace", t("Replace"), "danger"],
  ]);
}
