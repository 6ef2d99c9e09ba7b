#include "mainwindow.h"

#include "common/widgets.h"
#include "freeplay/freeplayscreen.h"
#include "home/homescreen.h"
#include "lesson/lessonscreen.h"

namespace snake {

MainWindow::MainWindow(const Course &course, Settings &settings)
    : m_settings(settings), m_speaker(settings), m_home(new HomeScreen(course, settings)),
      m_lesson(new LessonScreen(course, settings, m_speaker))
{
    addWidget(m_home);
    addWidget(m_lesson);
    onLanguage(this, [this] { setWindowTitle(HomeScreen::productName()); });
    connect(m_home, &HomeScreen::courseChosen, this, [this] { openLesson(); });
    connect(m_home, &HomeScreen::freePlayChosen, this, &MainWindow::openFreePlay);
    connect(m_lesson, &LessonScreen::homeChosen, this, &MainWindow::openHome);
    connect(m_lesson, &LessonScreen::ready, this, &MainWindow::ready);
}

MainWindow::~MainWindow()
{
    // The screens use our members, so they must go first.
    while (count() > 0)
        delete widget(count() - 1);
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
    m_home->setPlace(m_lesson->place());
    setCurrentWidget(m_home);
    m_home->setFocus();
    emit ready();
}

void MainWindow::openFreePlay()
{
    if (!m_freePlay) {
        m_freePlay = new FreePlayScreen(m_settings, m_speaker);
        addWidget(m_freePlay);
        connect(m_freePlay, &FreePlayScreen::homeChosen, this, &MainWindow::openHome);
    }
    setCurrentWidget(m_freePlay);
    m_freePlay->open(m_home->name());
    emit ready();
}

void MainWindow::openLesson(std::optional<Place> place)
{
    setCurrentWidget(m_lesson);
    m_lesson->open(place.value_or(m_lesson->place()));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_settings.setGeometry(saveGeometry());
    QStackedWidget::closeEvent(event);
}

} // namespace snake
