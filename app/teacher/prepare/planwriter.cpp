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
        for (const PlanItem &item : lesson.items) {
            rows << QStringList{QString("%1–%2").arg(time).arg(time + item.minutes)}
                        + describe(item);
            time += item.minutes;
        }
        m_sheet.addTable(rows, {17, 27, 56});
    }
}

QStringList PlanWriter::describe(const PlanItem &item) const
{
    switch (item.kind) {
    case PlanItem::Kind::Welcome:
        return {tr("Start up"), tr("Show the finished game in Free play. Pairs enter their names "
                                   "and open the course.")};
    case PlanItem::Kind::StartUp:
        return {tr("Start up"), tr("Pairs open their work, and say what they built last time.")};
    case PlanItem::Kind::Requirements:
        return {buttonName("requirements"), tr("Agree together on what the game must do.")};
    case PlanItem::Kind::Watch:
        return describeSteps(item, ModeSwitch::name(Mode::Watch));
    case PlanItem::Kind::Puzzle:
        return describeSteps(item, ModeSwitch::name(Mode::Puzzle));
    case PlanItem::Kind::Build:
        return describeSteps(item, ModeSwitch::name(Mode::Build));
    case PlanItem::Kind::Extras:
        return {tr("Catch up, or extras"), titlesIn(item)};
    case PlanItem::Kind::OwnIdeas:
        return {tr("Own ideas"), tr("Pairs change their game, and play each other's.")};
    case PlanItem::Kind::TakeHome:
        return {buttonName("take-home"),
                tr("Pairs save their game, and run it outside Snake School.")};
    case PlanItem::Kind::PackUp:
        break;
    }
    return {tr("Pack up"), tr("One pair shows their game. Work is saved by itself.")};
}

QStringList PlanWriter::describeSteps(const PlanItem &item, const QString &mode) const
{
    return {m_material.stageTitle(item.places.first().stage), mode + ": " + titlesIn(item)};
}

QString PlanWriter::titlesIn(const PlanItem &item) const
{
    QStringList titles;
    for (const Place place : item.places)
        titles << m_material.text(place).title;
    return titles.join(" · ");
}

} // namespace snake
