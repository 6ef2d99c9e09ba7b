#pragma once

#include <QCoreApplication>

namespace snake {

/// What a pupil is told about taking a board's program home.
struct HomeGuide
{
    Q_DECLARE_TR_FUNCTIONS(HomeGuide)

public:
    QString heading;
    /// The name of the file or folder that is saved.
    QString saved;
    QString saveButton;
    QStringList steps;
    QString note;

    [[nodiscard]] static HomeGuide of(const QString &board);
    [[nodiscard]] static QString driveButton();
    [[nodiscard]] static QString copyButton();

private:
    static HomeGuide microbit();
    static HomeGuide arduino();
    static HomeGuide terminal();
    static HomeGuide webPage(const QString &board);
    static HomeGuide folder(const QString &heading, const QString &name);
};

} // namespace snake
