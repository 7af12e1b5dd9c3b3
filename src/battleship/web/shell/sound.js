/** Sounds, synthesised on the spot from tones and filtered noise. */

import { settings } from "./settings.js";

/** @typedef {[wave: OscillatorType | "noise", fromHz: number, toHz: number, seconds: number, gain: number, after?: number]} Voice */

/** @type {(wave: OscillatorType, pitches: number[], gap: number, after?: number) => Voice[]} */
const tune = (wave, pitches, gap, after = 0) =>
  pitches.map((hz, i) => [wave, hz, hz, gap * 2.2, 0.12, after + i * gap]);

/** @type {Voice[]} */
const BLAST = [
  ["noise", 1400, 90, 0.7, 0.55],
  ["sine", 130, 38, 0.55, 0.5],
];

/** @satisfies {Record<string, Voice[]>} */
const SOUNDS = {
  miss: [
    ["sine", 260, 720, 0.11, 0.16],
    ["noise", 3800, 600, 0.45, 0.13, 0.04],
  ],
  hit: BLAST,
  sunk: [...BLAST, ["triangle", 196, 49, 1.3, 0.25, 0.2], ["noise", 500, 120, 1.2, 0.3, 0.3]],
  launch: [["sine", 1700, 500, 0.22, 0.07]],
  scan: [
    ["sine", 1180, 1150, 0.9, 0.16],
    ["sine", 1180, 1150, 0.7, 0.05, 0.3],
  ],
  yes: tune("sine", [660, 660, 880], 0.09),
  no: tune("sine", [660, 660, 440], 0.09),
  chat: tune("sine", [784, 1047], 0.07),
  place: [["triangle", 240, 150, 0.08, 0.2]],
  victory: tune("triangle", [392, 523, 659, 784, 1047], 0.14, 0.5),
  defeat: tune("triangle", [392, 330, 262, 196], 0.24, 0.5),
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only once it has been started by a gesture, and phones suspend it again.
for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake, { capture: true });

function wake() {
  if (!settings().sound || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

/**
 * @param {Sound} name
 * @param {number} [delay] in milliseconds
 */
export function sound(name, delay = 0) {
  if (!audio || !settings().sound) return;
  for (const voice of SOUNDS[name]) sing(audio, voice, audio.currentTime + delay / 1000);
}

/** @type {(audio: AudioContext, voice: Voice, time: number) => void} */
function sing(audio, [wave, from, to, seconds, gain, after = 0], time) {
  const [start, end] = [time + after, time + after + seconds];
  const source =
    wave === "noise" ? noise(audio, seconds) : new OscillatorNode(audio, { type: wave });
  const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(audio);
  if (pitched !== source) source.connect(pitched);
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + 0.01);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  pitched.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/** @type {(audio: AudioContext, seconds: number) => AudioBufferSourceNode} */
function noise(audio, seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  return new AudioBufferSourceNode(audio, { buffer });
}
