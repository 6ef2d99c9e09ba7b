#pragma once

#include <QDialog>

namespace snake {

/// Shows a program whose letters are in doubt, and lets the pupil choose until they look right.
class EncodingDialog : public QDialog
{
    Q_OBJECT

public:
    EncodingDialog(const QByteArray &bytes, QWidget *parent);

    [[nodiscard]] QString text() const { return m_text; }

private:
    QString m_text;
};

} // namespace snake
