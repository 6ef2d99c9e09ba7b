#pragma once

#include "lessontext.h"

#include <QMap>

#include <optional>

namespace snake {

/// The seven stage ids, in their order.
[[nodiscard]] QStringList stageIds();

enum class StepKind { Change, Refactor, Mistake };

struct Step
{
    QString id;
    StepKind kind = StepKind::Change;
    QString programFile;
    /// The whole program after this step.
    QString program;
};

/// Texts by language id.
struct Texts : QMap<QString, LessonText>
{
    /// Falls back on English, then on any language: a teacher's course may have only one.
    [[nodiscard]] LessonText in(const QString &language) const;
};

struct Stage
{
    QString id;
    QString folder;
    QList<Step> steps;
    Texts texts;
};

/// A step of a course, by indexes.
struct Place
{
    int stage = 0;
    int step = 0;

    bool operator==(const Place &) const = default;
};

/// Has at least one stage, and each stage at least one step.
struct Course
{
    QString id;
    QString folder;
    QString board;
    QString rules;
    QList<Stage> stages;
    Texts texts;

    [[nodiscard]] const Step &step(Place place) const
    {
        return stages[place.stage].steps[place.step];
    }
    [[nodiscard]] QList<Place> places() const;
    [[nodiscard]] std::optional<Place> next(Place place) const;
    [[nodiscard]] std::optional<Place> previous(Place place) const;
    /// With no step id, the stage's first step.
    [[nodiscard]] std::optional<Place> find(const QString &stageId,
                                            const QString &stepId = {}) const;
    /// The program that a step starts from; empty for the first.
    [[nodiscard]] QString programBefore(Place place) const;
};

} // namespace snake
