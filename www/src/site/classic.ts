// The entry point of `classic.js`, which goes before `sementes.js` where modules cannot load.
import { keepOffline } from "./offline.ts";
import { preparePage } from "./page.ts";

preparePage();
keepOffline(customElements.whenDefined("sementes-game"));
