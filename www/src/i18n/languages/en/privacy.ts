export const privacy = {
  title: "Privacy and accessibility",
  summary: "Sementes has no accounts, cookies, adverts or tracking, and asks nothing of any other site.",
  parts: [
    {
      title: "What stays on the device",
      points: [
        "Pupils’ names, games, results and settings are kept in this browser. So are a teacher’s classes and tournaments. A first name or a nickname is enough.",
        "There are no passwords: anyone who uses the same browser can see them, and so can other pages of the same site.",
        "To remove a pupil, use “Change or delete” under “Who is playing?”. Their hand-ins and tournaments are removed separately, on the “Class” and “Tournament” pages. To remove everything, clear this site’s data in the browser.",
      ],
    },
    {
      title: "What leaves it",
      points: [
        "A hand-in holds pupils’ names and results. A link to a friend holds the game and the players’ names. Whoever has the link, code or QR code can read them, as can the app that you send it with. In a link, names come after the #, which browsers do not send to the site.",
        "Files that you save, such as games and class results, may hold names.",
        "In Moodle or another SCORM platform, the game reads the pupil’s name. It sends that platform the score, the time spent, the result of each lesson and puzzle, and the saved progress, games and settings.",
        "Whoever hosts this site may log each visit: the IP address, the time and the page’s address. That address includes an activity’s settings and title, and the moves of a linked game.",
        "Tux speaks only with voices that the browser says are on the device. The game uses no microphone.",
      ],
    },
    {
      title: "Accessibility",
      points: [
        "The game can be played by touch, mouse or keyboard: the keys 1 to 6 sow. For screen readers, the board is also a table and each move is announced.",
        "It follows the device’s settings for dark colours and reduced motion. The sowing can be slowed down, and Tux can read aloud.",
        "Automatic tests check the screens with axe-core in Chromium, and play by keyboard.",
        "It has not been tried with a real screen reader, with disabled pupils or with a class, and has had no audit. If something gets in a pupil’s way, tell whoever runs this site.",
      ],
    },
  ],
};
