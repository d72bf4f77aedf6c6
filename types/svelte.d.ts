/** Types the five tags in Svelte's markup, with both `onsolved` and `on:solved`. */
import type { HTMLAttributes } from 'svelte/elements';
import type { Listeners, Options, Over, Tag } from './props.js';

type Elements = {
  [Name in Tag]: Over<
    HTMLAttributes<HTMLElementTagNameMap[Name]>,
    Options<Name> & Listeners<Name, 'on' | 'on:'>
  >;
};

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Elements {}
}
