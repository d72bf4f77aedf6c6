/** A course for one pupil with the habits that Moodle 5.1 was seen to have, on a server of its own. */
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT, contentType, htmlPage } from '../support/node/index.js';

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';

/** The run-time API, in the course's own window. */
const player = (given: object): string => `<script>
  const values = ${JSON.stringify(given).replaceAll('<', '\\u003c')};
  const posted = { ...values };
  window.commits = [];
  function post() {
    // Only what has changed goes, and it counts as gone before the request is made.
    const changed = Object.entries(values).filter(([name, value]) => posted[name] !== value);
    Object.assign(posted, values);
    commits.push(frames[0]?.document.querySelector('snake-game')?.state?.phase);
    // PHP takes 1,000 values, and the progress comes after the interactions.
    changed.sort(([a], [b]) => (a === 'cmi.suspend_data') - (b === 'cmi.suspend_data'));
    const body = JSON.stringify(Object.fromEntries(changed.slice(0, 995)));
    try {
      const request = new XMLHttpRequest();
      request.open('POST', '/commit', false);
      request.send(body);
      return String(request.status === 200);
    } catch {
      return String(navigator.sendBeacon('/commit', body));
    }
  }
  window.API = {
    LMSInitialize: () => 'true',
    LMSGetValue: (name) => values[name] ?? '',
    LMSSetValue(name, value) {
      const [, number] = /^cmi.interactions.(\\d+)/.exec(name) ?? [];
      const count = values['cmi.interactions._count'];
      if (number && (!count || +number > +count)) return 'false';
      if (name.endsWith('.id') && /[^!-~]/.test(value)) return 'false';
      if (number === count && count) values['cmi.interactions._count'] = String(+count + 1);
      // A score becomes a number, so another way to write it is no change.
      values[name] = name.includes('.score.') ? String(+value) : value;
      return 'true';
    },
    LMSGetLastError: () => '0',
    LMSGetErrorString: () => '',
    LMSCommit: post,
    LMSFinish() {
      const [mark, score] = [values['cmi.student_data.mastery_score'], values['${SCORE}']];
      values['${STATUS}'] ||= 'completed';
      if (values['cmi.core.credit'] === 'credit' && mark && score)
        values['${STATUS}'] = +score >= +mark ? 'passed' : 'failed';
      values.countedTime = values['cmi.core.session_time'];
      return post();
    },
  };
</script>
<iframe src="/package/index.html" width="880" height="680"></iframe>`;

export async function startCourse(files: Record<string, string | Uint8Array>) {
  const manifest = `${Buffer.from(files['imsmanifest.xml'] ?? '')}`;
  const course = {
    url: '',
    /** The pupil's attempt. A teacher clears it by emptying it. */
    stored: {} as Record<string, string>,
    /** `refused` is a server error, `lost` a commit that seems to arrive, and `cut` a dead line. */
    line: 'up' as 'up' | 'refused' | 'lost' | 'cut',
    takesInteractions: true,
    get result(): [status: string | undefined, score: number | undefined] {
      return [this.stored[STATUS], SCORE in this.stored ? +this.stored[SCORE] : undefined];
    },
    close: (): Promise<unknown> =>
      new Promise((done) => (server.close(done), server.closeAllConnections())),
  };
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url!, course.url);
    if (course.line === 'cut') return void request.socket.destroy();
    const send = (body: string | Uint8Array, type = 'text/html'): void =>
      void response.writeHead(200, { 'content-type': type }).end(body);
    if (pathname === '/commit') {
      const changed = JSON.parse(await text(request));
      // In a preview or a review too.
      if (course.line === 'up') Object.assign(course.stored, changed);
      return void response.writeHead(course.line === 'refused' ? 500 : 200).end();
    }
    if (pathname.startsWith('/package/'))
      return send(files[pathname.slice(9)], contentType(pathname));
    if (pathname.startsWith('/dist/'))
      return send(readFileSync(join(ROOT, pathname)), contentType(pathname));
    const isOver = /^(passed|failed|completed)$/.test(course.stored[STATUS]);
    const given = {
      ...course.stored,
      'cmi.interactions._count': course.takesInteractions ? '0' : '',
      'cmi.core.student_id': 'pupil',
      'cmi.core.credit': isOver || search === '?preview' ? 'no-credit' : 'credit',
      'cmi.student_data.mastery_score': /<adlcp:masteryscore>(\d+)</.exec(manifest)?.[1] ?? '',
    };
    send(htmlPage(player(given)));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  course.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return course;
}
