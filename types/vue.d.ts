/** Types the five tags in Vue 3's templates. */
import type { HTMLAttributes, PublicProps } from 'vue';
import type { Events, Options, Over, Tag } from './props.js';

type Listeners<Name extends Tag> = {
  [Type in keyof Events<Name> & string as `on${Capitalize<Type>}`]?: (
    event: Events<Name>[Type],
  ) => void;
};

type Elements = {
  [Name in Tag]: new () => HTMLElementTagNameMap[Name] & {
    /** For the template checker alone: the element has no such property. */
    $props: Over<HTMLAttributes, Options<Name> & Listeners<Name>> & PublicProps;
  };
};

declare module 'vue' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges into the original
  interface GlobalComponents extends Elements {}
}
