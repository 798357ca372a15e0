// The block as its author sees it: a picture of the game, and the main settings in the sidebar.
import type { SettingName, SettingTexts } from "../../settings/table.ts";
import { settingsQuery } from "../text.ts";
import type { Field, Sidebar } from "./sidebar.ts";

/** What this script uses of WordPress, whose components are opaque here. */
declare const wp: {
  blocks: { registerBlockType(name: string, block: { description: string; edit(props: Block): unknown }): void };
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
declare const sementesEditing: Sidebar & { addresses: Record<"game" | "teachers", string> };

/** The settings are one attribute, since WordPress has a `lock` of its own. Their values are HTML. */
interface Block {
  attributes: { settings?: SettingTexts };
  setAttributes(attributes: Block["attributes"]): void;
}

/** The picture is a whole page, too much to load at each letter typed. */
const PICTURE_DELAY_MILLIS = 500;

const { createElement: element, useEffect, useState } = wp.element;
const { ExternalLink, PanelBody, SelectControl, TextControl, ToggleControl } = wp.components;
const { words, fields, addresses } = sementesEditing;

const fieldsFor = ({ rules = "" }: SettingTexts): Field[] => fields[rules] ?? fields[""] ?? [];

const converted = (settings: SettingTexts, convert: (text: string) => string): SettingTexts =>
  Object.fromEntries(Object.entries(settings).flatMap(([name, text]) => (text ? [[name, convert(`${text}`)]] : [])));

const asHtml = (text: string): string => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Another game has other lessons and puzzles. */
function withoutStrays(settings: SettingTexts): SettingTexts {
  const isStray = ({ name, options }: Field) => options?.every(({ value }) => value !== settings[name]);
  const strays = fieldsFor(settings).filter(isStray);
  return { ...settings, ...Object.fromEntries(strays.map(({ name }) => [name, ""])) };
}

function control({ name, label, options, on }: Field, value: string, onChange: (value: string) => void): unknown {
  const common = { key: name, label };
  if (!on) return element(options ? SelectControl : TextControl, { ...common, options, value, onChange });
  const toggle = (isOn: boolean) => onChange(isOn ? on : "");
  return element(ToggleControl, { ...common, checked: value === on, onChange: toggle });
}

/** It takes no press, so that a click selects the block. */
function Picture({ query }: { query: string }): unknown {
  const [shown, show] = useState(query);
  useEffect(() => {
    const timer = setTimeout(() => show(query), PICTURE_DELAY_MILLIS);
    return () => clearTimeout(timer);
  }, [query]);
  const style = { display: "block", width: "100%", height: 480, border: 0, pointerEvents: "none" };
  // A new frame each time: a change of address would add to the browser's history.
  const src = addresses.game + shown.replace("?", "&");
  return element("iframe", { key: src, src, title: "Sementes", tabIndex: -1, style });
}

function Edit({ attributes, setAttributes }: Block): unknown {
  const settings = converted(attributes.settings ?? {}, wp.htmlEntities.decodeEntities);
  const change = (name: SettingName) => (value: string) => {
    const changed = { ...settings, [name]: value };
    setAttributes({ settings: converted(name === "rules" ? withoutStrays(changed) : changed, asHtml) });
  };
  const panel = element(
    PanelBody,
    { title: words.activity },
    fieldsFor(settings).map((field) => control(field, settings[field.name] ?? "", change(field.name))),
    element("p", null, words.more, " ", element(ExternalLink, { href: addresses.teachers }, words.teachersPage)),
  );
  return element(
    "div",
    wp.blockEditor.useBlockProps(),
    element(wp.blockEditor.InspectorControls, null, panel),
    element(Picture, { query: settingsQuery(settings) }),
  );
}

wp.blocks.registerBlockType("sementes/game", { description: words.description, edit: Edit });
