import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gridOf } from "../../www/src/teachers/common/list/grid.ts";
import { proposeTicks, pupilsOf } from "../../www/src/teachers/common/list/ticks.ts";
import { nameKey } from "../../www/src/teachers/names.ts";

function read(text, mend = {}) {
  const grid = gridOf(text);
  return pupilsOf(grid.rows, { ...proposeTicks(grid), ...mend }).flat();
}

/** Lists every miss, and not only the first. */
function assertAllRead(cases) {
  const misses = cases.filter(([text, names]) => String(read(text)) !== String(names));
  assert.deepEqual(
    misses.map(([text]) => `${JSON.stringify(text)} gives ${read(text).join("/")}`),
    [],
  );
}

const CLASS = ["Ana Silva", "João Sá", "Inês D'Ávila"];

test("a class reads the same however it is pasted", () => {
  const texts = [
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
    "Nome;Apelido;Nome do EE\nAna;Silva;Rita Silva\nJoão;Sá;Rui Sá\nInês;D'Ávila;Eva Reis",
    "Nome completo;Apelido\nAna Silva;Aninha\nJoão Sá;Jão\nInês D'Ávila;Nê",
    "Last name,First name,Username,ID\nSilva,Ana,asilva,1\nSá,João,jsa,2\nD'Ávila,Inês,idav,3",
    "Nome\tApelido\tNome\tApelido\nAna\tSilva\tInês\tD'Ávila\nJoão\tSá",
    "N.º   Nome           Idade\n1     Ana Silva      10\n2     João Sá        11\n3     Inês D'Ávila   10",
    "Ana Silva - 5A\nJoão Sá - 5A\nInês D'Ávila - 5B",
    "Silva\tAna\nSá\tJoão\nD'Ávila\tInês",
    "Ana Silva\nSá, João\nInês D'Ávila",
    "Ana Silva\nJoão Sá\nAlunos novos\nInês D'Ávila",
    "Bom dia, segue a lista que me pediu:\nAna Silva\nJoão Sá\nInês D'Ávila\nObrigada!",
    "Matemática 2025/2026\nAna Silva\nJoão Sá\nInês D'Ávila\nImpresso em 03/03/2026",
  ];
  assertAllRead(texts.map((text) => [text, CLASS]));
});

test("lists as schools' programs write them", () => {
  const four = ["Alice Mota", "Bento Lima", "Caio Neves", "Dora Pires"];
  const twoSurnames = ["Ana Silva Costa", "Rui Sá Pereira"];
  const files = {
    "forename.txt": ["Anna Smith", "Ben Jones"],
    "joined-by-and.txt": ["Ana", "Rui", "João Pedro", "Inês"],
    "list-from-email.txt": four,
    "list-from-gradebook.csv": four,
    "list-under-report-lines.csv": four.map((name) => name.toUpperCase()),
    "list-with-marked-headers.csv": four,
    "side-by-side.txt": ["Ana Silva", "Rui Sá", "Zé Lima", "Bia Melo"],
    "two-surnames-numbered.txt": twoSurnames,
    "two-surnames.txt": twoSurnames,
  };
  assertAllRead(
    Object.entries(files).map(([name, names]) => [readFileSync(`tests/fixtures/lists/${name}`, "utf8"), names]),
  );
});

