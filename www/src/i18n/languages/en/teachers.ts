export const teachers = {
  choose: "Choose the activity",
  activity: "Activity",
  activities: { game: "Play a game", lesson: "Lessons", puzzles: "Puzzles", both: "Lessons and puzzles" },
  lessons: "Lessons to assign",
  noLesson: "Tick at least one lesson.",
  allLessons: "All lessons, in order",
  heading: "Title (optional)",
  ask: "Ask who is playing",
  youngest: "For the youngest",
  youngestHelp: "Tux speaks, seeds fall slowly, the last seed’s house is marked, and the menu is small.",
  aidsTitle: "Aids",
  aids: "Aids that pupils may use",
  aidNames: { hint: "Hints", landing: "Where the last seed lands", danger: "Houses in danger", undo: "Undo" },
  shownAids: "Already switched on",
  shownAidNames: {"landing": "Mark the last seed’s house", "danger": "Mark houses in danger"},
  start: "How the game starts",
  pupil: "The pupil",
  positions: { usual: "The usual one", custom: "Set one up" },
  positionBoard: "Seeds in each house",
  positionText: "The position as text",
  positionOver: "The game is already over in this position, so pupils would have nothing to play.",
  presentation: "Language, sound and screen",
  pupilsLanguage: "Pupils’ language",
  pupilsChoice: "Each pupil’s own",
  settings: {"counts": "Numbers of seeds", "menu": "Menu"},
  values: {"sound": {"on": "On", "off": "Off"}, "voice": {"on": "On", "off": "Off"}, "counts": {"on": "Shown", "off": "Hidden: pupils count"}, "menu": {"full": "Full", "small": "Small"}},
  locks: "Lock your choices",
  locked: "Pupils cannot change",
  onward: "Get the link or a file",
  preview: "Preview",
  previewNote: "This is what a pupil sees. Try it: nothing that you do here is saved.",
  share: "Give it to your pupils",
  correctFirst: "Correct the activity above, and the link and downloads will appear here.",
  address: "Address of the Sementes site",
  addressHelp: "The link and the codes point here. Change it if pupils use another copy of the site, or a sementes.html that you uploaded.",
  addressFaults: {
    empty: "The address is empty. Type where the site is, starting with https://.",
    spaces: "The address has a space in it. Remove it, or write %20 in its place.",
    scheme: "The address must start with https:// or http://.",
    password: "The address holds a user name or a password (the part before @), which every pupil would see.",
    "not-the-game": "The address ends in a file that is not the game. Give the site’s folder, or the address of sementes.html.",
    malformed: "The address has no valid site name. Copy it from the browser’s address bar.",
  },
  reach: {
    "this-computer": "Pupils cannot reach this address: it works only on this computer.",
    "this-network": "This address works only inside your local network. Pupils cannot open it from home.",
    insecure: "This address starts with http://. The link works, but sites on https:// will block the two codes.",
  },
  useDownloads: "Use the downloads, which need no address.",
  pasted: {
shortcode: {"title": "Shortcode for this WordPress site", "use": "Paste it into a page or post, in a “Shortcode” block. Authors can use it too.", "copy": "Copy the shortcode"},
    link: { title: "Link and QR code", use: "For a message, a class page or the projector.", copy: "Copy the link" },
    iframe: {
      title: "Code for a site or blog (iframe)",
      use: "Shows the game inside your page. This is the one to try first.",
      copy: "Copy the iframe code",
    },
    script: {
      title: "Code for webmasters (script)",
      use: "Makes the game part of the page, which can then give it the school’s colours.",
      copy: "Copy the script code",
    },
  },
  copied: "Copied.",
  copyByHand: "The browser would not copy it. It is selected: press Ctrl+C, or hold your finger on it.",
  open: "Open",
  tooLongForQr: (length: number): string =>
    `This link has ${length} characters, too many for a QR code that a class can scan. Shorten the title or the address. The link itself still works.`,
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
  platformsTitle: "Put it on your platform",
  platformFiles: { plugin: "Download the WordPress plugin", wordpress: "Download sementes.html" },
  platforms: {
classroom: {
name: "Google Classroom", steps: ["Copy the link above.", "In your class, choose “Classwork”, “Create”, “Assignment”.", "Attach the link, and assign. It opens in a new tab.", "Ask pupils to press “Hand in” in the game and send you that link. Paste them all into the Class page."], note: "Not tried in Classroom, and menu names may differ. Classroom gets no grade from the game." },
teams: {
name: "Microsoft Teams", steps: ["Copy the link above.", "In your class team, choose “Assignments”, “Create”, and attach the link. Or just post it in a channel.", "Ask pupils to press “Hand in” in the game and send you that link. Paste them all into the Class page."], note: "Not tried in Teams, and menu names may differ. Teams gets no grade from the game." },
moodle: {
name: "Moodle", steps: ["For grades, download the SCORM package above. Do not unzip it.", "In your course, turn editing on and choose “Add an activity or resource”, then “SCORM package”.", "Give it a name, drag the zip into “Package file”, and save. To change the activity, download a new package.", "Without grades, add the single file as a “File”, or paste the iframe code into the HTML of a “Page”."], note: "Moodle’s editor removes the script code, so do not use that one. Menu names vary with the version." },
plugin: {
name: "WordPress, with the plugin", steps: ["As an administrator, choose “Plugins”, “Add New”, “Upload Plugin”, and install and activate the zip.", "In any page or post, add the “Sementes” block.", "For more choices, open the teachers’ page from the dashboard: there it gives a shortcode to paste."], note: "The plugin holds this whole site, so the school needs no other host. Menu names vary with the version." },
wordpress: {
name: "WordPress, without the plugin", steps: ["Copy the iframe code above.", "Edit the page, add a “Custom HTML” block, paste the code and publish.", "To host the game yourself, an administrator first uploads sementes.html to the media library. Paste that file’s address into the address field above, and the link and the code follow."], note: "If the game vanishes when you save, WordPress removed the iframe. It keeps it only for administrators and editors, on a network of sites only for super admins, and WordPress.com may restrict it too. Use the plugin or the link." },
sites: {
name: "Google Sites", steps: [
      "Copy the iframe code above.",
      "Edit the page and choose “Insert”, “Embed”, “Embed code”.",
      "Paste the code and insert it. Drag the box taller until the whole game shows, then publish.",
    ], note: "Not tried on the real platform, and menu names may differ." },
blogger: {
name: "Blogger", steps: [
      "Copy the iframe code above.",
      "Open the post and change from “Compose view” to “HTML view”.",
      "Paste the code where the game should be, and publish.",
    ], note: "Not tried on the real platform, and menu names may differ." },
},
};
