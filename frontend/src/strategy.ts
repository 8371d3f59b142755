import { family } from "./shared/family";
import type { Device, Hass } from "./shared/types";
import { followLocale, t } from "./shared/words";

const isChild = (device: Device) =>
  device.model === "Companion" && device.identifiers.some(([domain]) => domain === "spark");

const isRobot = (device: Device) =>
  device.identifiers.some(([domain, id]) => domain === "mqtt" && id.startsWith("spark_"));

const members = (hass: Hass) =>
  Object.values(hass.devices)
    .filter((device) => isChild(device) || isRobot(device))
    .map(({ id, name }) => id + name)
    .join();

const card = (name: string, child: Device) => ({
  type: `custom:spark-${name}-card`,
  device_id: child.id,
});

/** The path holds the device's id, so a tablet's bookmark survives a change of name. */
const childView = (child: Device) => ({
  title: child.name,
  path: `child-${child.id.slice(0, 8)}`,
  type: "panel",
  cards: [card("child", child)],
});

const hasBody = (child: Device) =>
  family.children.some((each) => each.device_id === child.id && (each.robot || each.body_online));

const ICONS: Record<string, string> = {
  today: "mdi:white-balance-sunny",
  routines: "mdi:format-list-checks",
  patterns: "mdi:chart-bar",
  mind: "mdi:thought-bubble-outline",
};

/** `columns` gives one child's cards, a list for each column. */
function parentView(path: string, children: Device[], columns: (child: Device) => string[][]) {
  const sections = children.flatMap((child) =>
    columns(child).map((names) => ({
      type: "grid",
      column_span: path === "patterns" ? 2 : 1,
      cards: names.map((name) => card(name, child)),
    })),
  );
  // Four words and the children's names do not fit across a phone.
  const icon = matchMedia("(max-width: 600px)").matches ? ICONS[path] : undefined;
  return { title: t(`view.${path}`), path, icon, type: "sections", max_columns: 3, sections };
}

const today = (child: Device) =>
  hasBody(child) ? [["now", "doses", "chat"], ["robot"]] : [["now"], ["doses", "chat"]];

const parentViews = (children: Device[]) => [
  parentView("today", children, today),
  parentView("routines", children, () => [["routines"]]),
  parentView("patterns", children, () => [["patterns"]]),
  parentView("mind", children, () => [["memories"], ["mind"]]),
];

function untilHeard(hass: Hass): Promise<void> {
  return new Promise((resolve) => {
    const stop = family.watch(hass.connection, check);
    function check() {
      if (!family.heard && !family.lost) return;
      stop();
      resolve();
    }
    check();
  });
}

/** The whole dashboard, for `strategy: {type: custom:spark}`. */
class Strategy extends HTMLElement {
  static noEditor = true;

  static getCreateSuggestions() {
    return { title: "SPARK", icon: "mdi:robot-happy-outline" };
  }

  /** Regenerating rebuilds every card, so it waits for a child or a robot to come or go. */
  static shouldRegenerate(_config: object, old: Hass, hass: Hass): boolean {
    return old.devices !== hass.devices && members(old) !== members(hass);
  }

  static async generate(_config: object, hass: Hass) {
    followLocale(hass);
    await untilHeard(hass);
    const children = Object.values(hass.devices).filter(isChild);
    if (!children.length) {
      return { views: [{ cards: [{ type: "markdown", content: t("card.no_children") }] }] };
    }
    return {
      title: "SPARK",
      views: [...(family.adult ? parentViews(children) : []), ...children.map(childView)],
    };
  }
}

customElements.define("ll-strategy-dashboard-spark", Strategy);
