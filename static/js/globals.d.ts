// Every page loads htmx before its own scripts.
declare const htmx: typeof import("htmx.org").default;
