#pragma once

#include "requirementlist.h"

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace snake {

/// The requirements exercise: one open requirement at a time, beside the list of the agreed ones.
class RequirementsPage : public QWidget
{
    Q_OBJECT

public:
    explicit RequirementsPage(Notebook &notebook);

    void open();

signals:
    void closed();

private:
    void present();
    void presentList();
    void offerEndings(const Requirement &requirement);
    void offerStages(const Requirement &requirement);
    void takeAnswer(QPushButton *button, bool right);
    [[nodiscard]] QString sentence(const Requirement &requirement, bool completed) const;
    [[nodiscard]] QString stageTitle(const QString &id) const;

    const Course &m_course;
    RequirementList m_requirements;
    QLabel *m_count;
    QLabel *m_sentence;
    QLabel *m_task;
    QLabel *m_feedback;
    QGridLayout *m_choices = new QGridLayout;
    QListWidget *m_list = new QListWidget;
    QPushButton *m_close;
};

} // namespace snake
