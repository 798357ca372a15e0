// The class page.
import { nothing } from "lit/html.js";
import { Page } from "../common/page.ts";

new Page("class").show(() => nothing);
