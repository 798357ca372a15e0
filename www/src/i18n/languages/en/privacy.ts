export const privacy = {
  title: "Privacy and accessibility",
  summary: "Sementes has no accounts, cookies, adverts or tracking, and asks nothing of any other site.",
  parts: [
    {
      title: "What stays on the device",
      points: [
        "Pupils’ names, games, results and settings are kept in this browser. So are a teacher’s classes and tournaments. A first name or a nickname is enough.",
        "A tablet that opens a link with a class’s names keeps that list: first names, with no more of a surname than tells two children apart.",
        "There are no passwords: anyone who uses the same browser can see them, and so can other pages of the same site.",
        "To remove a pupil or a class’s list, use “Change or delete” under “Who is playing?”. Their hand-ins and tournaments are removed separately, on the “Class” and “Tournament” pages. To remove everything, clear this site’s data in the browser.",
      ],
    },
    {
      title: "What leaves it",
      points: [
        "The QR code that a teacher shows in the room holds that short list. A link to copy or send holds it only if the teacher asks. Code for a public page never holds names.",
        "A hand-in holds pupils’ names and results, and numbers that stand for the class, the task and each pupil. A link to a friend holds the game and the players’ names. Whoever has the link, code or QR code can read them, as can the app that you send it with. In a link, names come after the #, which browsers do not send to the site.",
        "Files that you save, such as games and class results, may hold names. A backup holds every name on the device. “Open in its own tab” carries the pupil’s work and the class lists after the #.",
        "In Moodle or another SCORM platform, the game reads the pupil’s name. It sends that platform the score, the time spent, the result of each lesson and puzzle, and the saved progress, games and settings. Work that could not be sent waits on the device until the platform has it.",
        "Whoever hosts this site may log each visit: the IP address, the time and the page’s address. That address includes an activity’s settings and title, the numbers of its class and task, and the moves of a linked game.",
        "The class page uses the camera only while the teacher is scanning. The pictures are read on the device, and are neither kept nor sent.",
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
