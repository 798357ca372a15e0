// What the guide's facts were checked against. Titles stay in their own language.

export interface Source {
  credit: string;
  title: string;
  /** Absent: English. */
  language?: "pt";
  address?: string;
}

export const SOURCES = {
  marching: {
    credit: "EHESS, 2008",
    title: "Lecture at the Musée Suisse du Jeu, on the mathematics of owari",
    address: "https://ehess.modelisationsavoirs.fr/marc/publi/awele/index.html",
  },
  awari: {
    credit: "Supplementary notes to Romein & Bal, IEEE Computer 36(10), 2003",
    title: "Awari retrograde analysis",
  },
  solved: {
    credit: "Mancala World",
    title: "Solved game",
    address: "http://mancala.wikia.com/wiki/Solved_game",
  },
  britishMuseum: {
    credit: "British Museum, Af1953,25.10",
    title: "Mancala (wari) board",
    address: "http://www.britishmuseum.org/explore/highlights/highlight_objects/aoa/m/mancala_wari_board.aspx",
  },
  deVoogt: {
    credit: "Alex de Voogt, Board Game Studies Journal 15(1), 2021",
    title: "Misconceptions in the History of Mancala Games: Antiquity and Ubiquity",
    address: "https://doi.org/10.2478/bgs-2021-0001",
  },
  barbados: {
    credit: "Lee Farnum-Badley, Barbados Today, 2023",
    title: "Warri, our connection to West Africa",
    address: "https://barbadostoday.bb/2023/05/31/speakingout-warri-our-connection-to-west-africa/",
  },
  waterloo: {
    credit: "University of Waterloo, 2010",
    title: "An African Game from Antigua",
    address: "http://healthy.uwaterloo.ca/museum/VirtualExhibits/countcap/pages/wari2.html",
  },
  ouri: {
    credit: "Mancala World",
    title: "Ouri (jogo)",
    language: "pt",
    address: "https://mancala.fandom.com/wiki/Ouri_(jogo)",
  },
  stoffle: {
    credit: "Richard W. Stoffle & Mamadou A. Baro, 2016",
    title: "The Name of the Game: Oware as Men’s Social Space from Caribbean Slavery to Post-Colonial Times",
    address: "https://www.ijih.org/volumes/article/613",
  },
  saoPaulo: {
    credit: "Secretaria Municipal de Educação de São Paulo, 2024",
    title: "VII Festival Municipal de Mancala Awelé e Africanidades vai reunir mais de 1200 estudantes",
    language: "pt",
    address:
      "https://educacao.sme.prefeitura.sp.gov.br/noticias/vii-festival-municipal-de-mancala-awele-e-africanidades-vai-reunir-mais-de-1200-estudantes/",
  },
  festival: {
    credit: "Robson Gonçalves da Silva",
    title: "Festival de Mancala Awelé na Rede Municipal de Ensino de São Paulo: análise fenomenológica afrocentrada",
    language: "pt",
    address: "https://revistas.usp.br/ep/article/view/237285",
  },
  law: {
    credit: "Robson Gonçalves da Silva",
    title: "História e cultura africana por meio do Mancala Awelé: reflexões para uma prática pedagógica antirracista",
    language: "pt",
    address: "https://pt.scribd.com/document/636696398/Untitled",
  },
  champion: {
    credit: "Wikipedia",
    title: "William Julius Champion Jr.",
    address: "https://en.wikipedia.org/wiki/William_Julius_Champion_Jr.",
  },
} satisfies Record<string, Source>;

export type SourceName = keyof typeof SOURCES;
