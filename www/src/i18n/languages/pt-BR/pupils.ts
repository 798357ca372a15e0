import type { Differences } from "../../regions.ts";

export const pupils: Differences<"pupils"> = {
  whoToChange: "Quem você quer alterar?",
  pickAnimal: "Escolha seu animal",
  name: "Nome ou apelido, se quiser",
  animals: { dog: "Cachorro", frog: "Sapo", owl: "Coruja" },
  nameTaken: (name) => `Já existe “${name}”. Se não for você, coloque uma letra do seu sobrenome.`,
  full: (most) => `Este aparelho já tem ${most} alunos. Apague um deles primeiro.`,
  tapYours: "Toque no seu animal.",
  playedBefore: "Você já jogou aqui? Toque no seu animal e fique com o que fez.",
  findOnList: (className) => `Quem é você na turma ${className}?`,
  notGuest: (name) => `“${name}” é para quem joga sem nome. Escolha outro.`,
  askToForgetList: (name) => ({
    title: name,
    text: `Quer apagar a lista de ${name} deste aparelho? Quem já jogou aqui fica com o que fez.`,
    yes: "Sim, apagar",
    no: "Não apagar",
  }),
  askToBecome: (profile, name) => ({
    title: name,
    text: `${name}, é você que joga como “${profile}”? Você fica com tudo o que fez.`,
    yes: "Sim, sou eu",
    no: "Não",
  }),
  askIfSameGuest: { text: "Um visitante já jogou aqui. Foi você?" },
  askToGive: (name) => ({
    title: name,
    text: `Quer passar os jogos e o progresso do visitante para ${name}? O visitante começa do zero.`,
    yes: "Sim, passar",
    no: "Não",
  }),
  askToRemove: (name) => ({
    title: name,
    text: `Quer apagar ${name}, com todos os jogos e o progresso? Depois não dá para recuperar.`,
    yes: "Sim, apagar",
    no: "Não apagar",
  }),
};
