#include "windows/mailbox.h"
#include "support.h"

#include <QRandomGenerator>
#include <QScopeGuard>

#include <thread>

using namespace snake;

class MailboxTest : public QObject
{
    Q_OBJECT

    static void dawdle(QRandomGenerator &random, int percent)
    {
        if (random.bounded(100) < percent)
            Sleep(random.bounded(1, 4));
    }

private slots:
    void noTurnIsLostOrTakenTwice_data()
    {
        QTest::addColumn<int>("slowPercent");
        QTest::addColumn<int>("rounds");
        QTest::newRow("both watch") << 0 << 20'000;
        QTest::newRow("both sleep, and waits run out") << 100 << 200;
        QTest::newRow("mixed") << 3 << 5'000;
    }

    void noTurnIsLostOrTakenTwice()
    {
        QFETCH(int, slowPercent);
        QFETCH(int, rounds);
        const auto box = std::make_unique<Mailbox>();
        HANDLE parentsEvent = CreateEventW(nullptr, FALSE, FALSE, nullptr);
        HANDLE childsEvent = CreateEventW(nullptr, FALSE, FALSE, nullptr);
        const auto closing = qScopeGuard([&] {
            CloseHandle(parentsEvent);
            CloseHandle(childsEvent);
        });

        const std::jthread child([&] {
            // Where a real child would wait for ever.
            constexpr DWORD patienceMs = 30'000;
            QRandomGenerator random(1);
            MailboxEnd end(box.get(), MailboxEnd::Child, childsEvent, parentsEvent);
            for (bool hasTurn = end.await(patienceMs); hasTurn && !box->content().empty();
                 hasTurn = end.pass(patienceMs)) {
                dawdle(random, slowPercent);
                box->put(std::string(box->content()) + '!');
            }
        });

        QRandomGenerator random(2);
        MailboxEnd end(box.get(), MailboxEnd::Parent, parentsEvent, childsEvent);
        for (int round = 0; round < rounds; ++round) {
            dawdle(random, slowPercent);
            box->put(std::to_string(round));
            const QDeadlineTimer deadline(20'000);
            for (bool hasTurn = end.pass(1); !hasTurn; hasTurn = end.await(1))
                QVERIFY(!deadline.hasExpired());
            QCOMPARE(box->content(), std::to_string(round) + '!');
        }
        box->put({});
        end.pass(0);
    }
};

REGISTER_TEST(MailboxTest)
#include "mailboxtest.moc"
