// Save takes the preview as it stands, so what is typed above it must be read first.

document.getElementById("choices").addEventListener("input", () => {
  for (const button of document.querySelectorAll("#change .primary")) button.hidden = button.id !== "read-again";
});
