// Loaded as a blocking classic script, so that the page is never painted in the wrong theme.

{
  const KEY = "letterlock-theme";
  const root = document.documentElement;

  const recall = () => {
    try {
      root.dataset.theme = localStorage.getItem(KEY) ?? "dark";
    } catch {
      // Private browsing may forbid storage, and the page is then dark.
    }
  };

  recall();
  window.addEventListener("storage", recall);
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".theme-switch")) {
      root.dataset.theme = root.dataset.theme === "light" ? "dark" : "light";
      try {
        localStorage.setItem(KEY, root.dataset.theme);
      } catch {
        // The choice then lasts as long as the page.
      }
    }
  });
}
