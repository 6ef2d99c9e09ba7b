// Saves ever newer work until it is killed, and prints the number of each finished save.

#include "workfolder.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const snake::WorkFolder folder(QCoreApplication::arguments().value(1));
    snake::Work work = folder.load({}).work;
    for (int number = work.buffers.value("code").section('\n', 0, 0).toInt() + 1;; ++number) {
        const snake::Work base = work;
        work.buffers["code"] = (QString::number(number) + '\n').repeated(5000);
        if (!folder.save(work, base))
            return 1;
        std::cout << number << std::endl;
    }
}
