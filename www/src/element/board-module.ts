// The entry point of `sementes/board`.

// A server that renders a page has no DOM. Unlike `import`, a bundled `require` can be conditional without being late.
if (typeof customElements !== "undefined") require("./sementes-board.ts").defineBoard();
