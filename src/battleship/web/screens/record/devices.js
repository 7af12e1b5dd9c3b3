/** Taking the record to another device, or off this one. */

import { Button } from "../../shell/controls.js";
import { confirmed, openDialog } from "../../shell/dialog.js";
import { attempt } from "../../shell/notices.js";
import { h } from "../../shell/preact.js";
import { go } from "../../shell/router.js";
import { ShareLink } from "../../shell/share.js";
import { t } from "../../shell/text.js";
import { leave } from "./profile.js";

/** @param {string} key */
export function openSecretLink(key) {
  const about = t(
    "Open this on your other device. It carries your games, record, favourite fleets and saved rules, and adds to what is there.",
  );
  const warning = t("Keep it secret: it shows your fleets, and plays as you.");
  openDialog(t("Use on another device"), () => [
    h("p", null, about, " ", h("strong", null, warning)),
    h(ShareLink, { label: t("Secret link"), path: `me/${key}` }),
    h(Button, { kind: "quiet small", onClick: remove }, t("Remove my record from this browser")),
  ]);
}

async function remove() {
  const outcome = t(
    "Your games, favourite fleets and saved rules leave this browser too. Only your secret link brings them back.",
  );
  if (await confirmed(t("Remove your record from this browser?"), outcome, t("Remove"))) {
    await attempt(() => leave().then(() => go("")));
  }
}
