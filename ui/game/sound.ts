/** Sounds, synthesised from decaying tones. */
import { settings } from "../state/store";

interface Tone {
  hertz: number;
  /** In seconds. */
  start: number;
  length: number;
  volume: number;
}

/** A stone on wood: a low knock under a few short partials that are not in tune with it. */
const KNOCK: Tone[] = [
  { hertz: 210, start: 0, length: 0.09, volume: 0.3 },
  { hertz: 740, start: 0, length: 0.05, volume: 0.22 },
  { hertz: 1630, start: 0, length: 0.03, volume: 0.12 },
  { hertz: 2900, start: 0, length: 0.015, volume: 0.06 },
];

function run(pitches: number[], first: number, gap: number, length: number): Tone[] {
  return pitches.map((hertz, index) => ({ hertz, start: first + index * gap, length, volume: 0.13 }));
}

const SOUNDS = {
  stone: KNOCK,
  choice: run([440, 587], 0, 0.08, 0.18),
  win: [...KNOCK, ...run([392, 523, 659, 784, 1047], 0.14, 0.12, 0.7)],
  lowTime: run([880, 880, 880], 0, 0.14, 0.1),
};

let audio: AudioContext | undefined;
let tonesPlaying = 0;

export function playSound(name: keyof typeof SOUNDS): void {
  if (!settings().sound) return;
  try {
    audio ??= new AudioContext();
    audio.resume().catch(() => undefined);
    // Tones queued on a device that never starts would pile up.
    if (tonesPlaying < 32) for (const tone of SOUNDS[name]) playTone(audio, tone);
  } catch {
    // With no sound device the game is simply silent.
  }
}

function playTone(context: AudioContext, { hertz, start, length, volume }: Tone): void {
  const from = context.currentTime + start;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, from).linearRampToValueAtTime(volume, from + 0.002);
  envelope.gain.exponentialRampToValueAtTime(0.0005, from + length);
  const oscillator = new OscillatorNode(context, { frequency: hertz });
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(from);
  // The silence at the end lets the device play out what it holds before it is stopped.
  oscillator.stop(from + length + 0.3);
  tonesPlaying++;
  // A running context keeps a thread busy even when it is silent.
  oscillator.onended = () => {
    if (--tonesPlaying === 0) context.suspend().catch(() => undefined);
  };
}
