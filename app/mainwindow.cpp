#include "mainwindow.h"

#include "common/widgets.h"
#include "freeplay/freeplayscreen.h"
#include "home/homescreen.h"
#include "lesson/lessonscreen.h"

#include <QCloseEvent>
#include <QMessageBox>

namespace snake {

MainWindow::MainWindow(Course course, Settings &settings)
    : m_course(std::move(course)), m_settings(settings), m_speaker(settings),
      m_store(settings.dataFolder() + "/work"), m_notebook(m_course, m_store),
      m_names(settings.names()), m_home(new HomeScreen(m_notebook, settings)),
      m_lesson(new LessonScreen(m_notebook, settings, m_speaker))
{
    m_screens->addWidget(m_home);
    m_screens->addWidget(m_lesson);
    QLabel *notice = makeLabel({}, "notice");
    notice->setObjectName("notice");
    notice->setWordWrap(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_screens, 1);
    layout->addWidget(notice);

    const auto updateTexts = [this, notice] {
        notice->setText(m_store.notice());
        notice->setVisible(!notice->text().isEmpty());
        setWindowTitle(m_names.isEmpty() ? HomeScreen::productName()
                                         : m_names.join(" + ") + " – " + HomeScreen::productName());
    };
    onLanguage(this, updateTexts);
    connect(&m_store, &WorkStore::noticeChanged, this, updateTexts);
    connect(m_home, &HomeScreen::namesChanged, this, &MainWindow::switchPupil);
    connect(m_home, &HomeScreen::courseChosen, this, [this] { openLesson(); });
    connect(m_home, &HomeScreen::freePlayChosen, this, &MainWindow::openFreePlay);
    connect(m_lesson, &LessonScreen::homeChosen, this, &MainWindow::openHome);
    connect(m_lesson, &LessonScreen::ready, this, &MainWindow::ready);
    m_store.open(m_names);
}

MainWindow::~MainWindow()
{
    // The screens use our members, so they must go first.
    // Losing the keyboard sends signals, which must come while the screens are still whole.
    hide();
    if (QWidget *focused = focusWidget())
        focused->clearFocus();
    delete m_screens;
}

void MainWindow::restoreSize()
{
    resize(1280, 700);
    if (!restoreGeometry(m_settings.geometry()))
        setWindowState(Qt::WindowMaximized);
}

void MainWindow::openHome()
{
    m_lesson->leave();
    m_home->open(m_names, WorkFolder::tidied(m_store.knownNames() + m_names));
    m_screens->setCurrentWidget(m_home);
    m_home->setFocus();
    emit ready();
}

void MainWindow::openFreePlay()
{
    if (!m_freePlay) {
        m_freePlay = new FreePlayScreen(m_settings, m_speaker);
        m_screens->addWidget(m_freePlay);
        connect(m_freePlay, &FreePlayScreen::homeChosen, this, &MainWindow::openHome);
    }
    m_screens->setCurrentWidget(m_freePlay);
    m_freePlay->open(m_store.work().names.join(" + "));
    emit ready();
}

void MainWindow::openLesson(std::optional<Place> place)
{
    m_screens->setCurrentWidget(m_lesson);
    m_lesson->open(place.value_or(m_notebook.place()));
}

void MainWindow::switchPupil()
{
    if (m_home->names() == m_names)
        return;
    m_names = m_home->names();
    m_settings.setNames(m_names);
    m_store.open(m_names);
    m_home->updateTexts();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_settings.setGeometry(saveGeometry());
    if (m_store.flush())
        return;
    QMessageBox question(QMessageBox::Warning, HomeScreen::productName(),
                         tr("Your latest work could not be saved. If you close now, it is lost."),
                         {}, this);
    const QAbstractButton *close =
        question.addButton(tr("Close anyway"), QMessageBox::DestructiveRole);
    question.setDefaultButton(question.addButton(tr("Stay here"), QMessageBox::RejectRole));
    question.exec();
    event->setAccepted(question.clickedButton() == close);
}

} // namespace snake
