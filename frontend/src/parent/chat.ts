import { css, html } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import type { Child } from "../shared/types";
import { t } from "../shared/words";
import { ParentCard } from "./card";
import { composer, hint } from "./controls";
import { parentStyles } from "./styles";

interface Reply {
  conversation_id: string;
  response: { speech: { plain?: { speech: string } } };
}

/** Typing to the child's own agent. The lines live in this page alone. */
@customElement("spark-chat-card")
export class ChatCard extends ParentCard {
  static override styles = [
    parentStyles,
    css`
      .log { max-height: 320px; overflow-y: auto; gap: 6px; }
      .log:not(:has(p)) { position: absolute; }
      .log p { max-width: 85%; padding: 8px 12px; border-radius: 16px; white-space: pre-wrap; }
      .typed { align-self: end; background: var(--hue); color: var(--on-hue); }
      .reply { align-self: start; background: var(--wash); }
    `,
  ];

  @state() private lines: { who: "typed" | "reply"; text: string }[] = [];
  @query(".log") private log?: HTMLElement;
  private conversation?: string;

  private async add(who: "typed" | "reply", text: string): Promise<void> {
    this.lines = [...this.lines, { who, text }];
    await this.updateComplete;
    this.log?.scrollTo(0, this.log.scrollHeight);
  }

  private async converse(child: Child, text: string): Promise<boolean> {
    // Without an agent's id, Home Assistant's own would answer, and it can operate the house.
    if (!child.agent) {
      this.warn(t("chat.no_agent"));
      return false;
    }
    this.add("typed", text);
    const reply = await this.attempt(
      this.hass.connection.sendMessagePromise<Reply>({
        type: "conversation/process",
        agent_id: child.agent,
        conversation_id: this.conversation,
        text,
      }),
    );
    if (!reply) return false;
    this.conversation = reply.conversation_id;
    this.add("reply", reply.response.speech.plain?.speech || t("chat.silent"));
    return true;
  }

  protected renderFor(child: Child) {
    return this.renderFrame(
      this.renderHeader("message-text-outline", t("chat.title"), child),
      html`
        <div class="stack">
          <div class="log stack" role="log" tabindex=${this.lines.length ? 0 : -1} aria-label=${t("chat.title")}>
            ${this.lines.map(({ who, text }) => html`<p class=${who}>${text}</p>`)}
          </div>
          ${composer(t("chat.type"), t("chat.send"), "send", (text) => this.converse(child, text))}
          ${hint(t("chat.counts", { name: child.name }))}
        </div>
      `,
    );
  }
}
