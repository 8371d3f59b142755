// Home Assistant replaces the element registry as it starts, and loses whatever was in the old one.
// So nothing of ours, Lit included, is evaluated until then.
customElements.whenDefined("home-assistant").then(async () => {
  // A page that stays open through an update is sent the new bundle too.
  if (!customElements.get("spark-child-card")) await import("./catalogue");
});
