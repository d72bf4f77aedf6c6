/** The ways to take a project away, in the author's words. */
import { download } from '../../src/platform/download.js';
import { copyText, hasShareSheet } from '../../src/platform/share.js';
import { sizeText } from '../files.js';
import { iframeCode } from '../products/markup.js';
import {
  makeBlock,
  makeCampaign,
  makeCourse,
  makeEmbedCode,
  makeFile,
  makeWebsite,
} from '../products/products.js';
import { assetsOf, titleOf, type Project } from '../project/project.js';
import { setupOf } from '../project/to-setup.js';
import { writeSetup } from '../setup/setup.js';
import type { WayName } from './jobs.js';

export interface Outcome {
  text: string;
  /** HTML for the author to paste. */
  code?: string;
  /** What the browser would not let be copied. */
  byHand?: string;
}

interface Way {
  title: string;
  note: string;
  button: string;
  /** Rejects with an error in the author's words. */
  run(project: Project): Promise<Outcome>;
}

const IS_LOCAL = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);

function saved(file: File): Outcome {
  download(file, file.name);
  return { text: `“${file.name}” is in your downloads (${sizeText(file.size)}).` };
}

async function copied(text: string, advice: string): Promise<Outcome> {
  const isCopied = (await copyText(text)) === 'copied';
  return isCopied
    ? { text: `Copied. ${advice}` }
    : { text: `Copy the text below. ${advice}`, byHand: text };
}

async function send(project: Project): Promise<Outcome> {
  const file = await makeFile(project);
  const message = { files: [file], title: titleOf(project) };
  if (!hasShareSheet() || !navigator.canShare?.(message)) return saved(file);
  try {
    await navigator.share(message);
    return { text: `“${file.name}” is on its way.` };
  } catch (error) {
    return (error as Error).name === 'AbortError' ? { text: '' } : saved(file);
  }
}

function refuseFiles(project: Project): void {
  const [asset] = assetsOf(project);
  if (asset)
    throw new Error(
      `This cannot carry “${asset.name}”, or any other picture or sound. Use one of the other ways.`,
    );
}

export function waysFor({ job, extras }: Project): Record<WayName, Way> {
  const isHandedIn = 'ask-name' in extras;
  return {
    send: {
      title: 'Send it',
      note: 'It is one file, which opens in a web browser. Attach it to a mail or a chat.',
      button: hasShareSheet() ? 'Send the card' : 'Download the card',
      run: send,
    },
    download: {
      title: isHandedIn ? 'A file for your pupils' : 'One file',
      note: isHandedIn
        ? 'Mail it, or put it in your class’s folder. Each pupil plays it, and sends you a short result.'
        : 'Send it to anyone. It opens in a web browser, and needs no internet.',
      button: `Download the ${job === 'quiz' ? 'lesson' : 'file'}`,
      run: async (project) => saved(await makeFile(project)),
    },
    course: {
      title: 'For Moodle, or another course site',
      note: 'Add it there as a “SCORM package”, just as it is. The grades arrive by themselves.',
      button: 'Download for a course',
      run: async (project) => saved(await makeCourse(project)),
    },
    block: {
      title: 'For a blog or a site builder',
      note: 'Paste it into the box that your site calls “Embed”, “Code” or “Custom HTML”.',
      button: 'Copy for my site',
      async run(project) {
        const block = await makeBlock(project);
        return copied(
          block,
          `It is long: ${block.length.toLocaleString('en')} characters. If your site refuses that, use the files for your own website.`,
        );
      },
    },
    website: {
      title: 'Files for your own website',
      note: 'A finished page, with its pictures. Unpack it into a folder of your site.',
      button: 'Download the files',
      async run(project) {
        const { text } = saved(await makeWebsite(project));
        return {
          text: `${text} To have it in a page of yours in that folder, paste this there:`,
          code: makeEmbedCode(project),
        };
      },
    },
    campaign: {
      title: 'The campaign',
      note: 'The page for your website, and the settings for your server. Give both to whoever looks after them.',
      button: 'Download the campaign',
      run: async (project) => saved(await makeCampaign(project)),
    },
    link: {
      title: 'A link for a colleague',
      note: 'It opens this in their builder. It cannot carry pictures or sounds.',
      button: 'Copy the link',
      async run(project) {
        refuseFiles(project);
        return copied(new URL(`#${writeSetup(setupOf(project))}`, location.href).href, '');
      },
    },
    iframe: {
      title: 'For a site that allows only frames',
      note: `It plays from this site’s address${IS_LOCAL ? ', which only this computer can reach' : ''}. It cannot carry pictures or sounds.`,
      button: 'Show what to paste',
      async run(project) {
        refuseFiles(project);
        return {
          text: 'Paste this into your page:',
          code: iframeCode(setupOf(project), titleOf(project)),
        };
      },
    },
  };
}
