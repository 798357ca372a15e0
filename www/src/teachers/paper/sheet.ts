import { html, type TemplateResult } from "lit/html.js";

export interface Sheet {
  kind: "worksheet" | "answers" | "rules" | "board" | "score";
  title: string;
  subtitle?: string;
  content: unknown;
}

/** One side of A4. */
export function sheet({ kind, title, subtitle, content }: Sheet): TemplateResult {
  return html`<section class="a4 a4-${kind}"><div>
    <div class="letterhead"><h2>${title} <small>${subtitle}</small></h2><span>Sementes</span></div>
    ${content}
  </div></section>`;
}
