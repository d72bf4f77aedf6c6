/** What a branded game gives its winners: a message in the page, or a campaign's prize, with its dates and its form. */
import { html, nothing, type TemplateResult } from 'lit';
import { counted } from '../counted.js';
import type { Editor } from '../editor.js';
import { MAX_ENTRY_FIELDS, codesOf } from '../project/campaign.js';
import { newCampaign } from '../project/examples.js';
import { campaignOf, withValue, type Campaign, type EntryField } from '../project/project.js';
import { isArcade } from '../setup/tags.js';
import { described, entryOf, extraField } from './field-states.js';
import { iconButton, labelledButton } from './icons.js';
import { chipsInput, folded, linesInput, switchInput, textInput, type Field } from './inputs.js';
import { optionField } from './option-field.js';
import type { Words } from './words.js';

const ASKS: Record<EntryField['type'], [kind: string, label: string]> = {
  email: ['Email', 'Your email'],
  tel: ['Phone', 'Your phone number'],
  text: ['A question', ''],
  checkbox: ['A box to tick', 'Send me your newsletter'],
};

function change(editor: Editor, key: keyof Campaign, value: unknown, typingIn?: string): void {
  const { project } = editor;
  editor.edit({ ...project, campaign: withValue(project.campaign!, key, value) }, typingIn);
}

function formFields(editor: Editor, { fields }: Campaign): TemplateResult {
  const row = (ask: EntryField, at: number): TemplateResult => {
    const set = (next: Partial<EntryField>, typingIn?: string): void =>
      change(editor, 'fields', fields.with(at, { ...ask, ...next }), typingIn);
    const name = `ask-${at}`;
    const remove = (): void => change(editor, 'fields', fields.toSpliced(at, 1));
    return html`<div class="ask">
      ${textInput({ ...described(editor, name, [ASKS[ask.type][0]]), value: ask.label, set: (label = '') => set({ label: label.slice(0, 200) }, name) })}
      ${iconButton('remove', `Do not ask “${ask.label}”`, remove)}
      ${switchInput({ name: `${name}-required`, label: 'They must answer', value: ask.required ? '' : undefined, set: (on) => set({ required: on === '' }) })}
    </div>`;
  };
  const add = ([type, [kind, label]]: [string, string[]]): TemplateResult =>
    labelledButton('plus', kind, () => {
      change(editor, 'fields', [...fields, { type, label, required: type !== 'checkbox' }]);
      document.getElementById(`ask-${fields.length}-input`)!.focus();
    });
  return html`${fields.map(row)}
    <div class="row">
      ${fields.length < MAX_ENTRY_FIELDS ? Object.entries(ASKS).map(add) : nothing}
    </div>`;
}

function campaignFields(editor: Editor, campaign: Campaign): TemplateResult {
  const field = (name: string, key: keyof Campaign, ...words: Words): Field => ({
    ...described(editor, name, words),
    value: campaign[key] as string | undefined,
    set: (value) => change(editor, key, value, name),
  });
  const codesHelp = `${counted(codesOf(campaign).codes.length, 'code')}. Each is given once. You can add more while the campaign runs.`;
  const prize = campaign.hasCodes
    ? linesInput(field('codes', 'codes', 'Your codes, one on each line', codesHelp), 4)
    : textInput({ ...extraField(editor, 'reward'), help: 'Only winners can read it.' });
  const kind = {
    name: 'has-codes',
    label: 'The prize',
    value: campaign.hasCodes ? 'codes' : 'same',
    set: (value?: string) => change(editor, 'hasCodes', value === 'codes'),
  };
  return html`${chipsInput(kind, [
      { value: 'same', label: 'The same for all' },
      { value: 'codes', label: 'A code for each winner' },
    ])}
    ${prize}
    <div class="pair">
      ${textInput(field('campaign-opens', 'opens', 'First day'), 'date')}
      ${textInput(field('campaign-closes', 'closes', 'Last day'), 'date')}
    </div>
    <h2>
      What players fill in
      <small>Only you see it. They also give a name, for the leaderboard.</small>
    </h2>
    ${formFields(editor, campaign)}
    ${textInput(field('consent', 'consent', 'What they must agree to'))}
    ${folded('Terms and privacy', [
      textInput(
        field('terms', 'terms', 'Web address of your terms', undefined, 'shop.example/terms'),
      ),
      textInput(
        field('keep-days', 'keepDays', 'Days to keep their details after the end', undefined, '90'),
      ),
    ])}
    <h2>Where it runs</h2>
    ${textInput(field('site', 'site', 'Your website', undefined, 'shop.example'))}
    ${textInput(
      field(
        'server',
        'server',
        'Your Playtags server',
        'This free program keeps the scores and the prizes. Whoever looks after your website can set it up, and tell you its address.',
        'games.shop.example',
      ),
    )}`;
}

export function prizeFields(editor: Editor): unknown {
  const { project } = editor;
  const campaign = campaignOf(project);
  const kind = {
    name: 'prize',
    label: 'What is it played for?',
    value: campaign ? 'campaign' : 'coupon',
    set: (value?: string) =>
      editor.edit({
        ...project,
        campaign: { ...(project.campaign ?? newCampaign()), isOn: value === 'campaign' },
      }),
  };
  return [
    chipsInput(kind, [
      { value: 'coupon', label: 'A coupon, or just for fun' },
      { value: 'campaign', label: 'A campaign with a leaderboard' },
    ]),
    isArcade(entryOf(editor).game) ? optionField(editor, 'goal') : nothing,
    campaign ? campaignFields(editor, campaign) : textInput(extraField(editor, 'reward')),
  ];
}
