import { type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { SparkCard } from "../shared/card";
import { family } from "../shared/family";
import { icon } from "../shared/theme";
import type { Child, Failure } from "../shared/types";
import { t } from "../shared/words";
import { button, iconButton } from "./controls";
import { parentStyles } from "./styles";

const REFRESH_MS = 500;
const NEWS_MS = 8000;

/** A card for adults. The server refuses everyone else; this only says so kindly. */
export abstract class ParentCard extends SparkCard {
  static override styles: CSSResultGroup = parentStyles;

  @state() private message?: { text: string; bad: boolean };
  @state() private confirming?: string;
  private seen?: string;
  private refreshing = false;

  protected override get allowed(): boolean {
    return family.adult;
  }

  protected override follow(): (() => void)[] {
    this.seen = undefined;
    return [];
  }

  protected version(child: Child): string {
    return String(child.changes);
  }

  /** Ask again for what is private. Called whenever `version` has changed. */
  protected async refresh(): Promise<void> {}

  protected override async updated(): Promise<void> {
    const version = `${family.lost} ${this.child && this.version(this.child)}`;
    if (this.refreshing || this.seen === version || !this.child || !family.adult) return;
    this.seen = version;
    this.refreshing = true;
    if (!family.lost) await this.attempt(this.refresh());
    setTimeout(() => {
      this.refreshing = false;
      this.requestUpdate();
    }, REFRESH_MS);
  }

  /** Use an ability, and show why if it was refused or held back. */
  protected async act<T extends object>(ability: string, args?: object): Promise<T | undefined> {
    this.message = undefined;
    const data = await this.attempt(this.send<T & { held_back?: string }>(ability, args));
    if (data?.held_back) this.inform(t("parent.held", { why: t(`why.${data.held_back}`) }));
    return data;
  }

  protected async attempt<T>(work: Promise<T>): Promise<T | undefined> {
    try {
      return await work;
    } catch (error) {
      const failure = error as Failure;
      // SPARK is reloading, and says so itself if that lasts.
      if (failure.translation_key === "not_loaded") this.seen = undefined;
      else this.warn(await this.explain(failure));
      return undefined;
    }
  }

  protected async explain({
    code,
    message,
    translation_key: key,
    translation_placeholders,
  }: Failure) {
    if (typeof code === "number" || !message) return t("parent.lost");
    if (!key) return message;
    const localize = await this.hass.loadBackendTranslation("exceptions", "spark");
    return (
      localize(`component.spark.exceptions.${key}.message`, translation_placeholders) || message
    );
  }

  protected warn(text: string): void {
    this.message = { text, bad: true };
  }

  protected inform(text: string): void {
    const message = { text, bad: false };
    this.message = message;
    setTimeout(() => this.message === message && this.dismiss(), NEWS_MS);
  }

  protected dismiss(): void {
    this.message = undefined;
  }

  protected confirm(key?: string): void {
    this.confirming = key;
  }

  /** The question for `confirm(key)`, or else `otherwise`. */
  protected renderQuestion(
    key: string,
    question: string,
    yes: string,
    act: () => unknown,
    otherwise: unknown = nothing,
  ) {
    if (this.confirming !== key) return otherwise;
    const agree = () => {
      this.confirm(undefined);
      act();
    };
    return html`
      <div class="note tinted stack" role="alert">
        <p>${question}</p>
        <div class="wrap">${button(yes, "", agree, "primary")}${button(t("parent.cancel"), "", () => this.confirm(undefined))}</div>
      </div>
    `;
  }

  protected renderHeader(name: string, title: string, child: Child, tools: unknown = nothing) {
    return html`
      <header>
        <span class="badge tinted">${icon(name)}</span>
        <div class="grow"><h2>${title}</h2><p class="soft">${child.name}</p></div>
        ${tools}
      </header>
    `;
  }

  protected renderFrame(header: unknown, body: unknown): TemplateResult {
    const message = family.lost ? { text: t("parent.lost"), bad: true } : this.message;
    return html`
      <ha-card>
        ${header}
        ${
          message
            ? html`
              <div class="message" role=${message.bad ? "alert" : "status"}>
                <div class="note tinted row" style=${message.bad ? nothing : "--hue: var(--teal)"}>
                  <p class="grow">${message.text}</p>
                  ${family.lost ? html`<span class="round">${icon("lan-disconnect")}</span>` : iconButton(t("parent.dismiss"), "close", () => this.dismiss())}
                </div>
              </div>`
            : nothing
        }
        <div class="body">${body}</div>
      </ha-card>
    `;
  }

  protected override render() {
    return family.heard && !family.adult ? this.renderNotice(t("parent.only")) : super.render();
  }
}
