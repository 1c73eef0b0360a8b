// Puts a button in the corner of a clinic's own site, which opens the chat in a frame.
// The script tag's query, such as ?lang=ru&promo=spring, is passed on to the chat.
(() => {
  const script = document.currentScript, source = new URL(script.src);
  const address = new URL(`/chat${source.search}`, source);
  if (!address.searchParams.has("lang")) address.searchParams.set("lang", document.documentElement.lang);
  const label = script.dataset.label ?? "Chat";

  // Set through the style object, which a site's content security policy allows.
  const corner = "position: fixed; right: 16px; z-index: 2147483000; border: 0; margin: 0; box-shadow: 0 8px 30px #0004;";
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: label, ariaExpanded: "false" });
  button.style.cssText = `${corner} bottom: 16px; width: auto; min-width: 48px; height: 48px; padding: 0 20px; border-radius: 24px;
    background: #0f766e; color: #fff; font: 600 15px system-ui, sans-serif; cursor: pointer;`;
  const frame = Object.assign(document.createElement("iframe"), { title: label });
  frame.style.cssText = `${corner} bottom: 76px; width: min(390px, 100vw - 32px); height: min(660px, 100dvh - 92px);
    border-radius: 16px; background: #fff;`;

  button.addEventListener("click", () => {
    const open = button.ariaExpanded !== "true";
    if (!frame.isConnected) button.before(Object.assign(frame, { src: address })); // Not loaded until wanted.
    frame.style.display = open ? "block" : "none";
    Object.assign(button, { ariaExpanded: String(open), ariaLabel: label, textContent: open ? "✕" : label });
  });
  if (document.body) document.body.append(button);
  else addEventListener("DOMContentLoaded", () => document.body.append(button));
})();
