// A classic script, so that the chosen theme is set before the first paint.
(() => {
  const root = document.documentElement;
  const choose = (theme) => theme && (root.dataset.theme = theme);

  function withStorage(action) {
    try {
      action();
    } catch {
      // It is blocked or full, so the choice lasts only as long as the page.
    }
  }

  withStorage(() => choose(localStorage.getItem("theme")));

  document.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-switch-theme]")) return;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const next = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
    choose(next);
    // Switching back to the system's theme means following the system again.
    if (next === system) withStorage(() => localStorage.removeItem("theme"));
    else withStorage(() => localStorage.setItem("theme", next));
  });
})();
