#pragma once

#include "notebook.h"

#include <QDialog>

namespace snake {

/// Lets a pupil look through their earlier programs, and pick one.
class HistoryDialog : public QDialog
{
    Q_OBJECT

public:
    HistoryDialog(const Notebook &notebook, QWidget *parent);

signals:
    void versionChosen(const QString &text);

private:
    [[nodiscard]] static QString describe(const Notebook &notebook, const Version &version);
};

} // namespace snake
