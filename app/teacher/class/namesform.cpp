#include "teacher/class/namesform.h"

#include "common/filedialogs.h"
#include "common/widgets.h"
#include "namelist.h"

#include <QGridLayout>

namespace snake {

NamesForm::NamesForm() : m_count(makeLabel({}, "caption"))
{
    QLabel *pasteTitle = makeLabel([] { return tr("Paste or type the pupils’ names here"); });
    QLabel *previewTitle = makeLabel([] { return tr("Check them, and correct any here"); });
    QPushButton *import = makeButton("importNames", "folder", [] { return tr("Import a file…"); });
    import->setAutoDefault(false);
    m_pasted->setObjectName("pastedNames");
    m_pasted->setAccessibleName(pasteTitle->text());
    m_pasted->setPlaceholderText(tr("One name on each line, or cells from a spreadsheet."));
    m_preview->setObjectName("previewedNames");
    m_preview->setAccessibleName(previewTitle->text());
    for (QPlainTextEdit *box : {m_pasted, m_preview}) {
        setRole(box, "list");
        box->setTabChangesFocus(true);
    }

    m_severalALine->setObjectName("severalALine");
    m_severalALine->setText(tr("There are several pupils on a line"));
    m_addKnown->setObjectName("addKnownNames");
    m_addKnown->setText(tr("Those are other pupils with the same names: add them too"));
    auto *fileRow = new QHBoxLayout;
    fileRow->addWidget(import);
    fileRow->addWidget(m_encoding, 1);
    fileRow->addStretch();

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(pasteTitle, 0, 0);
    layout->addWidget(m_pasted, 1, 0);
    layout->addLayout(fileRow, 2, 0);
    layout->addWidget(previewTitle, 0, 1);
    layout->addWidget(m_preview, 1, 1);
    layout->addWidget(m_count, 2, 1);
    layout->addWidget(m_severalALine, 3, 0, 1, 2);
    layout->addWidget(m_addKnown, 4, 0, 1, 2);
    layout->addWidget(m_outcome, 5, 0, 1, 2);
    m_count->setObjectName("namesCount");
    m_count->setWordWrap(true);
    for (QWidget *choice : std::initializer_list<QWidget *>{m_encoding, m_severalALine, m_addKnown})
        choice->hide();
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);

    connect(import, &QPushButton::clicked, this, &NamesForm::importFile);
    connect(m_pasted, &QPlainTextEdit::textChanged, this, [this] {
        m_imported.reset();
        preview();
    });
    connect(m_encoding, &QComboBox::activated, this, [this] { preview(); });
    connect(m_severalALine, &QCheckBox::clicked, this, [this](bool several) { preview(several); });
    connect(m_addKnown, &QCheckBox::toggled, this, &NamesForm::showCount);
    connect(m_preview, &QPlainTextEdit::textChanged, this, &NamesForm::showCount);
}

QStringList NamesForm::names() const
{
    return m_addKnown->isChecked() ? listed() : m_class.newcomersAmong(listed());
}

bool NamesForm::hasOnlyKnownNames() const
{
    return names().isEmpty() && !listed().isEmpty();
}

QStringList NamesForm::listed() const
{
    QStringList found;
    for (const QString &line : m_preview->toPlainText().split('\n')) {
        if (!line.trimmed().isEmpty())
            found << line.simplified();
    }
    return found;
}

void NamesForm::importFile()
{
    const QString path =
        askForFile(this, tr("Import names"),
                   {{tr("Lists of names"), {"csv", "tsv", "txt"}}, {tr("All files")}});
    if (path.isEmpty())
        return;
    m_outcome->sayWaiting();
    m_thread.run([path] { return NameList::bytesOf(path); },
                 [this](const Result<QByteArray> &bytes) { takeFile(bytes); });
}

void NamesForm::takeFile(const Result<QByteArray> &bytes)
{
    m_outcome->sayErrorOf(bytes);
    if (!bytes)
        return;
    m_imported = *bytes;
    m_encoding->setEncoding(encodingOf(*bytes));
    preview();
}

void NamesForm::preview(std::optional<bool> severalALine)
{
    m_encoding->setVisible(m_imported.has_value());
    const std::optional<QString> text =
        m_imported ? decodeTextAs(*m_imported, m_encoding->encoding()) : m_pasted->toPlainText();
    const bool hasList = text && (m_imported || !text->trimmed().isEmpty());
    const Result<NameList> list = hasList ? NameList::fromText(*text, severalALine) : NameList();
    m_preview->setPlainText(list ? list->names.join('\n') : QString());
    m_severalALine->setVisible(list && list->severalALine.has_value());
    m_severalALine->setChecked(list && list->severalALine.value_or(false));
    if (!text)
        m_outcome->say(tr("The file does not say how its letters are saved. Choose the language of "
                          "the names in the box above."));
    else if (list && list->hasLostLetters())
        //: %1 is the sign that stands for such a letter.
        m_outcome->say(tr("A letter that could not be read is shown as %1. Correct it in the list.")
                           .arg(QChar(QChar::ReplacementCharacter)));
    else
        m_outcome->sayErrorOf(list);
}

void NamesForm::showCount()
{
    const QStringList all = listed();
    const int known = int(all.size() - m_class.newcomersAmong(all).size());
    m_addKnown->setVisible(known > 0);
    QString count = tr("%n pupil(s)", nullptr, int(names().size()));
    if (known > 0 && !m_addKnown->isChecked())
        count += '\n' + tr("Passed over, since they are in the class already: %1").arg(known);
    m_count->setText(count);
}

} // namespace snake
