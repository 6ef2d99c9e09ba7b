#pragma once

#include "editor/codeview.h"

namespace snake {

/// The view in which a pupil types.
class CodeEditor : public CodeView
{
    Q_OBJECT

public:
    CodeEditor();

    /// Replaces everything, as one action that can be undone.
    void replaceCode(const QString &code);

signals:
    /// Something was not pasted, since the program would have grown past the limit.
    void refusedTooLarge();

protected:
    void insertFromMimeData(const QMimeData *source) override;
};

} // namespace snake
