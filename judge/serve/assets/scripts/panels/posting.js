// The answer to post, with a link that runs the tests.

import { bench } from "../state/bench.js";
import { actions, button, byId, make } from "../widgets/dom.js";
import { troubleViews, warningViews } from "../widgets/doubts.js";
import { Editor } from "../widgets/editor.js";
import { Job } from "../widgets/job.js";
import { takePastes } from "../widgets/paste.js";
import { copy } from "../widgets/toast.js";

/** @param {Results["post"]} finished */
function postViews({ post, link, notes }) {
  return [
    ...warningViews(notes),
    actions(
      button("Copy the post", () => copy(post, "the post"), { class: "main" }),
      link && make("a", { href: link, target: "_blank", rel: "noreferrer" }, "Open the link"),
    ),
    make("textarea", { readonly: "", rows: "12", "aria-label": "The post" }, post),
  ];
}

export function startPosting() {
  takePastes(new Editor(byId("earlier"), "The post, or only its heading"));
  const job = new Job("post", "posting", "post", async () => {
    const reply = await job.run(bench.request({ entry: bench.golfed }));
    if (reply) job.show(...troubleViews(reply), ...(reply.result ? postViews(reply.result) : []));
  });
  // A post of other code must not be copied by mistake.
  bench.keepDrawn(() => job.clear());
}
