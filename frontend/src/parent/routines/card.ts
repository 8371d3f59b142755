import { css, html, nothing } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { picture } from "../../shared/picture";
import type { Child, Failure } from "../../shared/types";
import { duration, t } from "../../shared/words";
import { ParentCard } from "../card";
import { button, download, fileButton, hint, iconButton } from "../controls";
import { parentStyles } from "../styles";
import "./editor";
import type { Desk, RoutineEditor } from "./editor";
import { type Clash, merge } from "./merge";
import { printRoutine } from "./print";
import { minutesOf, newRoutine, type Routine, type Schedule, UNSAVED } from "./routine";
import { describeSchedule } from "./schedule";

const MOST_FILE_BYTES = 2_000_000;
const THUMBNAILS = 8;

function describeClash({ step, key, theirs }: Clash): string {
  if (["removed", "kept", "order"].includes(key)) return t(`clash.${key}`, { step: step?.label });
  const value =
    key === "schedules" ? (theirs as Schedule[]).map(describeSchedule).join("; ") : theirs;
  const place = [step?.label, t(`field.${key}`)].filter(Boolean).join(", ");
  return t(key === "photo" ? "clash.photo" : "clash.field", { place, value });
}

/** A child's routines, and the editor for one of them. */
@customElement("spark-routines-card")
export class RoutinesCard extends ParentCard {
  static override styles = [
    parentStyles,
    css`
      .strip { display: flex; gap: 4px; margin-top: 6px; overflow: hidden; --hue: var(--soft-ink); }
      .strip spark-picture { width: 26px; }
      .list li { content-visibility: auto; contain-intrinsic-size: auto 96px; margin-inline: -6px; padding-inline: 6px; }
      .entry { position: relative; align-items: start; gap: 12px; }
      .entry button { font-size: 16px; font-weight: 500; text-align: start; }
      .entry button::after { content: ""; position: absolute; inset: 0; z-index: 1; }
      .saving { position: sticky; bottom: 0; z-index: 2; justify-content: end; margin: 0 -16px -16px; padding: 12px 16px;
        background: var(--surface); border-radius: 0 0 12px 12px; }
    `,
  ];

  @state() private routines: Routine[] = [];
  @state() private draft?: Routine;
  @state() private clashes: Clash[] = [];
  @state() private saving = false;
  @query("spark-routine-editor") private editor?: RoutineEditor;
  /** The routine as it was when the draft began, for telling whose change is whose. */
  private base?: Routine;
  private importing = "";
  private desk: Desk = {
    change: (routine) => (this.draft = routine),
    preview: ({ label, cue }) => this.act("preview_step", { label, cue }),
    upload: async (file) => this.attempt(this.upload(file)),
  };

  protected override version(child: Child): string {
    return JSON.stringify([child.revisions, child.routines]);
  }

  protected override async refresh(): Promise<void> {
    ({ routines: this.routines } = await this.send<{ routines: Routine[] }>("list_routines"));
  }

  private edit(routine?: Routine): void {
    this.base = this.draft = routine;
    this.clashes = [];
    this.confirm(undefined);
    this.dismiss();
    if (this.getBoundingClientRect().top < 0) this.scrollIntoView({ block: "start" });
  }

  private async save(): Promise<void> {
    if (this.saving || !this.editor?.reportValidity()) return;
    this.saving = true;
    await this.attempt(this.store());
    this.saving = false;
  }

  private async store(): Promise<void> {
    try {
      const saved = await this.send<Routine>("save_routine", this.draft);
      this.routines = this.routines.map((each) => (each.id === saved.id ? saved : each));
      this.edit(undefined);
    } catch (error) {
      const overtaken = ["routine_changed", "routine_deleted"].includes(
        (error as Failure).translation_key ?? "",
      );
      if (!overtaken) throw error;
      await this.refresh();
      if (this.catchUp()) await this.store();
    }
  }

  /** Take in what someone else saved meanwhile, and say whether the draft can go straight back. */
  private catchUp(): boolean {
    const [base, mine] = [this.base as Routine, this.draft as Routine];
    const theirs = this.routines.find(({ id }) => id === base.id);
    if (!theirs) {
      this.draft = { ...mine, ...UNSAVED };
      this.warn(t("clash.deleted"));
      return false;
    }
    ({ routine: this.draft, clashes: this.clashes } = merge(base, mine, theirs));
    this.base = theirs;
    return !this.clashes.length;
  }

  private async upload(body: File): Promise<string> {
    const response = await this.hass.fetchWithAuth(`/api/spark/photos/${this.child?.device_id}`, {
      method: "POST",
      body,
    });
    const answer = await response.json().catch(() => ({ message: t("editor.upload_failed") }));
    if (!response.ok) throw new Error(answer.message);
    return answer.photo;
  }

