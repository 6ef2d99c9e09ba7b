#include "rubric.h"

namespace snake {

QList<QStringList> Rubric::rows()
{
    return {
        {tr("Skill"),
         //: The lowest of three levels of a pupil's skill.
         tr("Getting started"),
         //: The middle of three levels of a pupil's skill.
         tr("On the way"),
         //: The highest of three levels of a pupil's skill.
         tr("Confident")},
        {tr("Reading code"), tr("Says what the game does after running it."),
         tr("Points to the line that makes something happen."),
         tr("Predicts what a change will do, and says why.")},
        {tr("Writing code"), tr("Changes a number, or copies the lines that are shown."),
         tr("Puts given lines in order, or writes them with hints."),
         tr("Writes a step alone, or adds an idea of their own.")},
        {tr("Finding mistakes"), tr("Notices that something is wrong, and asks for help."),
         tr("Reads the message, and finds the line that it is about."),
         tr("Tests one idea at a time until the mistake is fixed.")},
        {tr("Working together"), tr("Takes turns when reminded."),
         tr("Takes turns, and listens to the partner's ideas."),
         tr("Explains, so that both partners understand each step.")},
    };
}

} // namespace snake
