#pragma once

#include "common/widgets.h"
#include "pupillink.h"

#include <QComboBox>
#include <QDialog>
#include <QPointer>

namespace snake {

/// On the home screen: join a class, pick a name and a partner from its list, and leave again.
class ClassPicker : public QWidget
{
    Q_OBJECT

public:
    explicit ClassPicker(PupilLink &link);

    /// False while a name is wanted, or its work is on the way.
    [[nodiscard]] bool isReady() const;
    /// The box that wants a name; null if none does.
    [[nodiscard]] QComboBox *unanswered() const;

signals:
    void readyChanged();

private:
    void chooseFolder();
    void confirmLeaving();
    void fillNames();
    void showPicked();
    void pick();
    void showState();
    [[nodiscard]] QString note() const;

    PupilLink &m_link;
    QWidget *m_names = new QWidget;
    QComboBox *m_first;
    QComboBox *m_second = new QComboBox;
    QLabel *m_note;
    QPushButton *m_join;
    QPushButton *m_leave;
    QPushButton *m_goOn;
    QPointer<QDialog> m_pairDialog;
    QString m_failure;
    bool m_wasReady = true;
};

} // namespace snake
