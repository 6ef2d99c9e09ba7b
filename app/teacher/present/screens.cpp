#include "teacher/present/screens.h"

#include <QGuiApplication>
#include <QScreen>

namespace snake {
namespace {

/// A window manager moves no window while it is full screen or maximised.
void moveToScreen(QWidget &window, QScreen *screen, Qt::WindowState state)
{
    window.setWindowState(Qt::WindowNoState);
    window.setScreen(screen);
    window.setGeometry(state == Qt::WindowFullScreen
                           ? screen->geometry()
                           : screen->availableGeometry().adjusted(20, 40, -20, -20));
    window.setWindowState(state);
    window.show();
}

} // namespace

void fillOtherScreen(QWidget &projector, const QWidget &teacher)
{
    QScreen *chosen = teacher.screen();
    for (QScreen *screen : QGuiApplication::screens()) {
        // Mirrored screens cover the same area.
        if (!screen->geometry().intersects(teacher.screen()->geometry()))
            chosen = screen;
    }
    moveToScreen(projector, chosen, Qt::WindowFullScreen);
    projector.raise();
    projector.activateWindow();
}

void swapScreens(QWidget &projector, QWidget &teacher)
{
    QScreen *teachers = teacher.screen();
    moveToScreen(teacher, projector.screen(), Qt::WindowMaximized);
    moveToScreen(projector, teachers, Qt::WindowFullScreen);
}

} // namespace snake