test("the shape of a list is enough, with names and headings that the reader does not know", () => {
  const texts = [
    "Código;Discente;Nascimento\n17;Kauã Brandão;01/02/2015\n18;Yara Quintela;03/04/2015\n19;Otávio Nhaga;05/06/2015",
    "Kauã Brandão <k@x.test>; Yara Quintela <y@x.test>; Otávio Nhaga <o@x.test>;",
    '"Brandão, Kauã" <k@x.test>, "Quintela, Yara" <y@x.test>, Otávio Nhaga',
    "Kauã Brandão <k@x.test>,\nYara Quintela <y@x.test>,\nOtávio Nhaga <o@x.test>",
    "Kauã Brandão, Yara Quintela e Otávio Nhaga",
    "Brandão, Kauã\nQuintela, Yara\nNhaga, Otávio",
    "Clube de Jogos\nBrandão, Kauã\nQuintela, Yara\nNhaga, Otávio",
    "Inscritos no torneio\nKauã Brandão\nYara Quintela\nOtávio Nhaga",
    "Obs.\tN\tNome\tN\tNome\tVisto\nsim\t1\tKauã Brandão\t3\tOtávio Nhaga\tsim\nsim\t2\tYara Quintela\t\t\tsim",
    "Last\tFirst\nBrandão\tKauã\nQuintela\tYara\nNhaga\tOtávio",
    "Para: Brandão, Kauã <k@x.test>; Quintela, Yara <y@x.test>; Nhaga, Otávio <o@x.test>",
    "Kauã Brandão\tAluno\nYara Quintela\tAluna\nOtávio Nhaga\tAluno",
    "N.º\tAluno\tN.º\tAluna\n1\tKauã Brandão\t3\tOtávio Nhaga\n2\tYara Quintela",
    "Nº;Nome;RA\n1;Kauã Brandão;701\n2;Yara Quintela;702\n3;Otávio Nhaga;703\nEmitido por;Maria Souza",
    "Kauã Brandão <k@x.test>; Yara Quintela <y@x.test>; office@x.test; Otávio Nhaga (o@x.test)",
    'Quiz,Section,ID,Student\n10,,,Points Possible\n6,5A,1,"Brandão, Kauã"\n7,5A,2,"Quintela, Yara"\n8,5A,3,"Nhaga, Otávio"',
    "N\tNome\tN\tNome\tVisto\n1\tKauã Brandão\t3\tOtávio Nhaga\tsim\n2\tYara Quintela\t\t\tsim",
    "N;Nome;RA;Turno\n1;Kauã Brandão;;\n2;Yara Quintela;702;Manhã\n3;Otávio Nhaga;703;Manhã",
    "Kauã,Brandão\nYara,Quintela\nOtávio,Nhaga",
    "Kauã Brandão, 10\nYara Quintela, 11\nOtávio Nhaga, 10",
    "Kauã Brandão\tk@x.test\nYara Quintela\ty@x.test\nOtávio Nhaga\t",
    "1\tKauã Brandão\t3\tOtávio Nhaga\n2\tYara Quintela",
    "1 Kauã Brandão 3 Otávio Nhaga\n2 Yara Quintela",
    "N.º\tNome\t\tN.º\tNome\n1\tKauã Brandão\t\t3\tOtávio Nhaga\n2\tYara Quintela",
    "Kauã Brandão\tYara Quintela\nOtávio Nhaga",
    "Clube dos Jogos\n1. Kauã Brandão\n2. Yara Quintela\n3. Otávio Nhaga\nAssinatura",
    "Student,ID,Section,Quiz\nPoints Possible,,,10\nKauã Brandão,71,5A,6\nYara Quintela,72,5A,\nOtávio Nhaga,73,5A,8",
    "Nome;Teste 1;Teste 2\nKauã Brandão;7;8\nYara Quintela;5;6\nOtávio Nhaga;;\nMédia;6;7",
    "Nome;Matrícula;Nota\nKauã Brandão;701;8\nYara Quintela;702;6\nOtávio Nhaga;703;7\nMáximo;;8",
    "Relatório;;\nUnidade;Vale Verde;\nGerado por;Marta Reis;\n;;\nRA;Estudante;Situação\n701;Kauã Brandão;Ativo\n702;Yara Quintela;Ativo\n703;Otávio Nhaga;Transferido\nTotal de alunos;3;",
    "Vale Verde\n5A;Kauã Brandão;Manhã\n5A;Yara Quintela;Manhã\n5A;Otávio Nhaga;Tarde",
    "Kauã Brandão;Zuleica Brandão\nYara Quintela;Ivo Quintela\nOtávio Nhaga;Odete Có",
    "Surname *\tGiven name(s) *\tClass name\nBrandão\tKauã\tOak\nQuintela\tYara\tOak\nNhaga\tOtávio\tElm",
    "first_name,last_name,email\nKauã,Brandão,k@x.test\nYara,Quintela,y@x.test\nOtávio,Nhaga,o@x.test",
    "Turma A\nN;Nome\n1;Kauã Brandão\n2;Yara Quintela\nTurma B\nN;Nome\n1;Otávio Nhaga",
  ];
  assertAllRead([
    ...texts.map((text) => [text, ["Kauã Brandão", "Yara Quintela", "Otávio Nhaga"]]),
    ["Brandão Reis, Kauã\nQuintela da Luz, Yara", ["Kauã Brandão Reis", "Yara Quintela da Luz"]],
    ["1) Brandão Reis, Kauã Ruan\n2) Quintela Luz, Yara Mel", ["Kauã Ruan Brandão Reis", "Yara Mel Quintela Luz"]],
    ["Silva Costa, Ana Maria\nSá Pereira, João Pedro", ["Ana Maria Silva Costa", "João Pedro Sá Pereira"]],
    ["Kauã, Yara, Otávio Ruan e Zuleica", ["Kauã", "Yara", "Otávio Ruan", "Zuleica"]],
    ["Kauã, Yara, Otávio\nZuleica e Ivo", ["Kauã", "Yara", "Otávio", "Zuleica", "Ivo"]],
    ["Santos Lima, Maria Eduarda\nOliveira Reis, Kauã Ruan", ["Maria Eduarda Santos Lima", "Kauã Ruan Oliveira Reis"]],
    ["Duarte Lima, Ana\nAfonso Reis, Rui", ["Ana Duarte Lima", "Rui Afonso Reis"]],
    ["Ana Silva, Tomás Melo e Noémia", ["Ana Silva", "Tomás Melo", "Noémia"]],
    ["Meninos\tMeninas\nIvo Reis\tYara Lima\nKauã Mota\tOdete Có", ["Ivo Reis", "Yara Lima", "Kauã Mota", "Odete Có"]],
    ["Ana, Rui\nEva, Gil", ["Ana", "Rui", "Eva", "Gil"]],
    ["Turma A\tTurma B\nKauã\tYara\nOtávio\tIvo", ["Kauã", "Yara", "Otávio", "Ivo"]],
  ]);
});

