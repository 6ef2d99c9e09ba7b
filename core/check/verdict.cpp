#include "verdict.h"

namespace snake {

QString Failure::message() const
{
    switch (complaint) {
    case Complaint::WrongPicture:
        if (!hasLeds)
            //: %1 and %2 are lists of cells, such as (2, 2) (2, 3).
            return tr("These cells should be coloured: %1. Your program coloured these: %2.")
                .arg(expected, seen);
        //: %1 and %2 are lists of LEDs, such as (2, 2) (2, 3).
        return tr("These LEDs should be lit: %1. Your program lit these: %2.").arg(expected, seen);
    case Complaint::NothingLit:
        if (!hasLeds)
            return tr("These cells should be coloured: %1. But the playfield was empty.")
                .arg(expected);
        return tr("These LEDs should be lit: %1. But the playfield was empty.").arg(expected);
    case Complaint::Trail:
        if (!hasLeds)
            return tr("The snake moved, but it left a trail. Its old tail should be wiped out.");
        return tr("The snake moved, but its old tail stayed lit. It should go dark.");
    case Complaint::DoesNotMove:
        return tr("The snake should have moved, but it stood still.");
    case Complaint::WrongWay:
        if (!hasLeds)
            //: %1 and %2 are cells, such as (2, 1).
            return tr("No key was pressed, so the head should have gone on to %1. It went to %2.")
                .arg(expected, seen);
        //: %1 is a cell, such as (2, 1).
        return tr("No button was pressed, so the head should have gone on to %1. It went to %2.")
            .arg(expected, seen);
    case Complaint::TooFast:
        return tr("The snake moves too fast: a move took only %1 ms. It needs to wait longer "
                  "between moves.")
            .arg(seen);
    case Complaint::NoStartScreen:
        return tr("The program should show a start screen and wait, but the playfield was empty.");
    case Complaint::StartsByItself:
        return tr("The start screen should stay until a button is pressed, but the snake came by "
                  "itself.");
    case Complaint::DoesNotStart:
        //: %1 is A or B.
        return tr("Button %1 should start the game, but the snake did not appear.").arg(expected);
    case Complaint::DoesNotTurn:
        return tr("Button %1 was pressed, but the snake went straight on.").arg(expected);
    case Complaint::TurnsWrongWay:
        return tr("Button %1 turned the snake the wrong way. A turns left, and B turns right.")
            .arg(expected);
    case Complaint::TurnsTwice:
        return tr("Button %1 was pressed twice between two moves. The snake should turn only once.")
            .arg(expected);
    case Complaint::ThroughTop:
        return tr("Your snake went through the top wall. The game should end there.");
    case Complaint::ThroughRight:
        return tr("Your snake went through the right wall. The game should end there.");
    case Complaint::ThroughBottom:
        return tr("Your snake went through the bottom wall. The game should end there.");
    case Complaint::ThroughLeft:
        return tr("Your snake went through the left wall. The game should end there.");
    case Complaint::ThroughItself:
        return tr("Your snake went through itself. The game should end when it bites itself.");
    case Complaint::NoGameOverPicture:
        return tr("The snake crashed, but no skull appeared.");
    case Complaint::GameOverTooShort:
        return tr("The skull should stay for about two seconds, but it was gone after %1 ms.")
            .arg(seen);
    case Complaint::EndsEarly:
        return tr("The snake had hit nothing, but another picture took its place. Its head was "
                  "moving to %1.")
            .arg(expected);
    case Complaint::NoReturnToStart:
        return tr("After the skull, the start screen should come back. It did not.");
    case Complaint::NotReset:
        if (cause) {
            Failure later = *this;
            later.complaint = *cause;
            //: %1 is a sentence about what went wrong.
            return tr("Every game should work just like the first, but a later one did not. %1")
                .arg(later.message());
        }
        return tr("The second game should begin just like the first, but the snake had another "
                  "place, length or direction.");
    case Complaint::NoMoveSound:
        return tr("Every move should make a sound, but the snake moved in silence.");
    case Complaint::TooManySounds:
        return tr("There should be one short sound for each move, but sounds played all the time.");
    case Complaint::NoCrashSound:
        if (!hasLeds)
            return tr("A crash should have a sound of its own, but none played.");
        return tr("The game should end with a tune of its own, but none played.");
    case Complaint::NoFoodSound:
        return tr("Eating should have a sound of its own, but none played.");
    case Complaint::NoFood:
        return tr("No food could be seen on the playfield. Is it missing, outside the playfield, "
                  "or hidden under the snake?");
    case Complaint::FoodOnSnake:
        return tr("The food turned up at %1, but the snake lay there when the food was due. Food "
                  "must go on a free cell.")
            .arg(seen);
    case Complaint::FoodJumps:
        return tr("The food should stay at %1 until it is eaten, but it jumped to %2.")
            .arg(expected, seen);
    case Complaint::DoesNotGrow:
        return tr("The snake reached the food, but it did not grow.");
    case Complaint::FoodDoesNotSpeedUp:
        return tr("Eating should make the snake faster. A move took %1 ms without food, and %2 ms "
                  "after eating.")
            .arg(expected, seen);
    case Complaint::MovesDoNotSpeedUp:
        return tr("The snake should get a little faster with every move. A move took %1 ms at "
                  "first, and %2 ms much later.")
            .arg(expected, seen);
    case Complaint::SpeedJumps:
        return tr("The snake should get faster little by little, but a move went from %1 ms to %2 "
                  "ms at once.")
            .arg(expected, seen);
    case Complaint::NoSpeedLimit:
        return tr("The snake got faster until a move took only %1 ms. It needs a speed limit that "
                  "stops it sooner.")
            .arg(seen);
    case Complaint::PaceNotReset:
        return tr("A new game should start at the first speed. A move took %1 ms in the first "
                  "game, but %2 ms in the second.")
            .arg(expected, seen);
    case Complaint::DoesNotBlink:
        return tr("The food should blink, but it was lit all the time.");
    case Complaint::TonesDoNotRise:
        return tr("The snake went up, but its sound did not get higher.");
    case Complaint::FoodNotDim:
        return tr("The food should be dimmer than the snake, but it was just as bright.");
    case Complaint::SlowStart:
        return tr("At the start, a move should take about %1 ms. It took %2 ms.")
            .arg(expected, seen);
    case Complaint::NoScore:
        return tr("After this game the score %1 should be shown, but it was not.").arg(expected);
    case Complaint::NoFanfare:
        return tr("A new high score should get a fanfare, and a lower score should not. Both games "
                  "ended with the same sounds.");
    case Complaint::DoesNotFindFood:
        if (!hasLeds)
            return tr("With no keys pressed, the snake should eat three times. It did not.");
        return tr(
            "With no buttons pressed, the snake should eat three pieces of food. It did not.");
    case Complaint::CannotFollow:
        return tr("The check could not play your game to the end, and cannot tell why. Watch the "
                  "replay, or ask your teacher.");
    case Complaint::OutrunsPresses:
        return tr("The check could not steer your snake. A move took only %1 ms, which is quicker "
                  "than it can press.")
            .arg(seen);
    case Complaint::BlinkHidesMoves:
        return tr("The check could not follow your snake. At %1 ms a move, the blinking food is "
                  "dark for too long.")
            .arg(seen);
    case Complaint::FoodNotRandom:
        return tr("The food should land on a random cell. But game after game, it kept to the same "
                  "cell or the same line of cells.");
    case Complaint::CursorShown:
        return tr("The cursor should be hidden during the game, but it could be seen.");
    case Complaint::CursorLeftHidden:
        return tr("The program ended, but the cursor stayed hidden. It should be shown again.");
    case Complaint::FoodVanishes:
        return tr("The food should stay at %1 until it is eaten, but it disappeared.")
            .arg(expected);
    case Complaint::EndlessTone:
        return tr("Each move should have a short tone of its own, but the sound never stopped.");
    case Complaint::MovesOnAfterCrash:
        return tr("The snake crashed, but then it moved on. The game should be over.");
    case Complaint::WrongPiece:
        return tr("The game looks right, but one piece does not belong in this program.");
    case Complaint::WrongCells:
        if (hasLeds && seen.isEmpty())
            return tr("These LEDs should be lit too: %1.").arg(expected);
        if (hasLeds && expected.isEmpty())
            return tr("These LEDs should be dark, but your program lit them: %1.").arg(seen);
        if (hasLeds)
            return tr("Your program lit %2. It should have lit %1 instead.").arg(expected, seen);
        if (seen.isEmpty())
            //: %1 is a list of cells, such as (2, 2) (2, 3).
            return tr("These cells should be coloured too: %1.").arg(expected);
        if (expected.isEmpty())
            return tr("These cells should be empty, but your program coloured them: %1.").arg(seen);
        return tr("Your program coloured %2. It should have coloured %1 instead.")
            .arg(expected, seen);
    case Complaint::WrongColour:
        return tr("The cell %1 does not have the colour that the task asks for.").arg(expected);
    case Complaint::BorderHasGaps:
        return tr("The border should go all the way round. These cells are missing: %1")
            .arg(expected);
    case Complaint::HeadLooksLikeBody:
        return tr("The head should have a colour of its own, but it looked like the body.");
    case Complaint::FoodLooksLikeSnake:
        return tr("The food should have a colour of its own, but it looked like the snake.");
    case Complaint::ArrowIgnored:
        //: %1 is an arrow, such as ↑. It is a key, or a button on the Arduino.
        return tr("%1 was pressed, but the snake went straight on.").arg(expected);
    case Complaint::ArrowTurnsWrongWay:
        return tr("%1 was pressed, but the snake turned another way.").arg(expected);
    case Complaint::GoesDiagonally:
        return tr("%1 was pressed, and the snake went diagonally. A turn must also stop it going "
                  "the old way.")
            .arg(expected);
    case Complaint::ShortPressLost:
        return tr(
            "A short press between two moves was lost. The buttons must be read all the time.");
    case Complaint::Reverses:
        return tr("The arrow that points backwards was pressed. The snake should ignore it and "
                  "keep going straight on.");
    case Complaint::DoesNotReverse:
        return tr("The arrow that points backwards was pressed. In this game the snake should turn "
                  "straight back, but it did not.");
    case Complaint::QuickTurnsReverse:
        return tr("Two arrows were pressed quickly between two moves. The snake should make the "
                  "first turn, and never go backwards.");
    case Complaint::KeyDisturbs:
        //: %1 is a key, such as 5 or X.
        return tr("The key %1 should do nothing, but it changed the game.").arg(expected);
    case Complaint::SpaceDisturbs:
        return tr("The space bar should do nothing during a game, but it changed the game.");
    case Complaint::StopsEarly:
        //: %1 is a cell, such as (2, 1).
        return tr("The snake stopped at %1, but it had not hit anything. It should have gone on.")
            .arg(expected);
    case Complaint::DoesNotWrap:
        return tr("From the last cell before an edge, the snake's next move should take it to the "
                  "first cell on the other side. It did not.");
    case Complaint::DoesNotQuit:
        return tr("The program should run until Q is pressed, and then end. It did not.");
    case Complaint::DoesNotPause:
        return tr("The space bar should stop the snake, and then let it go on. It did not.");
    case Complaint::TooShortToBite:
        return tr("The snake is too short to bite itself. It needs at least five cells.");
    case Complaint::GoesOnAfterCrash:
        return tr(
            "The snake crashed, but it could still be steered away. The game should be over.");
    case Complaint::NoEndText:
        return tr("A new message should appear when the game ends, but none did.");
    case Complaint::NoEndBlink:
        if (!hasLeds)
            return tr("The snake should flash when the game ends, but it did not.");
        return tr("The playfield should blink when the game ends, but it did not.");
    case Complaint::DoesNotExit:
        return tr("The program should end after a crash, but it was still running.");
    case Complaint::NoNewGame:
        return hasLeds ? tr("After a crash, the button → should start a new game. It did not.")
                       : tr("After a crash, the space bar should start a new game. It did not.");
    case Complaint::NoTurnSound:
        return tr("A turn should have a sound of its own, but none played.");
    case Complaint::NoStartSound:
        return tr("The game should begin with a sound of its own, but none played.");
    case Complaint::GrowsTooSoon:
        return tr("The snake grew as it ate. In this game it should grow on the move after.");
    case Complaint::TooMuchFood:
        //: %1 is a cell, such as (2, 1).
        return tr("The food had not been eaten yet, but more appeared at %1.").arg(seen);
    case Complaint::FreezesWhenFull:
        return tr("The snake filled the playfield, and the program froze. Is it still looking for "
                  "a free cell?");
    case Complaint::NoBonusFood:
        return tr("The snake ate five times, but no bonus food appeared.");
    case Complaint::NoText:
        return tr("The program should write “%1”, but no text could be seen.").arg(expected);
    case Complaint::WrongText:
        return tr("The program should write “%1”, but it wrote “%2”.").arg(expected, seen);
    case Complaint::NoScoreText:
        return tr("The snake ate, so the score %1 should be shown. It was not.").arg(expected);
    case Complaint::NoSpeedText:
        if (!seen.isEmpty())
            //: "Speed" is a word in the pupil's program, and stays in English.
            return tr("The line “Speed” shows %2, but the snake's moves per second are about %1. "
                      "The two should be the same.")
                .arg(expected, seen);
        //: "Speed" is a word in the pupil's program, and stays in English.
        return tr("The line “Speed” should now show %1, but it did not.").arg(expected);
    case Complaint::ProgramFault:
        return diagnostic.value_or(Diagnostic()).fullMessage();
    default:
        return taskMessage();
    }
}

} // namespace snake
