#pragma once

#include "courseshelf.h"

#include <QDialog>

namespace snake {

/// Asks which course to copy and for a title, and makes the copy.
class CopyDialog : public QDialog
{
    Q_OBJECT

public:
    CopyDialog(const CourseShelf &shelf, const QString &dataFolder, QWidget *parent);

signals:
    void copied(const QString &folder);
};

} // namespace snake
