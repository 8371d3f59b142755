import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Child } from "../shared/types";
import { date, t } from "../shared/words";
import { ParentCard } from "./card";
import { button, composer, hint, iconButton, section, typed } from "./controls";

interface Memory {
  id: string;
  text: string;
  source: string;
  persona: string;
  at: string;
  approved: boolean;
}

interface Listing {
  memories: Memory[];
  personas: Record<string, string>;
}

const PAGE = 20;

/** What SPARK remembers, for an adult to approve, correct and delete. */
@customElement("spark-memories-card")
export class MemoriesCard extends ParentCard {
  @state() private listing: Listing = { memories: [], personas: {} };
  @state() private editing?: { id: string; text: string };
  @state() private search = "";
  @state() private shown = PAGE;

  protected override async refresh(): Promise<void> {
    this.listing = await this.send<Listing>("list_memories");
  }

  private async save(): Promise<void> {
    const args = { memory: this.editing?.id, text: this.editing?.text };
    if (await this.act("approve_memory", args)) this.editing = undefined;
  }

  protected renderFor(child: Child) {
    const all = this.listing.memories;
    const found = all.filter(({ text }) => text.toLowerCase().includes(this.search.toLowerCase()));
    const remember = (text: string) => this.act("remember", { text });
    const search = (event: Event) => (this.search = typed(event));
    const erase = button(t("memories.erase"), "delete-outline", () => this.confirm("erase"));
    return this.renderFrame(
      this.renderHeader("book-heart-outline", t("memories.title"), child),
      html`
        ${composer(t("memories.new"), t("memories.add"), "plus", remember)}
        ${all.length > PAGE || this.search ? html`<input type="search" aria-label=${t("memories.search")} placeholder=${t("memories.search")} @input=${search} />` : nothing}
        ${this.renderGroup(
          t("memories.waiting"),
          found.filter((memory) => !memory.approved),
        )}
        ${this.renderGroup(
          t("memories.kept"),
          found.filter((memory) => memory.approved),
        )}
        ${all.length ? nothing : html`<p class="empty">${t("memories.none")}</p>`}
        <footer>
          ${this.renderQuestion("erase", t("memories.erase_sure", { name: child.name }), t("parent.erase"), () => this.act("erase_memories"), erase)}
        </footer>
      `,
    );
  }

  private renderGroup(title: string, memories: Memory[]) {
    if (!memories.length) return nothing;
    const more = button(t("parent.more"), "", () => (this.shown += 2 * PAGE));
    return section(
      title,
      html`
        <ul class="list">
          ${repeat(
            memories.slice(0, this.shown),
            ({ id }) => id,
            (memory) => html`<li class="stack">${this.renderMemory(memory)}</li>`,
          )}
        </ul>
        ${memories.length > this.shown ? more : nothing}
      `,
    );
  }

  private renderMemory({ id, text, source, persona, at, approved }: Memory) {
    if (this.editing?.id === id) {
      const edit = (event: Event) => (this.editing = { id, text: typed(event) });
      return html`
        <textarea rows="3" aria-label=${t("memories.text")} .value=${this.editing.text} @input=${edit}></textarea>
        <div class="wrap">
          ${button(t("parent.save"), "", () => this.save(), "primary")}
          ${button(t("parent.cancel"), "", () => (this.editing = undefined))}
        </div>
      `;
    }
    const { personas } = this.listing;
    const facts = [t(`source.${source}`), date(at, { day: "numeric", month: "short" })];
    if (Object.keys(personas).length > 1 && personas[persona]) facts.push(personas[persona]);
    return html`
      <div class="row" style="gap: 2px">
        <div class="grow"><p>${text}</p>${hint(facts.join(" · "))}</div>
        ${approved ? nothing : button(t("memories.approve"), "", () => this.act("approve_memory", { memory: id }), "primary")}
        ${iconButton(t("parent.edit"), "pencil-outline", () => (this.editing = { id, text }))}
        ${iconButton(t("parent.delete"), "delete-outline", () => this.confirm(id))}
      </div>
      ${this.renderQuestion(id, t("memories.delete_sure"), t("memories.forget"), () => this.act("forget", { memory: id }))}
    `;
  }
}
