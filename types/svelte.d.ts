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
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges into the original
  interface SvelteHTMLElements extends Elements {}
}