  private async chooseImport(file: File): Promise<void> {
    if (file.size > MOST_FILE_BYTES) return this.warn(t("routines.too_large"));
    try {
      this.importing = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    } catch {
      return this.warn(t("routines.not_text"));
    }
    this.confirm("import");
  }

  private async import(): Promise<void> {
    const done = await this.act<Record<string, string[]>>("import_routines", {
      yaml: this.importing,
    });
    const lines = ["added", "replaced"]
      .filter((key) => done?.[key]?.length)
      .map((key) => t(`routines.${key}`, { names: done?.[key]?.join(", ") }));
    if (lines.length) this.inform(lines.join(" "));
  }

  private async export(child: Child): Promise<void> {
    const file = await this.act<{ yaml: string }>("export_routines");
    if (file) download(`${t("routines.file", { name: child.name })}.yaml`, file.yaml, "text/yaml");
  }

  private async delete({ id, revision }: Routine): Promise<void> {
    if (await this.act("delete_routine", { routine: id, revision })) this.edit(undefined);
  }

  protected renderFor(child: Child) {
    if (this.draft) return this.renderEditor(child, this.draft);
    const add = button(t("routines.new"), "plus", () => this.edit(newRoutine()), "primary");
    const files = html`
      <div class="wrap">
        ${fileButton(t("routines.import"), "upload", ".yaml,.yml,.txt", (file) => this.chooseImport(file))}
        ${button(t("routines.export"), "download", () => this.export(child))}
      </div>
    `;
    return this.renderFrame(
      this.renderHeader("format-list-checks", t("routines.title"), child, add),
      html`
        <ul class="list">${this.routines.map((routine) => this.renderEntry(child, routine))}</ul>
        <footer>${this.renderQuestion("import", t("routines.import_sure"), t("routines.import"), () => this.import(), files)}</footer>
      `,
    );
  }

  private renderEntry(child: Child, routine: Routine) {
    const { id, name, icon, steps, schedules } = routine;
    const minutes = minutesOf(routine);
    const facts = [
      id === child.routine && t("routines.running"),
      t(steps.length === 1 ? "routines.one_step" : "routines.steps", { steps: steps.length }),
      minutes && duration(minutes),
      ...schedules.map(describeSchedule),
    ];
    return html`
      <li class="row">
        <div class="row grow entry">
          ${picture(this.hass, child.device_id, { icon: icon ?? "mdi:format-list-checks" })}
          <div class="grow">
            <button aria-label=${t("routines.edit", { name })} @click=${() => this.edit(routine)}>${name}</button>
            ${hint(facts.filter(Boolean).join(" · "))}
            <div class="strip">${steps.slice(0, THUMBNAILS).map((step) => picture(this.hass, child.device_id, step))}</div>
          </div>
        </div>
        ${iconButton(t("routines.start", { name }), "play-circle-outline", () => this.act("start_routine", { routine: id }))}
      </li>
    `;
  }

  private renderEditor(child: Child, draft: Routine) {
    const copy = () =>
      this.edit({
        ...draft,
        ...UNSAVED,
        name: t("routines.copy", { name: draft.name }),
        schedules: [],
      });
    const close = () => (draft === this.base ? this.edit(undefined) : this.confirm("discard"));
    const tools = html`
      <div class="wrap">
        ${button(t("editor.print"), "printer-outline", () => printRoutine(this.hass, child, draft))}
        ${draft.id ? button(t("editor.duplicate"), "content-copy", copy) : nothing}
        ${draft.id ? button(t("parent.delete"), "delete-outline", () => this.confirm("delete")) : nothing}
      </div>
    `;
    const buttons = html`
      <div class="row" style="justify-content: end">
        ${button(t("parent.cancel"), "", close)}${button(t("parent.save"), "check", () => this.save(), "primary")}
      </div>
    `;
    return this.renderFrame(
      this.renderHeader("pencil-outline", t(draft.id ? "editor.title" : "editor.new"), child),
      html`
        ${draft.id && draft.id === child.routine ? hint(t("editor.running", { name: child.name })) : nothing}
        <spark-routine-editor ?inert=${this.saving} .hass=${this.hass} .child=${child.device_id} .routine=${draft} .desk=${this.desk}></spark-routine-editor>
        ${this.renderQuestion("delete", t("editor.delete_sure", { name: draft.name }), t("editor.delete"), () => this.delete(draft), tools)}
        <footer class="saving stack">
          ${this.renderClashes()}
          ${this.renderQuestion("discard", t("editor.discard_sure"), t("editor.discard"), () => this.edit(undefined), buttons)}
        </footer>
      `,
    );
  }

  private renderClashes() {
    if (!this.clashes.length) return nothing;
    return html`
      <div class="note tinted stack" role="alert">
        <p><b>${t("clash.title")}</b></p>
        <ul>${this.clashes.map((clash) => html`<li>${describeClash(clash)}</li>`)}</ul>
        <p>${t("clash.help")}</p>
      </div>
    `;
  }
}
