export const site = {
  name: "Sementes: Oware and Mancala",
  description: "Play and learn Oware and Mancala, against Tux or with a friend.",
  noScript: "This page needs JavaScript. Turn it on in the browser's settings, then load the page again.",
  notStarting: "Not starting? Open the game as one file.",
  teachers: "For teachers",
  privacy: "Privacy and accessibility",
  fullScreen: "Full screen",
  leaveFullScreen: "Leave full screen",
};