test("what only looks like a list stays in the name", () => {
  const names = ['"Zé" Silva', "Ana 2", "Rui Costa e Silva", "Maria C.", "<b>Bé</b>", "=Li+1", "李明"];
  const numbered = Array.from({ length: 12 }, (_, nth) => `Aluno ${nth + 1}`);
  assertAllRead([
    [names.join("\n"), names],
    [numbered.join("\n"), numbered],
    ["Ana, Rui Costa e Silva", ["Ana", "Rui Costa e Silva"]],
  ]);
});

test("repeats are numbered, and every row that holds anything is in the table", () => {
  const text = "Nome\nInês\nRui\n\nines\nInês (2)\n12345";
  assert.deepEqual(read(text), ["Inês", "Rui", "ines (2)", "Inês (2) (2)"]);
  assert.deepEqual(gridOf(text).rows.flat(), text.split(/\n+/));
  assert.deepEqual([read(" \n"), read("N.º,Nome,Nascimento")], [[], []]);
  assert.equal(nameKey(" INÊS\u200b "), "ines");
});

test("text of another kind gives a small table", () => {
  const { rows } = gridOf(`${"1\t".repeat(20_000)}\n${"a".repeat(50_000)}\t1`);
  assert.deepEqual([rows.length, rows[0].length, rows[1][0].length], [2, 61, 300]);
});

test("one tick mends a wrong proposal", () => {
  const text = "Kauã\tYara\nOtávio\tIvo";
  assert.deepEqual(read(text, { join: "apart" }), ["Kauã", "Yara", "Otávio", "Ivo"]);
  assert.deepEqual(read(text, { join: "surname-first" }), ["Yara Kauã", "Ivo Otávio"]);
  assert.deepEqual(read(text, { columns: [1] }), ["Yara", "Ivo"]);
  assert.deepEqual(read(text, { rows: [false, true] }), ["Otávio Ivo"]);
});
