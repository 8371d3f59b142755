import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { family } from "./family";
import { subscribe } from "./subscription";
import type { Child, Hass } from "./types";
import { followLocale, t } from "./words";

export interface CardConfig {
  device_id?: string;
}

/** A card about one child: the configured one, or else the first. */
export abstract class SparkCard extends LitElement {
  @property({
    attribute: false,
    // `hass` is replaced whenever anything in the house changes.
    hasChanged: (hass: Hass, old?: Hass) =>
      hass.locale !== old?.locale || hass.themes !== old?.themes,
  })
  hass!: Hass;
  @state() private config: CardConfig = {};
  private stopFamily?: () => void;
  private followed?: string;
  private stops: (() => void)[] = [];

  static getConfigForm() {
    const device = { filter: { integration: "spark", model: "Companion" } };
    return {
      schema: [{ name: "device_id", selector: { device } }],
      computeLabel: () => t("card.child"),
      computeHelper: () => t("card.child_help"),
    };
  }

  setConfig(config: CardConfig): void {
    if (typeof (config.device_id ?? "") !== "string") throw new Error(t("card.bad_child"));
    this.config = config;
  }

  getCardSize(): number {
    return 6;
  }

  getGridOptions() {
    return { columns: 12, min_columns: 9 };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopFamily?.();
    this.stopFamily = undefined;
    this.unfollow();
  }

  protected get child(): Child | undefined {
    const wanted = this.config.device_id;
    return family.children.find((child) => !wanted || child.device_id === wanted);
  }

  protected get allowed(): boolean {
    return true;
  }

  protected override shouldUpdate(): boolean {
    return Boolean(this.hass) && this.isConnected;
  }

  protected override willUpdate(_changed: PropertyValues): void {
    followLocale(this.hass);
    this.toggleAttribute("dark", this.hass.themes.darkMode);
    this.stopFamily ??= family.watch(this.hass.connection, () => this.requestUpdate());
    const wanted = this.allowed ? this.child?.device_id : undefined;
    if (this.followed === wanted) return;
    this.unfollow();
    this.followed = wanted;
    if (this.followed) this.stops = this.follow();
  }

  /** Start what the card needs for its child, and give the functions that stop it. */
  protected follow(): (() => void)[] {
    return [];
  }

  protected feed<T>(type: string, onEvent: (event: T) => void): () => void {
    return subscribe(this.hass.connection, { type, device_id: this.followed }, onEvent);
  }

  protected ticker(milliseconds: number): () => void {
    const interval = setInterval(() => this.requestUpdate(), milliseconds);
    return () => clearInterval(interval);
  }

  protected send<T>(ability: string, args: object = {}, as_child = false): Promise<T> {
    const message = { type: "spark/do", device_id: this.child?.device_id, ability, args, as_child };
    return this.hass.connection.sendMessagePromise<T>(message);
  }

  protected abstract renderFor(child: Child): TemplateResult;

  protected override render() {
    if (this.child) return this.renderFor(this.child);
    if (family.lost) return this.renderNotice(t("card.not_running"));
    return family.children.length ? this.renderNotice(t("card.no_child")) : nothing;
  }

  protected renderNotice(text: string): TemplateResult {
    return html`<ha-card><p class="empty" role="status">${text}</p></ha-card>`;
  }

  private unfollow(): void {
    for (const stop of this.stops.splice(0)) stop();
    this.followed = undefined;
  }
}
