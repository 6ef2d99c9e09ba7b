#include "teacher/prepare/material.h"

#include "language.h"

namespace snake {

Material::Material(std::shared_ptr<const Course> course)
    : m_course(std::move(course)), m_language(currentLanguage())
{
}

QString Material::title() const
{
    const QString title = m_course->texts.in(m_language).title;
    return title.isEmpty() ? m_course->id : title;
}

QString Material::introduction() const
{
    return m_course->texts.in(m_language).introduction;
}

QString Material::stageTitle(int stage) const
{
    //: %1 is a number, %2 the stage's name.
    return tr("Stage %1: %2")
        .arg(QString::number(stage + 1), m_course->stages[stage].texts.in(m_language).title);
}

QString Material::goal(int stage) const
{
    return m_course->stages[stage].texts.in(m_language).introduction;
}

QString Material::stepTitle(Place place) const
{
    if (m_course->isExtra(place)) //: A task for those who finish early; %1 is its name.
        return tr("Extra: %1").arg(text(place).title);
    return QString("%1.%2  ").arg(place.stage + 1).arg(place.step + 1) + text(place).title;
}

QString Material::section(Place place, const QString &key) const
{
    return text(place).all(key).join("\n\n");
}

QList<Place> Material::places(int stage) const
{
    QList<Place> all = m_course->places() + m_course->extraPlaces();
    all.removeIf([stage](Place place) { return place.stage != stage; });
    return all;
}

QList<CodeLine> Material::change(Place place) const
{
    return changedLines(m_course->programBefore(place), m_course->step(place).program);
}

void Material::writeProgram(Sheet &sheet, int stage) const
{
    sheet.addHeading(3, tr("The whole program after stage %1").arg(stage + 1));
    sheet.addListing(allLines(m_course->stages[stage].steps.last().program));
}

void Material::writeLegend(Sheet &sheet)
{
    sheet.addCaption(tr("In the code, a green line with + is new, and a line that is crossed out "
                        "must go. The numbers show where each line belongs."));
}

} // namespace snake
