// class-laptop DATA_FOLDER CLASS_FOLDER SEED
// Pupils come and go, alone and in pairs, and add lines to their programs until it is killed.
// It prints each line that has been saved, after the ids of those who wrote it.

#include "pupillink.h"

#include <QCoreApplication>
#include <QRandomGenerator>

#include <iostream>

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    snake::WorkStore store(arguments.value(1) + "/work");
    snake::PupilLink link(store, arguments.value(1));
    QRandomGenerator random(arguments.value(3).toUInt());
    int number = 0;

    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, &link, [&] {
        const QList<snake::Pupil> pupils = link.roster().pupils;
        const auto anyone = [&] { return pupils[random.bounded(pupils.size())].id; };
        if (!link.isJoined()) {
            if (!link.isJoining())
                link.join(arguments.value(2));
        } else if (link.pupils().isEmpty() || random.bounded(8) == 0) {
            link.pick(random.bounded(2) == 0 ? QStringList{anyone()}
                                             : QStringList{anyone(), anyone()});
        } else {
            const QString line = QString("<%1.%2>").arg(arguments.value(3)).arg(++number);
            const QString buffer = "course/build/" + QString::number(random.bounded(2));
            store.change([&](snake::Work &work) { work.buffers[buffer] += line; });
            if (store.flush())
                std::cout << qPrintable(link.pupils().join(' ') + ' ' + line) << std::endl;
            link.refresh();
        }
    });
    timer.start(40);
    return QCoreApplication::exec();
}
