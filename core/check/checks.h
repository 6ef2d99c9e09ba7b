#pragma once

#include "examination.h"

// Each check throws a Failure, or returns if it is satisfied. docs/checks.md describes them.

namespace snake::checks {

// picturechecks.cpp
void oneLight(Examination &exam);
void draws(Examination &exam);
void newHead(Examination &exam);
void oneMove(Examination &exam);
void sameFrames(Examination &exam);

// gamechecks.cpp
void startScreen(Examination &exam);
void moves(Examination &exam);
void pace(Examination &exam);
void turnLeft(Examination &exam);
void turnRight(Examination &exam);
void oneTurn(Examination &exam);
void topWall(Examination &exam);
void walls(Examination &exam);
void newGame(Examination &exam);

// soundchecks.cpp
void moveSound(Examination &exam);
void crashSound(Examination &exam);
/// For a game that has just ended. `moveSound` must have passed.
void expectLosingTune(Examination &exam, const Round &round);
void foodSound(Examination &exam);
void risingTones(Examination &exam);

// foodchecks.cpp
void foodShown(Examination &exam);
void grows(Examination &exam);
void foodFree(Examination &exam);
void bite(Examination &exam);
void fullBoard(Examination &exam);
void blink(Examination &exam);
void dimFood(Examination &exam);

// pacechecks.cpp
void foodSpeedUp(Examination &exam);
void moveSpeedUp(Examination &exam);
void speedFloor(Examination &exam);
void speedReset(Examination &exam);
void quickStart(Examination &exam);

// challengechecks.cpp
void score(Examination &exam);
void fanfare(Examination &exam);
void selfSteering(Examination &exam);

} // namespace snake::checks
