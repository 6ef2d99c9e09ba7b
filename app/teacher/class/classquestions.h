#pragma once

#include "common/outcomelabel.h"
#include "teacher/class/currentclass.h"

namespace snake {

/// The small dialogs of the class pages.
class ClassQuestions
{
    Q_DECLARE_TR_FUNCTIONS(ClassQuestions)

public:
    // These ask once, and then delete. A failure is told in `outcome`.
    static void deletePupil(CurrentClass &current, const Pupil &pupil, OutcomeLabel *outcome);
    static void deleteClass(CurrentClass &current, OutcomeLabel *outcome);

    static void tellHowToJoin(QWidget *parent, const QString &folder);
    [[nodiscard]] static QString howToJoin();

    // These give an empty path if the teacher cancels.
    [[nodiscard]] static QString folder(QWidget *parent, const QString &title);
    [[nodiscard]] static QString nameList(QWidget *parent);
    [[nodiscard]] static QString fileToSave(QWidget *parent, const QString &title,
                                            const QString &name, const QString &suffix);
    /// With a dash for each sign that some disk refuses in a name.
    [[nodiscard]] static QString asFileName(QString text);
};

} // namespace snake
