const copyLink = "Copy the link above.";
const askForHandIns =
  "Ask pupils to press “Hand in” in the game and send you that link. Paste them all into the Class page.";
const copyIframe = "Copy the iframe code above.";
const untried = "Not tried on the real platform, and menu names may differ.";

export const teachers = {
  stepsLabel: "Steps",
  steps: { what: "What", whom: "For whom", send: "Send" },
  stepTitles: { what: "What will they do?", whom: "Who is it for?", send: "Send it" },
  next: "Next",
  tryIt: "Try it",
  session: "Session",
  inGuide: "Read these sessions in the guide",
  forWhom: "For",
  anyone: "Anyone with the link",
  classHelp: "Pupils tap their own name, and what they hand in goes under it.",
  makeClass: "Add your class list, and pupils just tap their name",
  toResults: "See what they hand in",
  forSite: "For the school’s site",
  ownTab: "Open in its own tab, to keep your work",
  moodleMarks:
    "For marked work, change these in the SCORM activity’s settings. With Moodle’s own, a pupil can start again once they know the answers.",
  moodleSettings: [
    "“Number of attempts”: 1 attempt",
    "“Disable preview mode”: Yes",
    "“Grading method”: Highest grade, with “Maximum grade” 100",
    "“Force new attempt”, “Lock after final attempt” and “Force completed”: No",
  ],
  activity: "Activity",
  activities: {
    session: "A ready session",
    game: "Play a game",
    lesson: "Lessons",
    puzzles: "Puzzles",
    both: "Lessons and puzzles",
  },
  lessons: "Lessons to assign",
  noLesson: "Tick at least one lesson.",
  allLessons: "All lessons, in order",
  onPaper: "Print these same puzzles",
  heading: "Title (optional)",
  ask: "Ask who is playing",
  youngest: "For the youngest",
  youngestHelp: "Tux speaks, seeds fall slowly, the last seed’s house is marked, and the menu is small.",
  aidsTitle: "Aids",
  aids: "Aids that pupils may use",
  aidNames: { hint: "Hints", landing: "Where the last seed lands", danger: "Houses in danger", undo: "Undo" },
  shownAids: "Already switched on",
  shownAidNames: { landing: "Mark the last seed’s house", danger: "Mark houses in danger" },
  start: "How the game starts",
  pupil: "The pupil",
  positions: { usual: "The usual one", custom: "Set one up" },
  positionBoard: "Seeds in each house",
  positionText: "The position as text",
  positionOver: "The game is already over in this position, so pupils would have nothing to play.",
  presentation: "Language, sound and screen",
  pupilsLanguage: "Pupils’ language",
  pupilsChoice: "Each pupil’s own",
  locks: "Lock your choices",
  locked: "Pupils cannot change",
  preview: "Preview",
  previewNote: "This is what a pupil sees. Try it: nothing that you do here is saved.",
  useDownloads: "Use one of the files under “For the school’s site”, or give another address there.",
  pasted: {
    shortcode: {
      title: "Shortcode for this WordPress site",
      use: "Paste it into a page or post, in a “Shortcode” block. Authors can use it too.",
      copy: "Copy the shortcode",
    },
    iframe: {
      title: "Code for a blog or Google Sites (iframe)",
      use: "For editors that remove scripts. An iPad forgets what pupils do inside a frame, so the code has a link under it.",
      copy: "Copy the iframe code",
    },
    script: {
      title: "Code for a site (script)",
      use: "The one to try first. The game becomes part of the page, and pupils’ work is kept.",
      copy: "Copy the script code",
    },
  },
  open: "Open it as a pupil",
  downloads: "Downloads, with your choices inside",
  downloaded: {
    file: {
      label: "Download the single file",
      use: "The whole game in one file, for a USB stick or a shared folder. It opens on a computer with a double click, and needs no internet.",
    },
    scorm: {
      label: "Download the SCORM package",
      use: "For Moodle and other platforms that take SCORM 1.2. It reports each pupil’s time and score.",
    },
  },
  saved: (name: string): string => `Look for ${name} in your downloads.`,
  platformsTitle: "Step by step, on your platform",
  platformFiles: { plugin: "Download the WordPress plugin", wordpress: "Download sementes.html" },
  platforms: {
    classroom: {
      name: "Google Classroom",
      steps: [
        copyLink,
        "In your class, choose “Classwork”, “Create”, “Assignment”.",
        "Attach the link, and assign. It opens in a new tab.",
        askForHandIns,
      ],
      note: "Not tried in Classroom, and menu names may differ. Classroom gets no grade from the game.",
    },
    teams: {
      name: "Microsoft Teams",
      steps: [
        copyLink,
        "In your class team, choose “Assignments”, “Create”, and attach the link. Or just post it in a channel.",
        askForHandIns,
      ],
      note: "Not tried in Teams, and menu names may differ. Teams gets no grade from the game.",
    },
    moodle: {
      name: "Moodle",
      steps: [
        "For grades, download the SCORM package above. Do not unzip it.",
        "In your course, turn editing on and choose “Add an activity or resource”, then “SCORM package”.",
        "Give it a name, drag the zip into “Package file”, and save. To change the activity, download a new package.",
        "Without grades, add the single file as a “File”, or paste the iframe code into the HTML of a “Page”.",
      ],
      note: "If you replace the package by another activity, or replace one made with version 0.1.0, Moodle deletes its grades: add a new activity to keep them. Moodle’s editor removes the script code, so do not use that one. Menu names vary with the version.",
    },
    plugin: {
      name: "WordPress, with the plugin",
      steps: [
        "As an administrator, choose “Plugins”, “Add New”, “Upload Plugin”, and install and activate the zip.",
        "In any page or post, add the “Sementes” block.",
        "For more choices, open the teachers’ page from the dashboard: there it gives a shortcode to paste.",
      ],
      note: "The plugin holds this whole site, so the school needs no other host. Menu names vary with the version.",
    },
    wordpress: {
      name: "WordPress, without the plugin",
      steps: [
        copyIframe,
        "Edit the page, add a “Custom HTML” block, paste the code and publish.",
        "To host the game yourself, an administrator first uploads sementes.html to the media library. Paste that file’s address into the address field above, and the link and the code follow.",
      ],
      note: "If the game vanishes when you save, WordPress removed the iframe. It keeps it only for administrators and editors, on a network of sites only for super admins, and WordPress.com may restrict it too. Use the plugin or the link.",
    },
    sites: {
      name: "Google Sites",
      steps: [
        copyIframe,
        "Edit the page and choose “Insert”, “Embed”, “Embed code”.",
        "Paste the code and insert it. Drag the box taller until the whole game shows, then publish.",
      ],
      note: untried,
    },
    blogger: {
      name: "Blogger",
      steps: [
        copyIframe,
        "Open the post and change from “Compose view” to “HTML view”.",
        "Paste the code where the game should be, and publish.",
      ],
      note: untried,
    },
  },
};
