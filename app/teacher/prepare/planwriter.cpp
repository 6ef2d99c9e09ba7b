#include "teacher/prepare/planwriter.h"

#include "buttonnames.h"
#include "lesson/modeswitch.h"

namespace snake {

QString PlanWriter::title(PlanLength length)
{
    return length == PlanLength::Three ? tr("Plan for three lessons") : tr("Plan for six lessons");
}

void PlanWriter::write(PlanLength length)
{
    m_sheet.addHeading(1, title(length));
    m_sheet.addCaption(length == PlanLength::Three
                           ? tr("Pupils watch and solve puzzles, with hardly any typing. Quick "
                                "pairs take the extras.")
                           : tr("Pupils type their own game and take it home. A pair that falls "
                                "behind catches up with puzzles."));
    int number = 0;
    for (const PlannedLesson &lesson : planLessons(m_material.course(), length)) {
        //: A school period of 45 minutes.
        m_sheet.addHeading(2, tr("Lesson %1").arg(++number),
                           lesson.isRushed ? tr("Time is short: show some steps on the projector.")
                                           : QString());
        QList<QStringList> rows{{tr("Minutes"), tr("What"), tr("How")}};
        int time = 0;
        for (const Activity &activity : lesson.activities) {
            rows << QStringList{QString("%1–%2").arg(time).arg(time + activity.minutes)}
                        + describe(activity);
            time += activity.minutes;
        }
        m_sheet.addTable(rows, {17, 27, 56});
    }
}

QStringList PlanWriter::describe(const Activity &activity) const
{
    switch (activity.kind) {
    case Activity::Kind::Welcome:
        return {tr("Start up"), tr("Show the finished game in Free play. Pairs enter their names "
                                   "and open the course.")};
    case Activity::Kind::StartUp:
        return {tr("Start up"), tr("Pairs open their work, and say what they built last time.")};
    case Activity::Kind::Requirements:
        return {buttonName("requirements"), tr("Agree together on what the game must do.")};
    case Activity::Kind::Watch:
        return describeSteps(activity, ModeSwitch::tr("Watch"));
    case Activity::Kind::Puzzle:
        return describeSteps(activity, ModeSwitch::tr("Puzzle"));
    case Activity::Kind::Build:
        return describeSteps(activity, ModeSwitch::tr("Build"));
    case Activity::Kind::Extras: {
        QStringList titles;
        for (const Place place : activity.places)
            titles << m_material.text(place).title;
        return {tr("Catch up, or extras"), titles.join(" · ")};
    }
    case Activity::Kind::OwnIdeas:
        return {tr("Own ideas"), tr("Pairs change their game, and play each other's.")};
    case Activity::Kind::TakeHome:
        return {buttonName("take-home"),
                tr("Pairs save their game, and run it outside Snake School.")};
    case Activity::Kind::PackUp:
        break;
    }
    return {tr("Pack up"), tr("One pair shows their game. Work is saved by itself.")};
}

QStringList PlanWriter::describeSteps(const Activity &activity, const QString &mode) const
{
    QStringList titles;
    for (const Place place : activity.places)
        titles << m_material.text(place).title;
    return {m_material.stageTitle(activity.places.first().stage), mode + ": " + titles.join(" · ")};
}

} // namespace snake
