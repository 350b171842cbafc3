document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;

  // A clock's segments are SVG paths, which get no keyboard handling of their own.
  if (target.matches("path[role=button]") && ["Enter", " "].includes(key)) {
    target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  } else if (target.matches("[data-enter-picks]") && key === "Enter") {
    document.querySelector(`${target.dataset.filter} [data-filter-item]:not([hidden]) > button:last-of-type`)?.click();
  } else if (key === "/" && !target.closest("input, textarea, select, dialog")) {
    document.getElementById("find-move")?.click();
  } else return;
  event.preventDefault();
});
