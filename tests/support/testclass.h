#pragma once

#include "classfolder.h"
#include "pupillink.h"
#include "support.h"

namespace support {

/// A class of Anna, Bo and Cleo, in a temporary folder.
struct TestClass
{
    /// Another path to the folder, which a test can take away like a network drive.
    [[nodiscard]] QString mount(const QString &name) const
    {
        makeLink(folder.path(), root.filePath(name));
        return root.filePath(name);
    }
    [[nodiscard]] QStringList files(const QString &part) const
    {
        return QDir(folder.path() + '/' + part).entryList(QDir::Files);
    }
    [[nodiscard]] Work workOf(const QString &pupil) const
    {
        return folder.readWork()->work.value(pupil);
    }

    QTemporaryDir root;
    ClassFolder folder{root.filePath("7B")};
    Roster roster = *folder.create("7B", {"Anna", "Bo", "Cleo"});
    QString anna = roster.pupils[0].id;
    QString bo = roster.pupils[1].id;
    QString cleo = roster.pupils[2].id;
};

/// Has the links exchange with the folder as fast as they can, until the condition holds.
template <typename Condition, typename... Links>
[[nodiscard]] bool eventually(Condition condition, Links &...links)
{
    return QTest::qWaitFor(
        [&] {
            (links.refresh(), ...);
            return bool(condition());
        },
        20'000);
}

/// A pupil's computer in a class, with no window.
struct TestLaptop
{
    TestLaptop(const QString &data, const QString &folder)
        : store(data + "/work"), link(store, data, [this] { return uptime() + skipped; })
    {
        link.setActivitySource([this] { return activity; });
        if (!folder.isEmpty())
            link.join(folder);
        if (!eventually([this] { return link.isJoined(); }))
            qFatal("The laptop did not join");
    }
    void sitDown(const QStringList &pupils)
    {
        link.pick(pupils);
        QVERIFY(eventually([this] { return !link.isFetching(); }));
    }
    void type(const QString &text)
    {
        store.change([&](Work &work) { work.buffers["c/code"] += text; });
        QVERIFY(store.flush());
    }
    [[nodiscard]] QString code() const { return store.work().buffers["c/code"]; }

    Millis skipped = 0;
    Activity activity;
    WorkStore store;
    PupilLink link;
};

} // namespace support
