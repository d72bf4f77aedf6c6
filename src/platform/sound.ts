import type { LitElement } from 'lit';
import { shared } from '../locales/registry.js';
import { Timer, whileConnected } from './lifetime.js';
import type { Cue, Skin } from './skin/index.js';
import type { Recordings } from './skin/recordings.js';

export interface Note {
  /** In semitones, as in MIDI: 60 is middle C. */
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  /** Its start and length, in seconds. */
  at?: number;
  length?: number;
  wave?: OscillatorType;
  /** 1 is an ordinary effect. */
  volume?: number;
  /** From -1, left, to 1, right. */
  pan?: number;
}

/** Endless music, made one bar at a time. */
export interface Tune {
  barSeconds: number;
  bar(index: number): Note[];
}

/** Notes one after another, `gap` seconds apart. */
export function arpeggio(pitches: number[], gap: number, voice: Partial<Note> = {}): Note[] {
  return pitches.map((pitch, index) => ({ ...voice, pitch, at: index * gap }));
}

const MASTER_VOLUME = 0.16;
const LOOK_AHEAD_SECONDS = 0.15;
/** An effect that has waited longer for the audio clock is dropped. */
const STALE_MS = 250;
const GESTURES = ['mousedown', 'pointerup', 'touchend', 'keydown', 'click'];

/** Synthesizes all sound that the author has not given. It is silent until the player's first gesture in the element. */
export class Sound {
  readonly #host: LitElement & { muted: boolean };
  readonly #timer: Timer;
  readonly #skin: Skin;
  #unlocked = false;
  #hasMusic = false;
  #tune?: Tune;
  #nextBar = 0;
  #outputs: { effects?: GainNode; music?: GainNode } = {};

  constructor(host: LitElement & { muted: boolean }, skin: Skin) {
    this.#host = host;
    this.#skin = skin;
    this.#timer = new Timer(host);
    whileConnected(host, (listen) => {
      for (const type of GESTURES) {
        listen(host, type, (event) => event.isTrusted && this.unlock(), { capture: true });
      }
      this.refresh();
      return () => {
        // Any other game wakes the page's one context again with its next note.
        if (this.#unlocked && !host.muted) void shared().audio?.suspend();
        this.refresh();
      };
    });
  }

  /**
   * The player has made a gesture. Safari starts the audio clock only within one, again after each
   * interruption, and does not count a swipe. So it is started now, and not at the first note.
   */
  unlock(): void {
    const isFirst = !this.#unlocked;
    this.#unlocked = true;
    if (isFirst) this.refresh();
    else this.#audio();
    this.#recordings();
  }

  /** The author's sound for `cue`, if there is one, takes the place of the notes. */
  play(notes: Note[], cue?: Cue): void {
    if (cue && !this.#host.ownerDocument.hidden && this.#recordings()?.play(cue)) return;
    const audio = this.#audio();
    const asked = performance.now();
    const playNow = (): void => {
      // On a stopped clock, notes would pile up and then sound all at once.
      if (audio?.state !== 'running' || performance.now() - asked > STALE_MS) return;
      if (this.#audio()) this.#schedule(audio, 'effects', notes, audio.currentTime);
    };
    if (audio?.state === 'running') playNow();
    else audio?.resume().then(playNow, () => {});
  }

  /** Loops the author's music, or else `tune`; or stops. */
  music(isOn: boolean, tune?: Tune): void {
    if (isOn === this.#hasMusic) return;
    this.#hasMusic = isOn;
    this.#tune = tune;
    this.#restartMusic();
  }

  /** Follows a change of `muted`, or of the author's files. */
  refresh(): void {
    this.#cut('effects');
    if (!this.#isAllowed) this.stopRecordings();
    this.#audio();
    this.#restartMusic();
  }

  /** Unlike notes, the author's effects may be long. */
  stopRecordings(): void {
    this.#skin.files?.recordings.stopEffects();
  }

  get #isAllowed(): boolean {
    return this.#unlocked && !this.#host.muted && this.#host.isConnected;
  }

  #recordings(): Recordings | undefined {
    const recordings = this.#isAllowed ? this.#skin.files?.recordings : undefined;
    recordings?.prepare();
    return recordings;
  }

  #audio(): AudioContext | undefined {
    if (!this.#isAllowed || !window.AudioContext) return;
    const audio = (shared().audio ??= new AudioContext());
    if (audio.state !== 'running') audio.resume().catch(() => {});
    return audio;
  }

  #cut(channel: 'effects' | 'music'): void {
    this.#outputs[channel]?.disconnect();
    this.#outputs[channel] = undefined;
  }

  #restartMusic(): void {
    this.#timer.clear();
    this.#cut('music');
    const isOn = !!this.#recordings() && this.#hasMusic;
    if (this.#skin.files?.recordings.music(isOn) || !this.#hasMusic) return;
    const playBar = (due: number): void => {
      const tune = this.#tune;
      const audio = tune && this.#audio();
      if (!audio) return;
      if (audio.state !== 'running') return this.#timer.set(STALE_MS, () => playBar(0));
      const start = Math.max(due, audio.currentTime);
      if (start < audio.currentTime + 1) {
        this.#schedule(audio, 'music', tune.bar(this.#nextBar++), start);
        due = start + tune.barSeconds;
      }
      const wait = Math.max(0.05, due - audio.currentTime - LOOK_AHEAD_SECONDS);
      this.#timer.set(wait * 1000, () => playBar(due));
    };
    playBar(0);
  }

  #schedule(audio: AudioContext, channel: 'effects' | 'music', notes: Note[], base: number): void {
    let output = this.#outputs[channel];
    if (!output) {
      output = this.#outputs[channel] = new GainNode(audio, { gain: MASTER_VOLUME });
      output.connect(audio.destination);
    }
    const hertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);
    for (const { pitch, to, at = 0, length = 0.12, wave, volume = 1, pan = 0 } of notes) {
      const start = base + at;
      const end = start + length;
      const voice = new OscillatorNode(audio, { type: wave ?? 'triangle' });
      voice.frequency.setValueAtTime(hertz(pitch), start);
      if (to) voice.frequency.exponentialRampToValueAtTime(hertz(to), end);
      const envelope = new GainNode(audio, { gain: 0 });
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(volume, start + 0.004);
      envelope.gain.exponentialRampToValueAtTime(0.001, end);
      voice.connect(envelope).connect(new StereoPannerNode(audio, { pan })).connect(output);
      shared().obeySwitch?.(() => audio.state === 'running' && audio.currentTime < end);
      voice.start(start);
      voice.stop(end);
    }
  }
}
