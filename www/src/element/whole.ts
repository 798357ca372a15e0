// The element with all that it may need, for every build but the site's own page.
import "../app/other-screens.ts";
import "../engine/thinker.ts";
import { defineElement } from "./define.ts";

defineElement();
