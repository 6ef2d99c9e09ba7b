#pragma once

#include "course.h"
#include "print/sheet.h"
#include "question.h"

#include <QCoreApplication>

#include <memory>

namespace snake {

/// A course as it is read on paper, in the language that was current when this was made.
class Material
{
    Q_DECLARE_TR_FUNCTIONS(Material)

public:
    explicit Material(std::shared_ptr<const Course> course);

    [[nodiscard]] const Course &course() const { return *m_course; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString introduction() const;
    /// With its number.
    [[nodiscard]] QString stageTitle(int stage) const;
    [[nodiscard]] QString goal(int stage) const;
    /// With its number, or the word for an extra.
    [[nodiscard]] QString stepTitle(Place place) const;
    [[nodiscard]] StepText text(Place place) const { return m_course->stepText(place, m_language); }
    /// All of a step's sections with that key, as Markdown.
    [[nodiscard]] QString section(Place place, const QString &key) const;
    /// Its steps, and then its extras.
    [[nodiscard]] QList<Place> places(int stage) const;

    [[nodiscard]] QList<CodeLine> change(Place place) const;
    /// The heading and the listing that end a stage.
    void writeProgram(Sheet &sheet, int stage) const;
    /// Says what the marks in the code mean.
    static void writeLegend(Sheet &sheet);

    /// Playfields by `Course::key`.
    QMap<QString, QImage> pictures;
    /// Columns and rows of each of them.
    QMap<QString, QSize> grids;

private:
    std::shared_ptr<const Course> m_course;
    QString m_language;
};

} // namespace snake
