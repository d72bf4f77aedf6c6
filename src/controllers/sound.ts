import type { LitElement } from 'lit';
import { shared } from '../locales/registry.js';
import { Timer, whileConnected } from './lifetime.js';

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

/** Synthesizes all sound. It is silent until the player's first gesture in the element. */
export class Sound {
  readonly #host: LitElement & { muted: boolean };
  readonly #timer: Timer;
  #unlocked = false;
  #tune?: Tune;
  #nextBar = 0;
  #outputs: { effects?: GainNode; music?: GainNode } = {};

  constructor(host: LitElement & { muted: boolean }) {
    this.#host = host;
    this.#timer = new Timer(host);
    whileConnected(host, (listen) => {
      for (const type of ['mousedown', 'pointerup', 'keydown', 'click']) {
        const unlock = (event: Event): void => {
          if (this.#unlocked || !event.isTrusted) return;
          this.#unlocked = true;
          this.refresh();
        };
        listen(host, type, unlock, { capture: true });
      }
      this.refresh();
      return () => {
        // Any other game wakes the page's one context again with its next note.
        if (this.#outputs.effects ?? this.#outputs.music) void shared().audio?.suspend();
        this.refresh();
      };
    });
  }

  play(notes: Note[]): void {
    const audio = this.#audio();
    if (audio) this.#schedule(audio, 'effects', notes, audio.currentTime);
  }

  /** Loops a tune, or stops the music. */
  music(tune?: Tune): void {
    if (tune === this.#tune) return;
    this.#tune = tune;
    this.#restartMusic();
  }

  /** Follows a change of `muted`. */
  refresh(): void {
    this.#cut('effects');
    this.#restartMusic();
  }

  #audio(): AudioContext | undefined {
    const host = this.#host;
    if (!this.#unlocked || host.muted || !host.isConnected || !window.AudioContext) return;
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
    const playBar = (due: number): void => {
      const tune = this.#tune;
      const audio = tune && this.#audio();
      if (!audio) return;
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
      voice.start(start);
      voice.stop(end);
    }
  }
}
