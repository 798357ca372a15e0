import type * as en from "../en/privacy.ts";

export const privacy: typeof en.privacy = {
  title: "Privacidade e acessibilidade",
  summary: "O Sementes não tem contas, cookies, anúncios nem rastreamento, e não pede nada a nenhum outro site.",
  parts: [
    {
      title: "O que fica no aparelho",
      points: [
        "Os nomes, os jogos, os resultados e as configurações dos alunos ficam salvos neste navegador, assim como as turmas e os torneios do professor. Basta o primeiro nome ou um apelido.",
        "Um tablet que abre um link com os nomes de uma turma guarda essa lista: os primeiros nomes e, do sobrenome, só o que diferencia duas crianças.",
        "Não há senhas: quem usar o mesmo navegador pode ver esses dados, e as outras páginas do mesmo site também.",
        "Para apagar um aluno ou a lista de uma turma, use “Alterar ou apagar” em “Quem vai jogar?”. O que ele entregou e os torneios são apagados à parte, nas páginas “Turma” e “Torneio”. Para apagar tudo, limpe os dados deste site no navegador.",
      ],
    },
    {
      title: "O que sai do aparelho",
      points: [
        "O código QR que o professor mostra na sala leva essa lista abreviada. Um link para copiar ou enviar só leva a lista se o professor pedir. O código para uma página pública nunca leva nomes.",
        "Uma entrega leva os nomes e os resultados dos alunos, e números que identificam a turma, a tarefa e cada aluno. Um link para um amigo leva o jogo e os nomes dos jogadores. Quem tiver o link, o código ou o código QR pode ler esses dados, e o aplicativo usado no envio também. Nos links, os nomes ficam depois do #, a parte que o navegador não envia ao site.",
        "Os arquivos que você salvar, como jogos e resultados da turma, podem conter nomes. Uma cópia de segurança tem todos os nomes do aparelho. “Abrir em outra aba” leva o trabalho do aluno e as listas das turmas depois do #.",
        "No Moodle ou em outra plataforma SCORM, o jogo lê o nome do aluno. Ele envia a essa plataforma a nota, o tempo gasto, o resultado de cada lição e desafio, e o progresso, os jogos e as configurações salvos. O que não pôde ser enviado espera no aparelho até a plataforma receber.",
        "Quem hospeda este site pode registrar cada visita: o endereço IP, o horário e o endereço da página. Esse endereço inclui as configurações e o título de uma atividade, os números da turma e da tarefa, e as jogadas de um jogo compartilhado.",
        "A página da turma só usa a câmera enquanto o professor lê entregas. As imagens são lidas no aparelho e não são salvas nem enviadas.",
        "O Tux só fala com vozes que o navegador informa estarem no aparelho. O jogo não usa o microfone.",
      ],
    },
    {
      title: "Acessibilidade",
      points: [
        "Dá para jogar com o dedo, o mouse ou o teclado: as teclas de 1 a 6 semeiam. Para os leitores de tela, o tabuleiro também é uma tabela e cada jogada é anunciada.",
        "O jogo respeita o modo escuro e a redução de movimento do aparelho. É possível semear mais devagar, e o Tux pode ler em voz alta.",
        "Testes automáticos verificam as telas com o axe-core no Chromium, e jogam pelo teclado.",
        "O jogo não foi testado com um leitor de tela real, com alunos com deficiência nem com uma turma, e não passou por auditoria. Se algum aluno encontrar uma barreira, avise quem cuida deste site.",
      ],
    },
  ],
};
