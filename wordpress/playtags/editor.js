/** The block in the editor: a live game, with its options from the manifest beside it. */
(({ blocks, blockEditor, components, element, htmlEntities, i18n }, { tags, scripts }) => {
  const { createElement: h, useEffect, useMemo, useRef, useState } = element;
  const { BlockControls, InspectorControls, MediaUpload, MediaUploadCheck } = blockEditor;
  const { Button, Notice, PanelBody, ToolbarButton, ToolbarGroup } = components;
  const { __, sprintf } = i18n;

  const GAMES = {
    'jigsaw-board': [__('Jigsaw', 'playtags'), {}],
    'tile-puzzle': [__('Tile puzzle', 'playtags'), {}],
    'sliding-puzzle': [__('Sliding puzzle', 'playtags'), {}],
    'snake-game': [__('Snake', 'playtags'), { size: 'fit' }],
    'angel-jumper': [__('Angel jumper', 'playtags'), { mode: 'adventure', course: 'rising' }],
  };
  const MAIN = /^(headline|pieces|size|questions|words|mode|course|goal|time-limit|rotate|upload)$/;
  /** These do nothing outside a series, and a block is one game. */
  const SERIES_ONLY = /^(opens|code|code-prompt)$/;
  /** These go along when the author picks another game. */
  const COMMON = ['src', 'alt', 'headline', 'questions', 'fact', 'reward', 'accent'];
  const LABELS = {
    src: __('Picture address', 'playtags'),
    alt: __('Picture description', 'playtags'),
    cols: __('Columns', 'playtags'),
    dir: __('Direction', 'playtags'),
  };
  const TEXTS = [
    { name: 'fact', help: __('A fact or a message for the result screen of a win.', 'playtags') },
    {
      name: 'reward',
      help: __('Shown on a win, for which an arcade game needs a goal or questions.', 'playtags'),
    },
  ];
  const DIRECTION = {
    name: 'dir',
    help: __(
      'Left to right, or right to left. Without it, words run in their own direction.',
      'playtags',
    ),
    words: ['ltr', 'rtl'],
  };
  const TYPING_MS = 250;

  const attributesOf = (game) => (tags[game] ?? []).filter(({ name }) => !SERIES_ONLY.test(name));

  const mapValues = (options, change) =>
    Object.fromEntries(Object.entries(options).map(([name, value]) => [name, change(`${value}`)]));
  /** WordPress filters a contributor's values as HTML, and 6.1 spoils one that ends in a backslash. */
  const toStored = (text) => text.replace(/[&<>[\]\\]/g, (mark) => `&#0${mark.charCodeAt(0)};`);
  const fromStored = (html) => html.replace(/&#?\w+;/g, htmlEntities.decodeEntities);

  /** The editor's canvas may be a frame, which needs the script for itself. */
  function loadScripts(page) {
    for (const src of scripts) {
      if (![...page.scripts].some((script) => script.src === src))
        page.head.append(Object.assign(page.createElement('script'), { src }));
    }
  }

  function createGame(page, game, options) {
    const live = page.createElement(game);
    for (const { name } of attributesOf(game)) {
      if (name in options) live.setAttribute(name, options[name]);
    }
    // A save would bring back an old game in place of the one that the author has just asked for.
    live.setAttribute('storage', 'none');
    if (options.dir) live.dir = options.dir;
    live.style.setProperty('--playtags-accent', options.accent ?? '');
    if (options.fact)
      live.append(
        Object.assign(page.createElement('span'), { slot: 'solved', textContent: options.fact }),
      );
    if (options.reward)
      live.append(
        Object.assign(page.createElement('template'), {
          slot: 'reward',
          textContent: options.reward,
        }),
      );
    return live;
  }

  function Preview({ game, options, isSelected }) {
    const box = useRef();
    const [problem, setProblem] = useState('');
    useEffect(() => {
      const page = box.current.ownerDocument;
      loadScripts(page);
      const timer = setTimeout(() => {
        // translators: %s: the name that the block has for its game.
        const unknown = sprintf(__('There is no game "%s".', 'playtags'), game);
        setProblem(game in GAMES ? '' : unknown);
        if (!(game in GAMES)) return;
        const live = createGame(page, game, options);
        live.addEventListener('error', ({ detail }) => setProblem(detail.message));
        box.current.replaceChildren(live);
      }, TYPING_MS);
      return () => clearTimeout(timer);
    }, [game, options]);
    // The first click selects the block, and only the next one plays.
    const style = { minHeight: '12em', pointerEvents: isSelected ? 'auto' : 'none' };
    return h(
      'div',
      null,
      problem && h(Notice, { status: 'error', isDismissible: false }, problem),
      h('div', { ref: box, style }),
    );
  }

  function Option({ attribute: { name, help, isSwitch, words }, value, set }) {
    const label = LABELS[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');
    if (isSwitch) {
      const onChange = (isOn) => set(isOn ? '' : undefined);
      return h(components.ToggleControl, { label, help, checked: value !== undefined, onChange });
    }
    const props = { label, help, value: value ?? '', onChange: (text) => set(text || undefined) };
    if (words) {
      const choices = words.map((word) => ({ label: word, value: word }));
      return h(components.SelectControl, {
        ...props,
        options: [{ label: '', value: '' }, ...choices],
      });
    }
    const hasLines = /^(map|board|words|questions)$/.test(name);
    return h(hasLines ? components.TextareaControl : components.TextControl, props);
  }

  function Edit({ attributes: { game, options: stored }, setAttributes, isSelected }) {
    const options = useMemo(() => mapValues(stored, fromStored), [stored]);
    const change = (changes) => {
      const all = Object.entries({ ...options, ...changes });
      const set = Object.fromEntries(all.filter(([, value]) => value !== undefined));
      setAttributes({ options: mapValues(set, toStored) });
    };
    const chooseGame = (next) => {
      const kept = Object.entries(stored).filter(([name]) => COMMON.includes(name));
      setAttributes({ game: next, options: { ...GAMES[next][1], ...Object.fromEntries(kept) } });
    };
    const all = attributesOf(game);
    const fields = (attributes) =>
      attributes.map((attribute) => {
        const { name } = attribute;
        const set = (value) => change({ [name]: value });
        return h(Option, { key: name, attribute, value: options[name], set });
      });
    const picture = all.find(({ name }) => name === 'src' || name === 'sprite')?.name;
    const pictureButton = (Kind, props) =>
      picture &&
      h(
        MediaUploadCheck,
        null,
        h(MediaUpload, {
          allowedTypes: ['image'],
          onSelect: ({ url, alt }) => change({ [picture]: url, alt: alt || undefined }),
          render: ({ open }) =>
            h(
              Kind,
              { ...props, onClick: open },
              options[picture]
                ? __('Replace picture', 'playtags')
                : __('Choose picture', 'playtags'),
            ),
        }),
      );
    const games = Object.entries(GAMES).map(([value, [label]]) => ({ value, label }));
    return h(
      'div',
      blockEditor.useBlockProps(),
      picture && h(BlockControls, null, h(ToolbarGroup, null, pictureButton(ToolbarButton))),
      h(
        InspectorControls,
        null,
        h(
          PanelBody,
          { title: __('Game', 'playtags') },
          h(components.SelectControl, {
            label: __('Game', 'playtags'),
            value: game,
            options: games,
            onChange: chooseGame,
          }),
          h('p', null, pictureButton(Button, { variant: 'secondary' })),
          fields([...all.filter(({ name }) => MAIN.test(name)), ...TEXTS]),
        ),
        h(
          PanelBody,
          { title: __('More options', 'playtags'), initialOpen: false },
          fields([
            ...all.filter(({ name }) => !MAIN.test(name)),
            ...(options.words || options.dir ? [DIRECTION] : []),
            {
              name: 'accent',
              help: __('The colour of the main buttons, such as #b3261e.', 'playtags'),
            },
          ]),
        ),
      ),
      h(Preview, { game, options, isSelected }),
    );
  }

  blocks.registerBlockType('playtags/game', { edit: Edit, save: () => null });
})(window.wp, window.playtagsEditor);
