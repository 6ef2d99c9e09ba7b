#pragma once

#include "common/outcomelabel.h"
#include "diskthread.h"

#include <QPlainTextEdit>

namespace snake {

/// Takes a pasted or imported list, and shows the names that it finds so that they can be
/// corrected.
class NamesForm : public QWidget
{
    Q_OBJECT

public:
    NamesForm();

    [[nodiscard]] QStringList names() const;

private:
    void importFile();
    void preview(const Result<QStringList> &names);

    QPlainTextEdit *m_pasted = new QPlainTextEdit;
    QPlainTextEdit *m_preview = new QPlainTextEdit;
    OutcomeLabel *m_outcome = new OutcomeLabel("namesOutcome");
    DiskThread m_thread;
};

} // namespace snake
