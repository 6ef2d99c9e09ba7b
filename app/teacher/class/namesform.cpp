#include "teacher/class/namesform.h"

#include "common/widgets.h"
#include "namelist.h"
#include "teacher/class/classquestions.h"

#include <QGridLayout>

namespace snake {

NamesForm::NamesForm()
{
    QLabel *pasteTitle = makeLabel([] { return tr("Paste or type the pupils’ names here"); });
    QLabel *previewTitle = makeLabel([] { return tr("Check them, and correct any here"); });
    QLabel *count = makeLabel({}, "caption");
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

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(pasteTitle, 0, 0);
    layout->addWidget(m_pasted, 1, 0);
    layout->addWidget(import, 2, 0, Qt::AlignLeft);
    layout->addWidget(previewTitle, 0, 1);
    layout->addWidget(m_preview, 1, 1);
    layout->addWidget(count, 2, 1);
    layout->addWidget(m_outcome, 3, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);

    connect(import, &QPushButton::clicked, this, &NamesForm::importFile);
    connect(m_pasted, &QPlainTextEdit::textChanged, this, [this] {
        const QString text = m_pasted->toPlainText();
        preview(text.trimmed().isEmpty() ? QStringList() : namesFromText(text));
    });
    connect(m_preview, &QPlainTextEdit::textChanged, this,
            [this, count] { count->setText(tr("%n pupil(s)", nullptr, int(names().size()))); });
}

QStringList NamesForm::names() const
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
    const QString path = ClassQuestions::nameList(this);
    if (path.isEmpty())
        return;
    m_outcome->sayWaiting();
    m_thread.run([path] { return namesFromFile(path); },
                 [this](const Result<QStringList> &found) { preview(found); });
}

void NamesForm::preview(const Result<QStringList> &names)
{
    m_outcome->sayErrorOf(names);
    if (names)
        m_preview->setPlainText(names->join('\n'));
}

} // namespace snake
