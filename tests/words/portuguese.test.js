// Words that must stay out of the Portuguese, and sentences that change with who plays.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { board, narration } from "../../www/src/generated/words.ts";

/** Every use of these words (patterns, with or without a plural s) in a language's texts, as "file: word". */
function uses(language, words) {
  const folder = new URL(`../../www/src/i18n/languages/${language}/`, import.meta.url);
  const pattern = new RegExp(`(?<![\\p{L}-])(${words.join("|")})s?(?!\\p{L})`, "giu");
  return readdirSync(folder).flatMap((file) => {
    const source = readFileSync(new URL(file, folder), "utf8").replace(/^\s*(\/\/|\/\*\*).*/gm, "");
    const texts = source.match(/(?<!from )"[^"\n]*"(?![:;])|`[^`]*`/g) ?? [];
    const prose = texts.join("\n").replace(/\$\{[\w.]*\}/g, "");
    return (prose.match(pattern) ?? []).map((word) => `${file}: ${word}`);
  });
}

// "Como" is also "how" and "like", so only "eu como" can be told from those.
const TO_EAT = ["com(er|e|em|eu|i|ia|a|am|este|emos|eram|erem|eres|endo|id[ao])", "com[eê]-l[ao]", "eu (também )?como"];

test("comer, which is vulgar in Brazil, is named once, on the rules page", () => {
  for (const language of ["pt-PT", "pt-BR"]) assert.deepEqual(uses(language, TO_EAT), ["rulebook.ts: comer"]);
});

const words = (text) => text.trim().split(/\s+/);

const FOREIGN = {
  "pt-PT": words(`você arquivo baix(ar|e) tela celular salv(ar|o)\\s(um|o) link fileira registro usuário senha planilha
    compartilh\\p{L}+ configuraç(ão|ões) rodada pul(ar|a|e) aba equipe câmera sobrenome digit(ar|e)`),
  "pt-BR": words(`tu teu tua contigo ficheiro descarreg\\p{L}+ ecrã telemóvel ligaç(ão|ões) fila registo utilizador
    palavra-passe partilh\\p{L}+ definiç(ão|ões) ronda separador equipa câmara`),
};

/** Each has a second meaning at school, or is a second name for visitante, apagar or descarregar. */
const SET_ASIDE = words(`ciclo apanhar convidado exclu(ir|a) transferir`);

test("each Portuguese keeps to its own country's words, and to one word for each thing", () => {
  for (const [language, foreign] of Object.entries(FOREIGN)) {
    assert.deepEqual(uses(language, [...foreign, ...SET_ASIDE]), []);
  }
});

test("Tux and the two sides take an article, and a pupil's name does not", () => {
  for (const language of ["pt-PT", "pt-BR"]) {
    const subjects = ["Tux", "Sul", "Norte", "Inês"].map(
      (name) => narration[language].sowed({ name, isYou: false }, [3]).split(" semeou")[0],
    );
    assert.deepEqual(subjects, ["O Tux", "O Sul", "O Norte", "Inês"]);
  }
});

test("only the reader's own name plate says that it is their turn", () => {
  const plates = [narration["pt-BR"].you, "Amigo", "Tux"].map(board["pt-BR"].toPlay);
  assert.deepEqual(plates, ["sua vez", "joga", "joga"]);
});
