// Words that must stay out of the Portuguese, and sentences that change with who plays.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as sections from "../../www/src/generated/words.ts";

const { board, narration } = sections;

/** Each phrase of a language as [path, value]. */
function phrasesOf(language) {
  const walk = (path, words) =>
    words.constructor === Object || Array.isArray(words)
      ? Object.entries(words).flatMap(([key, each]) => walk(`${path}.${key}`, each))
      : [[path, words]];
  return Object.entries(sections).flatMap(([name, section]) => (section.en ? walk(name, section[language]) : []));
}

/** A function's prose is the texts in its source, less what they insert. */
const proseOf = (phrase) =>
  typeof phrase === "string"
    ? phrase
    : (`${phrase}`.match(/"[^"\n]*"|`[^`]*`/g) ?? [])
        .join("\n")
        .replace(/\$\{[\w.]*\}/g, "")
        .replace(/\\(x\w\w|u\w{4})/g, (code) => String.fromCharCode(Number.parseInt(code.slice(2), 16)));

/** Every use of these words (patterns, with or without a plural s) in these phrases, as "path: word". */
function uses(phrases, words) {
  const pattern = new RegExp(`(?<![\\p{L}-])(${words.join("|")})s?(?!\\p{L})`, "giu");
  return phrases.flatMap(([path, phrase]) => (proseOf(phrase).match(pattern) ?? []).map((word) => `${path}: ${word}`));
}

// "Como" is also "how" and "like", so only "eu como" can be told from those.
const TO_EAT = ["com(er|e|em|eu|i|ia|a|am|este|emos|eram|erem|eres|endo|id[ao])", "com[eê]-l[ao]", "eu (também )?como"];

test("comer, which is vulgar in Brazil, is named once, on the rules page", () => {
  for (const language of ["pt-PT", "pt-BR"])
    assert.deepEqual(uses(phrasesOf(language), TO_EAT), ["rulebook.topics.captureOpposite.text: comer"]);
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
    assert.deepEqual(uses(phrasesOf(language), [...foreign, ...SET_ASIDE]), []);
  }
});

/** How Portugal speaks to a child, says that something is going on, quotes, and accents a closed vowel. */
const EUROPEAN =
  words(`\\p{L}*(aste|[^dn\\P{L}]este|[^s]iste) (\\p{L}+-)?te és estás tens podes queres fazes sabes precisas vais
  (está|estão|estou)\\sa\\s\\p{L}+r outra\\svez numa? «\\p{L}* \\p{L}+[óé][mn]i\\p{L}+ habitual`);
/** An order to a child begins a sentence. Brazil gives it another ending. */
const ORDER =
  /(^|["`]|[.!?] )(Toca|Escolhe|Semeia|Colhe|Envia|Cola|Copia|Abre|Guarda|Tenta|Experimenta|Pede|Põe|Faz|Olha|Vê) /;

test("a phrase copied from Portugal's words has nothing that Brazil says otherwise", () => {
  const portugal = new Map(phrasesOf("pt-PT"));
  const copied = phrasesOf("pt-BR").filter(([path, phrase]) => `${phrase}` === `${portugal.get(path)}`);
  const european = (phrases) => [
    ...uses(phrases, EUROPEAN),
    ...phrases.filter(([, each]) => ORDER.test(proseOf(each))),
  ];
  assert.deepEqual(european(copied), []);
  for (const path of ["game.pickAHouse", "narration.thinking", "learn.tryAgain", "pupils.whoToChange"])
    assert.notDeepEqual(european([[path, portugal.get(path)]]), [], path);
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
