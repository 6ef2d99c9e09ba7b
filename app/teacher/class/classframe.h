#pragma once

#include "common/outcomelabel.h"
#include "teacher/class/currentclass.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace snake {

/// What the class pages share: the start for a teacher with no class, the button that switches
/// classes, and the word on a folder that is out of reach.
class ClassFrame : public QWidget
{
    Q_OBJECT

protected:
    explicit ClassFrame(CurrentClass &current);

    [[nodiscard]] CurrentClass &current() const { return m_current; }
    /// Beside the name of the class.
    [[nodiscard]] QHBoxLayout *header() const { return m_header; }
    [[nodiscard]] QVBoxLayout *body() const { return m_body; }
    [[nodiscard]] OutcomeLabel *outcome() const { return m_outcome; }

private:
    QWidget *makeStart();
    void listClasses(QMenu *menu);
    void createClass();
    void openClass();
    void restoreList();
    void refresh();

    CurrentClass &m_current;
    QWidget *m_start;
    QWidget *m_content = new QWidget;
    QPushButton *m_chooser;
    QPushButton *m_restore;
    QHBoxLayout *m_header = new QHBoxLayout;
    QVBoxLayout *m_body = new QVBoxLayout(m_content);
    OutcomeLabel *m_notice = new OutcomeLabel("folderNotice");
    OutcomeLabel *m_outcome = new OutcomeLabel("classOutcome");
};

} // namespace snake
