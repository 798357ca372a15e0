// The two blocks as their author sees them: a picture of the game or board, and the main settings in the sidebar.
import { escapeMarkup } from "../text.ts";
import type { Field, Sidebar } from "./sidebar.ts";

/** What this script uses of WordPress, whose components are opaque here. */
declare const wp: {
  blocks: {
    registerBlockType(name: string, block: { title: string; description: string; edit(props: Block): unknown }): void;
  };
  blockEditor: { InspectorControls: object; useBlockProps(): object };
  components: Record<"ExternalLink" | "PanelBody" | "SelectControl" | "TextControl" | "ToggleControl", object>;
  element: {
    createElement(type: string | object, props: object | null, ...children: unknown[]): unknown;
    useEffect(effect: () => () => void, dependencies: unknown[]): void;
    useState<Value>(first: Value): [Value, (next: Value) => void];
  };
  htmlEntities: { decodeEntities(html: string): string };
};
/** From `admin.php`. */
declare const sementesEditing: Sidebar & { addresses: Record<"game" | "board" | "teachers", string> };

type Settings = Record<string, string>;

/** The settings are one attribute, since WordPress has a `lock` of its own. Their values are HTML. */
interface Block {
  attributes: { settings?: Settings };
  setAttributes(attributes: Block["attributes"]): void;
}

/** What tells one block from the other. */
interface Kind {
  fieldsFor(settings: Settings): Field[];
  /** The `src` or `srcDoc` of the frame that pictures it, and its height. */
  picture(settings: Settings): { src?: string; srcDoc?: string; height: number };
  /** Where its code comes from. */
  codeHelp: unknown;
}

/** The picture is a whole page, too much to load at each letter typed. */
const PICTURE_DELAY_MILLIS = 500;

const { createElement: element, useEffect, useState } = wp.element;
const { ExternalLink, PanelBody, SelectControl, TextControl, ToggleControl } = wp.components;
const { words, fields, boardFields, addresses } = sementesEditing;

const GAME: Kind = {
  // House rules follow the id of their game.
  fieldsFor: ({ rules = "" }) => fields[rules.split(".")[0] ?? ""] ?? fields[""] ?? [],
  picture: (settings) => ({ src: `${addresses.game}&${new URLSearchParams(settings)}`, height: 480 }),
  codeHelp: [words.more, " ", element(ExternalLink, { key: "link", href: addresses.teachers }, words.teachersPage)],
};

const BOARD: Kind = {
  fieldsFor: () => boardFields,
  picture(settings) {
    const attributes = Object.entries(settings).filter(([name]) => /^[a-z]+$/.test(name) && !name.startsWith("on"));
    const board = `<sementes-board ${attributes.map(([name, text]) => `${name}="${escapeMarkup(text)}"`).join(" ")}>`;
    const script = `<script defer src="${escapeMarkup(addresses.board)}"></script>`;
    const body = `<body style="max-width:480px;margin:auto;font-family:sans-serif">${board}`;
    const language = escapeMarkup(document.documentElement.lang);
    const isReplay = settings.game || settings.moves;
    return { srcDoc: `<!doctype html><html lang="${language}">${script}${body}`, height: isReplay ? 380 : 260 };
  },
  codeHelp: words.boardCode,
};

const converted = (settings: Settings, convert: (text: string) => string): Settings =>
  Object.fromEntries(Object.entries(settings).flatMap(([name, text]) => (text ? [[name, convert(`${text}`)]] : [])));

const asHtml = (text: string): string => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The settings in one of our shortcodes or elements, if the text holds one. */
function settingsIn(code: string): Settings | undefined {
  const [, attributes] = code.match(/[<[]sementes[a-z-]*((?:\s+[a-z]+="[^"]*")*)\s*[>\]]/) ?? [];
  if (attributes === undefined) return undefined;
  const pairs = [...attributes.matchAll(/([a-z]+)="([^"]*)"/g)].map(([, name, text]) => [name, text]);
  return converted(Object.fromEntries(pairs), wp.htmlEntities.decodeEntities);
}

/** Another game has other lessons and puzzles. */
function withoutStrays(settings: Settings, kind: Kind): Settings {
  const isStray = ({ name, options }: Field) => options?.every(({ value }) => value !== settings[name]);
  const strays = kind.fieldsFor(settings).filter(isStray);
  return { ...settings, ...Object.fromEntries(strays.map(({ name }) => [name, ""])) };
}

function control({ name, label, options, on }: Field, value: string, onChange: (value: string) => void): unknown {
  const common = { key: name, label };
  if (on)
    return element(ToggleControl, {
      ...common,
      checked: value === on,
      onChange: (isOn: boolean) => onChange(isOn ? on : ""),
    });
  if (!options) return element(TextControl, { ...common, value, onChange });
  // A pasted code may hold a value that the menu lacks, such as house rules.
  const pasted = options.some((option) => option.value === value) ? [] : [{ value, label: value }];
  return element(SelectControl, { ...common, options: [...options, ...pasted], value, onChange });
}

/** It takes no press, so that a click selects the block. */
function Picture({ kind, settings }: { kind: Kind; settings: Settings }): unknown {
  const wanted = JSON.stringify(settings);
  const [shown, show] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => show(wanted), PICTURE_DELAY_MILLIS);
    return () => clearTimeout(timer);
  }, [wanted]);
  const { height, ...source } = kind.picture(JSON.parse(shown));
  const style = { display: "block", width: "100%", height, border: 0, pointerEvents: "none" };
  // A new frame each time: a change of address would add to the browser's history.
  return element("iframe", { key: shown, ...source, title: "Sementes", tabIndex: -1, style });
}

function Edit({ attributes, setAttributes }: Block, kind: Kind): unknown {
  const settings = converted(attributes.settings ?? {}, wp.htmlEntities.decodeEntities);
  const [badCode, setBadCode] = useState("");
  const save = (changed: Settings) => setAttributes({ settings: converted(changed, asHtml) });
  const change = (name: string) => (value: string) => {
    const changed = { ...settings, [name]: value };
    save(name === "rules" ? withoutStrays(changed, kind) : changed);
  };
  const paste = (code: string) => {
    const found = settingsIn(code);
    setBadCode(found ? "" : code);
    if (found) save(found);
  };
  const help = badCode ? words.notACode : kind.codeHelp;
  const panel = element(
    PanelBody,
    { title: words.activity },
    kind.fieldsFor(settings).map((field) => control(field, settings[field.name] ?? "", change(field.name))),
    element(TextControl, { label: words.pasteCode, help, value: badCode, onChange: paste }),
  );
  return element(
    "div",
    wp.blockEditor.useBlockProps(),
    element(wp.blockEditor.InspectorControls, null, panel),
    element(Picture, { kind, settings }),
  );
}

wp.blocks.registerBlockType("sementes/game", {
  title: "Sementes",
  description: words.description,
  edit: (block) => Edit(block, GAME),
});
wp.blocks.registerBlockType("sementes/board", {
  title: words.board,
  description: words.boardDescription,
  edit: (block) => Edit(block, BOARD),
});
