// @__NO_SIDE_EFFECTS__
const topic = (title: string, text: string) => ({ title, text });

export const rulebook = {
  note: "In the pictures, the arrow shows where the last seed fell, and a cross a house that may not be played.",
  start: "South below, North above",
  before: (house: number) => `South plays house ${house}`,
  stuck: "Nobody can harvest",
  barred: (house: number) => `South may not play house ${house}`,
  after: "Afterwards",
  afterTaking: (seeds: number, oasis: boolean) => `South ${oasis ? "captured" : "harvested"} ${seeds}`,
  finalScore: (south: number, north: number) => `The end: South ${south}, North ${north}`,
  picture: (south: string, north: string) => `Houses 1 to 6. South: ${south}. North: ${north}.`,
  topics: {
    owareBoard: topic(
      "The board",
      "You have a row of six houses, with a store at its end. Each house starts with 4 seeds. Take turns, and try to harvest more seeds than the other player.",
    ),
    owareSow: topic(
      "Sowing",
      "Pick up all the seeds in one of your houses. Drop one in each of the next houses, anticlockwise, never in a store. With 12 seeds or more you go right round: skip the house you started from.",
    ),
    harvest: topic(
      "Harvesting",
      "If your last seed makes 2 or 3 in one of the other player’s houses, take them to your store. Then look at the house before it, and keep taking for as long as you find 2 or 3 on their side.",
    ),
    forfeit: topic(
      "Never take everything",
      "If your harvest would leave the other player with no seeds, you sow but take nothing.",
    ),
    feed: topic(
      "Feeding",
      "If the other player has no seeds, you must play a house that gives them some. If you cannot, you take the seeds in your row and the game ends.",
    ),
    single: topic(
      "Single seeds wait",
      "You may not play a house with just 1 seed while you can play a house with more. If only a single seed can feed, play it.",
    ),
    takeAll: topic(
      "Taking everything",
      "You may harvest all the other player’s seeds. If the game is not over, you then play again and must feed them.",
    ),
    slamForbidden: topic(
      "Never take everything",
      "You may not play a move that would harvest all the other player’s seeds. If you have no other move, you sow but take nothing.",
    ),
    lastSeeds: topic(
      "Your last seeds",
      "You may not empty your row if the other player then has no house that reaches it. The game ends instead, and each takes the seeds in their own row. You may still make a harvest that wins at once.",
    ),
    owareEnd: topic(
      "Who wins",
      "The first to have 25 seeds in their store wins at once. If the game ends another way, the fuller store wins. 24 each is a draw.",
    ),
    cycle: topic(
      "Going round in circles",
      "Sometimes the last seeds go round and round and nobody harvests. If you both agree, the game ends and each takes the seeds in their own row. The third time that a position comes up, it ends by itself.",
    ),
    mancalaBoard: topic(
      "The board",
      "You have a row of six houses, with an oasis at its end. Each house starts with 3 seeds, or up to 6 if you like. Take turns, and try to fill your oasis.",
    ),
    kalahBoard: topic(
      "The board",
      "You have a row of six houses, with an oasis at its end. Each house starts with 4 seeds, or 3 to 6 if you like. Take turns, and try to fill your oasis.",
    ),
    oasisSow: topic(
      "Sowing",
      "Pick up all the seeds in one of your houses. Drop them one by one, anticlockwise, in the next houses and in your own oasis. Skip only the other player’s oasis.",
    ),
    again: topic("Playing again", "If your last seed falls in your oasis, you play again."),
    captureOpposite: topic(
      "Capturing",
      "If your last seed falls in an empty house of yours, the seeds in the house opposite go to your oasis. Your seed stays where it fell.",
    ),
    captureBoth: topic(
      "Capturing",
      "If your last seed falls in an empty house of yours, and the house opposite has seeds, they go to your oasis together with your seed.",
    ),
    captureAlways: topic(
      "Capturing",
      "If your last seed falls in an empty house of yours, it goes to your oasis, even if the house opposite is empty. Any seeds opposite go with it.",
    ),
    captureNone: topic(
      "No captures",
      "Nobody captures. If your last seed falls in an empty house, it just stays there.",
    ),
    endReach: topic(
      "The end",
      "The game ends if it is your turn and you have no seeds. It also ends if it is your turn, the other row is empty and none of your houses has enough seeds to reach it.",
    ),
    endRow: topic("The end", "The game ends as soon as a row is empty."),
    restNobody: topic(
      "Who wins",
      "The fuller oasis wins, and equal oases are a draw. Seeds left in the houses count for nobody.",
    ),
    restOwner: topic(
      "Who wins",
      "The seeds left in a row go to their owner’s oasis. The fuller oasis wins, and equal oases are a draw.",
    ),
    restEmptier: topic(
      "Who wins",
      "The seeds left in the houses go to the player whose row is empty. If you stop early to count, each takes their own row. The fuller oasis wins, and equal oases are a draw.",
    ),
  },
};
