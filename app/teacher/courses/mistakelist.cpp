#include "teacher/courses/mistakelist.h"

#include "common/widgets.h"

namespace snake {
namespace {

constexpr qsizetype mostListedMistakes = 200;

} // namespace

MistakeList::MistakeList()
{
    setObjectName("mistakes");
    setRole(this, "list");
    setWordWrap(true);
    setFixedHeight(120);
    viewport()->setCursor(Qt::PointingHandCursor);
    onLanguage(this, [this] { setAccessibleName(tr("Mistakes in the course")); });
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(this, signal, this,
                [this](QListWidgetItem *item) { emit chosen(m_findings.value(row(item))); });
    }
}

void MistakeList::present(const Findings &findings, const QString &folder)
{
    m_findings = findings.mid(0, mostListedMistakes);
    clear();
    for (Finding finding : m_findings) {
        //: %1 is a file, %2 a line number, and %3 what is wrong there.
        addItem(tr("%1, line %2: %3")
                    .arg(finding.file.remove(folder + '/'), QString::number(finding.line),
                         finding.message.remove(folder + '/')));
    }
    setVisible(!findings.isEmpty());
}

} // namespace snake
