import type * as en from "../en/privacy.ts";

export const privacy: typeof en.privacy = {
  title: "Privacidade e acessibilidade",
  summary: "O Sementes não tem contas, cookies, anúncios nem rastreio, e não pede nada a nenhum outro site.",
  parts: [
    {
      title: "O que fica no aparelho",
      points: [
        "Os nomes, os jogos, os resultados e as definições dos alunos ficam guardados neste navegador, tal como as turmas e os torneios do professor. Basta o primeiro nome ou uma alcunha.",
        "Um tablet que abra uma ligação com os nomes de uma turma guarda essa lista: os primeiros nomes e, dos apelidos, só o que distingue duas crianças.",
        "Não há palavras-passe: quem usar o mesmo navegador pode ver estes dados, e as outras páginas do mesmo site também.",
        "Para apagar um aluno ou a lista de uma turma, use «Alterar ou apagar» em «Quem vai jogar?». O que ele entregou e os torneios apagam-se à parte, nas páginas «Turma» e «Torneio». Para apagar tudo, limpe os dados deste site no navegador.",
      ],
    },
    {
      title: "O que sai do aparelho",
      points: [
        "O código QR que o professor mostra na sala leva essa lista abreviada. Uma ligação para copiar ou enviar só a leva se o professor o pedir. O código para uma página pública nunca leva nomes.",
        "Uma entrega leva os nomes e os resultados dos alunos, e números que identificam a turma, a tarefa e cada aluno. Uma ligação para um amigo leva o jogo e os nomes dos jogadores. Quem tiver a ligação, o código ou o código QR pode lê-los, e a aplicação usada para os enviar também. Nas ligações, os nomes vão depois do #, a parte que o navegador não envia ao site.",
        "Os ficheiros que guardar, como jogos e resultados da turma, podem conter nomes. Uma cópia de segurança tem todos os nomes do aparelho. «Abrir noutro separador» leva o trabalho do aluno e as listas das turmas depois do #.",
        "No Moodle ou noutra plataforma SCORM, o jogo lê o nome do aluno. Envia a essa plataforma a nota, o tempo gasto, o resultado de cada lição e desafio, e o progresso, os jogos e as definições guardados. O que não foi possível enviar espera no aparelho até a plataforma o receber.",
        "Quem aloja este site pode registar cada visita: o endereço IP, a hora e o endereço da página. Este inclui as definições e o título de uma atividade, os números da turma e da tarefa, e as jogadas de um jogo partilhado.",
        "A página da turma só usa a câmara enquanto o professor lê entregas. As imagens são lidas no aparelho, e não são guardadas nem enviadas.",
        "O Tux só fala com vozes que o navegador indica estarem no aparelho. O jogo não usa o microfone.",
      ],
    },
    {
      title: "Acessibilidade",
      points: [
        "Joga-se com o dedo, o rato ou o teclado: as teclas 1 a 6 semeiam. Para os leitores de ecrã, o tabuleiro é também uma tabela e cada jogada é anunciada.",
        "O jogo respeita o modo escuro e a redução de movimento do aparelho. É possível semear mais devagar, e o Tux pode ler em voz alta.",
        "Testes automáticos verificam os ecrãs com o axe-core no Chromium, e jogam com o teclado.",
        "Não foi experimentado com um leitor de ecrã real, com alunos com deficiência nem com uma turma, e não teve auditoria. Se algum aluno encontrar uma barreira, avise quem gere este site.",
      ],
    },
  ],
};
