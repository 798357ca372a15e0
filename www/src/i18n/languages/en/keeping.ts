import { plural } from "./grammar.ts";

interface Contents {
  pupils: number;
  games: number;
  classes?: number;
  tournaments: number;
}

const list = ({ pupils, games, classes, tournaments }: Contents): string =>
  [
    (pupils || !classes) && plural(pupils, { one: "# pupil", other: "# pupils" }),
    (games || !classes) && plural(games, { one: "# game", other: "# games" }),
    classes && plural(classes, { one: "# class", other: "# classes" }),
    tournaments && plural(tournaments, { one: "# tournament", other: "# tournaments" }),
  ]
    .filter(Boolean)
    .join(", ");

export const keeping = {
  title: "Keep your work",
  backup: "Backup",
  backupHelp:
    "One file holds the work of everyone on this device. Opening one adds to what is here, and deletes nothing.",
  save: "Save a backup",
  open: "Open a backup",
  saved: (contents: Contents): string => `Backup saved: ${list(contents)}.`,
  restored: (contents: Contents): string => `It is all here: ${list(contents)}.`,
  refusals: {
    tooLarge: "That file is too large to be a backup. Nothing has changed.",
    otherKind: "That file is not a Sementes backup. Nothing has changed.",
    newer: "That backup is from a newer version of Sementes. Nothing has changed.",
    damaged: "That backup is damaged or cut short. Nothing has changed.",
    full: "This device has no room for all of that backup. Nothing has changed.",
    hasClasses: "That backup has a teacher’s classes too, so it opens on the class page. Nothing has changed.",
  },
  hasClasses: "This device has a teacher’s classes. The backup that includes them is saved on the class page.",
  teachersPage: "Go to the class page",

  aside: "Set aside",
  asideHelp: (count: number): string =>
    `${plural(count, { one: "# piece", other: "# pieces" })} of saved data could not be read. Every backup includes what was set aside.`,
  deleteAside: {
    title: "Delete what was set aside?",
    text: "A newer version may be able to read it. Once deleted, it is gone for good.",
    yes: "Delete it",
    no: "Keep it",
  },

  atRisk: "Here, work can be lost",
  notes: { iframe: "Inside this page, your work may be lost.", safari: "This browser may forget your work." },
  risks: {
    iframe: "The game is inside another site’s page. What it saves here stays apart, and some browsers delete it.",
    safari: "This browser deletes a site’s work after seven days without a visit, unless it is on the Home Screen.",
  },
  how: "How to keep it",
  ownTab: "Open in its own tab",
  noTab: "If no tab has opened, this page does not allow it. Tell your teacher.",
  saveOften: "Save a backup before you leave.",
  install: [
    "Save a backup, below.",
    "Press Share, then “Add to Home Screen”.",
    "Open Sementes from its icon, and open the backup there.",
  ],
  carried: {
    title: "Your work",
    text: (name?: string): string => (name ? `${name}, shall I keep your work here?` : "Shall I keep your work here?"),
    yes: "Yes, keep it",
    no: "No",
  },
  arrived: "Your work is here now. Carry on in this tab.",
  notCarried: {
    damaged: "Your work did not get here. Go back to the other tab, and try again.",
    newer: "Your work is from a newer version. Reload this page, then try again from the other tab.",
    full: "There is no room here for your work. It is still in the other tab.",
  },

  /** The teachers' pages. */
  teachers: {
    help: "One file holds all that this device keeps: classes, hand-ins, tournaments, pupils and games. Opening one adds to what is here, and deletes nothing.",
    opened: "Backup opened.",
    notRead: "The classes could not be read, so no backup was saved. Reload the page and try again.",
    iframe:
      "This page is inside another site’s, where some browsers delete what it keeps. Save a backup, and open that in its own tab.",
    safari:
      "This browser deletes a site’s data after seven days without a visit. To keep it: save a backup, press Share and “Add to Home Screen”, and open the backup there.",
  },
};
