#pragma once

#include "common/settings.h"
#include "common/widgets.h"
#include "courseshelf.h"
#include "sound/speaker.h"
#include "teacher/class/currentclass.h"
#include "teacher/present/projector.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace snake {

/// The teacher's pages, behind a row of tabs.
class TeacherScreen : public QWidget
{
    Q_OBJECT

public:
    TeacherScreen(CourseShelf &shelf, Settings &settings, Speaker &speaker);

signals:
    void homeChosen();

protected:
    void hideEvent(QHideEvent *event) override;

private:
    /// The page is made when its tab, `tab-NAME`, is first chosen.
    void addPage(const QString &name, const QString &icon, const Text &title,
                 const std::function<QWidget *()> &make);

    CourseShelf &m_shelf;
    Settings &m_settings;
    Speaker &m_speaker;
    Projector m_projector{*this, m_speaker};
    CurrentClass m_class{m_settings, m_shelf};
    QHBoxLayout *m_tabs = new QHBoxLayout;
    QStackedWidget *m_pages = new QStackedWidget;
};

} // namespace snake
