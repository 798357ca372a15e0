// A seeded school year. The model knows who really did what, and the grid must agree with it, or be asking.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { codeOf } from "../../www/src/features/hand-in/code.ts";
import { listIn } from "../../www/src/features/hand-in/list-code.ts";
import { partsOf } from "../../www/src/features/hand-in/parts.ts";
import { noteWork, taskKey, taskOf } from "../../www/src/features/hand-in/task.ts";
import { handInOf } from "../../www/src/features/hand-in/work.ts";
import * as lists from "../../www/src/features/pupils/class-lists.ts";
import { assignedUnits } from "../../www/src/settings/course.ts";
import { PROFILE_ID } from "../../www/src/storage/formats/pupils.ts";
import { GUEST } from "../../www/src/storage/pupil.ts";
import { readChat } from "../../www/src/teachers/class/chat.ts";
import { answer } from "../../www/src/teachers/gradebook/gradebook.ts";
import { withClassList, withTask } from "../../www/src/teachers/gradebook/links.ts";
import { seededRandom } from "../support/random.js";
import { device, tablet } from "./support.js";

await init();

const CLASSES = {
  "5A": ["Ana Costa", "Ana Cruz", "Rui Sá", "Inês Lopes", "João Pedro Silva", "Pedro Costa", "Eva Reis"],
  "5B": ["Ana Silva", "Rui Melo", "Inês Matos", "Tiago Nunes", "Maria Clara Souza", "Maria Luiza Santos"],
  "6A": ["Ana Costa", "Duarte Pinto", "Tiago Neves", "Lia Faria"],
};
const [WEEKS, TABLETS] = [Number(process.env.YEAR_WEEKS ?? 20), 4];
const SEEDS = (process.env.YEAR_SEEDS ?? "1").split(",").map(Number);

class Year {
  tablets = Array.from({ length: TABLETS }, tablet);
  children = [];
  /** Each hand-in of one child: who really sent it, and what they had really done on that profile. */
  sent = [];
  /** Codes on their way to the teacher. Some come late, and some twice. */
  post = [];
  tasks = [];
  clock = 1_800_000_000_000;

  constructor(seed, teacher, hasLinks) {
    Object.assign(this, { ...seededRandom(seed), teacher, hasLinks });
    for (const { name: className, pupils } of teacher.classes.all())
      for (const { id, name } of pupils) this.children.push({ className, name, id, profiles: new Map() });
  }

  chance = (oneIn) => this.below(oneIn) === 0;

  async lesson(className, week) {
    // Each week's puzzles overlap the last's.
    const plain = { rules: "oware", puzzles: `oware.any.any.${2 * week + 2}-${2 * week + 5}`, heading: `Week ${week}` };
    const schoolClass = this.teacher.named(className);
    const settings = this.hasLinks ? withTask(plain, schoolClass) : plain;
    if (this.hasLinks) {
      await this.teacher.classes.recordTask(schoolClass.id, settings);
      const list = listIn(withClassList("index.html", schoolClass));
      for (const roster of this.tablets) lists.keepList(roster, list);
    }
    this.tasks.push({ className, task: taskOf(settings) });
    const seated = [];
    for (const child of this.children.filter((each) => each.className === className && !this.chance(6))) {
      const roster = this.chance(4) || !child.usual ? this.pick(this.tablets) : child.usual;
      child.usual = roster;
      seated.push({ child, roster, profile: this.work(child, roster, settings) });
    }
    for (const { roster, profile } of seated) {
      const others = this.chance(3) ? roster.members().filter(({ id }) => id !== profile.id) : [];
      if (!this.chance(8)) this.handIn(roster, profile, others, settings);
    }
  }

  work(child, roster, settings) {
    const profile = child.profiles.get(roster) ?? this.sitDown(child, roster, settings);
    child.profiles.set(roster, profile);
    const isGuest = !roster.pupil(profile.id).hasWork && this.chance(3);
    const pupil = roster.pupil(isGuest ? GUEST.id : profile.id);
    noteWork(pupil, taskOf(settings));
    for (const unit of assignedUnits(settings).filter((_, index) => index === 3 || !this.chance(5))) {
      if (pupil.progress.read().puzzles.includes(unit.id)) continue;
      profile.misses[unit.id] = this.below(3);
      pupil.progress.finish(unit, profile.misses[unit.id]);
    }
    if (isGuest) pupil.giveAllTo(roster.pupil(profile.id));
    return profile;
  }

  /** A child's first time at a tablet. Now and then they take over another child's profile, and rename it. */
  sitDown(child, roster, { group }) {
    const listed = group && lists.childrenOf(roster, group).find(({ pupilId }) => pupilId === child.id);
    const [first, second] = child.name.split(" ");
    const forms = [first, first, first.toLowerCase(), child.name, `${first} ${second[0]}`, "Gato"];
    const name = listed?.name ?? (group ? first : this.pick(forms));
    const isHandedIn = ({ id, misses }) =>
      this.sent.some((each) => each.id === id && Object.keys(each.misses).length === Object.keys(misses).length);
    const mayLose = (each) => {
      const profile = each.profiles.get(roster);
      const isOtherName = !profile?.names.some((was) => was.toLowerCase().startsWith(name.split(" ")[0].toLowerCase()));
      return profile && each.id && isHandedIn(profile) && isOtherName;
    };
    const loser = this.chance(5) && this.children.find(mayLose);
    let member;
    if (loser) {
      member = { id: loser.profiles.get(roster).id, name, animal: "owl" };
      lists.renameProfile(roster, member);
      if (listed) lists.enrol(roster.pupil(member.id), listed.pupilId);
    } else {
      member = lists.addProfile(roster, listed || { name, animal: "cat" });
      roster.pupil(member.id).store.write(PROFILE_ID, this.below(2 ** 30));
    }
    if (group && !listed) {
      lists.enrolNewcomer(roster, member, lists.listOf(roster, group));
      child.id = lists.pupilIdIn(roster.pupil(member.id), group);
    }
    const names = [...(loser ? loser.profiles.get(roster).names : []), name];
    if (loser) loser.profiles.delete(roster);
    return { id: member.id, names, misses: {} };
  }

