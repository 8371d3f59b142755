import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Child } from "../shared/types";
import { amount, dayAndTime, t } from "../shared/words";
import { ParentCard } from "./card";
import { button, hint, meter, section } from "./controls";
import { type Posts, renderPosts } from "./posts";

interface Thought {
  at: string;
  text: string;
  mood: string;
  words: string;
  outcome: string;
}

interface Mind {
  has_model: boolean;
  notices: string[];
  diary: Thought[];
  usage: Record<`${"" | "most_"}${"chat_seconds" | "tokens" | "reflections"}`, number>;
  last_silence: { at: string; kind: string; reason: string } | null;
}

const PAGE = 10;

function renderThought({ at, text, mood, words, outcome }: Thought) {
  const said = words && outcome === "spoken" ? html`<p>${t("mind.said")} <q>${words}</q></p>` : "";
  const held = outcome && !["spoken", "done"].includes(outcome);
  const facts = [
    dayAndTime(at),
    t(`mood.${mood}`),
    held && t("mind.kept", { why: t(`why.${outcome}`) }),
  ];
  return html`<div><p>${text}</p>${said}${hint(facts.filter(Boolean).join(" · "))}</div>`;
}

function renderUsage(name: string, used: number, most: number) {
  return html`
    <div class="row">
      <span class="grow">${t(`mind.${name}`)}</span>
      ${hint(t("mind.of", { used: amount(used), most: amount(most) }))}
    </div>
    ${meter(most ? used / most : 1)}
  `;
}

/** An adult's look inside: what SPARK notices and thinks, what it uses, and why it kept silent. */
@customElement("spark-mind-card")
export class MindCard extends ParentCard {
  @state() private mind?: Mind;
  @state() private posts: Posts = { enabled: false, posts: [] };
  @state() private shown = PAGE;

  protected override follow() {
    // What SPARK notices moves on with the clock and the house.
    const interval = setInterval(() => this.refresh().catch(() => {}), 15_000);
    return [...super.follow(), () => clearInterval(interval)];
  }

  protected override async refresh(): Promise<void> {
    this.mind = await this.send<Mind>("read_mind");
    this.posts = await this.send<Posts>("list_posts");
  }

  private async decide(ability: string, post: string): Promise<void> {
    await this.act(ability, { post });
    await this.attempt(this.refresh());
  }

  protected renderFor(child: Child) {
    const header = this.renderHeader("thought-bubble-outline", t("mind.title"), child);
    return this.renderFrame(header, this.mind ? this.renderMind(this.mind) : nothing);
  }

  private renderMind({ has_model, notices, diary, usage, last_silence: silence }: Mind) {
    const meters = [
      renderUsage("chat", Math.ceil(usage.chat_seconds / 60), usage.most_chat_seconds / 60),
      renderUsage("tokens", usage.tokens, usage.most_tokens),
      renderUsage("reflections", usage.reflections, usage.most_reflections),
    ];
    const why =
      silence &&
      t("mind.silence_why", { what: t(`kind.${silence.kind}`), why: t(`why.${silence.reason}`) });
    return html`
      ${diary[0] ? section(t("mind.latest"), html`<div class="panel">${renderThought(diary[0])}</div>`) : nothing}
      ${section(t("mind.notices"), html`<ul class="panel">${notices.map((notice) => html`<li>${notice}</li>`)}</ul>`)}
      ${section(t("mind.silence"), silence ? html`<div><p>${why}</p>${hint(dayAndTime(silence.at))}</div>` : hint(t("mind.no_silence")))}
      ${section(t("mind.usage"), has_model ? meters : hint(t("mind.no_model")))}
      ${renderPosts(this.posts, (ability, post) => this.decide(ability, post))}
      ${diary.length > 1 ? this.renderDiary(diary.slice(1)) : nothing}
    `;
  }

  private renderDiary(pages: Thought[]) {
    return html`
      <details>
        <summary>${t("mind.diary")}</summary>
        <div class="list">${pages.slice(0, this.shown).map(renderThought)}</div>
        ${pages.length > this.shown ? button(t("parent.more"), "", () => (this.shown += 2 * PAGE)) : nothing}
      </details>
    `;
  }
}
