#pragma once

#include <QComboBox>

namespace snake {

/// Lets the user say how a file's letters are saved, by the language that they belong to.
class EncodingBox : public QComboBox
{
    Q_OBJECT

public:
    EncodingBox();

    /// As `encodingOf` names it; empty for no choice.
    void setEncoding(const QByteArray &encoding);
    [[nodiscard]] QByteArray encoding() const { return currentData().toByteArray(); }
};

} // namespace snake
