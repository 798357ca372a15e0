import assert from "node:assert/strict";
import { test } from "node:test";
import { nameKey, readNames } from "../../www/src/teachers/common/names.ts";

const CLASS = ["Ana Silva", "João Sá", "Inês D'Ávila"];

test("a class reads the same however it is pasted", () => {
  for (const text of [
    "Ana Silva\nJoão Sá\nInês D'Ávila",
    "\ufeffAna\u00a0 Silva \r\n\r\n\u200eJoa\u0303o Sa\u0301\u200b\rInês D'Ávila\r\n",
    "1. Ana Silva\n2) João Sá\n03 - Inês D'Ávila",
    "1 Ana Silva\nn.º 2 João Sá\n3º Inês D'Ávila",
    "1. Ana Silva 2. João Sá 3. Inês D'Ávila",
    "• Ana Silva\n- João Sá\n\uf0b7\tInês D'Ávila",
    "Ana Silva, João Sá,Inês D'Ávila,",
    "Ana Silva, João Sá e Inês D'Ávila.",
    "Ana Silva, João Sá, and Inês D'Ávila",
    "Ana Silva, João Sá,\nInês D'Ávila",
    "Turma A: Ana Silva, João Sá, Inês D'Ávila",
    "Turma,Nome,Notas\nTurma 5A,Ana Silva,lê; conta\n#N/A,João Sá,\n5.º ano,Inês D'Ávila,",
    "Ana Silva; João Sá; Inês D'Ávila",
    "Silva, Ana\nSá, João\nD'Ávila, Inês",
    "Silva, Ana; Sá, João; D'Ávila, Inês",
    'Nome\n"Silva, Ana"\n"Sá, João"\n"D\'Ávila, Inês"',
    "Turma 5.º A\nAna Silva\nJoão Sá\nInês D'Ávila\nTotal: 3",
    "1\tAna Silva\t5.ºA\tF\n2\tJoão Sá\t5.ºA\tM\n3\tInês D'Ávila\t5.ºA\tF",
    "1;Ana Silva;Ativo;ana@escola.test\n2;João Sá;Ativo;\n3;Inês D'Ávila;Ativo;",
    "Ana\tSilva\nJoão\tSá\nInês\tD'Ávila",
    "EB de Vale Verde\n\nN.º\tEncarregado\tNome do aluno\n1\tRita Silva\tAna Silva\n2\t\tJoão Sá\n3\tRui\tInês D'Ávila",
    "Nº Nome do aluno\n1 4051 Ana Silva 12/03/2015 F\n2 4052 João Sá 01/02/2015 M\n3 4060 Inês D'Ávila 2015-06-07 F",
    "EMEF Paulo Freire\n1º bimestre\n1 - Ana Silva\n2 - João Sá\n3 - Inês D'Ávila",
    "Alunos do 5º A\nProf.ª Marta\nAna Silva\nJoão Sá\nInês D'Ávila",
    "Nome da escola:\tEMEF Sul\nTurma\tNome Completo do Aluno\n5A\tAna Silva\n5A\tJoão Sá\n5A\tInês D'Ávila",
    "Nome do encarregado\tNome do aluno\nRita Silva\tAna Silva\nRui Sá\tJoão Sá\nEva Reis\tInês D'Ávila",
    "Sobrenome,Nome,Turma\nSilva,Ana,5A\nSá,João,5A\nD'Ávila,Inês,5A",
    "| N | Aluno(a) |\n|---|---|\n| 1 | Ana Silva |\n| 2 | João Sá |\n| 3 | Inês D'Ávila |",
  ]) {
    assert.deepEqual(readNames(text)[0].names, CLASS, JSON.stringify(text));
  }
});

test("what only looks like a list stays in the name", () => {
  const names = ['"Zé" Silva', "Ana 2", "Rui Costa e Silva", "Maria C.", "<b>Bé</b>", "=Li+1", "李明"];
  assert.deepEqual(readNames(names.join("\n")), [{ names, repeated: [], leftOut: [] }]);
  assert.deepEqual(readNames("Ana, Rui Costa e Silva")[0].names, ["Ana", "Rui Costa e Silva"]);
});

test("repeats are numbered, and nothing is dropped in silence", () => {
  assert.deepEqual(readNames("Nome\nInês\nRui\nines\nInês (2)\n12345")[0], {
    names: ["Inês", "Rui", "ines (2)", "Inês (2) (2)"],
    repeated: ["ines (2)", "Inês (2) (2)"],
    leftOut: ["Nome", "12345"],
  });
  assert.deepEqual(readNames(" \n"), [{ names: [], repeated: [], leftOut: [] }]);
  assert.deepEqual(readNames("N.º,Nome,Nascimento")[0].names, []);
  assert.equal(nameKey(" INÊS\u200b "), "ines");
});

test("an ambiguous text offers its other readings", () => {
  const readings = readNames("Ana, Rui\nEva, Gil").map(({ names }) => names.join("/"));
  assert.deepEqual(readings, ["Rui Ana/Gil Eva", "Ana/Rui/Eva/Gil", "Ana Rui/Eva Gil", "Ana/Eva", "Rui/Gil"]);
});
