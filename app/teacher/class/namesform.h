#pragma once

#include "common/encodingbox.h"
#include "common/outcomelabel.h"
#include "diskthread.h"
#include "roster.h"

#include <QCheckBox>
#include <QPlainTextEdit>

namespace snake {

/// Takes a pasted or imported list, and shows the names that it finds so that they can be
/// corrected.
class NamesForm : public QWidget
{
    Q_OBJECT

public:
    NamesForm();

    /// Names that it has are passed over, unless the teacher says that they are other pupils.
    void setClass(const Roster &roster) { m_class = roster; }
    /// Those to add.
    [[nodiscard]] QStringList names() const;
    /// Whether all that are listed are in the class already.
    [[nodiscard]] bool hasOnlyKnownNames() const;

private:
    void importFile();
    void takeFile(const Result<QByteArray> &bytes);
    void preview(std::optional<bool> severalALine = {});
    void showCount();
    [[nodiscard]] QStringList listed() const;

    QPlainTextEdit *m_pasted = new QPlainTextEdit;
    QPlainTextEdit *m_preview = new QPlainTextEdit;
    QLabel *m_count;
    EncodingBox *m_encoding = new EncodingBox;
    QCheckBox *m_severalALine = new QCheckBox;
    QCheckBox *m_addKnown = new QCheckBox;
    OutcomeLabel *m_outcome = new OutcomeLabel("namesOutcome");
    Roster m_class;
    /// While the preview is of a file.
    std::optional<QByteArray> m_imported;
    DiskThread m_thread;
};

} // namespace snake