  handIn(roster, { id }, others, settings) {
    this.clock += 60_000;
    const made = handInOf(
      roster.pupil(id),
      others.map((each) => roster.pupil(each.id)),
      settings,
    );
    const whole = { ...made, time: this.clock };
    const records = whole.works.map(({ profileId, name }) => {
      const member = roster.members().find((each) => roster.pupil(each.id).store.read(PROFILE_ID) === profileId);
      const child = this.children.find((each) => each.profiles.get(roster)?.id === member.id);
      const misses = { ...child.profiles.get(roster).misses };
      return { id: member.id, child, profileId, name, misses, key: taskKey(whole.task), time: this.clock };
    });
    this.sent.push(...records);
    const codes = partsOf(whole, (part) => codeOf(part).length <= 200).map(codeOf);
    this.post.push({ codes, records });
  }

  async collect(isAll) {
    const due = this.post.filter(() => isAll || !this.chance(8));
    this.post = this.post.filter((each) => !due.includes(each) || this.chance(10));
    const chat = [];
    for (const code of due.flatMap(({ codes }) => codes))
      chat.splice(this.below(chat.length + 1), 0, `Parent: ${code}`);
    const { handIns, unread } = readChat(chat.join("\n"));
    assert.deepEqual(unread, []);
    await this.teacher.take(...handIns);
    for (const record of due.flatMap(({ records }) => records)) record.hasCome = true;
  }

  isOf = (sender, { profileId, name }) => sender.profileId === profileId && sender.name === name;

  answerTruly(share) {
    const asked = this.teacher.questions().filter(() => this.chance(share));
    const truth = (sender) => this.sent.find((record) => this.isOf(sender, record)).child.id;
    return this.teacher.classes.change((book) => asked.map((sender) => answer(book, sender.id, truth(sender))));
  }

  async check() {
    const questions = this.teacher.questions();
    if (this.hasLinks) assert.deepEqual(questions, []);
    const counted = this.sent.filter((each) => each.hasCome && !questions.some((sender) => this.isOf(sender, each)));
    // What a profile's earlier owner did can be told apart only once their hand-in has come.
    const isUnknowable = ({ id, child }) =>
      this.sent.some((each) => each.id === id && each.child !== child && !each.hasCome);
    for (const className of Object.keys(CLASSES)) {
      const { task } = this.pick(this.tasks.filter((each) => each.className === className));
      for (const { pupil, results, hasHandedIn } of (await this.teacher.report(className, task)).rows) {
        const own = counted.filter(({ child }) => child.id === pupil.id);
        assert.equal(
          hasHandedIn,
          own.some(({ key }) => key === taskKey(task)),
          `${pupil.name}, ${task.title}`,
        );
        const firstResults = Object.assign({}, ...own.map(({ misses }) => misses).reverse());
        if (!own.some(isUnknowable)) assert.deepEqual(results.misses, firstResults, pupil.name);
      }
    }
  }
}

for (const hasLinks of [true, false])
  test(`a school year ${hasLinks ? "with class links has no question" : "of typed names is right or asks"}`, async () => {
    for (const seed of SEEDS) {
      const year = new Year(seed, await device(CLASSES), hasLinks);
      const backups = [];
      for (let week = 0; week < WEEKS; week++) {
        const newcomer = { className: "5B", name: "Ivo Lemos", profiles: new Map() };
        if (hasLinks && week === 3) year.children.push(newcomer);
        for (const className of Object.keys(CLASSES)) await year.lesson(className, week);
        // Until his first hand-in has come, no list has him, so he keeps to one tablet.
        const isUnlisted = ({ id }) => !year.teacher.named("5B").pupils.some((pupil) => pupil.id === id);
        for (const child of year.children.filter(
          (each) => each.name === newcomer.name && each.id && isUnlisted(each),
        )) {
          const [[roster, profile]] = child.profiles;
          year.handIn(roster, profile, [], { rules: "oware", group: year.teacher.named("5B").id });
        }
        await year.collect(year.children.some((each) => each.name === newcomer.name && isUnlisted(each)));
        await year.check();
        await year.answerTruly(2);
        backups.push(await year.teacher.save());
        if (year.chance(4)) {
          year.teacher = await device();
          await year.teacher.restore(backups.at(-1));
        }
        if (year.chance(3)) await year.teacher.restore(year.pick(backups));
      }
      await year.collect(true);
      await year.answerTruly(1);
      assert.deepEqual(year.teacher.questions(), []);
      await year.check();
      assert.ok(year.sent.length > 10 * WEEKS);
    }
  });
