import { html, nothing } from "lit";
import { dayAndTime, t } from "../shared/words";
import { button, hint, section } from "./controls";

export interface Posts {
  enabled: boolean;
  posts: { id: string; text: string; at: string; stage: string }[];
}

const MOST_SETTLED = 5;

/** What SPARK would like to post in public. Nothing goes until an adult approves it. */
export function renderPosts(
  { enabled, posts }: Posts,
  decide: (ability: string, post: string) => unknown,
) {
  if (!enabled) return nothing;
  const waiting = posts.filter(({ stage }) => stage === "waiting");
  const settled = posts.filter(({ stage }) => stage !== "waiting").slice(0, MOST_SETTLED);
  const choices = (id: string) => html`
    <div class="wrap">
      ${button(t("posts.approve"), "earth", () => decide("approve_post", id), "primary")}
      ${button(t("posts.reject"), "", () => decide("reject_post", id))}
    </div>
  `;
  const rows = [...waiting, ...settled].map(
    ({ id, text, at, stage }) => html`
      <li class="stack">
        <div><p>${text}</p>${hint(`${dayAndTime(at)} · ${t(`posts.${stage}`)}`)}</div>
        ${stage === "waiting" ? choices(id) : nothing}
      </li>
    `,
  );
  return section(
    t("posts.title"),
    rows.length ? html`<ul class="list">${rows}</ul>` : hint(t("posts.none")),
  );
}
