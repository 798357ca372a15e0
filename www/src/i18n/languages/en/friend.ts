export const friend = {
  opponent: "A friend, by link",
  /** In a sentence, and beside the board. */
  unnamed: { subject: "Your friend", plate: "Friend" },
  yourName: "Your name, for your friend to see",
  send: "Send",
  openReply: "Open the reply",
  rematch: "Rematch",
  toSend: "Now send it to your friend.",
  notYourTurn: "It is not your turn.",
  awaited: (name: string): string => `${name} plays next. Wait for the reply.`,
  copied: "Copied. Paste it in a message to your friend.",
  copyByHand: (link: string): string => `Copy this, and send it to your friend: ${link}`,
  offerGoes: "Your offer to end goes with your move.",
  offers: {
    "agreed-cycle": (name: string): string => `${name} offers to end the game, each taking their own row.`,
    counted: (name: string): string => `${name} offers to stop and count.`,
  },
  doYouAgree: "Do you agree?",
  wantsRematch: (name: string): string => `${name} wants a rematch. Make your move to accept.`,
  verdicts: {
    old: "That link is old: a later position exists. Here it is.",
    own: "That is the link that you sent. It is for your friend to open.",
    differs: "That link's history differs from your game's. Check with your friend.",
    oversteps: "That link also plays for you. Open it only if you played on another device.",
  },
  openAnyway: "Open it",
  unsent: "Your move is not sent yet.",
};
