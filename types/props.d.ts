/** What a framework's template may give each tag, derived from the elements' own types. */
import type { LitElement } from 'lit';
import type * as Playtags from 'playtags';
import type * as Contest from 'playtags/contest';
import type * as Room from 'playtags/room';

type Classes = typeof Playtags & typeof Room & typeof Contest;
type Ours = InstanceType<Classes[keyof Classes]>;
type Tags = HTMLElementTagNameMap;

export type Tag = { [Name in keyof Tags]: Tags[Name] extends Ours ? Name : never }[keyof Tags];

type ReadOnly = 'state' | 'form' | 'validity' | 'validationMessage';

type OptionName<Element, Name extends keyof Element> = Name extends keyof LitElement | ReadOnly
  ? never
  : Element[Name] extends (...args: never[]) => unknown
    ? never
    : Name;

/** Numbers and lists can be written as text too, such as `"1,000"` or `"wrap zen"`. */
type Written<Value> = Value extends number | unknown[] ? Value | string : Value;

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : Name;

type Properties<Element> = {
  [Name in keyof Element as OptionName<Element, Name>]?: Written<Element[Name]> | null;
};

/** A tag's options, as properties and as attributes. */
export type Options<Name extends Tag> = Properties<Tags[Name]> & {
  [Key in keyof Properties<Tags[Name]> as Kebab<Key>]?: Properties<Tags[Name]>[Key];
} & { form?: string };

export type Events<Name extends Tag> = Tags[Name] extends { act(action: infer Action): boolean }
  ? Playtags.GameEventMap<Action>
  : Name extends 'playtags-room'
    ? Room.RoomEventMap
    : Name extends 'playtags-contest'
      ? Contest.ContestEventMap
      : Playtags.SeriesEventMap;

/** A listener for each event, under its name with a prefix: `onsolved`, or `on:solved`. */
export type Listeners<Name extends Tag, Prefix extends string> = {
  [Type in keyof Events<Name> & string as `${Prefix}${Type}`]?: (event: Events<Name>[Type]) => void;
};

/** `Base`, but where both have a key, `Own` wins. */
export type Over<Base, Own> = Omit<Base, keyof Own> & Own;
