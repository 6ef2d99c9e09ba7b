#pragma once

#include "pupillink.h"

#include <QDialog>

namespace snake {

/// Shows a program of each of a pair, and asks whose they go on with.
class PairDialog : public QDialog
{
    Q_OBJECT

public:
    /// Cancelling leaves `firstPupil` without a partner. It deletes itself when it is closed.
    PairDialog(PupilLink &link, const QString &firstPupil, QWidget *parent);
};

} // namespace snake
