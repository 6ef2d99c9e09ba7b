// The `game` namespace: score, lives, clocks and the game-over show.

import { animations, enums } from "microbit-facts";
import { buttons } from "./buttons";
import { control, runningMillis } from "./control";
import { led, showing } from "./display";
import { sleep, Task, waitIn } from "./fibers";
import { full } from "./picture";
import { drawSprites, LedSprite, stage } from "./sprites";

const { Button } = enums;
const shortestCountdownMs = 500;
const allLit = "#####\n".repeat(5);

const newState = () => ({ score: 0, life: 3, level: 1, startedAt: 0, endsAt: 0, hasCountdown: false });
let state = newState();

export function resetGame(): void {
    state = newState();
}

/** A short animation in the background, which ends any show. */
function flash(animation: string, interval: number): void {
    if (stage.paused || stage.flashing) return;
    stage.flashing = true;
    control.inBackground(function* () {
        led.stopAnimation();
        yield* showing.showAnimation(animation, interval);
        stage.flashing = false;
    });
}

function* showScore(): Task {
    yield* showing.showString(" SCORE ", 100);
    yield* showing.showNumber(state.score);
    yield* showing.showString(" ");
}

/** Never returns. Other fibers go on, and A+B restarts the program. */
function* gameOver(): Task {
    if (stage.over) yield* waitIn([]);
    stage.over = true;
    buttons.onButtonPressed(Button.A, () => {});
    buttons.onButtonPressed(Button.B, () => {});
    buttons.onButtonPressed(Button.AB, control.reset);
    led.stopAnimation();
    led.setBrightness(full);
    for (;;) {
        for (let blink = 0; blink < 8; blink++) {
            showing.clearScreen();
            yield* sleep(100);
            yield* showing.showLeds(allLit, 300);
        }
        yield* showing.showAnimation(animations.gameOver, 100);
        for (let round = 0; round < 3; round++) {
            yield* showing.showString(" GAMEOVER ", 100);
            yield* showScore();
        }
    }
}

function setScore(score: number): void {
    state.score = Math.max(0, score);
}

function* setLife(life: number): Task {
    state.life = Math.max(0, life);
    if (state.life <= 0) yield* gameOver();
}

export const game = {
    LedSprite,
    createSprite: (x: number, y: number): LedSprite => new LedSprite(x, y),
    invalidSprite: (): null => null,

    score: (): number => state.score,
    setScore,
    showScore,
    addScore(points: number): void {
        setScore(state.score + points);
        flash(animations.addScore, 20);
    },

    life: (): number => state.life,
    setLife,
    addLife: (lives: number): Task => setLife(state.life + lives),
    *removeLife(lives: number): Task {
        yield* setLife(state.life - lives);
        flash(animations.removeLife, 40);
    },

    level: (): number => state.level,
    *levelUp(): Task {
        state.level++;
        yield* showing.showString("LEVEL:");
        yield* showing.showNumber(state.level);
    },

    currentTime: (): number =>
        state.endsAt > 0 ? Math.max(0, state.endsAt - control.millis()) : control.millis() - state.startedAt,
    startStopwatch(): void {
        [state.startedAt, state.endsAt] = [runningMillis(), 0];
    },
    *startCountdown(ms: number): Task {
        if (state.hasCountdown || state.startedAt > 0) return;
        yield* showing.showAnimation(animations.startCountdown, 400);
        const length = Math.max(shortestCountdownMs, ms);
        [state.hasCountdown, state.endsAt, stage.paused] = [true, runningMillis() + length, false];
        control.inBackground(function* () {
            yield* sleep(length);
            yield* gameOver();
        });
    },

    gameOver,
    isGameOver: (): boolean => stage.over,
    isPaused: (): boolean => stage.paused,
    isRunning: (): boolean => stage.started && !stage.paused && !stage.over,
    pause(): void {
        drawSprites();
        stage.paused = true;
    },
    resume(): void {
        stage.paused = false;
        drawSprites();
    },
};
