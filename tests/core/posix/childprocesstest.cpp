#include "childprocess.h"
#include "support.h"

#include <fcntl.h>
#include <unistd.h>

using namespace support;

class ChildProcessTest : public QObject
{
    Q_OBJECT

private slots:
    void aChildDoesNotHoldAnothersPipeOpen()
    {
        std::array<int, 2> ends{};
        QCOMPARE(pipe2(ends.data(), O_NONBLOCK), 0);
        ChildProcess child("cat", {});
        QVERIFY(child.started());
        child.process().write("running\n");
        QVERIFY(child.waitForLine({}) == ChildProcess::Wait::Done);
        ::close(ends[1]);
        char byte = 0;
        const ssize_t count = ::read(ends[0], &byte, 1);
        ::close(ends[0]);
        QCOMPARE(count, ssize_t(0));
    }
};

REGISTER_TEST(ChildProcessTest)
#include "childprocesstest.moc"
