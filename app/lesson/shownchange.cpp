#include "lesson/shownchange.h"

#include "buttonnames.h"
#include "common/widgets.h"
#include "editor/codeview.h"
#include "editor/morechanges.h"

#include <QBoxLayout>

namespace snake {

ShownChange::ShownChange() : m_view(new CodeView)
{
    setRole(this, "shown");
    m_view->setObjectName("shownChange");
    m_view->setReadOnly(true);
    onLanguage(this, [this] { m_view->setAccessibleName(tr("The lesson's version")); });
    addMoreChangesButtons(m_view);
    auto *use = makeButton("useVersion", "", [] { return buttonName("use-version"); });
    auto *close = makeIconButton("closeShown", "close", [] { return tr("Close"); });
    auto *title = makeLabel([] { return tr("The lesson's version"); });
    title->setWordWrap(true);

    auto *top = new QHBoxLayout;
    top->addWidget(title, 1);
    top->addWidget(use);
    top->addWidget(close);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 4, 6);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(m_view);
    connect(use, &QPushButton::clicked, this, &ShownChange::useChosen);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
}

void ShownChange::open(const QString &before, const QString &after)
{
    show();
    m_view->setPlainText(after);
    m_view->showChange(Change::between(before, after));
}

} // namespace snake
