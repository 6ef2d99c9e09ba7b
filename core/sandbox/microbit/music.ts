// The speaker: the `music` namespace.

import { enums } from "microbit-facts";
import { emit } from "../common/clock";
import { Fiber, sleep, spawn, Task, waitIn, wakeAll } from "./fibers";
import { builtInMelody, Note, parseMelody } from "./notes";

const PlaybackMode = { UntilDone: 0, InBackground: 1, LoopingInBackground: 2 };
export const MelodyStopOptions = { All: 5, Foreground: 1, Background: 4 };
const { Once, Forever, OnceInBackground, ForeverInBackground } = enums.MelodyOptions;

type Playable = (mode: number) => Task;

interface Melody {
    notes: Note[];
    played: number;
    options: number;
}

let tempo: number;
let volume: number;
let speakerOn: boolean;
let playing: Melody | undefined;
/** A background melody that goes on when the foreground one has ended. */
let interrupted: Melody | undefined;
let loopingTones = { wanted: true };
const awaitingEnd: Fiber[] = [];

export function resetMusic(): void {
    tempo = 120;
    volume = 255;
    speakerOn = true;
    playing = interrupted = undefined;
    awaitingEnd.length = 0;
}

function inBackground(melody: Melody): boolean {
    return (melody.options & (OnceInBackground | ForeverInBackground)) !== 0;
}

function beat(fraction = 1): number {
    const whole = Math.floor(60_000 / tempo);
    const { Double, Breve } = enums.BeatFraction;
    return fraction === Double ? 2 * whole : fraction === Breve ? 4 * whole : Math.floor(whole / fraction);
}

function setTempo(beatsPerMinute: number): void {
    if (beatsPerMinute > 0) tempo = Math.max(1, beatsPerMinute);
}

/** With a length of 0 the tone stays on until the next one. */
function* playTone(hertz: number, ms: number): Task {
    if (isNaN(hertz) || isNaN(ms)) return;
    const length = Math.max(0, ms | 0);
    emit({ tone: speakerOn && volume > 0 ? Math.max(0, hertz | 0) : 0, ms: length });
    if (length > 0) yield* sleep(length);
}

function* perform(): Task {
    while (playing) {
        if (playing.options & (Forever | ForeverInBackground) && playing.played === playing.notes.length) {
            playing.played = 0;
        }
        const note = playing.notes[playing.played++];
        if (note) {
            yield* playTone(note.hertz, Math.max(1, note.quarterBeats * beat(4)));
        } else {
            if (!inBackground(playing)) wakeAll(awaitingEnd);
            [playing, interrupted] = [interrupted, undefined];
        }
    }
}

/** A new melody takes over when the note that is sounding has ended. */
function startMelody(notes: string | string[], options = Once): void {
    const melody = { notes: parseMelody(notes), played: 0, options };
    if (!playing) spawn(perform());
    else if (inBackground(playing) && !inBackground(melody)) interrupted = playing;
    playing = melody;
}

function stopMelody(options: number): void {
    if (options & MelodyStopOptions.Background) startMelody([], OnceInBackground);
    if (options & MelodyStopOptions.Foreground) startMelody([], Once);
}

function stringPlayable(notes: string | string[], beatsPerMinute = 0): Playable {
    return function* (mode: number): Task {
        setTempo(beatsPerMinute);
        if (mode === PlaybackMode.InBackground) return startMelody(notes, OnceInBackground);
        if (mode === PlaybackMode.LoopingInBackground) return startMelody(notes, ForeverInBackground);
        startMelody(notes);
        yield* waitIn(awaitingEnd);
    };
}

function* loopTone(hertz: number, ms: number, looping: { wanted: boolean }): Task {
    while (looping.wanted) yield* playTone(hertz || 0, Math.max(1, ms || 0));
}

function tonePlayable(hertz: number, ms: number): Playable {
    return function* (mode: number): Task {
        if (mode === PlaybackMode.UntilDone) yield* playTone(hertz, ms);
        else spawn(mode === PlaybackMode.InBackground ? playTone(hertz, ms) : loopTone(hertz, ms, loopingTones));
    };
}

function play(playable: Playable, mode: number): Task {
    return playable(mode);
}

export const music = {
    PlaybackMode,
    beat,
    builtInMelody,
    play,
    playTone,
    setTempo,
    startMelody,
    stopMelody,
    stringPlayable,
    tonePlayable,
    beginMelody: startMelody,
    _playDefaultBackground: play,
    builtInPlayableMelody: (melody: number): Playable => stringPlayable(builtInMelody(melody)),
    playMelody: (notes: string, bpm: number): Task => play(stringPlayable(notes, bpm), PlaybackMode.UntilDone),
    melodyEditor: (notes: string): string => notes,
    ringTone: (hertz: number): Task => playTone(hertz, 0),
    rest: (ms: number): Task => playTone(0, ms),
    noteFrequency: (note: number): number => note,
    tempo: (): number => tempo,
    changeTempoBy: (change: number): void => setTempo(tempo + change),
    volume: (): number => volume,
    setVolume: (level: number): void => void (volume = Math.min(Math.max(level | 0, 0), 255)),
    setBuiltInSpeakerEnabled: (on: boolean): void => void (speakerOn = on),

    stopAllSounds(): void {
        emit({ tone: 0, ms: 0 });
        stopMelody(MelodyStopOptions.All);
        interrupted = undefined;
        loopingTones.wanted = false;
        loopingTones = { wanted: true };
    },
};
