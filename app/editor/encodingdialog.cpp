#include "editor/encodingdialog.h"

#include "common/encodingbox.h"
#include "common/widgets.h"
#include "editor/codeview.h"
#include "textfile.h"

#include <QDialogButtonBox>
#include <QRegularExpression>

namespace snake {

EncodingDialog::EncodingDialog(const QByteArray &bytes, QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Do the letters look right?"));
    QLabel *why = makeLabel([] {
        return tr("The file does not say how its letters are saved. If they look wrong below, "
                  "choose another language.");
    });
    why->setWordWrap(true);
    auto *encoding = new EncodingBox;
    auto *code = new CodeView;
    code->setObjectName("doubtfulLines");
    code->setAccessibleName(windowTitle());
    code->setReadOnly(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(why);
    layout->addWidget(encoding);
    layout->addWidget(code, 1);
    layout->addWidget(buttons);
    resize(640, 400);

    const auto decode = [=, this] {
        static const QRegularExpression beyondAscii("[^\\x00-\\x7f]");
        m_text = decodeTextAs(bytes, encoding->encoding()).value_or(QString());
        code->setPlainText(m_text.split('\n').filter(beyondAscii).join('\n'));
    };
    encoding->setCurrentIndex(0);
    decode();
    connect(encoding, &QComboBox::activated, this, decode);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace snake
