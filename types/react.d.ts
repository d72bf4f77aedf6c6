/** Types the five tags in React 19's JSX. Events keep their own case: `onsolved`. */
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Listeners, Options, Over, Tag } from './props.js';

type Native<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;

type Elements = {
  [Name in Tag]: Over<Native<HTMLElementTagNameMap[Name]>, Options<Name> & Listeners<Name, 'on'>>;
};

declare module 'react' {
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges into the original
    interface IntrinsicElements extends Elements {}
  }
}
