#pragma once

#include "common/settings.h"
#include "home/namepicker.h"
#include "notebook.h"

#include <QLabel>
#include <QPushButton>

namespace snake {

/// The first screen: pick a language, and go on with the course.
class HomeScreen : public QWidget
{
    Q_OBJECT

public:
    HomeScreen(const Notebook &notebook, Settings &settings);

    [[nodiscard]] static QString productName();
    void open(const QStringList &names, const QStringList &knownNames);
    [[nodiscard]] QStringList names() const { return m_names->names(); }
    /// After another pupil's work has been opened.
    void updateTexts();

signals:
    /// Also comes just before each of the others.
    void namesChanged();
    void courseChosen();
    void freePlayChosen();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Notebook &m_notebook;
    NamePicker *m_names = new NamePicker;
    QPushButton *m_continue;
    QLabel *m_courseTitle;
    QLabel *m_courseNote;
};

} // namespace snake
