// Defines every element, and lists them in the card picker and the "Add dashboard" dialog.
import "./child/card";
import { t } from "./shared/words";
import "./strategy";

declare global {
  interface Window {
    customCards?: object[];
    customStrategies?: object[];
  }
}

const CARDS = ["child"];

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
