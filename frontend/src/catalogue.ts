// Defines every element, and lists them in the card picker and the "Add dashboard" dialog.
import "./child/card";
import "./parent/chat";
import "./parent/doses";
import "./parent/memories";
import "./parent/mind";
import "./parent/now";
import "./parent/patterns/card";
import "./parent/robot/card";
import "./parent/routines/card";
import { t } from "./shared/words";
import "./strategy";

declare global {
  interface Window {
    customCards?: object[];
    customStrategies?: object[];
  }
}

const CARDS = [
  "child",
  "now",
  "doses",
  "chat",
  "routines",
  "patterns",
  "memories",
  "mind",
  "robot",
];

function entry(type: string, name: string) {
  // The pickers read these long after the user's language is known.
  return {
    type,
    strategyType: "dashboard",
    preview: true,
    get name() {
      return t(`name.${name}`);
    },
    get description() {
      return t(`description.${name}`);
    },
  };
}

window.customCards ??= [];
window.customCards.push(...CARDS.map((name) => entry(`spark-${name}-card`, name)));
window.customStrategies ??= [];
window.customStrategies.push(entry("spark", "dashboard"));
